#include "network.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS_A_WORD = sizeof(uint64_t) / sizeof(struct gg_cell) };

/* A pattern, as the latest position fills it. */
struct slot {
    uint32_t number, start, size;
    uint32_t is_stale; /* its weights are yet to be looked up */
    int16_t weights[LANES];
};

/* One cell's place in one pattern. */
struct use {
    uint32_t slot, factor;
};

struct reader {
    struct gg_canvas canvas;
    const struct network *network;
    const struct gg_table *table;
    struct gg_cell *cells;
    struct slot *slots;
    struct use *uses;
    uint32_t *first_use; /* for each cell, and one more */
    uint32_t *stale;     /* the slots that are */
    uint32_t stale_count;
    uint32_t uses_made;
    int grids_drawn;
    int filled;
    int32_t sums[LANES];
    float shares[LANES];
    float unit;
};

/* ---- Following the cells ---- */

static void change_cell(struct reader *reader, const struct network_grid *grid, int cell, int role)
{
    int before = reader->cells[cell].role;
    uint32_t step = (uint32_t)(grid->digits[role] - grid->digits[before]);
    reader->cells[cell].role = (uint8_t)role;
    reader->filled += grid->is_filled[role] - grid->is_filled[before];
    const struct use *use = &reader->uses[reader->first_use[cell]];
    const struct use *end = &reader->uses[reader->first_use[cell + 1]];
    reader->uses_made += (uint32_t)(end - use);
    struct slot *slots = reader->slots;
    uint32_t *stale = reader->stale;
    uint32_t count = reader->stale_count;
    for (; use < end; use++) {
        struct slot *slot = &slots[use->slot];
        slot->number += step * use->factor;
        stale[count] = use->slot; /* without a branch, which would be hard to predict */
        count += 1 - slot->is_stale;
        slot->is_stale = 1;
    }
    reader->stale_count = count;
}

/* Compares the roles of CELLS_A_WORD cells at once. */
static bool are_alike(const struct gg_cell *one, const struct gg_cell *other)
{
    static const struct gg_cell roles_only[CELLS_A_WORD] = {{255}, {255}, {255}, {255}};
    uint64_t words[3];
    memcpy(&words[0], one, sizeof *words);
    memcpy(&words[1], other, sizeof *words);
    memcpy(&words[2], roles_only, sizeof *words);
    return ((words[0] ^ words[1]) & words[2]) == 0;
}

static void follow_cells(struct reader *reader, const struct network_grid *grid,
                         const struct gg_cell *cells)
{
    const struct gg_cell *known = &reader->cells[grid->first];
    int count = grid->columns * grid->rows;
    for (int at = 0; at < count; at += CELLS_A_WORD) {
        int end = at + CELLS_A_WORD;
        if (end <= count && are_alike(&cells[at], &known[at]))
            continue;
        for (int i = at; i < end && i < count; i++)
            if (cells[i].role != known[i].role)
                change_cell(reader, grid, grid->first + i, cells[i].role);
    }
}

/* A grid may be drawn in another size than usual, or not at all. */
static void follow_cell_by_cell(struct reader *reader, const struct network_grid *grid,
                                const struct gg_grid *drawn)
{
    int skipped = reader->network->skips_marks ? GG_MARK_LAST : 0;
    for (int row = 0, cell = grid->first; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++, cell++) {
            struct gg_cell shown = row < drawn->rows && column < drawn->columns
                                       ? drawn->cells[row * drawn->columns + column]
                                       : (struct gg_cell){MISSING};
            int role = shown.marks & skipped ? grid->empty_role : shown.role;
            if (role != reader->cells[cell].role)
                change_cell(reader, grid, cell, role);
        }
}

static void follow_grid(struct gg_canvas *canvas, const struct gg_grid *drawn)
{
    struct reader *reader = (struct reader *)canvas;
    if (reader->grids_drawn == reader->network->grid_count)
        return;
    const struct network_grid *grid = &reader->network->grids[reader->grids_drawn++];
    if (drawn->columns == grid->columns && drawn->rows == grid->rows &&
        !reader->network->skips_marks)
        follow_cells(reader, grid, drawn->cells);
    else
        follow_cell_by_cell(reader, grid, drawn);
}

/* ---- The value ---- */

static uint32_t entry_of(const struct slot *slot, uint32_t lanes)
{
    uint32_t number = slot->number < slot->size ? slot->number : slot->number % slot->size;
    return (slot->start + number) * lanes;
}

static void look_up_stale_slots(struct reader *reader)
{
    const int16_t *all = reader->network->weights;
    uint32_t lanes = (uint32_t)reader->network->lanes;
    int32_t sums[LANES];
    memcpy(sums, reader->sums, sizeof sums);
    for (uint32_t i = 0, count = reader->stale_count; i < count; i++) {
        struct slot *slot = &reader->slots[reader->stale[i]];
        int16_t weights[LANES]; /* read once, since another process may be changing them */
        memcpy(weights, &all[entry_of(slot, lanes)], sizeof weights);
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += weights[lane] - slot->weights[lane];
        memcpy(slot->weights, weights, sizeof weights);
        slot->is_stale = 0;
    }
    memcpy(reader->sums, sums, sizeof sums);
    reader->stale_count = 0;
}

