#include "picture/picture.h"

#include "base/buffer.h"
#include "base/i18n.h"
#include "base/unicode.h"

#include <math.h>

void picture_free(struct picture *picture)
{
    if (picture->for_scripts)
        picture_free(picture->for_scripts);
    pool_free(&picture->pool);
    *picture = (struct picture){.symbol_width = 1, .status = ""};
}

const char *picture_keep_lines(struct picture *picture, const char *text)
{
    return pool_keep(&picture->pool, unicode_harmless_keeping(text, "\n"));
}

const struct picture_grid *picture_active_grid(const struct picture *picture)
{
    for (int i = 0; i < picture->grid_count; i++)
        if (picture->grids[i].active)
            return &picture->grids[i];
    return picture->grid_count > 0 ? &picture->grids[0] : NULL;
}

const struct picture_target *picture_target(const struct picture *picture, struct gg_point at)
{
    return &picture->targets[at.row * picture_active_grid(picture)->columns + at.column];
}

void picture_list_cell(struct gg_text *list, const struct picture_grid *grid, int index)
{
    struct gg_point at = {index % grid->columns, index / grid->columns};
    gg_say(list, "%s%s", list->length ? " " : "",
           grid_layout_name(&grid->layout, at, (char[GG_NAME_SIZE]){0}));
}

void picture_list_marked(struct gg_text *list, const struct picture_grid *grid, unsigned mark)
{
    for (int i = 0; i < grid->columns * grid->rows; i++)
        if (grid->cells[i].marks & mark)
            picture_list_cell(list, grid, i);
}

/* NULL if the move has no cells to be picked. */
static const struct gg_path *path_of(const struct picture *picture, int move)
{
    bool has_one =
        picture->paths && move >= 0 && move < picture->move_count && picture->paths[move].count > 0;
    return has_one ? &picture->paths[move] : NULL;
}

bool picture_find_move(const struct picture *picture, int move, struct pointing *pointing)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    const struct gg_path *path = path_of(picture, move);
    if (path) {
        *pointing = (struct pointing){path->cells[path->count - 1], .chosen = 1 + move};
        return true;
    }
    for (int cell = 0; picture->targets && move >= 0 && cell < grid->columns * grid->rows; cell++) {
        const struct picture_target *target = &picture->targets[cell];
        for (int turns = 0; turns < target->turns; turns++) {
            if (target->aims[turns].move != move)
                continue;
            *pointing = (struct pointing){{cell % grid->columns, cell / grid->columns}, turns};
            return true;
        }
    }
    return false;
}

const struct picture_aim *picture_aim(const struct picture *picture, struct pointing pointing)
{
    const struct picture_target *target = picture_target(picture, pointing.at);
    return &target->aims[pointing.turns % target->turns];
}

void picture_add_shade(struct picture *picture)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    for (int i = 0; picture->shade && i < grid->columns * grid->rows; i++)
        if (picture->shade[i])
            grid->cells[i] = (struct picture_cell){
                "-", _("shaded"), '-', GG_TONE_CALM, .figure = GG_FIGURE_SYMBOL, .is_shaded = true};
    if (picture->for_scripts) {
        picture->for_scripts->shade = picture->shade;
        picture_add_shade(picture->for_scripts);
    }
}

void picture_add_advice(struct picture *picture, int move)
{
    const struct gg_path *path = path_of(picture, move);
    struct pointing pointing;
    if (path) {
        struct gg_aim *aim = pool_allocate(&picture->pool, 1, sizeof *aim);
        aim->count = path->count;
        memcpy(aim->cells, path->cells, sizeof aim->cells);
        picture->advice = aim;
    } else if (picture_find_move(picture, move, &pointing)) {
        picture->advice = &picture_aim(picture, pointing)->aim;
    }
}

/* Only what is impossible or certain is called so. */
static int percent_of(float chance)
{
    float percent = roundf(100 * chance);
    return (int)(chance > 0 && chance < 1 ? fmaxf(1, fminf(99, percent)) : percent);
}

void picture_add_chances(struct picture *picture, const float *chances)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    int count = grid ? grid->columns * grid->rows : 0;
    float highest = 0;
    for (int i = 0; i < count; i++)
        highest = fmaxf(highest, chances[i]);
    for (int i = 0; i < count && highest > 0; i++) {
        if (!(chances[i] >= 0))
            continue;
        float chance = fminf(1, chances[i]);
        grid->cells[i] = (struct picture_cell){
            .symbol = pool_printf(&picture->pool, "%d", (int)fminf(9, roundf(10 * chance))),
            .word = pool_printf(&picture->pool, "%d%%", percent_of(chance)),
            .figure = GG_FIGURE_SYMBOL,
            .heat = 1 + (int)roundf(powf(chance / highest, 2) * (HEAT_LEVELS - 1)),
        };
    }
    if (picture->for_scripts)
        picture_add_chances(picture->for_scripts, chances);
}

bool picture_has_chances(const struct picture *picture)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    for (int i = 0; grid && i < grid->columns * grid->rows; i++)
        if (grid->cells[i].heat > 0)
            return true;
    return false;
}

const struct chart_point *picture_chart_point(const struct picture_chart *chart, int move)
{
    int index = chart->count - 1;
    while (index > 0 && chart->points[index].move > move)
        index--;
    return &chart->points[index];
}
