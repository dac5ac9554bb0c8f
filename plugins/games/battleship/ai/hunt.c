/*
 * The likeliest cell is not the best one. A game lasts until the last ship is found, and that is
 * mostly the shortest, while long ships turn up on the way. So short ships count for more. And
 * shots that each look best can leave a ragged board, which takes more shots to clear than an
 * orderly one. So the cells of a small net for the shortest ship get a bonus.
 *
 * For length 2 the smallest net is a minimum vertex cover of the graph whose edges are the ship's
 * places. The graph is two-coloured like a chessboard, so a maximum matching gives the cover
 * (Konig's theorem). Longer ships get the best set of diagonal stripes.
 *
 * A wounded ship is finished first, but the hunt goes on meanwhile: of the cells that are likely
 * enough to be its next, the best is one whose miss would be worth something.
 */
#include "hunt.h"

#include <math.h>

/* What a chance of finding the shortest ship is worth, where one of any hit is worth 1. */
static const double WORTH_OF_SHORTEST = 6;
static const double FADING = 0.4; /* of that worth, for each cell that a ship is longer */
static const double NET_BONUS = 0.08;
static const double LIKELY_ENOUGH = 0.5; /* of the best chance to hit a wounded ship again */

static const double TIE = 1e-9;

struct matching {
    struct bits neighbours[BOARD_CELLS]; /* of each dark cell */
    int partner[BOARD_CELLS];            /* of each light cell, or NO_CELL */
    struct bits seen;
};

static int colour_of(int cell)
{
    return (cell / BOARD_SIDE + cell % BOARD_SIDE) % 2;
}

/* Finds a dark cell a partner, moving others to new ones if need be. */
static bool match(struct matching *matching, int dark)
{
    bits_add(&matching->seen, dark);
    for (struct bits rest = matching->neighbours[dark]; bits_any(rest);) {
        int light = bits_take(&rest);
        if (bits_has(matching->seen, light))
            continue;
        bits_add(&matching->seen, light);
        if (matching->partner[light] == NO_CELL || match(matching, matching->partner[light])) {
            matching->partner[light] = dark;
            return true;
        }
    }
    return false;
}

/* The minimum cover that has as many cells of one colour, here called dark, as it can. */
static struct bits cover(const struct evidence *evidence, const struct candidates *candidates,
                         struct bits unshot, int colour)
{
    struct matching matching = {0};
    struct bits darks = {0};
    for (int i = 0; i < candidates->count; i++) {
        const struct location *location = &evidence->rules->locations[candidates->locations[i]];
        int dark = colour_of(location->first) == colour ? location->first : location->last;
        int light = location->first + location->last - dark;
        if (bits_within(location->cells, unshot)) {
            bits_add(&darks, dark);
            bits_add(&matching.neighbours[dark], light);
            matching.partner[light] = NO_CELL;
        }
    }
    /* A search that fails has seen just the cells that alternating paths reach from its start. */
    struct bits reached = {0};
    for (struct bits rest = darks; bits_any(rest);) {
        matching.seen = reached;
        if (!match(&matching, bits_take(&rest)))
            reached = matching.seen;
    }
    return bits_or(bits_without(darks, reached), bits_without(reached, darks));
}

/* Of the ways to lay every nth diagonal, the one that meets every place in the fewest shots. */
static struct bits stripes(const struct evidence *evidence, const struct candidates *candidates,
                           struct bits unshot, int length)
{
    struct bits nets[2 * BOARD_SIDE] = {{0}};
    struct bits room = {0};
    for (int i = 0; i < candidates->count; i++) {
        struct bits cells = evidence->rules->locations[candidates->locations[i]].cells;
        if (bits_within(cells, unshot))
            room = bits_or(room, cells);
    }
    while (bits_any(room)) {
        int cell = bits_take(&room);
        struct gg_point point = cell_point(cell);
        bits_add(&nets[(point.column + point.row) % length], cell);
        bits_add(&nets[length + (point.column + BOARD_SIDE - point.row) % length], cell);
    }
    int best = 0;
    for (int i = 1; i < 2 * length; i++)
        if (bits_count(nets[i]) < bits_count(nets[best]))
            best = i;
    return nets[best];
}

/* The game is not over, so there is one. */
static int shortest_afloat(const struct evidence *evidence)
{
    int last = evidence->rules->ships - 1;
    while (evidence->ships[evidence->rules->longest_first[last]].sunk)
        last--;
    return evidence->rules->longest_first[last];
}

struct bits hunt_net(const struct evidence *evidence, struct bits unshot)
{
    int ship = shortest_afloat(evidence);
    const struct candidates *candidates = &evidence->ships[ship];
    if (evidence->rules->axes != STRAIGHT_AXES)
        return (struct bits){0};
    if (evidence->rules->length[ship] != 2)
        return stripes(evidence, candidates, unshot, evidence->rules->length[ship]);
    /* The two extreme covers have every cell that is in any minimum one. */
    return bits_or(cover(evidence, candidates, unshot, 0), cover(evidence, candidates, unshot, 1));
}

/* The cells that may well be a wounded ship's; none if no ship is wounded. */
static struct bits follow_wounds(const struct odds *odds, struct bits unshot)
{
    double best = 0;
    for (struct bits rest = unshot; bits_any(rest);)
        best = fmax(best, odds->found[bits_take(&rest)]);
    struct bits likely = {0};
    while (best > 0 && bits_any(unshot)) {
        int cell = bits_take(&unshot);
        if (odds->found[cell] > LIKELY_ENOUGH * best - TIE)
            bits_add(&likely, cell);
    }
    return likely;
}

static double worth_of(const struct odds *odds, int cell, int shortest, bool wounded)
{
    double worth = wounded ? odds->any[cell] : 0;
    double weight = WORTH_OF_SHORTEST;
    for (int length = shortest; length <= BOARD_SIDE; length++) {
        worth += weight * odds->unfound[length][cell];
        weight *= FADING;
    }
    return worth;
}

struct bits hunt_best(const struct evidence *evidence, const struct odds *odds, struct bits unshot,
                      struct bits net)
{
    int shortest = evidence->rules->length[shortest_afloat(evidence)];
    struct bits wounds = follow_wounds(odds, unshot);
    bool wounded = bits_any(wounds);
    struct bits best = {0};
    double best_score = -1;
    for (struct bits rest = wounded ? wounds : unshot; bits_any(rest);) {
        int cell = bits_take(&rest);
        double score = worth_of(odds, cell, shortest, wounded);
        if (score > 0 && bits_has(net, cell))
            score += NET_BONUS;
        if (score > best_score + TIE) {
            best = (struct bits){0};
            best_score = score;
        }
        if (score > best_score - TIE)
            bits_add(&best, cell);
    }
    return best;
}
