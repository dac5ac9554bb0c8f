/* What the shots so far say about a hidden fleet. */
#ifndef BATTLESHIP_EVIDENCE_H
#define BATTLESHIP_EVIDENCE_H

#include "battleship.h"

/* The berths that one ship could have, if it were alone. */
struct suspect {
    bool sunk;
    int count;
    uint16_t berths[MAX_BERTHS_A_SHIP];
};

/* A layout fits the shots if each ship has a suspected berth and together they cover `occupied`. */
struct evidence {
    const struct rules *rules;
    struct bits occupied; /* hit or hinted */
    struct suspect ships[MAX_SHIPS];
};

/* A layout in the making. */
struct sketch {
    unsigned laid; /* a bit for each ship */
    struct bits blocked, uncovered;
};

static inline struct sketch sketch_with(struct sketch sketch, int ship, const struct berth *berth)
{
    return (struct sketch){sketch.laid | 1U << ship, bits_or(sketch.blocked, berth->zone),
                           bits_without(sketch.uncovered, berth->cells)};
}

void evidence_gather(struct evidence *evidence, const struct rules *rules,
                     const struct waters *waters);

/* The cells that a ship afloat could lie on, each ship taken by itself: it must fit the shots, and
   keep clear of where a sunk ship is certain to have been. */
struct bits evidence_possible_cells(const struct evidence *evidence);

/* Finds a random layout that fits, though not uniformly. False if bounded work finds none. */
bool evidence_invent(const struct evidence *evidence, uint64_t *random, struct layout *layout);

#endif
