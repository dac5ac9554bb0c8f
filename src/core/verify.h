/* Plays a record's moves on a referee, and checks them against the rules. */
#ifndef CORE_VERIFY_H
#define CORE_VERIFY_H

#include "core/referee.h"
#include "records/record.h"

/* Whether the record's first mover may open this game. Ask before the game is begun. */
bool verify_opener(const struct game *game, const struct record *record, struct problems *problems);

/* Makes the move with this index, in a game that has had all those before it. */
bool verify_move(struct referee *referee, const struct record *record, size_t index,
                 struct problems *problems);

/* After the last move: ends the game as the record says, and checks the result. */
bool verify_end(struct referee *referee, const struct record *record, struct problems *problems);

/* Both, for all the moves of a game that has just begun. Players that listen hear them. */
bool verify_game(struct referee *referee, const struct record *record, struct problems *problems);

#endif
