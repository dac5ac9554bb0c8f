/* Turns typed lines into moves, for the keyboard and for bare moves in a pipe. */
#ifndef COMMON_MOVE_INPUT_H
#define COMMON_MOVE_INPUT_H

#include "gridgames.h"

struct move_input {
    struct gg_reader *reader;
    uint64_t random;
    /* A line that left the choice to chance, such as "random". It goes on answering this seat's
       turns for as long as the game takes it. */
    char repeated_line[GG_TEXT_SIZE];
};

void move_input_begin(struct move_input *input, struct gg_host *host, uint64_t seed);

/* An index into the turn's moves, or GG_NOT_A_MOVE with `why`. */
int move_input_read(struct move_input *input, const struct gg_turn *turn, const char *line,
                    struct gg_text *why);

/* The move that the repeated line makes, or GG_NOT_A_MOVE if a new line is needed. */
int move_input_repeat(struct move_input *input, const struct gg_turn *turn);
/* Stops repeating the line. */
void move_input_forget(struct move_input *input);

#endif
