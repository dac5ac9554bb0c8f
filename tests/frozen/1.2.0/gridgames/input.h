/* Optional ways for people to enter a game's moves: spellings, the cursor, the mouse and keys. */
#ifndef GRIDGAMES_INPUT_H
#define GRIDGAMES_INPUT_H

#include "game.h"

enum gg_reading {
    GG_READ_MOVE,     /* `move` is set. The host still checks that it is legal */
    GG_READ_REJECTED, /* `why` gives the cause, and what would be right */
    GG_READ_RANDOM    /* move at random, and again on later turns while the text still reads so */
};

/* Lets a game accept other spellings of a move, and say why a move is illegal. The host calls it
   when the text is not the name of a legal move. If it rejects the text, the host tries to read it
   as a cell, such as "3,2", and calls it again with that cell's name. */
#define GG_PARSER "gg.parser/1"
struct gg_parser {
    /* `text` is trimmed, and its ASCII letters are in lower case. */
    enum gg_reading (*parse)(const void *rules, const void *view, const char *text, gg_move *move,
                             struct gg_text *why);
};

/* The move that choosing a cell would make. The host passes it in zeroed. */
struct gg_aim {
    char text[GG_NAME_SIZE]; /* what a person would type for it, legal or not */
    int count;
    struct gg_point cells[GG_MAX_SIDE]; /* that the move would cover; some may be off the grid */
};

/* Tells the cursor and the mouse which move a cell stands for. Without it, choosing the cell C2
   types "C2", or "C" if that is a legal move. */
#define GG_POINTER "gg.pointer/1"
struct gg_pointer {
    /* Fills in `aim` for the cell `at` of the active grid. `turns` starts at 0 and goes up with
       each Tab, so that a cell can stand for several moves, such as the directions of a ship.
       Returns how many such moves there are now: 1 or more. The host offers the first 64. */
    int (*aim)(const void *rules, const void *view, struct gg_point at, int turns,
               struct gg_aim *aim);
};

/* The cells of the active grid that a person picks, in order, to make a move. The host passes it in
   zeroed. */
struct gg_path {
    int count; /* 0 for a move such as a pass */
    struct gg_point cells[GG_MAX_SIDE];
};

/* For moves that are made by picking several cells in turn. If moves have the same path, the person
   then chooses among them by name. A game with neither this nor GG_POINTER gets paths from the
   names of its moves, such as "C3-D4". */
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

/* For a game that is played with keys in place of the cursor: an array of struct gg_binding that
   ends with a NULL move. Each key may be bound once. */
#define GG_KEYS "gg.keys/1"

#endif
