/* Puts moves and results into words for people. */
#ifndef DISPLAY_COMMENTARY_H
#define DISPLAY_COMMENTARY_H

#include "base/memory.h"
#include "core/referee.h"

/* What people call a seat: its label, its symbol, "Player 1" or the program's name. The text is
   harmless, and belongs to the pool. */
const char *commentary_name(struct pool *pool, const struct game *game, int seat,
                            const struct player *player);

void commentary_move(const struct game *game, const struct gg_event *event,
                     const char *const *names, struct gg_text *text);

/* `detail` is a forfeit's. */
void commentary_result(const struct result *result, int seats, const char *const *names,
                       const char *detail, struct gg_text *text);

#endif
