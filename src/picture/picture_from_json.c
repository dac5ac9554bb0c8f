/* The JSON is a stranger's: every number is brought into its range, and all text made harmless. */
#include "base/characters.h"
#include "picture/picture_json.h"

#include <limits.h>

enum { WIDEST_SYMBOL = 16, MOST_PATHS = 20000 };

static int number_at(const json_t *object, const char *key, int min, int max)
{
    return json_clamped(json_object_get(object, key), min, max);
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static const char *line_at(struct picture *picture, const json_t *object, const char *key)
{
    return or_empty(json_harmless(&picture->pool, json_object_get(object, key), ""));
}

static const char *lines_at(struct picture *picture, const json_t *object, const char *key)
{
    return json_harmless(&picture->pool, json_object_get(object, key), "\n");
}

static int count_of(const json_t *list, int most)
{
    return json_array_size(list) < (size_t)most ? (int)json_array_size(list) : most;
}

static const char *read_symbol(struct picture *picture, const json_t *object)
{
    const char *symbol = line_at(picture, object, "symbol");
    if (strlen(symbol) > 4 * GG_NAME_SIZE || characters_width(symbol) > WIDEST_SYMBOL)
        symbol = "?";
    if (characters_width(symbol) > picture->symbol_width)
        picture->symbol_width = characters_width(symbol);
    return symbol;
}

static struct picture_cell read_look(struct picture *picture, const json_t *json, int pieces)
{
    return (struct picture_cell){
        .symbol = read_symbol(picture, json),
        .word = line_at(picture, json, "word"),
        .code = (char)number_at(json, "code", ' ', '~'),
        .tone = number_at(json, "tone", 0, UINT8_MAX),
        .color = (gg_color)number_at(json, "color", 0, WHITE),
        .marks = (unsigned)number_at(json, "marks", 0, UINT8_MAX),
        .figure = (enum gg_figure)number_at(json, "figure", GG_FIGURE_SYMBOL, GG_FIGURE_CROWN),
        .piece = number_at(json, "piece", 0, pieces),
        .heat = number_at(json, "heat", 0, HEAT_LEVELS),
        .is_shaded = json_is_true(json_object_get(json, "shaded")),
    };
}

static struct gg_point read_point(const json_t *json, size_t first, const struct picture_grid *grid)
{
    return (struct gg_point){json_clamped(json_array_get(json, first), 0, grid->columns - 1),
                             json_clamped(json_array_get(json, first + 1), 0, grid->rows - 1)};
}

static struct gg_piece read_piece(struct picture *picture, const json_t *json,
                                  const struct picture_grid *grid)
{
    const char *symbol = line_at(picture, json, "symbol");
    return (struct gg_piece){
        .name = line_at(picture, json, "name"),
        .symbol = strlen(symbol) == 1 ? symbol : NULL,
        .state = (enum gg_piece_state)number_at(json, "state", 0, GG_PIECE_LOST),
        .word = line_at(picture, json, "word"),
        .length = number_at(json, "length", 1, GG_MAX_SIDE),
        .damage = (uint32_t)number_at(json, "damage", 0, INT_MAX),
        .is_shown = json_is_array(json_object_get(json, "from")),
        .from = read_point(json_object_get(json, "from"), 0, grid),
        .to = read_point(json_object_get(json, "to"), 0, grid),
    };
}

static bool read_cells(struct picture *picture, const json_t *json, struct picture_grid *grid)
{
    int count = grid->columns * grid->rows;
    const json_t *cells = json_object_get(json, "cells");
    const json_t *list = json_object_get(json, "looks");
    int look_count = count_of(list, count);
    if (json_array_size(cells) != (size_t)count || look_count == 0)
        return false;
    struct picture_cell *looks = pool_allocate(&picture->pool, (size_t)look_count, sizeof *looks);
    for (int i = 0; i < look_count; i++)
        looks[i] = read_look(picture, json_array_get(list, (size_t)i), grid->piece_count);
    grid->cells = pool_allocate(&picture->pool, (size_t)count, sizeof *grid->cells);
    for (int i = 0; i < count; i++)
        grid->cells[i] = looks[json_clamped(json_array_get(cells, (size_t)i), 0, look_count - 1)];
    return true;
}

static void read_labels(const json_t *list, char (*labels)[GG_LABEL_SIZE])
{
    for (int i = 0; i < count_of(list, GG_MAX_SIDE); i++)
        snprintf(labels[i], GG_LABEL_SIZE, "%s",
                 or_empty(json_string_value(json_array_get(list, (size_t)i))));
}

static void read_layout(const json_t *json, struct picture_grid *grid)
{
    struct gg_layout *layout = &grid->layout;
    const json_t *dark = json_object_get(json, "dark");
    layout->cell_width = number_at(json, "cell_width", 1, GG_WIDEST_CELL);
    layout->block_columns = number_at(json, "block_columns", 0, GG_MAX_SIDE);
    layout->block_rows = number_at(json, "block_rows", 0, GG_MAX_SIDE);
    layout->has_shifted_rows = json_is_true(json_object_get(json, "shifted_rows"));
    layout->has_no_lines = json_is_true(json_object_get(json, "no_lines"));
    layout->has_no_labels = json_is_true(json_object_get(json, "no_labels"));
    read_labels(json_object_get(json, "column_labels"), layout->column_labels);
    read_labels(json_object_get(json, "row_labels"), layout->row_labels);
    for (size_t i = 0; i < json_array_size(dark); i++)
        layout->dark[json_clamped(json_array_get(dark, i), 0, grid->columns * grid->rows - 1)] =
            true;
    grid_layout_complete(layout);
}

static void read_colors(struct picture *picture, const json_t *json, struct picture_grid *grid)
{
    const json_t *squares = json_object_get(json, "squares");
    if (json_is_true(json_object_get(json, "crossings")))
        grid->ground = GG_GROUND_CROSSINGS;
    for (size_t i = 0; json_is_array(squares) && i < COUNT(grid->squares); i++)
        grid->squares[i] = (gg_color)json_clamped(json_array_get(squares, i), 1, WHITE);
    for (int edge = 0; edge < GG_EDGES; edge++) {
        const json_t *look = json_object_get(json, picture_edge_key(edge));
        if (look)
            grid->edges[edge] = read_look(picture, look, 0);
    }
}

static bool read_grid(struct picture *picture, const json_t *json)
{
    const json_t *list = json_object_get(json, "pieces");
    struct gg_piece *pieces = pool_allocate(&picture->pool, GG_MAX_SIDE, sizeof *pieces);
    struct picture_grid grid = {
        .title = line_at(picture, json, "title"),
        .active = json_is_true(json_object_get(json, "active")),
        .columns = number_at(json, "columns", 1, GG_MAX_SIDE),
        .rows = number_at(json, "rows", 1, GG_MAX_SIDE),
        .ground = (enum gg_ground)number_at(json, "ground", 0, GG_GROUND_WATER),
        .piece_count = count_of(list, GG_MAX_SIDE),
        .pieces = pieces,
    };
    for (int i = 0; i < grid.piece_count; i++)
        pieces[i] = read_piece(picture, json_array_get(list, (size_t)i), &grid);
    read_layout(json_object_get(json, "layout"), &grid);
    read_colors(picture, json, &grid);
    if (!read_cells(picture, json, &grid))
        return false;
    picture->grids[picture->grid_count++] = grid;
    return true;
}

static struct picture_aim read_aim(struct picture *picture, const json_t *json)
{
    enum { FIRST_CELL = 2, FARTHEST = 2 * GG_MAX_SIDE };
    struct picture_aim aim = {.move =
                                  json_clamped(json_array_get(json, 1), GG_NOT_A_MOVE, INT_MAX)};
    snprintf(aim.aim.text, sizeof aim.aim.text, "%s",
             or_empty(json_harmless(&picture->pool, json_array_get(json, 0), "")));
    for (size_t i = FIRST_CELL; i + 1 < json_array_size(json) && aim.aim.count < GG_MAX_SIDE;
         i += 2)
        aim.aim.cells[aim.aim.count++] =
            (struct gg_point){json_clamped(json_array_get(json, i), -FARTHEST, FARTHEST),
                              json_clamped(json_array_get(json, i + 1), -FARTHEST, FARTHEST)};
    return aim;
}

static bool read_targets(struct picture *picture, const json_t *json)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    size_t count = json_array_size(json);
    if (!grid || count != (size_t)grid->columns * (size_t)grid->rows)
        return false;
    struct picture_target *targets = pool_allocate(&picture->pool, count, sizeof *targets);
    for (size_t i = 0; i < count; i++) {
        const json_t *list = json_array_get(json, i);
        int turns = count_of(list, MOST_TURNS);
        if (turns == 0)
            return false;
        struct picture_aim *aims = pool_allocate(&picture->pool, (size_t)turns, sizeof *aims);
        for (int turn = 0; turn < turns; turn++)
            aims[turn] = read_aim(picture, json_array_get(list, (size_t)turn));
        targets[i] = (struct picture_target){turns, aims};
    }
    picture->targets = targets;
    return true;
}

