/* Plays some random games, to see whether a game can be learned and what its grids may show. */
#ifndef AI_SURVEY_H
#define AI_SURVEY_H

#include "network.h"
#include "walk.h"

struct surveyed_grid {
    int columns, rows;      /* the most */
    int games_with[ROLES];  /* how many games have shown each role */
    int latest_game[ROLES]; /* that has shown it, from 1 */
    bool is_empty[ROLES];   /* by the role's tone */
    uint8_t first_roles[GG_MAX_SIDE][GG_MAX_SIDE];
    bool changes[GG_MAX_SIDE][GG_MAX_SIDE]; /* by row and column */
};

struct survey {
    struct gg_canvas canvas;
    int grid_count;
    struct surveyed_grid grids[GG_MAX_GRIDS];
    int games;
    int64_t positions, parities; /* the second is the sum of network_parity() over them */
    int64_t moves;               /* that were legal in them */
    int least_filled, most_filled;
    int lowest_score, highest_score;
    bool marks_the_dice; /* as for a network's `skips_marks` */
    /* Of the position in hand: */
    int grids_drawn, filled;
};

/* Fills in a zeroed survey. False, with `why`, if the game cannot be learned. */
bool survey_game(struct survey *survey, struct walk walks[2], struct gg_text *why);

/* Says that the game has gone past LONGEST_GAME, and returns false. */
bool refuse_endless_game(const struct gg_table *table, struct gg_text *why);

#endif
