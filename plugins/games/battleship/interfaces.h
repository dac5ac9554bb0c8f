/* What the other files give plugin.c and the table of the game's functions. */
#ifndef BATTLESHIP_INTERFACES_H
#define BATTLESHIP_INTERFACES_H

#include "gridgames.h"

extern const struct gg_secrets battleship_secrets;     /* secrets.c */
extern const struct gg_paper battleship_paper;         /* paper.c */
extern const struct gg_narrator battleship_narrator;   /* narrator.c */
extern const struct gg_parser battleship_parser;       /* notation.c */
extern const struct gg_pointer battleship_pointer;     /* notation.c */
extern const struct gg_scenery battleship_scenery;     /* scenery.c */
extern const struct gg_companion battleship_companion; /* companion.c */
extern const struct gg_expert battleship_expert;       /* ai/expert.c */
extern const struct gg_effort battleship_effort;       /* ai/expert.c */

void notation_name(const void *self, const void *view, gg_move move, char name[GG_NAME_SIZE]);

#endif
