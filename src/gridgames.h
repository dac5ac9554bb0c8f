/*
 * The gridgames plugin interface.
 *
 * A plugin is a shared object NAME.so that exports one symbol, GG_PLUGIN, and offers a game or a
 * player through it. Interfaces are found by "name/revision". A released struct never changes: a
 * new ability gets a new id, so a plugin that was built once keeps loading.
 *
 * These rules hold throughout:
 *  - Seats count from 0. Text is UTF-8.
 *  - All calls come from one thread, but a plugin may be open many times at once. Keep what
 *    changes in the object that `open` returns, never in globals.
 *  - A pointer argument is valid during the call, unless its comment promises more.
 *  - A function pointer must be set, unless its comment says "optional".
 *  - Text marked "msgid" is English, and the host translates it in the plugin's text domain. Text
 *    that a plugin writes for people, it translates itself with dgettext().
 */
#ifndef GRIDGAMES_H
#define GRIDGAMES_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define GG_EXPORT __attribute__((visibility("default")))
#define GG_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define GG_EXPORT
#define GG_PRINTF(format_at, first_at)
#endif

enum {
    GG_NOBODY = -1, /* in place of a seat: the game is over, or the viewer is a spectator */
    GG_MAX_SEATS = 8,
    GG_MAX_SIDE = 26,     /* columns or rows in a grid */
    GG_MAX_GRIDS = 8,     /* grids in one drawing */
    GG_NAME_SIZE = 32,    /* bytes for a move's name, with its NUL */
    GG_OUTCOME_SIZE = 64, /* bytes for an outcome, with its NUL */
    GG_LABEL_SIZE = 4,    /* bytes for the label of a column or a row, with its NUL */
    GG_WIDEST_CELL = 8,   /* characters */
    GG_TEXT_SIZE = 4096
};

/* ---- Helpers: text for people, and random numbers that are the same on every machine ---- */

/* The host hands these over empty. Start one of your own as `struct gg_text text = {0}`. */
struct gg_text {
    size_t length;
    char data[GG_TEXT_SIZE];
};

/* Appends as printf() would. What does not fit is cut off. */
GG_PRINTF(2, 3) static inline void gg_say(struct gg_text *text, const char *format, ...)
{
    size_t room = sizeof text->data - text->length;
    va_list arguments;
    va_start(arguments, format);
    int written = vsnprintf(text->data + text->length, room, format, arguments);
    va_end(arguments);
    if (written > 0)
        text->length += (size_t)written < room ? (size_t)written : room - 1;
}

