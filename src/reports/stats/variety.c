#include "reports/stats/variety.h"

#include "base/memory.h"
#include "base/siphash.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 15 };
_Static_assert((int)SLOTS > VARIETY_GAMES, "a slot is always vacant");

uint64_t variety_hash_move(uint64_t hash, int seats, const char *name, const char *outcome)
{
    hash = siphash_text(hash, name);
    return seats == 1 ? siphash(hash, 1, outcome, strlen(outcome)) : hash;
}

uint64_t variety_hash_game(uint64_t hash, const uint8_t players[GG_MAX_SEATS], int first)
{
    uint64_t seating;
    _Static_assert(sizeof seating == GG_MAX_SEATS, "a byte for each seat");
    memcpy(&seating, players, sizeof seating);
    hash ^= gg_random(&seating) + (uint64_t)first;
    return gg_random(&hash) | 1;
}

void variety_add(struct variety *variety, uint64_t hash)
{
    if (hash == 0 || variety->games == VARIETY_GAMES)
        return;
    if (!variety->hashes)
        variety->hashes = allocate(SLOTS, sizeof *variety->hashes);
    size_t slot = (size_t)(hash >> 32) % SLOTS;
    while (variety->hashes[slot] && variety->hashes[slot] != hash)
        slot = (slot + 1) % SLOTS;
    variety->games++;
    variety->distinct += !variety->hashes[slot];
    variety->hashes[slot] = hash;
}

void variety_add_record(struct variety *variety, const struct record *record,
                        const uint8_t players[GG_MAX_SEATS])
{
    if (record->number > VARIETY_GAMES || record_is_provisional(record) ||
        variety->games == VARIETY_GAMES)
        return;
    uint64_t hash = 0;
    for (size_t i = 0; i < record_length(record); i++) {
        struct recorded_move move = record_move(record, i);
        hash = variety_hash_move(hash, record->seats, move.name, move.outcome);
    }
    variety_add(variety, variety_hash_game(hash, players, record->first));
}

void variety_free(struct variety *variety)
{
    free(variety->hashes);
}
