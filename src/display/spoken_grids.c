#include "display/spoken_grids.h"

#include "base/i18n.h"

static void add_row(struct buffer *out, const struct picture_grid *grid, int row)
{
    struct buffer cells = {0};
    const char *rest = NULL;
    for (int column = 0; column < grid->columns; column++) {
        const struct picture_cell *cell = picture_cell(grid, column, row);
        if (cell->tone == GG_TONE_EMPTY)
            rest = cell->word;
        else
            buffer_printf(&cells, "%s%c%d %s", cells.length ? ", " : "", 'A' + column, row + 1,
                          cell->word);
    }
    if (cells.length == 0)
        /* TRANSLATORS: the last word is what the cells are, such as "empty" or "water". */
        buffer_printf(out, _("Row %d: all %s."), row + 1, rest);
    else if (rest)
        buffer_printf(out, _("Row %d: %s; the rest %s."), row + 1, cells.data, rest);
    else
        buffer_printf(out, _("Row %d: %s."), row + 1, cells.data);
    buffer_add(out, "\n");
    buffer_free(&cells);
}

void spoken_grids_add(struct buffer *out, const struct picture *picture)
{
    for (const struct picture_grid *grid = picture->grids;
         grid < picture->grids + picture->grid_count; grid++) {
        if (*grid->title)
            buffer_printf(out, "%s:\n", grid->title);
        for (int row = 0; row < grid->rows; row++)
            add_row(out, grid, row);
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