/* SplitMix64. Any seed will do as the first value of `*random`. */
static inline uint64_t gg_random(uint64_t *random)
{
    uint64_t mixed = *random += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* A number from 0 to bound - 1, for a bound of 1 or more. The bias is under bound / 2^64. */
static inline int gg_random_below(uint64_t *random, int bound)
{
    uint64_t number = gg_random(random);
    return bound > 1 ? (int)(number % (uint64_t)bound) : 0;
}

/* ---- The plugin and its options ---- */

enum gg_option_type {
    GG_OPTION_NUMBER,  /* `number`, from min to max */
    GG_OPTION_SWITCH,  /* `number` is 1 for yes and 0 for no */
    GG_OPTION_CHOICE,  /* `number` is the word's place in `choices`, from 0 */
    GG_OPTION_NUMBERS, /* `count` (1 or more) `numbers`, each from min to max */
    GG_OPTION_SYMBOLS, /* `count` `symbols`: a different visible character for every seat */
    GG_OPTION_TEXT,    /* `text`. A game's has no spaces, since bots are sent it as one word */
    GG_OPTION_COMMAND  /* `text` as it was written, quotes and all. For players only */
};

/* The host reads, checks and lists options, so `open` sees only values of the right form. */
struct gg_option {
    const char *name; /* lower-case letters, digits and '-' */
    enum gg_option_type type;
    const char *fallback; /* the default as a user would write it; a number's may instead name an
                             earlier option, whose value it then takes */
    int min, max;         /* 0 or more */
    const char *choices;  /* "single,again,salvo" */
    const char *help;     /* msgid, one line */
};

/* Values come as an array in the order of the options, and stay valid until `close`. */
struct gg_value {
    const char *text; /* the canonical form, for every type */
    int number;
    int count;
    const int *numbers;
    const char *const *symbols;
};

/* Why `open` refuses, shown as "FILE:LINE: OPTION: MESSAGE", with the line that set the option. If
   `open` succeeds and yet leaves a message, that is shown as a warning. */
struct gg_error {
    const char *option;
    struct gg_text message;
};

/* It stays valid, with all that it points to, for as long as the plugin is loaded. */
struct gg_plugin {
    const char *summary;     /* msgid, one line */
    const char *text_domain; /* NULL if there are no translations */
    const char *locale_dir;  /* where the domain's catalogs are; NULL for beside the host's */
    /* Ended by a NULL name, or NULL for none. A player's first option is its main one: the ARG
       of `-p NAME:ARG`. One that is named "timeout" is also set by --timeout. It and
       "startup" are the milliseconds that `choose` and `prepare` may take. */
    const struct gg_option *options;
    /* The interface with this id, or NULL. Every plugin offers GG_GAME or GG_PLAYER. */
    const void *(*get)(const char *id);
};

/* The one export: `const struct gg_plugin GG_PLUGIN = {...};`. Its name carries the revision. */
#define GG_PLUGIN gg_plugin_1
extern GG_EXPORT const struct gg_plugin GG_PLUGIN;

enum gg_topic {
    GG_TOPIC_PLUGIN, /* `name` is NULL */
    GG_TOPIC_OPTION, /* `name` is the option's */
    GG_TOPIC_CHOICE, /* `name` is as in "level=easy" */
    GG_TOPIC_PRESET  /* `name` is that of a section that comes with the plugin */
};

/* What menus call something. */
struct gg_title {
    enum gg_topic topic;
    const char *name;
    const char *title;       /* msgid, a few words */
    const char *description; /* msgid, a sentence; or NULL for the summary or the option's help */
};

/* For a game or a player: an array of titles, ended by a NULL title. What has none goes by its
   name. There since release 1.1. */
#define GG_TITLES "gg.titles/1"

/* ---- Drawing: a game says what its cells mean, and the host lays them out ---- */

enum gg_tone {
    GG_TONE_PLAIN, /* a piece that belongs to no seat in particular */
    GG_TONE_EMPTY, /* nothing is there: screen readers skip it */
    GG_TONE_CALM,  /* such as a miss */
    GG_TONE_ALARM, /* such as a hit */
    GG_TONE_HINT,  /* worth a look, such as a cell where a move is legal */
    GG_TONE_SEAT   /* GG_TONE_SEAT + seat is that seat's colour */
};

/* One thing that a cell can be. */
struct gg_role {
    char code;          /* what bots are sent: visible ASCII, but not '/' */
    const char *symbol; /* what people see: one character (see GG_LAYOUT), or NULL for the code */
    const char *word;   /* msgid that a screen reader says, or NULL for the symbol */
    int tone;           /* enum gg_tone */
};

struct gg_point {
    int column, row; /* from 0, at the top left */
};

enum gg_mark { GG_MARK_LAST = 1, GG_MARK_WINNING = 2 };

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

enum gg_ground { GG_GROUND_PLAIN, GG_GROUND_WATER };

/* How a role is drawn where a cell is larger than a character. */
enum gg_figure {
    /* A cross for X, a ring for O, and any other seat's symbol on a disc; in wide cells, a tile. */
    GG_FIGURE_USUAL,
    GG_FIGURE_SYMBOL,
    GG_FIGURE_CROSS,
    GG_FIGURE_RING,
    GG_FIGURE_DISC,
    GG_FIGURE_SPLASH,
    GG_FIGURE_BURST,
    GG_FIGURE_TILE,  /* fills the cell, under the symbol */
    GG_FIGURE_STONE, /* a disc that needs its symbol only where there is no colour */
    GG_FIGURE_CROWN  /* the same with a crown */
};

enum gg_piece_state { GG_PIECE_WAITING, GG_PIECE_NEXT, GG_PIECE_IN_PLAY, GG_PIECE_LOST };

/* Something that lies along a line of cells, such as a ship. It is listed beside its grid. */
struct gg_piece {
    const char *name;   /* msgid */
    const char *symbol; /* one character of ASCII, or NULL */
    enum gg_piece_state state;
    const char *word; /* msgid for the state, such as "sunk" */
    int length;       /* 1 to GG_MAX_SIDE */
    uint32_t damage;  /* a bit for each cell, from the lowest */
    bool is_shown;    /* on the grid, under the cells from `from` to `to` */
    struct gg_point from, to;
};

/* A grid with what makes it good to look at. */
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

/* How a grid is laid out for people. It is handed over zeroed, which is the usual way. */
struct gg_layout {
    int cell_width;                /* the characters that a symbol may have, up to GG_WIDEST_CELL */
    int block_columns, block_rows; /* a bolder line follows so many */
    bool has_shifted_rows; /* each by half a cell more to the right, as in Hex: without any lines */
    bool has_no_lines;     /* but those between blocks */
    bool has_no_labels;    /* are drawn; they still name the cells */
    /* In place of A, B, C and 1, 2, 3: ASCII letters and digits. A cell's name is its column's
       label and then its row's, with a comma between two digits. */
    char column_labels[GG_MAX_SIDE][GG_LABEL_SIZE], row_labels[GG_MAX_SIDE][GG_LABEL_SIZE];
    bool dark[GG_MAX_SIDE * GG_MAX_SIDE]; /* the shaded squares, row by row */
};

/* ---- Games ---- */

/* A move, in whatever code the game likes. */
typedef int32_t gg_move;

/* What the host needs to know of the rules in force. It is handed to `open` zeroed. */
struct gg_shape {
    size_t state_size;
    size_t view_size;  /* only in a game with GG_SECRETS */
    int max_moves;     /* the longest list that `moves` can give */
    bool fixed_opener; /* seat 0 always moves first */
};

/*
 * A game is pure rules. After `open` it is deterministic, does no I/O and allocates nothing.
 *
 * A state is a flat block without pointers that the caller owns, aligned as by malloc(), so that
 * copying, undo and search are memcpy(). A view is what one seat knows. Without GG_SECRETS the
 * view is the state itself.
 */
#define GG_GAME "gg.game/1"
struct gg_game {
    int min_seats, max_seats;
    /* Returns the rules that every other function gets, or NULL with `error` filled in. */
    void *(*open)(const struct gg_value *options, int seats, struct gg_shape *shape,
                  struct gg_error *error);
    void (*close)(void *rules);
    /* Sets up a zeroed state, and returns `first`, which is always 0 for a fixed opener. All
       chance comes from `seed`. */
    int (*start)(const void *rules, void *state, int first, uint64_t seed);
    /* Makes a legal move, and returns the seat to move, or GG_NOBODY if that ended the game. */
    int (*play)(const void *rules, void *state, gg_move move);
    /* A seat's score in a game that has ended. Higher is better, and a shared best is a draw. */
    int (*score)(const void *rules, const void *state, int seat);
    /* Lists the legal moves in the view of the seat to move, and returns how many. There is
       always one: a pass is a move named "pass". */
    int (*moves)(const void *rules, const void *view, gg_move *moves);
    /* Names one of those moves in visible ASCII. Names are unique whatever their case, do not
       start with '#', and are none of: ? help rules board suggest undo save resign quit. */
    void (*name)(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE]);
    /* Hands the canvas each grid of any seat's or a spectator's view. */
    void (*draw)(const void *rules, const void *view, struct gg_canvas *canvas);
};

