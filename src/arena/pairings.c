#include "arena/pairings.h"

uint64_t pairings_count(int players, int seats)
{
    uint64_t ways = players >= seats;
    for (int i = 0; ways > 0 && i < seats; i++)
        ways = ways * (uint64_t)(players - i) / (uint64_t)(i + 1);
    return ways;
}

/* The same as pairings_pick(), but only among the players from `next` on. */
static void pick_from(int next, int players, int seats, uint64_t rank, int *members)
{
    for (int left = seats; left > 0; left--) {
        for (uint64_t with_next;
             rank > 0 && rank >= (with_next = pairings_count(players - next - 1, left - 1)); next++)
            rank -= with_next;
        *members++ = next++;
    }
}

void pairings_pick(int players, int seats, uint64_t rank, int *members)
{
    pick_from(0, players, seats, rank, members);
}

/* How many pairings have their first member in the block that begins here. */
static uint64_t count_in_block(int start, int players, int seats)
{
    return pairings_count(players - start, seats) -
           pairings_count(players - start - PAIRINGS_BLOCK, seats);
}

void pairings_pick_by_blocks(int players, int seats, uint64_t rank, int *members)
{
    members[0] = (int)rank;
    if (seats == 1)
        return;
    int start = 0;
    for (uint64_t size; rank >= (size = count_in_block(start, players, seats));
         start += PAIRINGS_BLOCK)
        rank -= size;
    for (members[1] = start + 1;; members[1]++) {
        int below = members[1] - start;
        uint64_t firsts = (uint64_t)(below < PAIRINGS_BLOCK ? below : PAIRINGS_BLOCK);
        uint64_t size = firsts * pairings_count(players - members[1] - 1, seats - 2);
        if (rank < size) {
            members[0] = start + (int)(rank % firsts);
            pick_from(members[1] + 1, players, seats - 2, rank / firsts, members + 2);
            return;
        }
        rank -= size;
    }
}

void pairings_pick_with(int leader, int players, int seats, uint64_t rank, int *members)
{
    pairings_pick(players - 1, seats - 1, rank, members);
    int place = seats - 1;
    for (; place > 0 && members[place - 1] >= leader; place--)
        members[place] = members[place - 1] + 1;
    members[place] = leader;
}
