/* Drawing: a game says what each cell shows, and the host lays the grids out. */
#ifndef GRIDGAMES_DRAWING_H
#define GRIDGAMES_DRAWING_H

#include "plugin.h"

enum gg_tone {
    GG_TONE_PLAIN, /* a piece that belongs to no seat in particular */
    GG_TONE_EMPTY, /* nothing is there: screen readers skip it */
    GG_TONE_CALM,  /* such as a miss */
    GG_TONE_ALARM, /* such as a hit */
    GG_TONE_HINT,  /* worth a look, such as a cell where a move is legal */
    GG_TONE_SEAT   /* GG_TONE_SEAT + seat is that seat's colour */
};

/* One thing that a cell can show, such as "empty", "X" or "miss". */
struct gg_role {
    char code;          /* what bots are sent: visible ASCII, but not '/' */
    const char *symbol; /* what people see: one character (see GG_LAYOUT), or NULL for the code */
    const char *word;   /* msgid that a screen reader says, or NULL for the symbol */
    int tone;           /* enum gg_tone */
};

struct gg_point {
    int column, row; /* from 0, at the top left */
};

enum gg_mark {
    GG_MARK_LAST = 1,
    GG_MARK_WINNING = 2,
    GG_MARK_CHANGED = 4 /* by the last move, which was made elsewhere; such as a turned disc */
};

struct gg_cell {
    uint8_t role;  /* index into the grid's roles */
    uint8_t marks; /* enum gg_mark, or-ed */
};

struct gg_grid {
    const char *name;  /* what bots are sent: one ASCII word */
    const char *title; /* msgid, or NULL */
    int owner;         /* the seat whose name is shown with the title, or GG_NOBODY */
    bool active;       /* the next move, if there is one, is made on this grid */
    int columns, rows; /* 1 to GG_MAX_SIDE */
    const struct gg_role *roles;
    const struct gg_cell *cells; /* row by row, from the top left */
};

struct gg_canvas {
    void (*grid)(struct gg_canvas *canvas, const struct gg_grid *grid);
};

/* ---- A first game needs nothing below this line. ---- */

enum gg_ground {
    GG_GROUND_PLAIN,
    GG_GROUND_WATER,
    GG_GROUND_CROSSINGS /* the cells are where lines cross, as in Go */
};

/* The shape that is drawn for a role when a cell is larger than one character. */
enum gg_figure {
    /* The host chooses: a cross for X, a ring for O, and a disc with the symbol for any other seat.
       In wide cells (see GG_LAYOUT) it draws a tile. */
    GG_FIGURE_USUAL,
    GG_FIGURE_SYMBOL,
    GG_FIGURE_CROSS,
    GG_FIGURE_RING,
    GG_FIGURE_DISC,
    GG_FIGURE_SPLASH,
    GG_FIGURE_BURST,
    GG_FIGURE_TILE,  /* fills the cell, under the symbol */
    GG_FIGURE_STONE, /* a disc, which shows the symbol only if there is no colour */
    GG_FIGURE_CROWN  /* a stone with a crown */
};

enum gg_piece_state { GG_PIECE_WAITING, GG_PIECE_NEXT, GG_PIECE_IN_PLAY, GG_PIECE_LOST };

/* Something that lies along a line of cells, such as a ship. It is listed beside its grid. */
struct gg_piece {
    const char *name;   /* msgid */
    const char *symbol; /* one character of ASCII, or NULL */
    enum gg_piece_state state;
    const char *word; /* msgid for the state, such as "sunk" */
    int length;       /* 1 to GG_MAX_SIDE */
    uint32_t damage;  /* a bit for each damaged cell; the lowest bit is the first cell */
    bool is_shown;    /* it is drawn on the grid, under the cells from `from` to `to` */
    struct gg_point from, to;
};