/* A move that has been made, as one seat or a spectator learns of it. */
struct gg_event {
    int seat;
    char move[GG_NAME_SIZE];       /* "?" if it is a secret */
    char outcome[GG_OUTCOME_SIZE]; /* "" if it has none */
};

enum gg_disclosure {
    GG_MOVE_PUBLIC = 1,    /* everybody learns its name */
    GG_MOVE_REVERSIBLE = 2 /* it taught nobody a secret, so it may be taken back */
};

/* For a game with hidden information or dice. Whatever is left out here stays secret. */
#define GG_SECRETS "gg.secrets/1"
struct gg_secrets {
    /* Writes every byte of the view of `seat`, or of a spectator for GG_NOBODY. States that the
       viewer cannot tell apart must give the same bytes. */
    void (*observe)(const void *rules, const void *state, int seat, void *view);
    /* Optional: enum gg_disclosure, or-ed, for a move that is about to be made from `view`. */
    unsigned (*disclose)(const void *rules, const void *view, gg_move move);
    /* Optional: whether this turn can be played from the spectator's view, so that people who
       share a terminal need not look away. */
    bool (*is_open_turn)(const void *rules, const void *view);
    /* Optional: changes a copy of a state so that every view of it shows all. */
    void (*reveal)(const void *rules, void *state);
    /* Optional: writes every byte of a random state of which the seat to move would have this
       view, or returns false. The general search needs it. */
    bool (*sample)(const void *rules, const void *view, uint64_t seed, void *state);
};

