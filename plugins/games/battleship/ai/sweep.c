#include "sweep.h"

#include "../evidence.h"

/* ---- The sweep ---- */

/*
 * Let the shortest ship have length n. A straight ship meets one of any n diagonal stripes that
 * lie side by side, so every nth stripe finds them all. A diagonal ship could lie between those
 * stripes, but no ship can lie within the mesh of every nth row and every nth column.
 */

static bool in_pattern(const struct rules *rules, struct gg_point point, int spacing, int offset)
{
    if (rules->axes == STRAIGHT_AXES)
        return (point.column + point.row) % spacing == offset;
    /* Starting as far from the edge as it can gives the mesh the fewest cells. */
    return point.column % spacing == spacing - 1 || point.row % spacing == spacing - 1;
}

void sweep_plan(struct sweep *sweep, const struct rules *rules, uint64_t *random)
{
    int spacing = rules->length[rules->longest_first[rules->ships - 1]];
    int offset = gg_random_below(random, spacing);
    int symmetry = gg_random_below(random, SYMMETRIES);
    struct bits pattern = {0};
    for (struct bits cells = rules->board; bits_any(cells);) {
        int cell = bits_take(&cells);
        if (in_pattern(rules, cell_point(cell), spacing, offset))
            bits_add(&pattern, cell);
    }
    *sweep = (struct sweep){0};
    for (struct bits cells = pattern; bits_any(cells);) {
        int cell = cell_mirror(bits_take(&cells), symmetry, rules->size);
        sweep->order[sweep->count++] = (uint8_t)cell;
        bits_add(&sweep->pattern, cell);
    }
    for (struct bits cells = bits_without(rules->board, pattern); bits_any(cells);)
        sweep->order[sweep->count++] =
            (uint8_t)cell_mirror(bits_take(&cells), symmetry, rules->size);
}

int sweep_next(const struct sweep *sweep, struct bits cells)
{
    for (int i = 0; i < sweep->count; i++)
        if (bits_has(cells, sweep->order[i]))
            return sweep->order[i];
    return NO_CELL;
}

/* ---- The chase ---- */

/*
 * Nothing is remembered between shots: the chase is worked out afresh from the order of the shots,
 * so it goes on rightly after an undo or a resumed game.
 */

struct chase {
    const struct rules *rules;
    const struct waters *waters;
    int when[BOARD_CELLS]; /* by cell: the number of its shot */
    struct bits wounds;    /* hits that are not put down to a sunk ship */
    struct bits unshot;    /* without the cells that no ship can be on */
};

/* Among touching ships a sink can be ambiguous. The line of the latest hits is the best guess. */
static struct bits guess_wreck(const struct chase *chase, int cell, int length)
{
    const struct span *span = &chase->rules->of_length[length];
    struct bits wreck = bits_of(cell);
    int best = -1;
    for (int i = span->begin; i < span->end; i++) {
        struct bits cells = chase->rules->locations[i].cells;
        if (!bits_has(cells, cell) || !bits_within(cells, chase->wounds))
            continue;
        int lateness = 0;
        for (struct bits rest = cells; bits_any(rest);)
            lateness += chase->when[bits_take(&rest)];
        if (lateness > best) {
            best = lateness;
            wreck = cells;
        }
    }
    return wreck;
}

static void find_wounds(struct chase *chase)
{
    const struct waters *waters = chase->waters;
    for (int shot = 0; shot < waters->shots; shot++) {
        int cell = waters->order[shot];
        chase->when[cell] = shot;
        if (bits_has(waters->hit, cell))
            bits_add(&chase->wounds, cell);
        if (waters->sank[cell])
            chase->wounds =
                bits_without(chase->wounds, guess_wreck(chase, cell, waters->sank[cell]));
    }
}

