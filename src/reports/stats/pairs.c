#include "reports/stats/pairs.h"

#include "base/siphash.h"

struct half {
    struct map_key key; /* the pair's, and the seat */
    int half_points;
};

uint64_t pairs_key(uint64_t run, uint64_t set)
{
    return siphash_byte(run, set, 0) | 1;
}

void pairs_add(struct pairs *pairs, uint64_t key, int seat, int half_points)
{
    pairs->are_played = true;
    struct half *half = map_find(&pairs->halves, (struct map_key){key, (uint64_t)(1 - seat)});
    if (half) {
        pairs->by_half_points[half->half_points + half_points]++;
        map_remove(&pairs->halves, half);
    } else {
        half = map_add(&pairs->halves, (struct map_key){key, (uint64_t)seat}, sizeof *half);
        half->half_points = half_points;
    }
}

uint64_t pairs_count(const struct pairs *pairs)
{
    uint64_t count = 0;
    for (int i = 0; i < PAIR_RESULTS; i++)
        count += pairs->by_half_points[i];
    return count;
}

void pairs_free(struct pairs *pairs)
{
    map_free(&pairs->halves);
}
