/*
 * Tries every line of play, and gives each position the set of endings that it can have when every
 * seat plays for its own best result. With two seats that is one ending: the minimax value.
 *
 * With three, a seat that loses anyway may choose who wins. It is taken to choose against the seat
 * that is being judged, so a win is one that the other two cannot stop together. Where that seat's
 * own choice leaves several endings, they count only if they are all the same to it.
 */
#include "endgame.h"

enum { MOST_EMPTY = 12 };

/* An ending is a seat that wins, or this. A set of them has a bit for each. */
enum { DRAWN = MAX_PLAYERS, ALL_ENDINGS = (2 << DRAWN) - 1 };

enum rank { RANK_WORST, RANK_JUDGED_SEAT_LOSES, RANK_DRAW, RANK_WIN };

/* With three seats only 3x3 is solved. On larger boards, choosing by trial games wins more often
   than assuming that the other two play together. */
bool endgame_covers(const struct rules *rules, const struct state *state)
{
    return rules->seats == 2 ? bits_count(state->empty) <= MOST_EMPTY : rules->size == 3;
}

static enum rank rank_of(int ending, int seat, int judged)
{
    if (ending == seat || ending == DRAWN)
        return ending == seat ? RANK_WIN : RANK_DRAW;
    return seat != judged && ending != judged ? RANK_JUDGED_SEAT_LOSES : RANK_WORST;
}

static enum rank lowest_rank(unsigned endings, int seat, int judged)
{
    enum rank lowest = RANK_WIN;
    for (int ending = 0; ending <= DRAWN; ending++)
        if (endings >> ending & 1 && rank_of(ending, seat, judged) < lowest)
            lowest = rank_of(ending, seat, judged);
    return lowest;
}

static unsigned endings_of(struct endgame *endgame, const struct state *state, int judged);

static unsigned endings_after(struct endgame *endgame, struct state state, int cell, int judged)
{
    if (tictactoe_game.play(endgame->rules, &state, cell) != GG_NOBODY)
        return endings_of(endgame, &state, judged);
    return 1U << (state.winner == GG_NOBODY ? DRAWN : state.winner);
}

/* The endings that the position can have. Any that is worse for the mover than what its best move
   guarantees is left out. */
static unsigned search(struct endgame *endgame, const struct state *state, int judged)
{
    int seat = state->mover;
    unsigned endings = 0;
    enum rank sure = RANK_WORST;
    for (struct bits cells = state->empty; bits_any(cells) && sure < RANK_WIN;) {
        unsigned after = endings_after(endgame, *state, bits_take(&cells), judged);
        enum rank rank = lowest_rank(after, seat, judged);
        sure = rank > sure ? rank : sure;
        endings |= after;
    }
    for (int ending = 0; ending <= DRAWN; ending++)
        if (rank_of(ending, seat, judged) < sure)
            endings &= ~(1U << ending);
    return endings;
}

static unsigned endings_of(struct endgame *endgame, const struct state *state, int judged)
{
    int seats = endgame->rules->seats;
    uint64_t hash = (uint64_t)(seats == 2 ? 0 : judged) << 32 | (uint64_t)state->mover;
    hash = gg_random(&hash);
    for (int seat = 0; seat < seats; seat++)
        hash = bits_hash(hash, state->marks[seat]);
    uint64_t *entry = &endgame->cache[(hash >> 32) % ENDGAME_CACHE_SIZE];
    if ((*entry ^ hash) > ALL_ENDINGS)
        *entry = (hash & ~(uint64_t)ALL_ENDINGS) | search(endgame, state, judged);
    return *entry & ALL_ENDINGS;
}

static enum gg_worth worth_of(unsigned endings, int seat)
{
    if (endings == 1U << seat)
        return GG_WORTH_WIN;
    if (endings == 1U << DRAWN)
        return GG_WORTH_DRAW;
    return endings & (1U << seat | 1U << DRAWN) ? GG_WORTH_UNKNOWN : GG_WORTH_LOSS;
}

enum gg_worth endgame_worth(struct endgame *endgame, const struct state *state)
{
    return worth_of(endings_of(endgame, state, state->mover), state->mover);
}

enum gg_worth endgame_worth_of(struct endgame *endgame, const struct state *state, int cell)
{
    return worth_of(endings_after(endgame, *state, cell, state->mover), state->mover);
}

struct bits endgame_best(struct endgame *endgame, const struct state *state)
{
    int seat = state->mover;
    struct bits by_rank[RANK_WIN + 1] = {0};
    for (struct bits cells = state->empty; bits_any(cells);) {
        int cell = bits_take(&cells);
        bits_add(&by_rank[lowest_rank(endings_after(endgame, *state, cell, seat), seat, seat)],
                 cell);
    }
    int rank = RANK_WIN;
    while (rank > RANK_WORST && !bits_any(by_rank[rank]))
        rank--;
    return by_rank[rank];
}
