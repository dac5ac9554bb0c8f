/*
 * Each weight has a pace of its own, by temporal coherence: the sum of its errors, over the sum of
 * their sizes. So a weight that is always too low moves fast, and one that is right on average
 * settles down.
 */
#include "weights.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* An entry of `exact` has these, each for all its lanes. */
enum { VALUES, ERRORS, SIZES, PARTS };

void *shared_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

static float *exact_of(const struct weights *weights, size_t weight, int part)
{
    size_t lanes = (size_t)weights->network->lanes;
    return &weights->exact[weight / lanes * lanes * PARTS + (size_t)part * lanes + weight % lanes];
}

static size_t rounded_size(const struct network *network)
{
    return (network->weight_count + LANES) * sizeof *network->weights;
}

/* A weight that has been learned before starts slowly, as if it had had some errors already. */
static void take_over(struct weights *weights, const int16_t *known)
{
    enum { UNITS_OF_ERROR = 16384 };
    struct network *network = weights->network;
    float unit = ldexpf(1, network->exponent);
    for (size_t i = 0; i < network->weight_count; i++) {
        if (known[i] == 0)
            continue;
        network->weights[i] = known[i];
        *exact_of(weights, i, VALUES) = unit * (float)known[i];
        *exact_of(weights, i, SIZES) = unit * UNITS_OF_ERROR;
    }
}

bool weights_init(struct weights *weights, struct network *network)
{
    const int16_t *known = network->weights;
    *weights =
        (struct weights){network, shared_memory(network->weight_count * PARTS * sizeof(float)),
                         calloc((size_t)network->pattern_count, sizeof *weights->entries)};
    network->weights = shared_memory(rounded_size(network));
    if (!weights->exact || !weights->entries || !network->weights)
        return false;
    if (known)
        take_over(weights, known);
    return true;
}

void weights_free(struct weights *weights)
{
    if (weights->exact)
        munmap(weights->exact, weights->network->weight_count * PARTS * sizeof(float));
    if (weights->network && weights->network->weights)
        munmap(weights->network->weights, rounded_size(weights->network));
    free(weights->entries);
}

static int32_t round_weight(float units)
{
    units = units < -INT16_MAX ? -INT16_MAX : units;
    units = units > INT16_MAX ? INT16_MAX : units;
    return (int32_t)(units + 32768.5F) - 32768;
}

/* The compiler does all the lanes at once. With one lane the rest is spare, and is not stored. */
static inline void step_entry(float *entry, int16_t *rounded, size_t lanes, const float *errors,
                              float rate, float per_unit)
{
    const float tiny = 1e-12F; /* so that a new weight has the full pace */
    float parts[PARTS][LANES];
    int32_t units[LANES];
    for (size_t part = 0; part < PARTS; part++)
        memcpy(parts[part], &entry[part * lanes], lanes * sizeof *entry);
#pragma GCC unroll 1
    for (size_t lane = 0; lane < lanes; lane++) {
        float pace = (fabsf(parts[ERRORS][lane]) + tiny) / (parts[SIZES][lane] + tiny);
        parts[VALUES][lane] += rate * (pace < 1 ? pace : 1) * errors[lane];
        parts[ERRORS][lane] += errors[lane];
        parts[SIZES][lane] += fabsf(errors[lane]);
        units[lane] = round_weight(parts[VALUES][lane] * per_unit);
    }
    for (size_t part = 0; part < PARTS; part++)
        memcpy(&entry[part * lanes], parts[part], lanes * sizeof *entry);
    /* A needless write would make the other processes fetch the entry again. */
    int32_t change = 0;
    for (size_t lane = 0; lane < lanes; lane++)
        change |= rounded[lane] ^ units[lane];
    for (size_t lane = 0; change && lane < lanes; lane++)
        rounded[lane] = (int16_t)units[lane];
}

void weights_learn(struct weights *weights, const struct reader *reader, float error)
{
    float errors[LANES];
    reader_explain(reader, weights->entries, errors);
    for (int lane = 0; lane < LANES; lane++)
        errors[lane] *= error;
    float rate = 2 / (float)weights->network->pattern_count;
    float per_unit = ldexpf(1, -weights->network->exponent);
    int16_t *rounded = weights->network->weights;
    bool has_one_lane = weights->network->lanes == 1;
    int count = weights->network->pattern_count;
    for (int i = 0; i < count; i++) { /* most of the time goes on waiting for memory */
        const float *entry = &weights->exact[(size_t)weights->entries[i] * PARTS];
        __builtin_prefetch(entry, 1);
        __builtin_prefetch(entry + weights->network->lanes * PARTS - 1, 1);
    }
    for (int i = 0; i < count; i++) {
        size_t at = weights->entries[i];
        if (has_one_lane)
            step_entry(&weights->exact[at * PARTS], &rounded[at], 1, errors, rate, per_unit);
        else
            step_entry(&weights->exact[at * PARTS], &rounded[at], LANES, errors, rate, per_unit);
    }
}

float weights_use(const struct weights *weights, size_t index)
{
    return *exact_of(weights, index, SIZES);
}

void weights_make_room(struct weights *weights)
{
    enum { LARGEST_EXPONENT = 30 };
    struct network *network = weights->network;
    bool is_cramped = false;
    for (size_t i = 0; i < network->weight_count; i++)
        is_cramped |= abs(network->weights[i]) > INT16_MAX / 2;
    if (!is_cramped || network->exponent >= LARGEST_EXPONENT)
        return;
    network->exponent += 2;
    float per_unit = ldexpf(1, -network->exponent);
    for (size_t i = 0; i < network->weight_count; i++)
        if (network->weights[i] != 0)
            network->weights[i] = (int16_t)round_weight(*exact_of(weights, i, VALUES) * per_unit);
}
