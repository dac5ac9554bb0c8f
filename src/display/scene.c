#include "display/scene.h"

#include "base/i18n.h"
#include "base/unicode.h"

#include <math.h>

const struct heat_color heat_colors[HEAT_LEVELS] = {
    {255, 0xeeeeee}, {230, 0xffffd7}, {222, 0xffd787}, {215, 0xffaf5f}, {203, 0xff5f5f}};

struct ink tone_ink(int tone)
{
    enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };
    static const int seats[] = {RED, BLUE, GREEN, MAGENTA, CYAN, YELLOW};
    static const struct ink inks[] = {
        [GG_TONE_PLAIN] = {.bold = true}, [GG_TONE_EMPTY] = {.faint = true},
        [GG_TONE_CALM] = {CYAN},          [GG_TONE_ALARM] = {RED, true},
        [GG_TONE_HINT] = {MAGENTA, true},
    };
    if (tone >= GG_TONE_SEAT)
        return (struct ink){seats[(size_t)(tone - GG_TONE_SEAT) % COUNT(seats)], true};
    return inks[tone > 0 ? tone : GG_TONE_PLAIN];
}

struct capture {
    struct gg_canvas canvas;
    struct scene *scene;
    const struct game *game;
    const char *const *names;
};

static void allow_for_symbol(struct scene *scene, const char *symbol)
{
    int width = unicode_width(symbol);
    if (width > scene->symbol_width)
        scene->symbol_width = width;
}

static struct scene_cell copy_cell(const struct capture *capture, const struct gg_role *role,
                                   unsigned marks)
{
    const char code[] = {role->code, '\0'};
    const char *symbol =
        pool_keep(&capture->scene->pool, unicode_harmless(role->symbol ? role->symbol : code));
    allow_for_symbol(capture->scene, symbol);
    const char *word = i18n_plugin_text(capture->game->plugin->exported, role->word);
    return (struct scene_cell){symbol, *word ? pool_duplicate(&capture->scene->pool, word) : symbol,
                               role->code, role->tone, marks};
}

static const char *copy_title(const struct capture *capture, const struct gg_grid *grid)
{
    struct pool *pool = &capture->scene->pool;
    const char *title = i18n_plugin_text(capture->game->plugin->exported, grid->title);
    if (grid->owner >= 0 && grid->owner < capture->game->seats && *title)
        /* TRANSLATORS: a grid's title, then the player whom it belongs to. */
        title = pool_keep(pool, formatted(_("%s (%s)"), title, capture->names[grid->owner]));
    return pool_keep(pool, unicode_harmless(title));
}

static void copy_grid(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct capture *capture = (struct capture *)canvas;
    struct scene *scene = capture->scene;
    if (scene->grid_count == GG_MAX_GRIDS || grid->columns < 1 || grid->columns > GG_MAX_SIDE ||
        grid->rows < 1 || grid->rows > GG_MAX_SIDE)
        return;
    size_t count = (size_t)grid->columns * (size_t)grid->rows;
    struct scene_cell *cells = pool_allocate(&scene->pool, count, sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = copy_cell(capture, &grid->roles[grid->cells[i].role], grid->cells[i].marks);
    scene->grids[scene->grid_count++] = (struct scene_grid){copy_title(capture, grid), grid->active,
                                                            grid->columns, grid->rows, cells};
}

void scene_capture(struct scene *scene, const struct game *game, const void *view,
                   const char *const *names)
{
    scene_free(scene);
    /* Counting the seats' symbols from the start keeps the grid from widening in mid-game. */
    for (int seat = 0; game->narrator.symbol && seat < game->seats; seat++)
        allow_for_symbol(scene, game->narrator.symbol(game->rules, seat));
    struct capture capture = {{copy_grid}, scene, game, names};
    game->calls->draw(game->rules, view, &capture.canvas);
    struct gg_text status = {0};
    if (game->narrator.status)
        game->narrator.status(game->rules, view, names, &status);
    struct buffer harmless = {0};
    unicode_add_harmless(&harmless, status.data, "\n");
    scene->status = pool_keep(&scene->pool, buffer_release(&harmless));
}

void scene_free(struct scene *scene)
{
    pool_free(&scene->pool);
    *scene = (struct scene){.symbol_width = 1, .status = ""};
}

const struct scene_grid *scene_active_grid(const struct scene *scene)
{
    for (int i = 0; i < scene->grid_count; i++)
        if (scene->grids[i].active)
            return &scene->grids[i];
    return scene->grid_count > 0 ? &scene->grids[0] : NULL;
}

void scene_add_chances(struct scene *scene, const float *chances)
{
    const struct scene_grid *grid = scene_active_grid(scene);
    int count = grid ? grid->columns * grid->rows : 0;
    float highest = 0;
    for (int i = 0; i < count; i++)
        highest = fmaxf(highest, chances[i]);
    for (int i = 0; i < count && highest > 0; i++) {
        if (!(chances[i] >= 0))
            continue;
        float chance = fminf(1, chances[i]);
        grid->cells[i] = (struct scene_cell){
            .symbol = pool_keep(&scene->pool, formatted("%d", (int)fminf(9, roundf(10 * chance)))),
            .word = pool_keep(&scene->pool, formatted("%d%%", (int)roundf(100 * chance))),
            .heat = 1 + (int)roundf(powf(chance / highest, 2) * (HEAT_LEVELS - 1)),
        };
    }
}
