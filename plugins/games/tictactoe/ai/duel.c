/*
 * Takes the quickest win that can be proved. Failing that, it goes through the moves from the most
 * promising down, and makes the first after which the opponent has no win that can be proved.
 */
#include "duel.h"

#include "outlook.h"

#include <stdlib.h>

enum {
    ATTACK_WORK = 1200000,
    DEFENCE_WORK = 1500000,
    LOOKED_INTO = 16,
    MAX_ORDER = 4,
    MAX_DEPTH = 12
};

struct candidate {
    int cell;
    int64_t weight;
};

struct duel {
    struct prover *prover;
    struct threats position;
    int seat;
    int count;
    struct candidate candidates[BOARD_CELLS]; /* best first */
};

static int compare_candidates(const void *one, const void *other)
{
    const struct candidate *a = one;
    const struct candidate *b = other;
    return a->weight == b->weight ? a->cell - b->cell : (a->weight < b->weight ? 1 : -1);
}

/* Chance breaks ties. Whole lines are a draw with room to spare, so there it does more. */
static void list_candidates(struct duel *duel, uint64_t *random)
{
    enum { SCALE = 1 << 16, TIE_BREAK = 256 };
    const struct geometry *geometry = duel->prover->geometry;
    int spread = geometry->rules->length == geometry->rules->size ? SCALE : TIE_BREAK;
    for (struct bits cells = duel->position.empty; bits_any(cells);) {
        int cell = bits_take(&cells);
        int64_t weight = 1 + threats_weigh(&duel->position, geometry, duel->seat, cell);
        duel->candidates[duel->count++] =
            (struct candidate){cell, weight * (SCALE + gg_random_below(random, spread))};
    }
    qsort(duel->candidates, (size_t)duel->count, sizeof *duel->candidates, compare_candidates);
}

/* Puts the leading candidates into the order of their outlook. Close ones count as tied. */
static void look_ahead(struct duel *duel, uint64_t *random)
{
    int count = duel->count < LOOKED_INTO ? duel->count : LOOKED_INTO;
    for (int i = 0; i < count; i++) {
        struct candidate *candidate = &duel->candidates[i];
        candidate->weight =
            outlook_after(duel->prover->geometry, &duel->position, duel->seat, candidate->cell) +
            gg_random_below(random, 6 * OUTLOOK_UNIT);
    }
    qsort(duel->candidates, (size_t)count, sizeof *duel->candidates, compare_candidates);
}

/* A position takes longer on a board with many lines. */
static void allow_work(struct prover *prover, int work)
{
    prover->work = work / ((prover->geometry->words + 1) / 2);
}

static bool try_attack(struct duel *duel, struct attack attack, struct choice *choice)
{
    struct bits openings = prover_openings(duel->prover, &duel->position, attack);
    for (int i = 0; i < duel->count && duel->prover->work > 0; i++) {
        int cell = duel->candidates[i].cell;
        if (bits_has(openings, cell) &&
            prover_wins_by(duel->prover, &duel->position, attack, cell)) {
            *choice = (struct choice){cell, REASON_FORCES, attack.depth};
            return true;
        }
    }
    return false;
}

/* A higher order is only asked for a win that is quicker than the one in hand. */
static bool find_win(struct duel *duel, struct choice *choice)
{
    int deepest = MAX_DEPTH;
    allow_work(duel->prover, ATTACK_WORK);
    for (int order = 1; order <= MAX_ORDER; order++)
        for (int depth = order + 1; depth <= deepest; depth++)
            if (try_attack(duel, (struct attack){duel->seat, order, depth}, choice))
                deepest = depth - 1;
    return deepest < MAX_DEPTH;
}

/* Whether the opponent's potential stays too low to win even after its best move. If so, there is
   such a move at every later turn too, so the game cannot be lost. */
static bool is_safe_for_good(const struct duel *duel, int cell)
{
    const struct geometry *geometry = duel->prover->geometry;
    struct threats next;
    threats_mark(&next, &duel->position, geometry, duel->seat, cell);
    int room = CERTAIN - threats_potential(&next, geometry, 1 - duel->seat);
    for (struct bits cells = next.empty; bits_any(cells);)
        if (threats_potential_at(&next, geometry, 1 - duel->seat, bits_take(&cells)) >= room)
            return false;
    return true;
}

static bool loses(struct duel *duel, int cell, int order, int depth)
{
    const struct geometry *geometry = duel->prover->geometry;
    struct threats next;
    threats_mark(&next, &duel->position, geometry, duel->seat, cell);
    return prover_wins(duel->prover, &next, (struct attack){1 - duel->seat, order, depth});
}

/* A candidate that is shown to lose is passed over for good. If all lose, one that held out
   longest stays. */
static struct choice find_defence(struct duel *duel)
{
    int best = 0;
    allow_work(duel->prover, DEFENCE_WORK);
    for (int order = 1; order <= MAX_ORDER; order++)
        for (int depth = order + 1; depth <= MAX_DEPTH && duel->prover->work > 0; depth++) {
            int next = best;
            while (next < duel->count && loses(duel, duel->candidates[next].cell, order, depth))
                next++;
            if (next == duel->count)
                return (struct choice){duel->candidates[best].cell, REASON_BUILDS};
            best = next;
        }
    return (struct choice){duel->candidates[best].cell, best > 0 ? REASON_DEFENDS : REASON_BUILDS};
}

struct choice duel_choose(struct prover *prover, const struct state *state, uint64_t *random)
{
    struct duel duel = {.prover = prover, .seat = state->mover};
    prover->salt += UINT64_C(1) << 8;
    threats_from_state(&duel.position, prover->geometry, state);
    list_candidates(&duel, random);
    struct choice choice;
    if (find_win(&duel, &choice))
        return choice;
    for (int i = 0; i < duel.count; i++)
        if (is_safe_for_good(&duel, duel.candidates[i].cell))
            return (struct choice){duel.candidates[i].cell, REASON_BUILDS};
    /* Shorter lines are settled by proof alone. */
    if (prover->geometry->rules->length >= 5)
        look_ahead(&duel, random);
    return find_defence(&duel);
}
