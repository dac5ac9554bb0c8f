/*
 * Cells that never change are left out. Patterns that are mirror images share a table, and so do
 * those that differ only in where they lie in the middle of a large grid. That makes learning
 * quicker, and the file smaller.
 */
#include "patterns.h"

#include "symmetry.h"

#include <stdlib.h>

enum {
    MOST_WEIGHTS = 8000000, /* so a file has up to 16 MB */
    MIDDLE = 3,             /* begins so many cells from each edge */
    MOST_A_GRID = 16 * (GG_MAX_SIDE + LONGEST_PATTERN) * (GG_MAX_SIDE + LONGEST_PATTERN)
};

/* Cells of one grid, each as row * GG_MAX_SIDE + column. */
struct patch {
    int length;
    uint16_t cells[LONGEST_PATTERN];
};

struct layout {
    const struct surveyed_grid *surveyed;
    const struct network_grid *grid;
    unsigned symmetries;
    int roles;      /* that were seen */
    uint32_t radix; /* with room for those that were not */
    int count;
    struct patch patches[MOST_A_GRID];
};

static struct gg_point point_of(int cell)
{
    return (struct gg_point){cell % GG_MAX_SIDE, cell / GG_MAX_SIDE};
}

static uint16_t cell_of(struct gg_point point)
{
    return (uint16_t)(point.row * GG_MAX_SIDE + point.column);
}

static uint64_t power(uint64_t base, int exponent)
{
    uint64_t result = 1;
    while (exponent-- > 0 && result <= UINT32_MAX)
        result *= base;
    return result;
}

/* ---- Digits ---- */

/* If the highest role is rare, better play may bring higher ones, as with the tiles of 2048. */
static void number_roles(struct layout *layout, struct network_grid *grid, int games)
{
    const struct surveyed_grid *surveyed = layout->surveyed;
    int highest = 0;
    layout->roles = 0;
    for (int role = 0; role < ROLES; role++) {
        grid->is_filled[role] = !surveyed->is_empty[role];
        if (grid->is_filled[grid->empty_role] && !grid->is_filled[role])
            grid->empty_role = (uint8_t)role;
        if (surveyed->games_with[role] > 0 && role != MISSING) {
            grid->digits[role] = (uint8_t)layout->roles++;
            highest = role;
        }
    }
    bool may_grow = 2 * surveyed->games_with[highest] < games && layout->roles > 3;
    int radix = may_grow ? layout->roles * 7 / 4 : layout->roles;
    layout->radix = (uint32_t)(radix < ROLES ? radix : ROLES);
    for (int role = highest + 1; role < ROLES; role++) {
        uint32_t digit = (uint32_t)(layout->roles + role - highest - 1);
        grid->digits[role] = (uint8_t)(digit < layout->radix ? digit : layout->radix - 1);
    }
    if (surveyed->games_with[MISSING] > 0 && layout->radix < ROLES)
        grid->digits[MISSING] = (uint8_t)layout->radix++;
}

/* ---- Shapes ---- */

static bool is_in_play(const struct surveyed_grid *grid, struct gg_point at)
{
    return at.column >= 0 && at.column < grid->columns && at.row >= 0 && at.row < grid->rows &&
           grid->changes[at.row][at.column];
}

/* Whether no two cells in play are side by side, as on the dark squares of checkers. */
static bool is_chequered(const struct surveyed_grid *grid)
{
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            if (grid->changes[row][column] &&
                (is_in_play(grid, (struct gg_point){column + 1, row}) ||
                 is_in_play(grid, (struct gg_point){column, row + 1})))
                return false;
    return true;
}

struct shape {
    struct gg_point along, across;
    int length, width;
};

/* Lays the shape everywhere, also where only a part of it is on the grid. */
static void add_shape(struct layout *layout, struct shape shape)
{
    const struct surveyed_grid *grid = layout->surveyed;
    for (int row = -shape.length; row < grid->rows + shape.length; row++)
        for (int column = -shape.length; column < grid->columns + shape.length; column++) {
            struct patch patch = {0};
            for (int i = 0; i < shape.length * shape.width; i++) {
                int step = i / shape.width;
                int side = i % shape.width;
                struct gg_point at = {column + step * shape.along.column +
                                          side * shape.across.column,
                                      row + step * shape.along.row + side * shape.across.row};
                if (is_in_play(grid, at))
                    patch.cells[patch.length++] = cell_of(at);
            }
            if (patch.length > 0 && layout->count < MOST_A_GRID)
                layout->patches[layout->count++] = patch;
        }
}