/* The unshot cells of the locations that pass through `through` and could hold a ship afloat. */
static struct bits find_room(const struct chase *chase, struct bits through)
{
    int afloat[BOARD_SIDE + 1];
    rules_count_afloat(chase->rules, chase->waters, afloat);
    struct bits open = bits_or(chase->unshot, chase->wounds);
    struct bits room = {0};
    for (int length = 1; length <= chase->rules->size; length++) {
        const struct span *span = &chase->rules->of_length[length];
        for (int i = span->begin; afloat[length] && i < span->end; i++) {
            struct bits cells = chase->rules->locations[i].cells;
            if (bits_within(cells, open) && bits_meet(cells, through))
                room = bits_or(room, cells);
        }
    }
    return bits_and(room, chase->unshot);
}

/* Where a run of wounds leads, one way from a cell. */
struct lead {
    int latest; /* the number of the run's latest shot, or -1 if there is no run */
    int beyond; /* the unshot cell past it, or NO_CELL at a miss, a wreck or the edge */
};

static struct lead follow(const struct chase *chase, int cell, struct gg_point step, int way)
{
    struct lead lead = {-1, NO_CELL};
    while ((cell = cell_along(cell, step, way, chase->rules->size)) != NO_CELL &&
           bits_has(chase->wounds, cell))
        if (chase->when[cell] > lead.latest)
            lead.latest = chase->when[cell];
    if (cell != NO_CELL && bits_has(chase->unshot, cell))
        lead.beyond = cell;
    return lead;
}

/* Goes on along the freshest line of hits through the wound, and turns round where it is blocked.
   NO_CELL means that there is no line, or only ones that are blocked at both ends. */
static int extend_line(const struct chase *chase, int wound)
{
    struct lead best = {-1, NO_CELL};
    for (int axis = 0; axis < chase->rules->axes; axis++) {
        struct lead ahead = follow(chase, wound, AXES[axis], 1);
        struct lead behind = follow(chase, wound, AXES[axis], -1);
        struct lead line = ahead.latest > behind.latest ? ahead : behind;
        if (line.beyond == NO_CELL)
            line.beyond = ahead.beyond != NO_CELL ? ahead.beyond : behind.beyond;
        if (line.beyond != NO_CELL && line.latest > best.latest)
            best = line;
    }
    return best.beyond;
}

static struct bits unshot_neighbours(const struct chase *chase, struct bits cells)
{
    return bits_and(bits_neighbours(cells, chase->rules->axes, chase->rules->size), chase->unshot);
}

static struct bits prefer(struct bits cells, struct bits better)
{
    return bits_meet(cells, better) ? bits_and(cells, better) : cells;
}

/* The next shot at the ship that has this wound, or NO_CELL if there is none to try. */
static int pursue(const struct chase *chase, int wound, uint64_t *random)
{
    int cell = extend_line(chase, wound);
    if (cell != NO_CELL)
        return cell;
    struct bits neighbours = unshot_neighbours(chase, bits_of(wound));
    if (!bits_any(neighbours))
        return NO_CELL;
    neighbours = prefer(neighbours, chase->waters->hinted);
    return bits_pick(prefer(neighbours, find_room(chase, bits_of(wound))), random);
}

static int hunt(const struct chase *chase, const struct sweep *sweep)
{
    struct bits hints = bits_and(chase->waters->hinted, chase->unshot);
    struct bits pattern = bits_and(sweep->pattern, find_room(chase, chase->rules->board));
    if (bits_any(hints) || bits_any(pattern))
        return sweep_next(sweep, bits_any(hints) ? hints : pattern);
    /* The pattern has touched every ship, so a wreck was guessed wrongly. */
    return sweep_next(sweep, prefer(chase->unshot, unshot_neighbours(chase, chase->waters->hit)));
}

int chase_shoot(const struct rules *rules, const struct waters *waters, const struct sweep *sweep,
                uint64_t *random)
{
    struct evidence evidence;
    evidence_gather(&evidence, rules, waters);
    struct chase chase = {rules, waters,
                          .unshot = bits_without(evidence_possible_cells(&evidence), waters->shot)};
    find_wounds(&chase);
    for (int shot = 0; shot < waters->shots; shot++) {
        int wound = waters->order[shot];
        int cell = bits_has(chase.wounds, wound) ? pursue(&chase, wound, random) : NO_CELL;
        if (cell != NO_CELL)
            return cell;
    }
    return hunt(&chase, sweep);
}
