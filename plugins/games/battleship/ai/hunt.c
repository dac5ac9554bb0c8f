/*
 * The likeliest cell is not the best one. A game lasts until the last ship is found, and that is
 * mostly the shortest, while long ships turn up on the way. So short ships count for more. And
 * shots that each look best can leave a ragged board, which takes more shots to clear than an
 * orderly one. So the cells of a small net for the shortest ship get a bonus.
 *
 * For length 2 the smallest net is a minimum vertex cover of the graph whose edges are the ship's
 * places. The graph is two-coloured like a chessboard, so a maximum matching gives the cover
 * (Konig's theorem). Longer ships get the best set of diagonal stripes.
 */
#include "hunt.h"

static const double LENGTH_WEIGHTS[BOARD_SIDE + 1] = {0,   4,   4,   2.5, 1,  0.5,
                                                      0.5, 0.5, 0.5, 0.5, 0.5};
static const double COVER_BONUS = 0.08;
static const double STRIPE_BONUS = 0.04;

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
static struct bits cover(const struct evidence *evidence, const struct suspect *suspect,
                         struct bits unshot, int colour)
{
    struct matching matching = {0};
    struct bits darks = {0};
    for (int i = 0; i < suspect->count; i++) {
        const struct berth *berth = &evidence->rules->berths[suspect->berths[i]];
        int dark = colour_of(berth->first) == colour ? berth->first : berth->last;
        int light = berth->first + berth->last - dark;
        if (bits_within(berth->cells, unshot)) {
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
static struct bits stripes(const struct evidence *evidence, const struct suspect *suspect,
                           struct bits unshot, int length)
{
    struct bits nets[2 * BOARD_SIDE] = {{0}};
    struct bits room = {0};
    for (int i = 0; i < suspect->count; i++) {
        struct bits cells = evidence->rules->berths[suspect->berths[i]].cells;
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

struct net hunt_net(const struct evidence *evidence, struct bits unshot)
{
    const struct rules *rules = evidence->rules;
    for (int i = rules->ships; rules->axes == STRAIGHT_AXES && i-- > 0;) {
        int ship = rules->longest_first[i];
        const struct suspect *suspect = &evidence->ships[ship];
        if (suspect->sunk)
            continue;
        if (rules->length[ship] != 2)
            return (struct net){stripes(evidence, suspect, unshot, rules->length[ship]),
                                STRIPE_BONUS};
        /* The two extreme covers have every cell that is in any minimum one. */
        return (struct net){
            bits_or(cover(evidence, suspect, unshot, 0), cover(evidence, suspect, unshot, 1)),
            COVER_BONUS};
    }
    return (struct net){0};
}

struct bits hunt_best(const struct odds *odds, struct bits unshot, struct net net, bool wounded)
{
    const double tie = 1e-9;
    struct bits best = {0};
    double best_score = -1;
    while (bits_any(unshot)) {
        int cell = bits_take(&unshot);
        double score = wounded ? odds->any[cell] : 0;
        for (int length = 1; !wounded && length <= BOARD_SIDE; length++)
            score += LENGTH_WEIGHTS[length] * odds->by_length[length][cell];
        if (score > 0 && bits_has(net.cells, cell))
            score += net.bonus;
        if (score > best_score + tie) {
            best = (struct bits){0};
            best_score = score;
        }
        if (score > best_score - tie)
            bits_add(&best, cell);
    }
    return best;
}
