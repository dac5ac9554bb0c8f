/* Turns typed lines into moves, for the keyboard and for bare moves in a pipe. */
#ifndef COMMON_TYPIST_H
#define COMMON_TYPIST_H

#include "gridgames.h"

struct typist {
    struct gg_reader *reader;
    uint64_t random;
    /* A line that left the choice to chance, such as "random". It goes on answering this seat's
       turns for as long as the game takes it. */
    char standing_order[GG_TEXT_SIZE];
};

void typist_begin(struct typist *typist, struct gg_host *host, uint64_t seed);

/* An index into the turn's moves, or GG_NOT_A_MOVE with `why`. */
int typist_read(struct typist *typist, const struct gg_turn *turn, const char *line,
                struct gg_text *why);

/* The move that a standing order makes, or GG_NOT_A_MOVE if a new line is needed. */
int typist_carry_on(struct typist *typist, const struct gg_turn *turn);

#endif