static void read_paths(struct picture *picture, const json_t *json)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    struct gg_path *paths =
        pool_allocate(&picture->pool, (size_t)picture->move_count, sizeof *paths);
    for (int move = 0; move < picture->move_count; move++) {
        const json_t *list = json_array_get(json, (size_t)move);
        paths[move].count = count_of(list, 2 * GG_MAX_SIDE) / 2;
        for (int i = 0; i < paths[move].count; i++)
            paths[move].cells[i] = read_point(list, 2 * (size_t)i, grid);
    }
    picture->paths = paths;
}

static bool read_moves(struct picture *picture, const json_t *json)
{
    const json_t *list = json_object_get(json, "moves");
    const json_t *advice = json_object_get(json, "advice");
    const json_t *targets = json_object_get(json, "targets");
    const char **moves = pool_allocate(&picture->pool, json_array_size(list), sizeof *moves);
    for (picture->moves = moves; picture->move_count < count_of(list, INT_MAX);
         picture->move_count++)
        *moves++ = or_empty(
            json_harmless(&picture->pool, json_array_get(list, (size_t)picture->move_count), ""));
    if (advice) {
        struct gg_aim *aim = pool_allocate(&picture->pool, 1, sizeof *aim);
        *aim = read_aim(picture, advice).aim;
        picture->advice = aim;
    }
    if (targets && !read_targets(picture, targets))
        return false;
    if (targets && json_is_array(json_object_get(json, "paths")) &&
        picture->move_count <= MOST_PATHS)
        read_paths(picture, json_object_get(json, "paths"));
    return true;
}

