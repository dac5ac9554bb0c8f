#include "picture/picture.h"

#include "base/buffer.h"

#include <math.h>

void picture_free(struct picture *picture)
{
    pool_free(&picture->pool);
    *picture = (struct picture){.symbol_width = 1, .status = ""};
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

void picture_add_advice(struct picture *picture, int move)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    for (int cell = 0; picture->targets && cell < grid->columns * grid->rows; cell++) {
        const struct picture_target *target = &picture->targets[cell];
        for (int turns = 0; turns < target->turns; turns++) {
            if (target->aims[turns].move != move)
                continue;
            picture->advice = &target->aims[turns].aim;
            picture->advice_at = (struct gg_point){cell % grid->columns, cell / grid->columns};
            picture->advice_turns = turns;
            return;
        }
    }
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
            .symbol =
                pool_keep(&picture->pool, formatted("%d", (int)fminf(9, roundf(10 * chance)))),
            .word = pool_keep(&picture->pool, formatted("%d%%", (int)roundf(100 * chance))),
            .heat = 1 + (int)roundf(powf(chance / highest, 2) * (HEAT_LEVELS - 1)),
        };
    }
}