static bool contains(const struct patch *whole, const struct patch *part)
{
    for (int i = 0; i < part->length; i++) {
        int at = 0;
        while (at < whole->length && whole->cells[at] != part->cells[i])
            at++;
        if (at == whole->length)
            return false;
    }
    return true;
}

/* A patch that lies within another adds nothing. It looks at those from `first` on. */
static void drop_parts(struct layout *layout, int first)
{
    for (int i = layout->count - 1; i >= first; i--)
        for (int other = first; other < layout->count; other++)
            if (other != i && contains(&layout->patches[other], &layout->patches[i])) {
                layout->patches[i] = layout->patches[--layout->count];
                break;
            }
}

/* The more roles there are, the fewer cells a pattern can have, if its table is to be filled. */
static void add_shapes(struct layout *layout)
{
    enum { FEW_ROLES = 4, SOME_ROLES = 11, LARGE_TABLE = 1 << 16, LARGEST_FOR_A_LINE = 1 << 18 };
    bool is_turned = is_chequered(layout->surveyed);
    struct gg_point right = {1, is_turned};
    struct gg_point down = {-is_turned, 1};
    struct gg_point slants[] = {{right.column + down.column, right.row + down.row},
                                {down.column - right.column, down.row - right.row}};
    int line = LONGEST_PATTERN;
    while (power(layout->radix, line) > LARGEST_FOR_A_LINE)
        line--;
    int block = layout->roles <= FEW_ROLES ? 4 : layout->roles <= SOME_ROLES ? 3 : 2;
    add_shape(layout, (struct shape){right, down, line, 1});
    add_shape(layout, (struct shape){down, right, line, 1});
    add_shape(layout, (struct shape){right, down, block, 2});
    add_shape(layout, (struct shape){down, right, block, 2});
    for (int i = 0; i < 2 && layout->roles <= FEW_ROLES; i++)
        add_shape(layout, (struct shape){slants[i], down, line, 1});
    drop_parts(layout, 0);
    /* A large table fills slowly, and smaller patterns stand in until it has. */
    int first = layout->count;
    if (power(layout->radix, 2 * block) > LARGE_TABLE)
        add_shape(layout, (struct shape){right, down, block - 1, 2});
    drop_parts(layout, first);
}

/* ---- Sharing tables ---- */

/* How far a stretch of cells can move back without leaving the middle. The step is even, since in
   some games odd and even rows differ. */
static int slack(int lowest, int highest, int side)
{
    return highest < side - MIDDLE && lowest > MIDDLE ? (lowest - MIDDLE) / 2 * 2 : 0;
}

static struct patch move_patch(const struct layout *layout, struct patch patch, int symmetry)
{
    struct gg_point size = {layout->grid->columns, layout->grid->rows};
    struct gg_point lowest = size;
    struct gg_point highest = {0};
    for (int i = 0; i < patch.length; i++) {
        struct gg_point at = symmetry_apply(symmetry, point_of(patch.cells[i]), size);
        patch.cells[i] = cell_of(at);
        lowest.column = at.column < lowest.column ? at.column : lowest.column;
        lowest.row = at.row < lowest.row ? at.row : lowest.row;
        highest.column = at.column > highest.column ? at.column : highest.column;
        highest.row = at.row > highest.row ? at.row : highest.row;
    }
    uint16_t shift = cell_of((struct gg_point){slack(lowest.column, highest.column, size.column),
                                               slack(lowest.row, highest.row, size.row)});
    for (int i = 0; i < patch.length; i++)
        patch.cells[i] -= shift;
    return patch;
}

/* Sorts the cells of `image`, and keeps those of `patch` in step with them. */
static void sort_together(struct patch *image, struct patch *patch)
{
    for (int i = 1; i < image->length; i++)
        for (int at = i; at > 0 && image->cells[at] < image->cells[at - 1]; at--)
            for (int each = 0; each < 2; each++) {
                uint16_t *cells = each == 0 ? image->cells : patch->cells;
                uint16_t cell = cells[at];
                cells[at] = cells[at - 1];
                cells[at - 1] = cell;
            }
}

static int compare_patches(const struct patch *one, const struct patch *other)
{
    for (int i = 0; i < one->length && one->length == other->length; i++)
        if (one->cells[i] != other->cells[i])
            return one->cells[i] - other->cells[i];
    return one->length - other->length;
}

/* Replaces the patch by the least of its images, which stands for all that share its table. Returns
   its own cells, in the order of that image's. */
