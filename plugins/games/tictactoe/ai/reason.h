/* A move, and why the expert makes it. */
#ifndef TICTACTOE_AI_REASON_H
#define TICTACTOE_AI_REASON_H

enum reason {
    REASON_WINS,
    REASON_BLOCKS,
    REASON_FORCES,
    REASON_DEFENDS,
    REASON_BUILDS,
    REASON_TRIALS
};

struct choice {
    int cell;
    enum reason reason;
    int moves; /* that a forced win takes at the most */
};

#endif