/* For a game whose moves get an answer. Outcomes are public, and go to records and bots. */
#define GG_OUTCOMES "gg.outcomes/1"
struct gg_outcomes {
    /* Writes the outcome of the move that led to `state`, as ASCII words, over an empty string. */
    void (*outcome)(const void *rules, const void *state, char outcome[GG_OUTCOME_SIZE]);
};

/* For a game with secrets, outcomes and a solitaire, so that `analyze` can follow a game that is
   played on paper, from one's own moves and their outcomes. There since release 1.1. */
#define GG_PAPER "gg.paper/1"
struct gg_paper {
    /* Changes a state of one seat, so that this legal move will have the
       outcome and the earlier ones keep theirs. False, with `why`, if that cannot be. `outcome` is
       as it was typed, in lower case, with single spaces. */
    bool (*suppose)(const void *rules, void *state, gg_move move, const char *outcome,
                    struct gg_text *why);
};

/* A game's own words for people, in whole sentences; a last newline is not needed. Every function
   is optional. `names` are the seats' names. */
#define GG_NARRATOR "gg.narrator/1"
struct gg_narrator {
    /* The rules in force and how to type a move: a line for each paragraph. */
    void (*rules)(const void *rules, struct gg_text *text);
    /* The symbol that a seat plays with, valid until `close`. */
    const char *(*symbol)(const void *rules, int seat);
    /* The question for the seat to move. At a shared terminal, the host says who that is. */
    void (*prompt)(const void *rules, const void *view, struct gg_text *text);
    /* A few short lines to go under the grids. */
    void (*status)(const void *rules, const void *view, const char *const *names,
                   struct gg_text *text);
    /* A sentence about a move. */
    void (*announce)(const void *rules, const struct gg_event *event, const char *const *names,
                     struct gg_text *text);
};

/* A richer drawing, for the full screen and for screen readers. Bots and the plain display, which
   programs read, keep to `draw`. Every function is optional. There since release 1.1. */
#define GG_SCENERY "gg.scenery/1"
struct gg_scenery {
    /* In place of `draw`. It may leave grids out, but the active one keeps its size. */
    void (*draw)(const void *rules, const void *view, struct gg_scene_canvas *canvas);
    /* In place of the narrator's, for what the scenes do not show. */
    void (*status)(const void *rules, const void *view, const char *const *names,
                   struct gg_text *text);
    /* For a person who asks: sets those of the active grid's `cells`, row by row, that are not
       worth a move, and says why. Saying nothing means that there is nothing to ask for now. */
    void (*shade)(const void *rules, const void *view, bool *cells, struct gg_text *why);
};

/* For a grid that is not just square cells between lines. There since release 1.1. */
#define GG_LAYOUT "gg.layout/1"
struct gg_arranger {
    /* `grid` is the name of one that is drawn for the view. */
    void (*arrange)(const void *rules, const void *view, const char *grid,
                    struct gg_layout *layout);
};

/* Words for the person who plays, where the narrator's are for anybody. Every function is optional.
   There since release 1.1. */
