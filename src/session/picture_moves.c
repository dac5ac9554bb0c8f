#include "session/picture_moves.h"

#include "referee/move_reader.h"

#include <string.h>

static const char *const *name_moves(struct pool *pool, const struct game *game,
                                     const struct gg_turn *turn)
{
    char(*texts)[GG_NAME_SIZE] = pool_allocate(pool, (size_t)turn->count, sizeof *texts);
    const char **names = pool_allocate(pool, (size_t)turn->count, sizeof *names);
    for (int i = 0; i < turn->count; i++)
        names[i] = game_name_move(game, turn, i, texts[i]);
    return names;
}

/* Fills in a zeroed aim, and returns how many turns the cell has. */
static int aim_at(const struct legal_moves *legal, const struct gg_layout *layout,
                  struct gg_point at, int turns, struct gg_aim *aim)
{
    const struct game *game = legal->game;
    if (legal->turn->count == 1 && find_move(legal, "pass") == 0) {
        *aim = (struct gg_aim){.text = "pass"};
        return 1;
    }
    if (game->pointer)
        return game->pointer->aim(game->rules, legal->turn->view, at, turns, aim);
    *aim = (struct gg_aim){"", 1, {at}};
    memcpy(aim->text, layout->column_labels[at.column], GG_LABEL_SIZE);
    if (find_move(legal, aim->text) == GG_NOT_A_MOVE)
        grid_layout_name(layout, at, aim->text);
    return 1;
}

static struct picture_target make_target(struct pool *pool, const struct legal_moves *legal,
                                         const struct gg_layout *layout, struct gg_point at)
{
    int count = aim_at(legal, layout, at, 0, &(struct gg_aim){0});
    if (count < 1 || count > MOST_TURNS)
        count = count < 1 ? 1 : MOST_TURNS;
    struct picture_aim *aims = pool_allocate(pool, (size_t)count, sizeof *aims);
    for (int turns = 0; turns < count; turns++) {
        aim_at(legal, layout, at, turns, &aims[turns].aim);
        aims[turns].move = read_move(legal, aims[turns].aim.text, &(struct gg_text){0});
    }
    return (struct picture_target){count, aims};
}

/* NULL where pointing at one cell makes any move. */
static const struct gg_path *trace_moves(struct pool *pool, const struct legal_moves *legal,
                                         const struct picture_grid *shown)
{
    const struct game *game = legal->game;
    if (game->pointer && !game->tracer)
        return NULL;
    struct active_grid grid = {shown->columns, shown->rows, shown->layout};
    struct gg_path *paths = pool_allocate(pool, (size_t)legal->turn->count, sizeof *paths);
    bool are_needed = game->tracer != NULL;
    for (int i = 0; i < legal->turn->count; i++) {
        trace_move(legal, &grid, i, &paths[i]);
        are_needed |= paths[i].count > 1;
    }
    return are_needed ? paths : NULL;
}

void picture_add_moves(struct picture *picture, const struct game *game, const struct gg_turn *turn)
{
    picture->move_count = turn->count;
    picture->moves = name_moves(&picture->pool, game, turn);
    const struct picture_grid *grid = picture_active_grid(picture);
    if (!grid || game->bindings)
        return;
    struct legal_moves legal = {game, turn, picture->moves};
    int count = grid->columns * grid->rows;
    struct picture_target *targets = pool_allocate(&picture->pool, (size_t)count, sizeof *targets);
    for (int cell = 0; cell < count; cell++)
        targets[cell] = make_target(&picture->pool, &legal, &grid->layout,
                                    (struct gg_point){cell % grid->columns, cell / grid->columns});
    picture->targets = targets;
    picture->paths = trace_moves(&picture->pool, &legal, grid);
}
