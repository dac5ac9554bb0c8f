#include "picture/picture_json.h"

#include <string.h>

static json_t *optional_text(const char *text)
{
    return text ? json_text(text) : NULL;
}

static json_t *optional_color(gg_color color)
{
    return color ? json_integer(color) : NULL;
}

static json_t *encode_point(struct gg_point point)
{
    return json_pack("[ii]", point.column, point.row);
}

static bool look_alike(const struct picture_cell *a, const struct picture_cell *b)
{
    return strcmp(a->symbol, b->symbol) == 0 && strcmp(a->word, b->word) == 0 &&
           a->code == b->code && a->tone == b->tone && a->color == b->color &&
           a->marks == b->marks && a->figure == b->figure && a->piece == b->piece &&
           a->heat == b->heat && a->is_shaded == b->is_shaded;
}

static json_t *encode_look(const struct picture_cell *cell)
{
    /* clang-format off */
    return json_pack("{so so si si so* si si si si sb}",
        "symbol", json_text(cell->symbol),
        "word", json_text(cell->word),
        "code", cell->code,
        "tone", cell->tone,
        "color", optional_color(cell->color),
        "marks", (int)cell->marks,
        "figure", (int)cell->figure,
        "piece", cell->piece,
        "heat", cell->heat,
        "shaded", cell->is_shaded);
    /* clang-format on */
}

static json_t *encode_piece(const struct gg_piece *piece)
{
    /* Where a piece that is not shown lies must not leave this machine. */
    /* clang-format off */
    return json_pack("{so so* si so si si so* so*}",
        "name", json_text(piece->name),
        "symbol", optional_text(piece->symbol),
        "state", (int)piece->state,
        "word", json_text(piece->word),
        "length", piece->length,
        "damage", (int)(piece->damage & ((UINT32_C(1) << piece->length) - 1)),
        "from", piece->is_shown ? encode_point(piece->from) : NULL,
        "to", piece->is_shown ? encode_point(piece->to) : NULL);
    /* clang-format on */
}

static json_t *encode_labels(const char (*labels)[GG_LABEL_SIZE], int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_string(labels[i]));
    return list;
}

static json_t *encode_layout(const struct picture_grid *grid)
{
    const struct gg_layout *layout = &grid->layout;
    json_t *dark = json_array();
    for (int i = 0; i < grid->columns * grid->rows; i++)
        if (layout->dark[i])
            json_array_append_new(dark, json_integer(i));
    /* clang-format off */
    return json_pack("{si si si sb sb sb so so so}",
        "cell_width", layout->cell_width,
        "block_columns", layout->block_columns,
        "block_rows", layout->block_rows,
        "shifted_rows", layout->has_shifted_rows,
        "no_lines", layout->has_no_lines,
        "no_labels", layout->has_no_labels,
        "column_labels", encode_labels(layout->column_labels, grid->columns),
        "row_labels", encode_labels(layout->row_labels, grid->rows),
        "dark", dark);
    /* clang-format on */
}

static json_t *with_colors(json_t *object, const struct picture_grid *grid)
{
    if (grid->ground == GG_GROUND_CROSSINGS) /* which an older guest would take for water */
        json_object_set_new(object, "crossings", json_true());
    if (grid->squares[0])
        json_object_set_new(object, "squares",
                            json_pack("[ii]", (int)grid->squares[0], (int)grid->squares[1]));
    for (int edge = 0; edge < GG_EDGES; edge++)
        if (grid->edges[edge].symbol)
            json_object_set_new(object, picture_edge_key(edge), encode_look(&grid->edges[edge]));
    return object;
}

/* A grid has few different cells, so each is written once. */
static json_t *encode_grid(const struct picture_grid *grid)
{
    const struct picture_cell *different[GG_MAX_SIDE * GG_MAX_SIDE];
    json_t *looks = json_array();
    json_t *cells = json_array();
    json_t *pieces = json_array();
    for (int i = 0, count = 0; i < grid->columns * grid->rows; i++) {
        int look = 0;
        while (look < count && !look_alike(different[look], &grid->cells[i]))
            look++;
        if (look == count)
            json_array_append_new(looks, encode_look(different[count++] = &grid->cells[i]));
        json_array_append_new(cells, json_integer(look));
    }
    for (int i = 0; i < grid->piece_count; i++)
        json_array_append_new(pieces, encode_piece(&grid->pieces[i]));
    json_t *object = json_pack("{so sb si si si so so so so}", "title", json_text(grid->title),
                               "active", grid->active, "columns", grid->columns, "rows", grid->rows,
                               "ground", grid->ground == GG_GROUND_WATER, "looks", looks, "cells",
                               cells, "pieces", pieces, "layout", encode_layout(grid));
    return with_colors(object, grid);
}

/* Flat and short, since there may be thousands. */
static json_t *with_points(json_t *list, const struct gg_point *points, int count)
{
    for (int i = 0; i < count && i < GG_MAX_SIDE; i++) {
        json_array_append_new(list, json_integer(points[i].column));
        json_array_append_new(list, json_integer(points[i].row));
    }
    return list;
}

static json_t *encode_aim(const struct gg_aim *aim, int move)
{
    return with_points(json_pack("[oi]", json_text(aim->text), move), aim->cells, aim->count);
}

static json_t *encode_paths(const struct picture *picture)
{
    json_t *paths = json_array();
    for (const struct gg_path *path = picture->paths; path < picture->paths + picture->move_count;
         path++)
        json_array_append_new(paths, with_points(json_array(), path->cells, path->count));
    return paths;
}

static json_t *encode_targets(const struct picture *picture)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    json_t *targets = json_array();
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const struct picture_target *target = &picture->targets[i];
        json_t *aims = json_array();
        for (int turns = 0; turns < target->turns; turns++)
            json_array_append_new(aims,
                                  encode_aim(&target->aims[turns].aim, target->aims[turns].move));
        json_array_append_new(targets, aims);
    }
    return targets;
}

json_t *picture_to_json(const struct picture *picture)
{
    json_t *grids = json_array();
    json_t *seats = json_array();
    json_t *moves = json_array();
    for (int i = 0; i < picture->grid_count; i++)
        json_array_append_new(grids, encode_grid(&picture->grids[i]));
    for (const struct picture_seat *seat = picture->seats;
         seat < picture->seats + picture->seat_count; seat++)
        json_array_append_new(seats,
                              json_pack("{so so so so*}", "label", json_text(seat->label), "detail",
                                        json_text(seat->detail), "symbol", json_text(seat->symbol),
                                        "color", optional_color(seat->color)));
    for (int i = 0; i < picture->move_count; i++)
        json_array_append_new(moves, json_text(picture->moves[i]));
    /* clang-format off */
    return must(json_pack("{so si so so si so* so* so* so so* so* so*}",
        "grids", grids,
        "symbol_width", picture->symbol_width,
        "status", json_text(picture->status),
        "seats", seats,
        "mover", picture->seat_count > 0 ? picture->mover + 1 : 0,
        "turn", optional_text(picture->turn),
        "verdict", optional_text(picture->verdict),
        "summary", optional_text(picture->summary),
        "moves", moves,
        "targets", picture->targets ? encode_targets(picture) : NULL,
        "paths", picture->paths ? encode_paths(picture) : NULL,
        "advice", picture->advice ? encode_aim(picture->advice, GG_NOT_A_MOVE) : NULL));
    /* clang-format on */
}
