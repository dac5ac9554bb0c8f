/* Proves that a seat can force a win. What it finds is certain; it may run out of work first. */
#ifndef TICTACTOE_AI_PROVER_H
#define TICTACTOE_AI_PROVER_H

#include "threats.h"

enum { PROOF_CACHE_SIZE = 1 << 18 };

struct proof {
    uint32_t check;
    uint8_t wins_within, fails_within; /* marks; 0 for unknown */
};

struct prover {
    const struct geometry *geometry;
    int effort;
    int64_t work;  /* left. Once it is spent, no win is found */
    uint64_t salt; /* part of every key; changing it empties the cache */
    struct proof cache[PROOF_CACHE_SIZE];
};

/* How to search: see prover.c for `order`. `depth` is the most marks that the win may take. */
struct attack {
    int seat, order, depth;
};

/* Whether the seat, being to move, wins. */
bool prover_wins(struct prover *prover, const struct threats *position, struct attack attack);

/* The same, if it first marks this cell. */
bool prover_wins_by(struct prover *prover, const struct threats *position, struct attack attack,
                    int cell);

/* The cells with which such a win could start. */
struct bits prover_openings(const struct prover *prover, const struct threats *position,
                            struct attack attack);

#endif