#define GG_COMPANION "gg.companion/1"
struct gg_companion {
    /* In place of the narrator's, but not on the plain display. The seat `you` is spoken to, unless
       it is GG_NOBODY. */
    void (*announce)(const void *rules, const struct gg_event *event, const char *const *names,
                     int you, struct gg_text *text);
    /* A seat has made moves in a row that were secret and reversible, and `view` is its own. To let
       it keep them or start them again, ask it so, in a question that "yes" answers with keeping.
       The others are not told of it twice, so any such run must look the same to them. */
    void (*confirm)(const void *rules, const void *view, int seat, struct gg_text *question);
    /* A few words on how a seat did in a game that is over, such as its accuracy. */
    void (*sum_up)(const void *rules, const void *view, int seat, struct gg_text *text);
};

/* For a game that has more to say of its end than who has won. There since release 1.1. */
#define GG_VERDICT "gg.verdict/1"
struct gg_herald {
    /* One line on a game that has ended by the rules, or nothing for the host's. The view shows
       all, if the game has `reveal`. The seat `you` is spoken to, unless it is GG_NOBODY. */
    void (*conclude)(const void *rules, const void *view, const char *const *names, int you,
                     struct gg_text *text);
};

enum gg_reading {
    GG_READ_MOVE,     /* `move` is set. The host still checks that it is legal */
    GG_READ_REJECTED, /* `why` gives the cause, and what would be right */
    GG_READ_RANDOM    /* any move will do, now and for as long as the text reads that way */
};

/* Looser spellings, and reasons. It is asked when text is not the name of a legal move. What it
   rejects, the host still reads as a cell in the usual ways, and then asks about that cell's name.
 */
#define GG_PARSER "gg.parser/1"
struct gg_parser {
    /* `text` is trimmed, and its ASCII letters are in lower case. */
    enum gg_reading (*parse)(const void *rules, const void *view, const char *text, gg_move *move,
                             struct gg_text *why);
};

/* What pointing at a cell would do. It is handed over zeroed. */
struct gg_aim {
    char text[GG_NAME_SIZE]; /* what a person would type for it, legal or not */
    int count;
    struct gg_point cells[GG_MAX_SIDE]; /* that the move would cover; some may be off the grid */
};

/* For the cursor and the mouse. Without it, pointing at C2 types "C2", or "C" if that is legal. */
#define GG_POINTER "gg.pointer/1"
struct gg_pointer {
    /* `at` is on the active grid. Tab counts `turns` up from 0, as for turning a ship. Returns
       how many different turns there are now: 1 or more. The first 64 are offered. */
    int (*aim)(const void *rules, const void *view, struct gg_point at, int turns,
               struct gg_aim *aim);
};

/* The cells of the active grid that a person picks for a move, in order. It is handed over zeroed.
 */
struct gg_path {
    int count; /* 0 for a move such as a pass */
    struct gg_point cells[GG_MAX_SIDE];
};

/* For moves of several cells. Where moves have the same path, the person then picks a name. Without
   it and GG_POINTER, a name that is made of cells, such as "C3-D4", is its own path. There since
   release 1.1. */
#define GG_PATHS "gg.paths/1"
struct gg_tracer {
    void (*trace)(const void *rules, const void *view, gg_move move, struct gg_path *path);
};

enum gg_key { GG_KEY_LEFT, GG_KEY_UP, GG_KEY_DOWN, GG_KEY_RIGHT, GG_KEY_SPACE, GG_KEY_ENTER };

struct gg_binding {
    enum gg_key key;
    const char *move;  /* what the key types, legal or not */
    const char *label; /* msgid, a word or two; or NULL for the move */
};

/* For a game that is played with keys in place of the cursor: an array of bindings, one for a key
   at the most, ended by a NULL move. There since release 1.1. */
#define GG_KEYS "gg.keys/1"

/* ---- Players ---- */

struct gg_turn {
    const void *view;
    const gg_move *moves; /* the legal moves */
    int count;            /* 1 or more */
};

/* One player's part in one game. */
struct gg_seating {
    int seat;
    uint64_t number; /* of the game in its run, from 1 */
    uint64_t seed;   /* this seat's own: it tells nothing of any other */
};

