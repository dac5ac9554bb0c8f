/* The ways to seat some of the players together, each found from its rank. Members come in order.
 */
#ifndef ARENA_PAIRINGS_H
#define ARENA_PAIRINGS_H

#include <stdint.h>

enum { PAIRINGS_BLOCK = 7 };

/* With up to 256 players and 8 seats, nothing overflows. */
uint64_t pairings_count(int players, int seats);

/* In dictionary order. */
void pairings_pick(int players, int seats, uint64_t rank, int *members);

/* In an order that needs few bots to be running: a block of players stays, and the others come by
   one after another to meet them all. */
void pairings_pick_by_blocks(int players, int seats, uint64_t rank, int *members);

/* Among those that have this player. */
void pairings_pick_with(int leader, int players, int seats, uint64_t rank, int *members);

#endif
