/* Puts moves and results into words for people. */
#ifndef CORE_COMMENTARY_H
#define CORE_COMMENTARY_H

#include "base/memory.h"
#include "core/player.h"
#include "records/result.h"

/* What people call a seat: its label, its symbol, "Player 1" or the program's name. The text is
   harmless, and belongs to the pool. */
const char *commentary_name(struct pool *pool, const struct game *game, int seat,
                            const struct player *player);

/* The rules in force, or else the game's summary. */
void commentary_rules(const struct game *game, struct gg_text *text);

void commentary_move(const struct game *game, const struct gg_event *event,
                     const char *const *names, struct gg_text *text);

/* `detail` is a forfeit's. */
void commentary_result(const struct result *result, int seats, const char *const *names,
                       const char *detail, struct gg_text *text);

#endif
