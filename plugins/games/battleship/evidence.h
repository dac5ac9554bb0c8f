/* What the shots so far say about a hidden fleet. */
#ifndef BATTLESHIP_EVIDENCE_H
#define BATTLESHIP_EVIDENCE_H

#include "battleship.h"

/* The locations that fit the shots for one ship, without regard to where the others lie. */
struct candidates {
    bool sunk;
    int count;
    uint16_t locations[MAX_LOCATIONS_A_SHIP];
};

/* A formation fits the shots if its ships lie on their candidates and between them cover
   `occupied`. */
struct evidence {
    const struct rules *rules;
    struct bits occupied; /* hit or hinted */
    struct candidates ships[MAX_SHIPS];
};

/* A formation in the making. */
struct partial_formation {
    unsigned laid; /* a bit for each ship */
    struct bits blocked, uncovered;
};

static inline bool partial_has(struct partial_formation partial, int ship)
{
    return (partial.laid >> ship & 1) != 0;
}

static inline struct partial_formation partial_with(struct partial_formation partial, int ship,
                                                    const struct location *location)
{
    return (struct partial_formation){partial.laid | 1U << ship,
                                      bits_or(partial.blocked, location->zone),
                                      bits_without(partial.uncovered, location->cells)};
}

void evidence_gather(struct evidence *evidence, const struct rules *rules,
                     const struct waters *waters);

/* The cells that a ship afloat could lie on, each ship taken by itself: it must fit the shots, and
   keep clear of where a sunk ship is certain to have been. */
struct bits evidence_possible_cells(const struct evidence *evidence);

/* Lists the ship's candidates that cover `wanted` and avoid `blocked`, and returns how many. */
int evidence_fitting(const struct evidence *evidence, int ship, struct bits wanted,
                     struct bits blocked, uint16_t fitting[MAX_LOCATIONS_A_SHIP]);

/* Finds a random formation that fits, though not uniformly. False if bounded work finds none. */
bool evidence_sample(const struct evidence *evidence, uint64_t *random,
                     struct formation *formation);

#endif
