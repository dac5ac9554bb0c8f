/* A game's grids, as bots get them and as people do. */
#include "base/characters.h"
#include "base/grid_layout.h"
#include "base/i18n.h"
#include "base/siphash.h"
#include "base/text.h"
#include "base/unicode.h"
#include "check/checks.h"

#include <stdlib.h>
#include <string.h>

struct canvas_check {
    union any_canvas canvas;
    struct game_check *check;
    const void *view;
    const char *call;
    int grids;
    bool is_sound;
};

static bool are_labels(const char (*labels)[GG_LABEL_SIZE], int count)
{
    for (int i = 0; i < count; i++) {
        if (*labels[i] ? !grid_layout_is_label(labels[i]) : *labels[0] != '\0')
            return false;
        for (int other = 0; *labels[i] && other < i; other++)
            if (!*labels[other] || text_same(labels[i], labels[other]))
                return false;
    }
    return true;
}

static const char *find_fault_in_layout(const struct gg_layout *layout, const struct gg_grid *grid)
{
    if (layout->cell_width < 0 || layout->cell_width > GG_WIDEST_CELL)
        return _("cell_width may be up to GG_WIDEST_CELL");
    if (!are_labels(layout->column_labels, grid->columns) ||
        !are_labels(layout->row_labels, grid->rows))
        return _(
            "an axis needs no labels or all, each different, of ASCII letters and digits that fit GG_LABEL_SIZE");
    return NULL;
}

static bool is_symbol(const char *symbol, int cell_width)
{
    if (strcmp(symbol, " ") == 0 || characters_is_symbol(symbol))
        return true;
    char *harmless = unicode_harmless(symbol);
    bool fits =
        strcmp(harmless, symbol) == 0 && cell_width > 1 && characters_width(symbol) <= cell_width;
    free(harmless);
    return fits;
}

static const char *find_fault_in_role(const struct gg_role *role, int cell_width)
{
    text_touch(role->word);
    if (role->code <= ' ' || role->code > '~' || role->code == '/')
        return _("a role's code must be visible ASCII, and not /");
    if (role->symbol && !is_symbol(role->symbol, cell_width))
        return _(
            "a role's symbol must be one visible character or a space, or fit the layout's cell_width");
    return NULL;
}

static uint64_t hash_on(uint64_t hash, const char *text)
{
    return siphash(hash, text != NULL, text ? text : "", text ? strlen(text) : 0);
}

/* Warns if one code stands for two roles. A role's index may change from one drawing to the next,
   so roles are compared by tone and symbol. Within one drawing their words are compared too:
   `words` has a hash of the word for each code. */
static void check_code(struct game_check *check, const struct gg_grid *grid,
                       const struct gg_role *role, uint64_t words[])
{
    uint64_t look = 1 | hash_on((uint64_t)role->tone, role->symbol);
    uint64_t word = 1 | hash_on(0, role->word);
    uint64_t *earlier_word = &words[(unsigned char)role->code];
    struct code_use *use =
        map_add(&check->code_uses, (struct map_key){hash_on(0, grid->name), (uint64_t)role->code},
                sizeof *use);
    if ((use->look && use->look != look) || (*earlier_word && *earlier_word != word))
        watchdog_warn(
            check->watchdog,
            _("two roles of the grid %s have the code %c, so bots cannot tell them apart"),
            grid->name, role->code);
    use->look = look;
    *earlier_word = word;
}

static const char *find_fault_in_colors(const struct canvas_check *drawing, const char *grid,
                                        int cell_width)
{
    const struct game *game = drawing->check->game;
    struct gg_colors colors = {0};
    const char *fault = NULL;
    watchdog_call(drawing->check->watchdog, "paint");
    if (game->painter)
        game->painter->paint(game->rules, drawing->view, grid, &colors);
    for (int edge = 0; !fault && edge < GG_EDGES; edge++)
        fault = colors.edges[edge] ? find_fault_in_role(colors.edges[edge], cell_width) : NULL;
    return fault;
}

