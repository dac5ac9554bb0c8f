/* Searches for the fewest misses, once the possible fleets can be listed. */
#ifndef BATTLESHIP_AI_ENDGAME_H
#define BATTLESHIP_AI_ENDGAME_H

#include "../battleship.h"

enum { MAX_ENDGAME_FLEETS = 2048, ENDGAME_MEMO_SIZE = 1 << 20 };

struct endgame_entry {
    uint32_t check;
    uint16_t misses;
    uint8_t cell;
    uint8_t departures; /* that it was searched with */
};

struct endgame {
    /* Set by the caller: */
    const struct rules *rules;
    int count;
    struct formation formations[MAX_ENDGAME_FLEETS];
    /* The rest is private. */
    struct bits favoured;
    int64_t work;
    uint32_t memo_mask;
    struct bits cells[MAX_ENDGAME_FLEETS];
    uint64_t keys[MAX_ENDGAME_FLEETS];
    uint16_t fleets[MAX_ENDGAME_FLEETS];
    struct endgame_entry memo[ENDGAME_MEMO_SIZE];
};

/* The best shot that is found, or NO_CELL. No new round starts once `effort` is spent. Among
   cells that are equally likely, those in `favoured` are tried first. */
int endgame_shoot(struct endgame *endgame, struct bits hit, struct bits favoured, int64_t effort);

#endif
