/*
 * Takes the quickest win that can be proved. Failing that, it goes through the moves from the most
 * promising down, and makes the first after which the opponent has no win that can be proved.
 */
#include "two_seats.h"

#include "common/effort.h"

#include <stdlib.h>

enum { ATTACK_WORK = 1200000, DEFENCE_WORK = 1500000, MAX_ORDER = 4, MAX_DEPTH = 12 };

struct candidate {
    int cell;
    int64_t weight;
};

struct decision {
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

/* Sorts the moves by weight, with a little randomness to break ties. Where a line must span the
   whole board, the game is an easy draw, so more randomness is safe and varies the play. */
static void list_candidates(struct decision *decision, uint64_t *random)
{
    enum { SCALE = 1 << 16, TIE_BREAK = 256 };
    const struct geometry *geometry = decision->prover->geometry;
    int spread = geometry->rules->length == geometry->rules->size ? SCALE : TIE_BREAK;
    for (struct bits cells = decision->position.empty; bits_any(cells);) {
        int cell = bits_take(&cells);
        int64_t weight = 1 + threats_weigh(&decision->position, geometry, decision->seat, cell);
        decision->candidates[decision->count++] =
            (struct candidate){cell, weight * (SCALE + gg_random_below(random, spread))};
    }
    qsort(decision->candidates, (size_t)decision->count, sizeof *decision->candidates,
          compare_candidates);
}

/* A position takes longer on a board with many lines. */
static void allow_work(struct prover *prover, int work)
{
    prover->work = work_at_effort(work, prover->effort) / ((prover->geometry->words + 1) / 2);
}

static bool try_attack(struct decision *decision, struct attack attack, struct choice *choice)
{
    struct bits openings = prover_openings(decision->prover, &decision->position, attack);
    for (int i = 0; i < decision->count && decision->prover->work > 0; i++) {
        int cell = decision->candidates[i].cell;
        if (bits_has(openings, cell) &&
            prover_wins_by(decision->prover, &decision->position, attack, cell)) {
            *choice = (struct choice){cell, REASON_FORCES, attack.depth, GG_WORTH_WIN};
            return true;
        }
    }
    return false;
}

/* Finds the quickest win that it can. Once it has one, higher orders look only for quicker ones. */
static bool find_win(struct decision *decision, struct choice *choice)
{
    int deepest = MAX_DEPTH;
    allow_work(decision->prover, ATTACK_WORK);
    for (int order = 1; order <= MAX_ORDER; order++)
        for (int depth = order + 1; depth <= deepest; depth++)
            if (try_attack(decision, (struct attack){decision->seat, order, depth}, choice))
                deepest = depth - 1;
    return deepest < MAX_DEPTH;
}

/* Whether the potential of the seat to move stays too low to win even after its best move. If so,
   the other has a move that keeps it so at every later turn too, and cannot lose. */
static bool can_never_win(const struct threats *position, const struct geometry *geometry, int seat)
{
    int room = CERTAIN - threats_potential(position, geometry, seat);
    for (struct bits cells = position->empty; bits_any(cells);)
        if (threats_potential_at(position, geometry, seat, bits_take(&cells)) >= room)
            return false;
    return true;
}

static bool is_safe_for_good(const struct decision *decision, int cell)
{
    const struct geometry *geometry = decision->prover->geometry;
    struct threats next;
    threats_mark(&next, &decision->position, geometry, decision->seat, cell);
    return can_never_win(&next, geometry, 1 - decision->seat);
}

/* The worth of a position in which the mover has a move after which it can never lose. */
static enum gg_worth worth_when_safe(const struct decision *decision)
{
    return can_never_win(&decision->position, decision->prover->geometry, decision->seat)
               ? GG_WORTH_DRAW
               : GG_WORTH_UNKNOWN;
}

static bool loses(struct decision *decision, int cell, int order, int depth)
{
    const struct geometry *geometry = decision->prover->geometry;
    struct threats next;
    threats_mark(&next, &decision->position, geometry, decision->seat, cell);
    return prover_wins(decision->prover, &next, (struct attack){1 - decision->seat, order, depth});
}

/* Finds the first candidate after which the opponent has no proved win, searching ever harder. One
   that is shown to lose is not tried again. If all lose, one that held out longest is chosen. */
static struct choice find_defence(struct decision *decision)
{
    int best = 0;
    allow_work(decision->prover, DEFENCE_WORK);
    for (int order = 1; order <= MAX_ORDER; order++)
        for (int depth = order + 1; depth <= MAX_DEPTH && decision->prover->work > 0; depth++) {
            int next = best;
            while (next < decision->count &&
                   loses(decision, decision->candidates[next].cell, order, depth))
                next++;
            if (next == decision->count)
                return (struct choice){decision->candidates[best].cell, REASON_BUILDS,
                                       .worth = GG_WORTH_LOSS};
            best = next;
        }
    return (struct choice){decision->candidates[best].cell,
                           best > 0 ? REASON_DEFENDS : REASON_BUILDS};
}

static void begin_decision(struct decision *decision, struct prover *prover,
                           const struct state *state)
{
    *decision = (struct decision){.prover = prover, .seat = state->mover};
    prover->salt += UINT64_C(1) << 8;
    threats_from_state(&decision->position, prover->geometry, state);
}

struct choice two_seats_choose(struct prover *prover, const struct state *state, uint64_t *random)
{
    struct decision decision;
    begin_decision(&decision, prover, state);
    list_candidates(&decision, random);
    struct choice choice;
    if (find_win(&decision, &choice))
        return choice;
    for (int i = 0; i < decision.count; i++)
        if (is_safe_for_good(&decision, decision.candidates[i].cell))
            return (struct choice){decision.candidates[i].cell, REASON_BUILDS,
                                   .worth = worth_when_safe(&decision)};
    return find_defence(&decision);
}

enum gg_worth two_seats_judge_move(struct prover *prover, const struct state *state, int cell)
{
    struct decision decision;
    begin_decision(&decision, prover, state);
    decision.candidates[decision.count++].cell = cell;
    if (find_win(&decision, &(struct choice){0}))
        return GG_WORTH_WIN;
    return is_safe_for_good(&decision, cell) ? worth_when_safe(&decision)
                                             : find_defence(&decision).worth;
}
