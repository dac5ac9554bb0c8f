/* A move in a game of lines, and why an expert makes it. */
#ifndef COMMON_CHOICE_H
#define COMMON_CHOICE_H

#include "gridgames.h"

enum reason {
    REASON_WINS,
    REASON_BLOCKS,
    REASON_FORCES,
    REASON_DEFENDS,
    REASON_PARRIES,
    REASON_THREATENS,
    REASON_BUILDS,
    REASON_TRIALS,
    REASON_SOLVED
};

struct choice {
    int cell;
    enum reason reason;
    int moves;           /* that a forced win takes at the most */
    enum gg_worth worth; /* of the position, if the search for the move has proved it */
};

void choice_explain(struct choice choice, struct gg_text *text);

#endif