static void set_shares(struct reader *reader, int mover)
{
    const struct network *network = reader->network;
    int range = network->most_filled - network->least_filled;
    int fullness = 2 * (reader->filled - network->least_filled) - range;
    fullness = fullness > range ? range : fullness < -range ? -range : fullness;
    reader->shares[1] = mover == 0 ? 1 : -1;
    reader->shares[2] = (float)fullness / (float)(range + 1);
    reader->shares[3] =
        (float)(100 * network_parity(mover, reader->filled) - network->usual_parity) / 200;
}

float reader_value(struct reader *reader, const void *view, int mover, int64_t *work)
{
    const struct network *network = reader->network;
    reader->grids_drawn = 0;
    reader->uses_made = 0;
    reader->table->game->draw(reader->table->rules, view, &reader->canvas);
    while (reader->grids_drawn < network->grid_count)
        follow_grid(&reader->canvas, &(struct gg_grid){0});
    *work -= 8 + network->cell_count / 4 + (int)(reader->uses_made / 4 + reader->stale_count / 2);
    look_up_stale_slots(reader);
    if (network->lanes > 1)
        set_shares(reader, mover);
    float value = 0;
    for (int lane = 0; lane < LANES; lane++)
        value += reader->shares[lane] * (float)reader->sums[lane];
    return value * reader->unit;
}

void reader_explain(const struct reader *reader, uint32_t *entries, float shares[LANES])
{
    for (int i = 0; i < reader->network->pattern_count; i++)
        entries[i] = entry_of(&reader->slots[i], (uint32_t)reader->network->lanes);
    memcpy(shares, reader->shares, sizeof reader->shares);
}

const struct network *reader_network(const struct reader *reader)
{
    return reader->network;
}

void reader_forget(struct reader *reader)
{
    reader->stale_count = (uint32_t)reader->network->pattern_count;
    for (uint32_t i = 0; i < reader->stale_count; i++) {
        reader->stale[i] = i;
        reader->slots[i].is_stale = 1;
    }
    reader->unit = ldexpf(1, reader->network->exponent);
}

/* ---- Opening ---- */

/* Sorts the uses by their cells: each cell's count first becomes the end of its stretch. */
static void list_uses(struct reader *reader)
{
    const struct network *network = reader->network;
    for (int i = 0; i < network->pattern_count; i++)
        for (int place = 0; place < network->patterns[i].length; place++)
            reader->first_use[network->patterns[i].cells[place]]++;
    for (int cell = 0; cell < network->cell_count; cell++)
        reader->first_use[cell + 1] += reader->first_use[cell];
    for (int i = 0; i < network->pattern_count; i++) {
        const struct pattern *pattern = &network->patterns[i];
        uint32_t factor = 1;
        reader->slots[i] = (struct slot){0, pattern->start, pattern->size};
        for (int place = 0; place < pattern->length; place++, factor *= pattern->radix)
            reader->uses[--reader->first_use[pattern->cells[place]]] =
                (struct use){(uint32_t)i, factor};
    }
}

/* The cells start with role 0, whose digit need not be 0. */
static void count_first_roles(struct reader *reader, const struct network_grid *grid)
{
    int end = grid->first + grid->columns * grid->rows;
    for (uint32_t i = reader->first_use[grid->first]; i < reader->first_use[end]; i++)
        reader->slots[reader->uses[i].slot].number += grid->digits[0] * reader->uses[i].factor;
    reader->filled += grid->is_filled[0] * grid->columns * grid->rows;
}

struct reader *reader_open(const struct network *network, const struct gg_table *table)
{
    size_t cells = (size_t)network->cell_count + 1;
    size_t patterns = (size_t)network->pattern_count + 1;
    struct reader *reader = malloc(sizeof *reader);
    if (!reader)
        return NULL;
    *reader = (struct reader){{follow_grid},
                              network,
                              table,
                              calloc(cells, sizeof *reader->cells),
                              calloc(patterns, sizeof *reader->slots),
                              calloc(patterns * LONGEST_PATTERN, sizeof *reader->uses),
                              calloc(cells, sizeof *reader->first_use),
                              calloc(patterns, sizeof *reader->stale),
                              .shares = {1}};
    if (!reader->cells || !reader->slots || !reader->uses || !reader->first_use || !reader->stale) {
        reader_close(reader);
        return NULL;
    }
    list_uses(reader);
    for (int i = 0; i < network->grid_count; i++)
        count_first_roles(reader, &network->grids[i]);
    reader_forget(reader);
    return reader;
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    free(reader->cells);
    free(reader->slots);
    free(reader->uses);
    free(reader->first_use);
    free(reader->stale);
    free(reader);
}
