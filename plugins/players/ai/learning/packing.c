/*
 * Most ways to fill a pattern hardly ever come up, so most weights can go. Dropping one costs its
 * square each time that it is used, and those that would cost least are dropped.
 *
 * The bytes are a series of numbers, with seven bits to a byte, the lowest first; a byte's top bit
 * says that another follows. An even number 2N skips N weights. An odd one is a weight: 4W - 3
 * for W and 4W - 1 for -W.
 */
#include "packing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A weight that is not 0. */
struct candidate {
    uint32_t index;
    int16_t value;
    uint16_t rank; /* it rises with the cost of dropping it */
};

struct candidates {
    struct candidate *items;
    size_t count;
    double typical; /* size of the weights that are used */
};

static uint16_t rank_of(float cost)
{
    uint32_t bits;
    memcpy(&bits, &cost, sizeof bits);
    return (uint16_t)(bits >> 15);
}

static void gather(struct candidates *candidates, const struct weights *weights)
{
    double costs = 0;
    double uses = 0;
    for (size_t i = 0; i < weights->network->weight_count; i++) {
        int16_t value = weights->network->weights[i];
        if (value == 0)
            continue;
        float use = weights_use(weights, i);
        float cost = use * (float)(value * value);
        candidates->items[candidates->count++] =
            (struct candidate){(uint32_t)i, value, rank_of(cost)};
        costs += cost;
        uses += use;
    }
    candidates->typical = uses > 0 ? sqrt(costs / uses) : 0;
}

static int round_to_steps(int value, int shift)
{
    int steps = (abs(value) + (1 << shift >> 1)) >> shift;
    return steps - (steps << shift > INT16_MAX);
}

/* With no bytes, it only counts. */
static void put_number(struct packing *packing, uint32_t number)
{
    do {
        if (packing->bytes)
            packing->bytes[packing->size] =
                (unsigned char)(number % 128 + (number < 128 ? 0 : 128));
        packing->size++;
    } while ((number /= 128) > 0);
}

static size_t put_all(struct packing *packing, const struct candidates *candidates, int least_rank)
{
    uint32_t next = 0;
    packing->size = 0;
    for (const struct candidate *each = candidates->items;
         each < candidates->items + candidates->count; each++) {
        int steps = round_to_steps(each->value, packing->shift);
        if (each->rank < least_rank || steps == 0)
            continue;
        if (each->index > next)
            put_number(packing, 2 * (each->index - next));
        put_number(packing, (uint32_t)(4 * steps - (each->value > 0 ? 3 : 1)));
        next = each->index + 1;
    }
    return packing->size;
}

static bool fits(const struct candidates *candidates, int shift, int least_rank, size_t room)
{
    return put_all(&(struct packing){shift}, candidates, least_rank) <= room;
}

/* Rounding does less harm than dropping, until a typical weight takes about a byte. */
static int find_shift(const struct candidates *candidates, size_t room)
{
    enum { MOST_STEPS = 48 };
    int shift = 0;
    while (shift < MOST_SHIFT && candidates->typical > MOST_STEPS << shift &&
           !fits(candidates, shift, 0, room))
        shift++;
    return shift;
}

/* The lowest from which all fit. */
static int find_least_rank(const struct candidates *candidates, int shift, size_t room)
{
    int too_low = -1;
    int enough = UINT16_MAX + 1;
    while (enough - too_low > 1) {
        int middle = (too_low + enough) / 2;
        if (fits(candidates, shift, middle, room))
            enough = middle;
        else
            too_low = middle;
    }
    return enough;
}

bool packing_make(struct packing *packing, const struct weights *weights, size_t room)
{
    struct candidates candidates = {
        calloc(weights->network->weight_count, sizeof *candidates.items)};
    *packing = (struct packing){0};
    if (!candidates.items)
        return false;
    packing->bytes = malloc(room + 1);
    if (packing->bytes) {
        gather(&candidates, weights);
        packing->shift = find_shift(&candidates, room);
        put_all(packing, &candidates, find_least_rank(&candidates, packing->shift, room));
    }
    free(candidates.items);
    return packing->bytes != NULL;
}

/* One that is cut short or too long is given as UINT32_MAX. */
static uint32_t get_number(const struct packing *packing, size_t *at)
{
    uint32_t number = 0;
    for (int bits = 0; bits < 28 && *at < packing->size; bits += 7) {
        unsigned char byte = packing->bytes[(*at)++];
        number |= (uint32_t)(byte % 128) << bits;
        if (byte < 128)
            return number;
    }
    return UINT32_MAX;
}

bool packing_unpack(const struct packing *packing, int16_t *weights, size_t count)
{
    size_t next = 0;
    for (size_t at = 0; at < packing->size && next <= count;) {
        uint32_t number = get_number(packing, &at);
        if (number % 2 == 0) {
            next += number / 2;
            continue;
        }
        uint32_t steps = number / 4 + 1;
        if (next == count || steps > (uint32_t)INT16_MAX >> packing->shift)
            return false;
        weights[next++] = (int16_t)((int)(steps << packing->shift) * (number % 4 == 1 ? 1 : -1));
    }
    return next <= count;
}