/* The host's services. It stays valid, and so do they, until `close`. */
struct gg_host {
    /* The service with this id, or NULL. */
    void *(*get)(struct gg_host *host, const char *id);
    /* Whether the user has asked to stop. A player that waits asks after each EINTR, and if so
       answers GG_QUIT. */
    bool (*interrupted)(void);
};

/* What a player may know of the game that it will play. It stays valid until `close`. */
struct gg_table {
    const char *game_name;          /* the plugin's */
    const struct gg_plugin *plugin; /* the game's, for its options and optional interfaces */
    const struct gg_value *options; /* the game's */
    const struct gg_game *game;
    const void *rules;
    struct gg_shape shape;
    int seats;
    const char *player_name; /* as it stands in records */
    uint64_t key;            /* this player's own secret, the same for every game of a run */
};

enum gg_trait {
    GG_TRAIT_PERSON = 1,      /* needs GG_CONSOLE */
    GG_TRAIT_READS_STDIN = 2, /* shares standard input through GG_STDIN */
    GG_TRAIT_OWNS_STDIO = 4,  /* uses standard input and output itself */
    GG_TRAIT_NO_UNDO = 8      /* remembers the moves, so none can be taken back */
};

/* What `choose` may answer in place of a move. */
enum gg_answer {
    GG_RESIGN = -1,
    GG_UNDO = -2,   /* a person wants the previous turn back; if refused, is asked again */
    GG_QUIT = -3,   /* stop, with the game unfinished */
    GG_FAILED = -4, /* stop, with the error in `why` */
    /* Forfeits. The first line of `why` is recorded, and all of it is shown. */
    GG_TIMEOUT = -5,
    GG_ILLEGAL = -6,
    GG_CRASH = -7,
    GG_PROTOCOL = -8
};

/* A player sees its seat's view, and never the state. One object plays many games in turn. */
#define GG_PLAYER "gg.player/1"
struct gg_player {
    /* Returns the player and sets its traits (enum gg_trait, or-ed, 0 to begin with), or returns
       NULL with `error` filled in. It starts nothing: the host may fork() after it. */
    void *(*open)(struct gg_host *host, const struct gg_value *options,
                  const struct gg_table *table, unsigned *traits, struct gg_error *error);
    void (*close)(void *player);
    /* Optional: starts whatever the player needs, unless it is running. Comes before each game.
       False, with `why`, means that the player is broken and no game is scored. */
    bool (*prepare)(void *player, struct gg_text *why);
    /* Optional: a game begins. Play should depend only on the table, the seating and the views,
       so that a seed gives the same games however they are shared among processes. */
    void (*begin)(void *player, const struct gg_seating *seating);
    /* Returns an index into `turn->moves`, or an enum gg_answer. */
    int (*choose)(void *player, const struct gg_turn *turn, struct gg_text *why);
};

/* For a player that follows the game as it goes. */
#define GG_LISTENER "gg.listener/1"
struct gg_listener {
    /* Every move, the player's own and the last one too. */
    void (*hear)(void *player, const struct gg_event *event);
    /* The game has a result. `scores` has one for each seat. */
    void (*finish)(void *player, const int *scores);
};

/* For a player that has plans which go stale when moves are taken back. There since release 1.1. */
#define GG_REWINDER "gg.rewinder/1"
struct gg_rewinder {
    void (*rewound)(void *player);
};

/* What a player adds to records with --details. Each returns text that is valid until the player's
   next game or move, or NULL. There since release 1.1. */
#define GG_DETAILS "gg.details/1"
struct gg_details {
    /* A line about the move that it has just chosen. */
    const char *(*note)(void *player);
    /* After a forfeit: the last lines of its standard error. */
    const char *(*errors)(void *player);
};

/* ---- A game's own AI ---- */

enum { GG_CLEAR_LEAD = 100 };

/* Lets the general search judge a position without playing it out. With secrets, it gets states
   that `sample` has invented. There since release 1.1. */