/* What is wrong with the grid, or NULL. The watchdog is left with the name of the call to blame. */
static const char *find_fault(const struct canvas_check *drawing, const struct gg_grid *grid,
                              bool is_for_bots)
{
    const struct game *game = drawing->check->game;
    if (!grid->name || !text_is_ascii_word(grid->name))
        return _("a grid's name must be one word of ASCII");
    if (!game_grid_fits(grid))
        return _("a grid must have from 1 to GG_MAX_SIDE columns and rows");
    text_touch(grid->title);
    struct gg_layout layout = {0};
    watchdog_call(drawing->check->watchdog, "arrange");
    if (game->arranger)
        game->arranger->arrange(game->rules, drawing->view, grid->name, &layout);
    const char *fault = find_fault_in_layout(&layout, grid);
    if (!fault)
        fault = find_fault_in_colors(drawing, grid->name, layout.cell_width);
    if (!fault)
        watchdog_call(drawing->check->watchdog, drawing->call);
    uint64_t words[INT8_MAX + 1] = {0};
    bool is_seen[UINT8_MAX + 1] = {0};
    for (int i = 0; !fault && i < grid->columns * grid->rows; i++) {
        uint8_t role = grid->cells[i].role;
        if (is_seen[role])
            continue;
        is_seen[role] = true;
        fault = find_fault_in_role(&grid->roles[role], layout.cell_width);
        if (!fault && is_for_bots)
            check_code(drawing->check, grid, &grid->roles[role], words);
    }
    return fault;
}

static void take_grid(struct canvas_check *drawing, const struct gg_grid *grid, bool is_for_bots)
{
    const char *fault = drawing->is_sound ? find_fault(drawing, grid, is_for_bots) : NULL;
    drawing->grids++;
    if (fault)
        drawing->is_sound = watchdog_fail(drawing->check->watchdog, "%s", fault);
}

static void check_grid(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    take_grid((struct canvas_check *)canvas, grid, true);
}

/* All that a display would read, so that a wild pointer crashes here. */
static void read_scene(const struct gg_scene *scene)
{
    const volatile enum gg_figure *figures = scene->figures;
    for (int i = 0; figures && i < scene->grid.columns * scene->grid.rows; i++)
        (void)figures[scene->grid.cells[i].role];
    for (int i = 0; i < scene->piece_count && i < GG_MAX_SIDE; i++) {
        text_touch(scene->pieces[i].name);
        text_touch(scene->pieces[i].symbol);
        text_touch(scene->pieces[i].word);
    }
}

static void check_scene(struct gg_scene_canvas *canvas, const struct gg_scene *scene)
{
    struct canvas_check *drawing = (struct canvas_check *)canvas;
    take_grid(drawing, &scene->grid, false);
    if (drawing->is_sound)
        read_scene(scene);
}

static bool check_grids(struct game_check *check, const void *view, bool of_scenery)
{
    const struct game *game = check->game;
    struct canvas_check drawing = {.check = check,
                                   .view = view,
                                   .call = of_scenery ? "gg_scenery.draw" : "draw",
                                   .is_sound = true};
    watchdog_call(check->watchdog, drawing.call);
    if (of_scenery) {
        drawing.canvas.rich.scene = check_scene;
        game->scenery.draw(game->rules, view, &drawing.canvas.rich);
    } else {
        drawing.canvas.plain.grid = check_grid;
        game->calls->draw(game->rules, view, &drawing.canvas.plain);
    }
    return drawing.is_sound &&
           ((drawing.grids >= 1 && drawing.grids <= GG_MAX_GRIDS) ||
            watchdog_fail(check->watchdog, _("it must draw from 1 to GG_MAX_GRIDS grids")));
}

bool check_drawing(struct game_check *check, const void *view)
{
    const struct game *game = check->game;
    if (!check_grids(check, view, false) || (game->scenery.draw && !check_grids(check, view, true)))
        return false;
    watchdog_call(check->watchdog, "shade");
    if (game->scenery.shade && check->mover != GG_NOBODY)
        game->scenery.shade(game->rules, view, (bool[GG_MAX_SIDE * GG_MAX_SIDE]){0},
                            &(struct gg_text){0});
    return true;
}
