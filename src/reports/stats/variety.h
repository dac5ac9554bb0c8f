/*
 * Counts how many of the first games are different: in who sat where, who opened, or the moves.
 * Outcomes count only in solitaire, where chance is the opponent. Elsewhere they would make a game
 * look new that the same moves have decided. Provisional games were never played, and are left out.
 */
#ifndef REPORTS_STATS_VARIETY_H
#define REPORTS_STATS_VARIETY_H

#include "session/record.h"

enum { VARIETY_GAMES = 10000 }; /* it looks at those with numbers up to this */

/* Start one zeroed. */
struct variety {
    size_t games, distinct;
    uint64_t *hashes; /* a table of their own, which costs the quickest games less than a map */
};

/* A game's hash is made by a step for each move, and then ended with its players, by seat. */
uint64_t variety_hash_move(uint64_t hash, int seats, const char *name, const char *outcome);
uint64_t variety_hash_game(uint64_t hash, const uint8_t players[GG_MAX_SEATS], int first);

/* A hash of 0 stands for no game. */
void variety_add(struct variety *variety, uint64_t hash);
void variety_add_record(struct variety *variety, const struct record *record,
                        const uint8_t players[GG_MAX_SEATS]);

void variety_free(struct variety *variety);

#endif