#define GG_ESTIMATE "gg.estimate/1"
struct gg_estimator {
    /* For a game that is not over: how far the seat is ahead, where 0 is even and GG_CLEAR_LEAD is
       as much as a man in checkers. With one seat: the score to expect in the end. */
    int (*estimate)(const void *rules, const void *state, int seat);
    /* Optional: whether the estimate is about to change a lot, as before a capture. */
    bool (*is_unsettled)(const void *rules, const void *state);
};

enum gg_level { GG_LEVEL_EASY, GG_LEVEL_HARD, GG_LEVEL_EXPERT };

/* Why a move is good. It is handed over zeroed. */
struct gg_advice {
    struct gg_text reason;
    bool has_chances;
    /* For each cell of the active grid, row by row: 0 to 1, or less than 0 for none. */
    float chances[GG_MAX_SIDE * GG_MAX_SIDE];
};

/* Offered by a game that knows how to play itself better than a general search would. */
#define GG_EXPERT "gg.expert/1"
struct gg_expert {
    /* `key` is as in struct gg_table, and `rules` outlives the expert. NULL is out of memory. */
    void *(*open)(const void *rules, enum gg_level level, uint64_t key);
    void (*close)(void *expert);
    void (*begin)(void *expert, const struct gg_seating *seating);
    /* Returns one of the turn's moves. `advice` is NULL unless a person is asking. The view may
       be any of the game: moves get taken back, and advice gets ignored. */
    gg_move (*choose)(void *expert, const struct gg_turn *turn, struct gg_advice *advice);
};

enum { GG_USUAL_EFFORT = 100 };

/* For an expert that can think for longer or less long. There since release 1.1. */
#define GG_EFFORT "gg.effort/1"
struct gg_effort {
    /* In place of the expert's `open`. `effort` is the percentage of its usual work that a search
       may do, from 1 to 10000. Count work and not time, so that a seed gives the same games. */
    void *(*open)(const void *rules, enum gg_level level, uint64_t key, int effort);
};

/* What is proved for a seat, if all play their best. It is never a guess. */
enum gg_worth { GG_WORTH_UNKNOWN, GG_WORTH_LOSS, GG_WORTH_DRAW, GG_WORTH_WIN };

/* For an expert that can prove results, in place of the general search. `expert` has the level
   GG_LEVEL_EXPERT. Its `choose` should keep what is proved, and say in its advice when that is a
   win. There since release 1.1. */
#define GG_JUDGE "gg.judge/1"
struct gg_judge {
    /* For the seat to move: of the position, and of making one of the turn's moves in it. */
    enum gg_worth (*position)(void *expert, const struct gg_turn *turn);
    enum gg_worth (*move)(void *expert, const struct gg_turn *turn, gg_move move);
};

/* Offered by the player `ai`, for `analyze` and reviews. Its game has begun in the seat to move.
   There since release 1.1. */
#define GG_ANALYST "gg.analyst/1"
struct gg_analyst {
    enum gg_worth (*worth)(void *player, const struct gg_turn *turn);
    /* Fills in what the expert would tell a person who asks. */
    void (*advise)(void *player, const struct gg_turn *turn, struct gg_advice *advice);
    /* If the move with this index is a mistake, says why and returns the index of a better one.
       Otherwise it returns less than 0. */
    int (*review)(void *player, const struct gg_turn *turn, int move, struct gg_text *why);
};

/* Offered by the player `ai`, for the word "suggest". Its game has begun in the seat to move. */
#define GG_ADVISER "gg.adviser/1"
struct gg_adviser {
    /* Returns an index into the turn's moves, and says why. Less than 0 is no advice, and then the
       reason says why not. */
    int (*suggest)(void *player, const struct gg_turn *turn, struct gg_advice *advice);
};

/* ---- The host's services to players ---- */

enum { GG_NOT_A_MOVE = -1, GG_ANY_MOVE = -2 };

/* Reads moves in every form that people type them. Always there. */
#define GG_READER "gg.reader/1"
struct gg_reader {
    /* Returns an index into `turn->moves`, GG_NOT_A_MOVE with `why`, or GG_ANY_MOVE for what the
       game reads as GG_READ_RANDOM. */
    int (*read)(struct gg_reader *reader, const struct gg_turn *turn, const char *text,
                struct gg_text *why);
};

