#include "display/spoken_grids.h"

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

#include <stdlib.h>

static bool is_empty_as(const struct picture_cell *cell, const char *word)
{
    return cell->tone == GG_TONE_EMPTY && strcmp(cell->word, word) == 0;
}

/* A row or a column: so many cells from the first, each a step further. */
struct line {
    struct gg_point first, step;
    int count;
};

static struct gg_point point_on(struct line line, int index)
{
    return (struct gg_point){line.first.column + index * line.step.column,
                             line.first.row + index * line.step.row};
}

static const struct picture_cell *cell_on(const struct picture_grid *grid, struct line line,
                                          int index)
{
    return picture_cell(grid, point_on(line, index).column, point_on(line, index).row);
}

/* The word for most of its empty cells; or NULL if it has none. */
static const char *commonest_empty(const struct picture_grid *grid, struct line line)
{
    const char *commonest = NULL;
    for (int i = 0, most = 0; i < line.count; i++) {
        int count = 0;
        for (int other = 0; other < line.count; other++)
            count += is_empty_as(cell_on(grid, line, other), cell_on(grid, line, i)->word);
        if (count > most) {
            most = count;
            commonest = cell_on(grid, line, i)->word;
        }
    }
    return commonest;
}

static void add_line(struct buffer *out, const struct picture_grid *grid, struct line line)
{
    struct buffer cells = {0};
    struct gg_text label = {0};
    if (line.step.column)
        gg_say(&label, _("Row %s"), grid->layout.row_labels[line.first.row]);
    else
        gg_say(&label, _("Column %s"), grid->layout.column_labels[line.first.column]);
    const char *rest = commonest_empty(grid, line);
    for (int i = 0; i < line.count; i++) {
        char name[GG_NAME_SIZE];
        if (!rest || !is_empty_as(cell_on(grid, line, i), rest))
            buffer_printf(&cells, "%s%s %s", cells.length ? ", " : "",
                          grid_layout_name(&grid->layout, point_on(line, i), name),
                          cell_on(grid, line, i)->word);
    }
    if (cells.length == 0)
        /* TRANSLATORS: as in "Row 2: all empty." */
        buffer_printf(out, _("%s: all %s."), label.data, rest);
    else if (rest)
        buffer_printf(out, _("%s: %s; the rest %s."), label.data, cells.data, rest);
    else
        buffer_printf(out, _("%s: %s."), label.data, cells.data);
    buffer_add(out, "\n");
    buffer_free(&cells);
}

static struct line row_of(const struct picture_grid *grid, int row)
{
    return (struct line){{0, row}, {1, 0}, grid->columns};
}

static void add_changes(struct buffer *out, const struct picture_grid *grid)
{
    struct gg_text cells = {0};
    picture_list_marked(&cells, grid, GG_MARK_CHANGED);
    if (cells.length == 0)
        return;
    buffer_printf(out, _("The last move changed %s."), cells.data);
    buffer_add(out, "\n");
}

void spoken_grids_add_edges(struct buffer *out, const struct picture_grid *grid, bool in_words)
{
    struct buffer list = {0};
    for (int edge = 0; edge < GG_EDGES; edge++) {
        /* TRANSLATORS: the edges of a board. */
        static const char *const names[] = {N_("top"), N_("right side"), N_("bottom"),
                                            N_("left side")};
        const struct picture_cell *cell = &grid->edges[edge];
        if (cell->symbol)
            buffer_printf(&list, "%s%s %s", list.length ? ", " : "", _(names[edge]),
                          in_words ? cell->word : cell->symbol);
    }
    if (list.length > 0) {
        /* TRANSLATORS: as in "Edges: top X, bottom X." */
        buffer_printf(out, _("Edges: %s."), list.data);
        buffer_add(out, "\n");
    }
    buffer_free(&list);
}

/* The grid that the next move is made on comes first. */
static const struct picture_grid *grid_in_turn(const struct picture *picture, int index)
{
    return &picture->grids[(picture_active_grid(picture) - picture->grids + index) %
                           picture->grid_count];
}

void spoken_grids_add(struct buffer *out, const struct picture *picture)
{
    int count = picture_has_chances(picture) ? 1 : picture->grid_count;
    for (int i = 0; i < count; i++) {
        const struct picture_grid *grid = grid_in_turn(picture, i);
        if (*grid->title)
            buffer_printf(out, "%s:\n", grid->title);
        for (int row = 0; row < grid->rows; row++)
            add_line(out, grid, row_of(grid, row));
        spoken_grids_add_edges(out, grid, true);
        add_changes(out, grid);
    }
}

static void add_part(struct buffer *out, const struct picture_grid *grid, enum grid_part part,
                     const char *wanted)
{
    char name[GG_NAME_SIZE];
    for (int row = 0; part == PART_ROW && row < grid->rows; row++)
        if (text_same(grid->layout.row_labels[row], wanted))
            add_line(out, grid, row_of(grid, row));
    for (int column = 0; part == PART_COLUMN && column < grid->columns; column++)
        if (text_same(grid->layout.column_labels[column], wanted))
            add_line(out, grid, (struct line){{column, 0}, {0, 1}, grid->rows});
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        grid_layout_name(&grid->layout, (struct gg_point){i % grid->columns, i / grid->columns},
                         name);
        if (part == PART_CHANGES ? grid->cells[i].marks & GG_MARK_LAST
                                 : part == PART_CELL && text_same(name, wanted))
            buffer_printf(out, "%s %s\n", name, grid->cells[i].word);
    }
    if (part == PART_CHANGES)
        add_changes(out, grid);
}

void spoken_grids_add_part(struct buffer *out, const struct picture *picture, enum grid_part part,
                           const char *name)
{
    char *wanted = unicode_tidy(name);
    char *blank = strchr(wanted, ' ');
    if (blank) /* as in "b 2" */
        memmove(blank, blank + 1, strlen(blank));
    for (int i = 0; i < picture->grid_count; i++) {
        const struct picture_grid *grid = grid_in_turn(picture, i);
        struct buffer text = {0};
        add_part(&text, grid, part, wanted);
        if (text.length > 0 && picture->grid_count > 1 && *grid->title)
            buffer_printf(out, "%s: ", grid->title);
        buffer_add(out, buffer_text(&text));
        buffer_free(&text);
    }
    free(wanted);
}

void spoken_grids_add_pieces(struct buffer *out, const struct picture *picture)
{
    for (const struct picture_grid *grid = picture->grids;
         grid < picture->grids + picture->grid_count; grid++) {
        if (grid->piece_count > 0 && *grid->title)
            buffer_printf(out, "%s: ", grid->title);
        for (int i = 0; i < grid->piece_count; i++) {
            const struct gg_piece *piece = &grid->pieces[i];
            /* TRANSLATORS: as in "Submarine of length 3, sunk". */
            buffer_printf(out, _("%s of length %d, %s"), piece->name, piece->length, piece->word);
            buffer_add(out, i + 1 < grid->piece_count ? "; " : ".\n");
        }
    }
}
