#include "core/picture_grids.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "base/unicode.h"

struct capture {
    struct gg_canvas canvas;
    struct picture *picture;
    const struct game *game;
    const char *const *names;
};

static void allow_for_symbol(struct picture *picture, const char *symbol)
{
    int width = characters_width(symbol);
    if (width > picture->symbol_width)
        picture->symbol_width = width;
}

static struct picture_cell copy_role(const struct capture *capture, const struct gg_role *role)
{
    const char code[] = {role->code, '\0'};
    const char *symbol =
        pool_keep(&capture->picture->pool, unicode_harmless(role->symbol ? role->symbol : code));
    allow_for_symbol(capture->picture, symbol);
    const char *word = i18n_plugin_text(capture->game->plugin->exported, role->word);
    return (struct picture_cell){symbol,
                                 *word ? pool_duplicate(&capture->picture->pool, word) : symbol,
                                 role->code, role->tone};
}

static const char *copy_title(const struct capture *capture, const struct gg_grid *grid)
{
    struct pool *pool = &capture->picture->pool;
    const char *title = i18n_plugin_text(capture->game->plugin->exported, grid->title);
    if (grid->owner >= 0 && grid->owner < capture->game->seats && *title)
        /* TRANSLATORS: a grid's title, then the player whom it belongs to. */
        title = pool_keep(pool, formatted(_("%s (%s)"), title, capture->names[grid->owner]));
    return pool_keep(pool, unicode_harmless(title));
}

static void copy_grid(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct capture *capture = (struct capture *)canvas;
    struct picture *picture = capture->picture;
    if (picture->grid_count == GG_MAX_GRIDS || grid->columns < 1 || grid->columns > GG_MAX_SIDE ||
        grid->rows < 1 || grid->rows > GG_MAX_SIDE)
        return;
    size_t count = (size_t)grid->columns * (size_t)grid->rows;
    struct picture_cell *cells = pool_allocate(&picture->pool, count, sizeof *cells);
    struct picture_cell by_role[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        uint8_t role = grid->cells[i].role;
        if (!by_role[role].symbol)
            by_role[role] = copy_role(capture, &grid->roles[role]);
        cells[i] = by_role[role];
        cells[i].marks = grid->cells[i].marks;
    }
    picture->grids[picture->grid_count++] = (struct picture_grid){
        copy_title(capture, grid), grid->active, grid->columns, grid->rows, cells};
}

void picture_add_grids(struct picture *picture, const struct game *game, const void *view,
                       const char *const *names)
{
    /* Counting the seats' symbols from the start keeps the grid from widening in mid-game. */
    for (int seat = 0; game->narrator.symbol && seat < game->seats; seat++)
        allow_for_symbol(picture, game->narrator.symbol(game->rules, seat));
    struct capture capture = {{copy_grid}, picture, game, names};
    game->calls->draw(game->rules, view, &capture.canvas);
    struct gg_text status = {0};
    if (game->narrator.status)
        game->narrator.status(game->rules, view, names, &status);
    struct buffer harmless = {0};
    unicode_add_harmless(&harmless, status.data, "\n");
    picture->status = pool_keep(&picture->pool, buffer_release(&harmless));
}