static void read_seats(struct picture *picture, const json_t *json)
{
    const json_t *list = json_object_get(json, "seats");
    picture->seat_count = count_of(list, GG_MAX_SEATS);
    for (int i = 0; i < picture->seat_count; i++) {
        const json_t *seat = json_array_get(list, (size_t)i);
        picture->seats[i] = (struct picture_seat){
            line_at(picture, seat, "label"), line_at(picture, seat, "detail"),
            read_symbol(picture, seat), (gg_color)number_at(seat, "color", 0, WHITE)};
    }
    picture->mover = number_at(json, "mover", 0, picture->seat_count) - 1;
    picture->turn = json_harmless(&picture->pool, json_object_get(json, "turn"), "");
}

bool picture_from_json(struct picture *picture, const json_t *json)
{
    const json_t *grids = json_object_get(json, "grids");
    picture->symbol_width = number_at(json, "symbol_width", 1, WIDEST_SYMBOL);
    picture->status = or_empty(lines_at(picture, json, "status"));
    picture->verdict = json_harmless(&picture->pool, json_object_get(json, "verdict"), "");
    picture->summary = or_empty(lines_at(picture, json, "summary"));
    read_seats(picture, json);
    for (int i = 0; i < count_of(grids, GG_MAX_GRIDS); i++)
        if (!read_grid(picture, json_array_get(grids, (size_t)i)))
            return false;
    return json_is_array(grids) && read_moves(picture, json);
}