/* A grid, together with its background, the figures for its roles, and its pieces. */
struct gg_scene {
    struct gg_grid grid;
    enum gg_ground ground;
    const enum gg_figure *figures; /* for each of the grid's roles; or NULL for the usual ones */
    int piece_count;               /* up to GG_MAX_SIDE */
    const struct gg_piece *pieces;
};

struct gg_scene_canvas {
    void (*scene)(struct gg_scene_canvas *canvas, const struct gg_scene *scene);
};

/* A richer drawing, for the full screen and for screen readers. Bots and the plain display, which
   programs read, always use the game's own `draw`. Every function is optional. */
#define GG_SCENERY "gg.scenery/1"
struct gg_scenery {
    /* Replaces the game's `draw`. It may leave grids out, but the active one must keep its size. */
    void (*draw)(const void *rules, const void *view, struct gg_scene_canvas *canvas);
    /* Replaces the narrator's `status`, so that it need not repeat what the scenes show. */
    void (*status)(const void *rules, const void *view, const char *const *names,
                   struct gg_text *text);
    /* Answers the prompt word `shade`: sets `cells` (the active grid, row by row) to true where a
       move is not worth making, and says why. An empty `why` means that shading does not apply to
       this position. */
    void (*shade)(const void *rules, const void *view, bool *cells, struct gg_text *why);
};

/* How a grid is laid out for people. The host passes it in zeroed, which means the usual layout. */
struct gg_layout {
    int cell_width;                /* the most characters in a symbol, up to GG_WIDEST_CELL */
    int block_columns, block_rows; /* a bolder line is drawn after every so many */
    bool has_shifted_rows; /* each row starts half a cell further right, as in Hex; no lines */
    bool has_no_lines;     /* only the lines between blocks are drawn */
    bool has_no_labels;    /* labels are not drawn, but cells are still named by them */
    /* Labels of ASCII letters and digits, to replace A, B, C and 1, 2, 3. A cell's name is its
       column's label and then its row's, with a comma if two digits would meet. */
    char column_labels[GG_MAX_SIDE][GG_LABEL_SIZE], row_labels[GG_MAX_SIDE][GG_LABEL_SIZE];
    bool dark[GG_MAX_SIDE * GG_MAX_SIDE]; /* the shaded squares, row by row */
};

/* For a grid that is not just square cells between lines. */
#define GG_LAYOUT "gg.layout/1"
struct gg_arranger {
    /* Fills in the layout of one of the view's grids. `grid` is that grid's name. */
    void (*arrange)(const void *rules, const void *view, const char *grid,
                    struct gg_layout *layout);
};

/* 0xRRGGBB. 0 leaves the choice to the host, so write black as 0x010101. A terminal shows the
   nearest colour that it has. */
typedef uint32_t gg_color;

enum { GG_MAX_TONES = 32 };
enum gg_edge { GG_EDGE_TOP, GG_EDGE_RIGHT, GG_EDGE_BOTTOM, GG_EDGE_LEFT, GG_EDGES };

/* The host passes it in zeroed, which means the usual colours and no edges. */
struct gg_colors {
    /* The board, which then has no lines. The second is for the layout's dark squares, or without
       those for every other cell; or 0 for the same as the first. */
    gg_color squares[2];
    /* The colour of each tone. Roles may have more tones from GG_TONE_SEAT on than there are seats.
       The first grid's also mark the seats themselves. */
    gg_color tones[GG_MAX_TONES];
    /* What is drawn along each edge, such as the stone of the seat that must reach it; or NULL.
       The roles must stay valid until `close`. */
    const struct gg_role *edges[GG_EDGES];
};

/* For a grid with colours of its own, or with edges that belong to somebody. */
#define GG_COLORS "gg.colors/1"
struct gg_painter {
    /* Fills in the colours of one of the view's grids. `grid` is that grid's name. */
    void (*paint)(const void *rules, const void *view, const char *grid, struct gg_colors *colors);
};

#endif