/* What a person may type in place of a move. A later release may add to it. */
enum gg_word {
    GG_WORD_NONE,
    GG_WORD_HELP,
    GG_WORD_RULES,
    GG_WORD_BOARD,
    GG_WORD_SUGGEST,
    GG_WORD_UNDO,
    GG_WORD_SAVE,
    GG_WORD_RESIGN,
    GG_WORD_QUIT,
    /* These give way to a legal move of the same name: */
    GG_WORD_HINT, /* means GG_WORD_SUGGEST */
    GG_WORD_SHADE /* the console sees to it, where the game has cells to shade */
};

/* Those words, in English and in the person's language. There since release 1.1. */
#define GG_WORDS "gg.words/1"
struct gg_words {
    /* The word that the answer is. `*argument` is set to the rest of the answer, or to "". */
    enum gg_word (*read)(struct gg_words *words, const char *answer, const char **argument);
    /* Adds a line for each word, with a tab before what it does. */
    void (*list)(struct gg_words *words, struct gg_text *text);
};

/* Standard input, shared by all who have GG_TRAIT_READS_STDIN. Always there. */
#define GG_STDIN "gg.stdin/1"
struct gg_stdin {
    /* Returns the next line, trimmed and valid until the next call, and sets its number. NULL,
       with `why`, means that there is none. */
    const char *(*line)(struct gg_stdin *input, uint64_t *number, struct gg_text *why);
};

/* The time for a whole game, in milliseconds, for a player that can keep to it. It is there only
   with --clock, and since release 1.1. */
#define GG_CLOCK "gg.clock/1"
struct gg_clock {
    int start;
    int increment; /* added after each of the player's moves */
    int most;      /* for one move, in place of the player's own timeout; 0 for no limit */
};

/* For a player that runs a program, if the user wants that confined or started elsewhere. Each
   player has its own, for one program at a time. With a sandbox, a player whose first option is a
   command must ask for it in `open`, or is refused. There since release 1.1. */
#define GG_LAUNCHER "gg.launcher/1"
struct gg_launcher {
    /* In a child that has a process group and its standard streams: becomes the shell's command.
       It returns only if that fails. Killing the group ends all that the command has started. */
    void (*exec)(struct gg_launcher *launcher, const char *command);
    /* In the parent: names that child, or for 0 says that it is gone. */
    void (*follow)(struct gg_launcher *launcher, long process);
    /* Says whether the program may run. It should only while the player waits for it. */
    void (*allow)(struct gg_launcher *launcher, bool may_run);
    /* Call it every 10 ms while the program may run. False, with `why`, if the program has gone
       past a limit, and has been killed. */
    bool (*check)(struct gg_launcher *launcher, struct gg_text *why);
};

/* The file of --log. It is there only if the user asked for one. */
#define GG_LOG "gg.log/1"
struct gg_log {
    /* `direction` is '>' for a line sent to a program, '<' for one from it, and '!' for one from
       its standard error. */
    void (*line)(struct gg_log *log, const char *player_name, char direction, const char *text);
};

/* The display, lent to people. It is there in `play`, and may be used during `choose`. In `open`
   and `close` it does nothing. */
#define GG_CONSOLE "gg.console/1"
struct gg_console {
    /* Returns the answer, trimmed and valid until the next call. NULL, with `why`, means that
       there will be none. */
    const char *(*ask)(struct gg_console *console, const char *question, struct gg_text *why);
    /* Whether the answer's first word is `word`, in any letter case or width. If so, returns the
       rest of the answer, and otherwise NULL. */
    const char *(*match)(const char *answer, const char *word);
    void (*tell)(struct gg_console *console, const char *text);
    void (*show_board)(struct gg_console *console);
    void (*show_rules)(struct gg_console *console);
    /* Shows advice to play the move with this index. */
    void (*show_advice)(struct gg_console *console, int move, const struct gg_advice *advice);
    /* Saves the game to the file, or for "" where `gridgames resume` looks, and says so. */
    void (*save)(struct gg_console *console, const char *path);
};

#ifdef __cplusplus
}
#endif

#endif
