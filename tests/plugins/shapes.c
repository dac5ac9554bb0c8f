/* Two seats fill 6 by 4 cells, or pass. Its options turn on the ways of laying out, naming and
   reading that the examples have no use for. */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 6, ROWS = 4, CELLS = COLUMNS * ROWS, PASS = 2 * CELLS, LONGEST = 8 };
enum { OPTION_LAYOUT, OPTION_NAMES, OPTION_PARSER };
enum { LAYOUT_USUAL, LAYOUT_BLOCKS, LAYOUT_OPEN_BLOCKS, LAYOUT_HEX, LAYOUT_LABELS };
enum { NAMES_CELLS, NAMES_PAIRS, NAMES_KINDS };
enum { PARSER_LETTERS, PARSER_ROW_FIRST };

#ifndef SEPARATOR
#define SEPARATOR ','
#endif

struct state {
    struct gg_cell cells[CELLS];
    int mover, played;
};

static int option(const void *rules, int index)
{
    return (*(const struct gg_value *const *)rules)[index].number;
}

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)seats, (void)error;
    const struct gg_value **rules = malloc(sizeof(const struct gg_value *));
    if (rules)
        *rules = options;
    *shape = (struct gg_shape){sizeof(struct state), 0, PASS + 1, true};
    return rules;
}

/* The first column has another kind of empty cell. */
static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    for (int cell = 0; cell < CELLS; cell += COLUMNS)
        ((struct state *)block)->cells[cell].role = 1;
    return first;
}

static int play(const void *rules, void *block, gg_move move)
{
    (void)rules;
    struct state *state = block;
    if (move != PASS)
        state->cells[move % CELLS].role = (uint8_t)(2 + state->mover);
    state->mover = 1 - state->mover;
    return ++state->played == LONGEST ? GG_NOBODY : state->mover;
}

static int score(const void *rules, const void *block, int seat)
{
    (void)rules;
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += ((const struct state *)block)->cells[cell].role == 2 + seat;
    return count;
}

/* With pairs or kinds, there are two moves for each cell. */
static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    int count = 0;
    for (int move = 0; move < (option(rules, OPTION_NAMES) == NAMES_CELLS ? CELLS : PASS); move++)
        if (((const struct state *)view)->cells[move % CELLS].role < 2)
            moves[count++] = move;
    moves[count] = PASS;
    return count + 1;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)view;
    int column = move % COLUMNS;
    int row = move % CELLS / COLUMNS;
    if (move == PASS)
        snprintf(name, GG_NAME_SIZE, "pass");
    else if (option(rules, OPTION_NAMES) == NAMES_PAIRS)
        snprintf(name, GG_NAME_SIZE, "%c%d-%c%d", 'A' + column, row + 1, 'A' + column,
                 (row + 1 + move / CELLS) % ROWS + 1);
    else if (option(rules, OPTION_NAMES) == NAMES_KINDS)
        snprintf(name, GG_NAME_SIZE, "%s%d", move < CELLS ? "flat" : "tall", move % CELLS);
    else if (option(rules, OPTION_LAYOUT) == LAYOUT_LABELS)
        snprintf(name, GG_NAME_SIZE, "%d%c", 12 - column, 'w' + row);
    else
        snprintf(name, GG_NAME_SIZE, "%c%d", 'A' + column, row + 1);
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    static const struct gg_role roles[] = {{'.', " ", "grass", GG_TONE_EMPTY},
                                           {',', " ", "sand", GG_TONE_EMPTY},
                                           {'1', "X", NULL, GG_TONE_SEAT},
                                           {'2', "O", NULL, GG_TONE_SEAT + 1}};
    canvas->grid(canvas, &(struct gg_grid){"main", NULL, GG_NOBODY, true, COLUMNS, ROWS, roles,
                                           ((const struct state *)view)->cells});
}

static void arrange(const void *rules, const void *view, const char *grid, struct gg_layout *layout)
{
    (void)view, (void)grid;
    int kind = option(rules, OPTION_LAYOUT);
    if (kind == LAYOUT_BLOCKS || kind == LAYOUT_OPEN_BLOCKS)
        *layout = (struct gg_layout){.block_columns = 3, .block_rows = 2};
    layout->has_no_lines = kind == LAYOUT_OPEN_BLOCKS;
    layout->has_shifted_rows = kind == LAYOUT_HEX;
    for (int i = 0; kind == LAYOUT_LABELS && i < COLUMNS; i++) {
        snprintf(layout->column_labels[i], GG_LABEL_SIZE, "%d", 12 - i);
        layout->row_labels[i][0] = (char)(i < ROWS ? 'w' + i : 0);
    }
}

static enum gg_reading parse(const void *rules, const void *view, const char *text, gg_move *move,
                             struct gg_text *why)
{
    int cell = -1;
    if (strlen(text) == 2 && *text >= 'a')
        cell = (text[1] - '1') * COLUMNS + text[0] - 'a';
    if (option(rules, OPTION_PARSER) == PARSER_ROW_FIRST && strlen(text) == 3 &&
        text[1] == SEPARATOR)
        cell = (text[0] - '1') * COLUMNS + text[2] - '1';
    bool is_cell = cell >= 0 && cell < CELLS;
    *move = cell;
    if (is_cell && ((const struct state *)view)->cells[cell].role < 2)
        return GG_READ_MOVE;
    gg_say(why, is_cell ? "Taken." : "What?");
    return GG_READ_REJECTED;
}

#ifdef WITH_PATHS
static void trace(const void *rules, const void *view, gg_move move, struct gg_path *path)
{
    (void)rules, (void)view;
    *path = (struct gg_path){move != PASS, {{move % COLUMNS, move % CELLS / COLUMNS}}};
    path->count += WITH_PATHS == 2 && move >= CELLS && move != PASS; /* on to A1 */
}
#endif

static const void *get(const char *id)
{
    static const struct gg_game game = {2,    2,     open_rules, free,      start,
                                        play, score, list_moves, name_move, draw};
    static const struct gg_arranger arranger = {arrange};
    static const struct gg_parser parser = {parse};
#ifdef WITH_PATHS
    static const struct gg_tracer tracer = {trace};
    if (strcmp(id, GG_PATHS) == 0)
        return &tracer;
#endif
    if (strcmp(id, GG_LAYOUT) == 0)
        return &arranger;
    if (strcmp(id, GG_PARSER) == 0)
        return &parser;
    return strcmp(id, GG_GAME) == 0 ? &game : NULL;
}

static const struct gg_option option_table[] = {
    {"layout", GG_OPTION_CHOICE, "usual", .choices = "usual,blocks,open-blocks,hex,labels"},
    {"names", GG_OPTION_CHOICE, "cells", .choices = "cells,pairs,kinds"},
    {"parser", GG_OPTION_CHOICE, "letters", .choices = "letters,row-first"},
    {0}};

const struct gg_plugin GG_PLUGIN = {.summary = "fill cells", .options = option_table, .get = get};
