/* What the other files give plugin.c and the table of the game's functions. */
#ifndef GOMOKU_INTERFACES_H
#define GOMOKU_INTERFACES_H

#include "gridgames.h"

extern const struct gg_narrator gomoku_narrator; /* narrator.c */
extern const struct gg_expert gomoku_expert;     /* expert.c */
extern const struct gg_effort gomoku_effort;     /* expert.c */
extern const struct gg_judge gomoku_judge;       /* expert.c */

void draw_view(const void *self, const void *view, struct gg_canvas *canvas);

#endif
