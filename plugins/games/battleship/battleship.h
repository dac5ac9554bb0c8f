/* What all of battleship's files share: its rules, its state, its views and its interfaces. */
#ifndef BATTLESHIP_BATTLESHIP_H
#define BATTLESHIP_BATTLESHIP_H

#include "common/bits.h"

enum {
    SIDES = 2,
    MAX_SHIPS = 10,
    MAX_LOCATIONS = 1570,         /* of all lengths, on the largest board with diagonals */
    MAX_LOCATIONS_A_SHIP = 342,   /* of length 2, on that board */
    FIRST_PLACEMENT = BOARD_CELLS /* a move is a cell to shoot, or this plus a location's index */
};

enum { OPTION_SIZE, OPTION_SHIPS, OPTION_DIAGONAL, OPTION_TOUCH, OPTION_HINT, OPTION_TURN };

enum turn_rule { TURN_SINGLE, TURN_AGAIN, TURN_SALVO };

/* A place where a ship can lie. */
struct location {
    struct bits cells;
    struct bits zone; /* where no other ship may be: the cells, and around them if none may touch */
    uint8_t first, last; /* the ends, in reading order */
};

/* The locations of one length are those with indexes from `begin` up to but not including `end`. */
struct span {
    int begin, end;
};

/* A location for each ship, in the order of the `ships` option. */
struct formation {
    uint16_t location[MAX_SHIPS];
};

struct rules {
    int size, seats, axes, hint_after;
    bool touch;
    enum turn_rule turn;
    int ships;
    int length[MAX_SHIPS];
    int longest_first[MAX_SHIPS]; /* the ships, in the order in which searches lay them */
    struct bits board;
    struct span of_length[BOARD_SIDE + 1];
    struct location locations[MAX_LOCATIONS];
    bool roomy;               /* however the first ships lie, the rest will fit */
    struct formation example; /* proof that the fleet fits at all */
};

/* What everybody knows of one side's waters. */
struct waters {
    struct bits shot, hit, hinted;
    uint8_t order[BOARD_CELLS]; /* the cells shot at, earliest first */
    uint8_t sank[BOARD_CELLS];  /* by cell: the length of the ship that its shot sank, or 0 */
    uint8_t shots;
    uint8_t placed, afloat; /* how many ships */
    uint8_t misses;         /* in a row, towards a hint */
    int32_t last_hint;      /* what the latest shot earned, or NO_CELL */
};

/* One side's ships, which only their owner may see. */
struct fleet {
    struct bits cells, zone;
    /* The ships that are placed, and after them one way to lay the rest, unless `roomy`. */
    struct formation formation;
    int32_t known; /* false in a view that hides this fleet */
};

/* All that is public. Solitaire is seat 0 against side 1, which never moves. */
struct battle {
    struct waters waters[SIDES];
    int32_t mover;      /* GG_NOBODY once the game is over */
    int32_t winner;     /* or GG_NOBODY */
    int32_t last_side;  /* where the latest shot fell, or GG_NOBODY before the first */
    int16_t shots_left; /* in the mover's salvo */
    int16_t revealed;   /* both fleets are on show */
};

/* These structs have no padding, so equal contents are equal bytes. */
struct state {
    struct battle battle;
    struct fleet fleets[SIDES];
    uint64_t random; /* draws the hints */
};

struct view {
    struct battle battle;
    struct fleet fleets[SIDES];
    int64_t viewer; /* a seat, or GG_NOBODY */
};

static inline const struct span *ship_locations(const struct rules *rules, int ship)
{
    return &rules->of_length[rules->length[ship]];
}

static inline bool battle_is_placing(const struct rules *rules, const struct battle *battle)
{
    return battle->mover != GG_NOBODY && rules->seats == SIDES &&
           battle->waters[battle->mover].placed < rules->ships;
}

/* The waters that the mover shoots at. */
static inline const struct waters *battle_target(const struct battle *battle)
{
    return &battle->waters[1 - battle->mover];
}

/* rules.c */
extern const struct gg_game battleship_game;
extern const struct gg_outcomes battleship_outcomes;
/* Counts the ships still afloat, by length. */
void rules_count_afloat(const struct rules *rules, const struct waters *waters,
                        int afloat[BOARD_SIDE + 1]);

/* drawing.c */
extern const struct gg_scenery battleship_scenery;
void draw_view(const void *self, const void *block, struct gg_canvas *canvas);
/* Translated. `earlier` counts the ships of that length that are named before it. */
const char *ship_name(int length, int earlier);

/* notation.c */
extern const struct gg_parser battleship_parser;
extern const struct gg_pointer battleship_pointer;
void notation_name(const void *self, const void *view, gg_move move, char name[GG_NAME_SIZE]);

extern const struct gg_secrets battleship_secrets;       /* secrets.c */
extern const struct gg_paper battleship_paper;           /* paper.c */
extern const struct gg_narrator battleship_narrator;     /* narrator.c */
extern const struct gg_companion battleship_companion;   /* narrator.c */
extern const struct gg_expert battleship_expert;         /* ai/expert.c */
extern const struct gg_effort battleship_effort;         /* ai/expert.c */
extern const struct gg_forecaster battleship_forecaster; /* ai/expert.c */

#endif
