#include "greedy.h"

/* A seat's fullest open lines: how many marks each has, and their empty cells. */
struct prospect {
    int marks;
    struct bits cells;
};

static struct prospect best_prospect(const struct rules *rules, const struct state *state, int seat)
{
    struct prospect best = {.marks = -1};
    for (int i = 0; i < rules->line_count; i++) {
        struct bits line = rules->lines[i];
        if (!line_is_open(state, line, seat))
            continue;
        int marks = bits_count(bits_and(line, state->marks[seat]));
        if (marks > best.marks)
            best = (struct prospect){.marks = marks};
        if (marks == best.marks)
            best.cells = bits_or(best.cells, bits_and(line, state->empty));
    }
    return best;
}

struct bits greedy_wins(const struct rules *rules, const struct state *state, int seat)
{
    struct prospect prospect = best_prospect(rules, state, seat);
    return prospect.marks == rules->length - 1 ? prospect.cells : (struct bits){0};
}

int greedy_easy(const struct rules *rules, const struct state *state, uint64_t *random)
{
    struct bits wins = greedy_wins(rules, state, state->mover);
    return bits_pick(bits_any(wins) ? wins : state->empty, random);
}

/* How much a cell matters to everybody: each open line counts, and four times more per mark. */
static int cell_weight(const struct rules *rules, const struct state *state, int cell)
{
    const struct crossing *crossing = &rules->through[cell];
    int weight = 0;
    for (int i = 0; i < crossing->count; i++) {
        struct bits line = rules->lines[crossing->lines[i]];
        for (int seat = 0; seat < rules->seats; seat++)
            if (line_is_open(state, line, seat))
                weight += 1 << 2 * bits_count(bits_and(line, state->marks[seat]));
    }
    return weight;
}

struct bits greedy_weightiest(const struct rules *rules, const struct state *state,
                              struct bits cells)
{
    struct bits best = {0};
    int best_weight = -1;
    while (bits_any(cells)) {
        int cell = bits_take(&cells);
        int weight = cell_weight(rules, state, cell);
        if (weight > best_weight) {
            best = (struct bits){0};
            best_weight = weight;
        }
        if (weight == best_weight)
            bits_add(&best, cell);
    }
    return best;
}

/* Wins and blocks need no case of their own, since a line that lacks one mark is the fullest. Of
   seats with equally full lines, the one that moves soonest counts. */
struct bits greedy_obvious(const struct rules *rules, const struct state *state)
{
    struct prospect urgent = {.marks = -1, .cells = state->empty};
    for (int wait = 0; wait < rules->seats; wait++) {
        struct prospect prospect =
            best_prospect(rules, state, (state->mover + wait) % rules->seats);
        if (prospect.marks > urgent.marks)
            urgent = prospect;
    }
    return urgent.cells;
}

int greedy_hard(const struct rules *rules, const struct state *state, uint64_t *random)
{
    return bits_pick(greedy_weightiest(rules, state, greedy_obvious(rules, state)), random);
}
