/* What the other files give plugin.c and the table of the game's functions. */
#ifndef TICTACTOE_INTERFACES_H
#define TICTACTOE_INTERFACES_H

#include "gridgames.h"

extern const struct gg_narrator tictactoe_narrator; /* narrator.c */
extern const struct gg_expert tictactoe_expert;     /* ai/expert.c */
extern const struct gg_effort tictactoe_effort;     /* ai/expert.c */
extern const struct gg_judge tictactoe_judge;       /* ai/expert.c */

void draw_view(const void *self, const void *view, struct gg_canvas *canvas);

#endif
