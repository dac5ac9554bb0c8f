#include "picture/picking.h"

#include <stdlib.h>

static void add_whole(struct picking *picking, int move)
{
    if (picking->whole_count < MOST_WHOLE_MOVES)
        picking->whole[picking->whole_count++] = move;
}

static void follow_paths(struct picking *picking, const struct picture *picture)
{
    int columns = picture_active_grid(picture)->columns;
    int picked = picking->picked.count;
    for (int move = 0; move < picture->move_count; move++) {
        const struct gg_path *path = &picture->paths[move];
        if (!path_starts_with(path, &picking->picked))
            continue;
        if (path->count == picked) {
            add_whole(picking, move);
            continue;
        }
        bool *is_next =
            &picking->is_next[path->cells[picked].row * columns + path->cells[picked].column];
        picking->next_count += !*is_next;
        *is_next = true;
        picking->goes_further |= path->count > picked + 1;
    }
}

static void add_moves_without_aim(struct picking *picking, const struct picture *picture)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    bool *has_aim = allocate((size_t)picture->move_count, sizeof *has_aim);
    for (int cell = 0; cell < grid->columns * grid->rows; cell++)
        for (int turns = 0; turns < picture->targets[cell].turns; turns++) {
            int move = picture->targets[cell].aims[turns].move;
            if (move >= 0 && move < picture->move_count)
                has_aim[move] = true;
        }
    for (int move = 0; move < picture->move_count; move++)
        if (!has_aim[move])
            add_whole(picking, move);
    free(has_aim);
}

void picking_set(struct picking *picking, const struct picture *picture, struct gg_path picked)
{
    *picking = (struct picking){picked};
    if (picture->paths)
        follow_paths(picking, picture);
    else if (picture->targets)
        add_moves_without_aim(picking, picture);
}
