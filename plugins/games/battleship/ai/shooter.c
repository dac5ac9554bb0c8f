#include "shooter.h"

#include "common/effort.h"
#include "endgame.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- The hunt: where to shoot while too many fleets are possible to search them all ---- */

/*
 * The cell that is likeliest to be a hit is not the best shot. A game lasts until the last ship is
 * found, and that is mostly the shortest, while long ships turn up on the way. So short ships count
 * for more. Also, shots that each look best can leave a ragged board, which takes more shots to
 * clear than an orderly one. So a bonus goes to the cells of a *net*: a small set of cells that
 * meets every place where the shortest ship could be.
 *
 * For length 2 the smallest net is a minimum vertex cover of the graph whose edges are the ship's
 * places. The graph is two-coloured like a chessboard, so a maximum matching gives the cover
 * (Konig's theorem). Longer ships get the best set of diagonal stripes.
 *
 * A ship that has been hit is finished first. Among the cells that are likely enough to belong to
 * it, the hunt prefers one that also helps to find the other ships.
 */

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

/* The shortest ship that is not sunk. There is one, since the game is not over. */
static int shortest_afloat(const struct evidence *evidence)
{
    int last = evidence->rules->ships - 1;
    while (evidence->ships[evidence->rules->longest_first[last]].sunk)
        last--;
    return evidence->rules->longest_first[last];
}

/* Few cells that between them meet every place left for the shortest ship afloat. There are none
   if ships may lie diagonally. */
static struct bits hunt_net(const struct evidence *evidence, struct bits unshot)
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

/* The best of the unshot cells; several if they tie. */
static struct bits hunt_best(const struct evidence *evidence, const struct odds *odds,
                             struct bits unshot, struct bits net)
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

/* ---- Choosing between the hunt and the endgame ---- */

enum {
    DECISIONS = 1 << 17,
    /* A small game comes to the same positions again and again, so it can afford to solve them. */
    SMALL_GAME_SIZE = 5,
    SMALL_GAME_FLEETS = 1024,
    USUAL_WORK = 40000,
    FEW_FLEETS = 1000000, /* up to this estimate, an exact count is tried */
};

/* A decision depends on the position alone, so remembering it changes nothing but the time. */
struct decision {
    uint64_t key;
    struct bits cells;
};

struct shooter {
    const struct rules *rules;
    int effort;
    bool small_game;
    struct evidence evidence;
    struct odds odds;
    struct decision decisions[DECISIONS];
    struct endgame endgame;
};

struct shooter *shooter_open(const struct rules *rules, int effort)
{
    struct shooter *shooter = calloc(1, sizeof *shooter);
    if (!shooter)
        return NULL;
    shooter->rules = shooter->endgame.rules = rules;
    shooter->effort = effort;
    evidence_gather(&shooter->evidence, rules, &(struct waters){0});
    shooter->small_game =
        rules->size <= SMALL_GAME_SIZE &&
        counting_list(&shooter->evidence, shooter->endgame.formations, SMALL_GAME_FLEETS) > 0;
    return shooter;
}

/* The work for the endgame search. In a small game the second to seventh shots get far more than
   usual; later ones do not, which bounds the work of a whole game, and the very first has too many
   fleets to gain from it. The amounts were tuned on three small boards. */
static int work_for(const struct shooter *shooter, const struct waters *waters)
{
    static const int by_shot[] = {3000000, 1000000, 1000000, 300000, 300000, 300000};
    bool thorough = shooter->small_game && !bits_any(waters->hinted) &&
                    waters->shots <= sizeof by_shot / sizeof *by_shot;
    if (!thorough || waters->shots == 0)
        return USUAL_WORK;
    /* A position takes longer with more ships. */
    return by_shot[waters->shots - 1] / (shooter->rules->ships > 2 ? shooter->rules->ships : 1);
}

static int search_endgame(struct shooter *shooter, const struct waters *waters, struct bits net)
{
    struct endgame *endgame = &shooter->endgame;
    /* The estimate is too high, since it counts overlaps and both orders of equal ships. */
    if (!shooter->small_game && shooter->odds.fleets > 3 * MAX_ENDGAME_FLEETS)
        return NO_CELL;
    endgame->count = counting_list(&shooter->evidence, endgame->formations, MAX_ENDGAME_FLEETS);
    return endgame_shoot(endgame, waters->hit, net,
                         work_at_effort(work_for(shooter, waters), shooter->effort));
}

static struct bits decide(struct shooter *shooter, const struct waters *waters)
{
    struct bits hints = bits_without(waters->hinted, waters->shot);
    if (bits_any(hints))
        return hints;
    evidence_gather(&shooter->evidence, shooter->rules, waters);
    if (!counting_estimate(&shooter->evidence, &shooter->odds))
        return (struct bits){0};
    struct bits unshot = bits_without(shooter->rules->board, waters->shot);
    struct bits net = hunt_net(&shooter->evidence, unshot);
    int cell = search_endgame(shooter, waters, net);
    if (cell != NO_CELL)
        return bits_of(cell);
    return hunt_best(&shooter->evidence, &shooter->odds, unshot, net);
}

static struct waters mirror(const struct waters *waters, int symmetry, int size)
{
    struct waters image = {.shots = waters->shots};
    for (int shot = 0; shot < waters->shots; shot++) {
        int cell = waters->order[shot];
        int seen = cell_mirror(cell, symmetry, size);
        image.order[shot] = (uint8_t)seen;
        image.sank[seen] = waters->sank[cell];
        bits_add(&image.shot, seen);
        if (bits_has(waters->hit, cell))
            bits_add(&image.hit, seen);
    }
    for (struct bits hints = waters->hinted; bits_any(hints);)
        bits_add(&image.hinted, cell_mirror(bits_take(&hints), symmetry, size));
    return image;
}

/* The order of the hits says where sunk ships lay; that of the misses says nothing. */
static uint64_t key_of(const struct waters *waters)
{
    uint64_t key = bits_hash(bits_hash(1, waters->shot), waters->hinted);
    for (int shot = 0; shot < waters->shots; shot++) {
        int cell = waters->order[shot];
        if (bits_has(waters->hit, cell))
            key = gg_random(&(uint64_t){key ^ (uint64_t)(cell << 8 | waters->sank[cell])});
    }
    return key;
}

struct bits shooter_aim(struct shooter *shooter, const struct waters *waters, int symmetry)
{
    int size = shooter->rules->size;
    struct waters image = mirror(waters, symmetry, size);
    uint64_t key = key_of(&image);
    struct decision *decision = &shooter->decisions[key % DECISIONS];
    if (decision->key != key)
        *decision = (struct decision){key, decide(shooter, &image)};
    struct bits cells = {0};
    for (struct bits rest = bits_without(shooter->rules->board, waters->shot); bits_any(rest);) {
        int cell = bits_take(&rest);
        if (bits_has(decision->cells, cell_mirror(cell, symmetry, size)))
            bits_add(&cells, cell);
    }
    return cells;
}

bool shooter_chances(struct shooter *shooter, const struct waters *waters,
                     double chances[BOARD_CELLS])
{
    evidence_gather(&shooter->evidence, shooter->rules, waters);
    bool has_estimate = counting_estimate(&shooter->evidence, &shooter->odds);
    memcpy(chances, shooter->odds.any, sizeof shooter->odds.any);
    bool may_be_few = shooter->rules->size <= SMALL_GAME_SIZE || shooter->odds.fleets < FEW_FLEETS;
    return (may_be_few && counting_exact(&shooter->evidence, chances)) || has_estimate;
}