static struct patch take_model(const struct layout *layout, struct patch *patch)
{
    struct patch given = *patch;
    struct patch ordered = given;
    for (int symmetry = 0; symmetry < MIRRORINGS; symmetry++) {
        struct patch own = given;
        struct patch image = move_patch(layout, given, symmetry);
        sort_together(&image, &own);
        if (symmetry == 0 ||
            (layout->symmetries >> symmetry & 1 && compare_patches(&image, patch) < 0)) {
            *patch = image;
            ordered = own;
        }
    }
    return ordered;
}

/* For now, a pattern's `start` is the index of the first pattern that has its table. */
static void add_patterns(struct network *network, struct layout *layout)
{
    int first = network->pattern_count;
    for (int i = 0; i < layout->count && network->pattern_count < MOST_PATTERNS; i++) {
        struct patch own = take_model(layout, &layout->patches[i]);
        int alike = 0;
        while (compare_patches(&layout->patches[alike], &layout->patches[i]) != 0)
            alike++;
        struct pattern *pattern = &network->patterns[network->pattern_count++];
        *pattern = (struct pattern){own.length, layout->radix, (uint32_t)(first + alike)};
        for (int place = 0; place < own.length; place++) {
            struct gg_point at = point_of(own.cells[place]);
            pattern->cells[place] =
                (uint16_t)(layout->grid->first + at.row * layout->grid->columns + at.column);
        }
    }
}

/* ---- The tables' sizes ---- */

static uint32_t size_within(const struct pattern *pattern, uint32_t limit)
{
    uint64_t size = power(pattern->radix, pattern->length);
    return size < limit ? (uint32_t)size : limit;
}

static uint64_t count_weights(const struct network *network, uint32_t limit)
{
    uint64_t count = 0;
    for (int i = 0; i < network->pattern_count; i++)
        if (network->patterns[i].start == (uint32_t)i)
            count += size_within(&network->patterns[i], limit) * (uint64_t)network->lanes;
    return count;
}

static bool is_prime(uint32_t number)
{
    for (uint32_t divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return false;
    return true;
}

/* The largest tables are cut down until all fit. Their entries are then shared, but most ways to
   fill a large pattern never come up. A prime size spreads the numbers evenly. */
static void place_tables(struct network *network)
{
    uint32_t limit = MOST_WEIGHTS;
    while (count_weights(network, limit) > MOST_WEIGHTS)
        limit -= 1 + limit / 32;
    while (!is_prime(limit))
        limit--;
    uint32_t entries = 0;
    for (int i = 0; i < network->pattern_count; i++) {
        struct pattern *pattern = &network->patterns[i];
        bool is_new = pattern->start == (uint32_t)i;
        pattern->size = size_within(pattern, limit);
        pattern->start = is_new ? entries : network->patterns[pattern->start].start;
        entries += is_new ? pattern->size : 0;
    }
    network->weight_count = entries * (size_t)network->lanes;
}

/* A weight's unit starts at about a 4,000th of the range of results. */
static int first_exponent(int seats, const struct survey *survey)
{
    int exponent = -12;
    int64_t range = (int64_t)survey->highest_score - survey->lowest_score;
    for (; seats == 1 && range > 1; range /= 2)
        exponent++;
    return seats == 1 && range == 0 ? exponent - 6 : exponent;
}

bool patterns_lay_out(struct network *network, int seats, const struct survey *survey,
                      unsigned symmetries)
{
    *network = (struct network){seats == 1 ? 1 : LANES,
                                survey->grid_count,
                                .patterns = calloc(MOST_PATTERNS, sizeof *network->patterns),
                                .least_filled = survey->least_filled,
                                .most_filled = survey->most_filled,
                                .usual_parity = (int)(100 * survey->parities / survey->positions),
                                .skips_marks = survey->marks_the_dice,
                                .has_one_score =
                                    seats == 1 && survey->lowest_score == survey->highest_score,
                                .only_score = survey->lowest_score,
                                .exponent = first_exponent(seats, survey)};
    struct layout *layout = malloc(sizeof *layout);
    bool has_memory = layout && network->patterns;
    for (int i = 0; has_memory && i < survey->grid_count; i++) {
        struct network_grid *grid = &network->grids[i];
        *grid = (struct network_grid){survey->grids[i].columns, survey->grids[i].rows,
                                      network->cell_count};
        network->cell_count += grid->columns * grid->rows;
        layout->surveyed = &survey->grids[i];
        layout->grid = grid;
        layout->symmetries = symmetries;
        layout->count = 0;
        number_roles(layout, grid, survey->games);
        add_shapes(layout);
        add_patterns(network, layout);
    }
    free(layout);
    if (has_memory)
        place_tables(network);
    return has_memory;
}
