/* Bare moves from standard input, one to a line. */
#ifndef PIPE_SCRIPT_H
#define PIPE_SCRIPT_H

#include "common/move_input.h"

/* As a player's `choose`. Anything but a legal move is GG_FAILED: a script cannot try again. */
int script_choose(struct gg_host *host, struct move_input *input, const struct gg_turn *turn,
                  struct gg_text *why);

#endif
