/*
 * A pairing is a choice of as many players as there are seats. These functions number the pairings:
 * given a `rank` from 0, they write the indexes of its players into `members`, in rising order.
 */
#ifndef ARENA_PAIRINGS_H
#define ARENA_PAIRINGS_H

#include <stdint.h>

enum { PAIRINGS_BLOCK = 7 };

/* How many pairings there are. With up to 256 players and 8 seats, nothing overflows. */
uint64_t pairings_count(int players, int seats);

/* Numbers the pairings in dictionary order. */
void pairings_pick(int players, int seats, uint64_t rank, int *members);

/* Numbers them so that few bots need to be running at once. A block of PAIRINGS_BLOCK players stays
   running, and each of the other players in turn meets all of that block. */
void pairings_pick_by_blocks(int players, int seats, uint64_t rank, int *members);

/* Numbers only the pairings that include `leader`, as for a gauntlet. */
void pairings_pick_with(int leader, int players, int seats, uint64_t rank, int *members);

#endif
