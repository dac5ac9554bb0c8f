#include "display/spoken_grids.h"

#include "base/i18n.h"

static bool is_empty_as(const struct picture_cell *cell, const char *word)
{
    return cell->tone == GG_TONE_EMPTY && strcmp(cell->word, word) == 0;
}

/* The word for most of the row's empty cells; or NULL if it has none. */
static const char *commonest_empty(const struct picture_grid *grid, int row)
{
    const struct picture_cell *cells = picture_cell(grid, 0, row);
    const char *commonest = NULL;
    for (int column = 0, most = 0; column < grid->columns; column++) {
        int count = 0;
        for (int other = 0; other < grid->columns; other++)
            count += is_empty_as(&cells[other], cells[column].word);
        if (count > most) {
            most = count;
            commonest = cells[column].word;
        }
    }
    return commonest;
}

static void add_row(struct buffer *out, const struct picture_grid *grid, int row)
{
    struct buffer cells = {0};
    const char *label = grid->layout.row_labels[row];
    const char *rest = commonest_empty(grid, row);
    for (int column = 0; column < grid->columns; column++) {
        const struct picture_cell *cell = picture_cell(grid, column, row);
        char name[GG_NAME_SIZE];
        if (!rest || !is_empty_as(cell, rest))
            buffer_printf(&cells, "%s%s %s", cells.length ? ", " : "",
                          grid_layout_name(&grid->layout, (struct gg_point){column, row}, name),
                          cell->word);
    }
    if (cells.length == 0)
        /* TRANSLATORS: the last word is what the cells are, such as "empty" or "water". */
        buffer_printf(out, _("Row %s: all %s."), label, rest);
    else if (rest)
        buffer_printf(out, _("Row %s: %s; the rest %s."), label, cells.data, rest);
    else
        buffer_printf(out, _("Row %s: %s."), label, cells.data);
    buffer_add(out, "\n");
    buffer_free(&cells);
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

void spoken_grids_add(struct buffer *out, const struct picture *picture)
{
    for (const struct picture_grid *grid = picture->grids;
         grid < picture->grids + picture->grid_count; grid++) {
        if (*grid->title)
            buffer_printf(out, "%s:\n", grid->title);
        for (int row = 0; row < grid->rows; row++)
            add_row(out, grid, row);
        picture_describe_edges(grid, true, out);
        add_changes(out, grid);
    }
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
