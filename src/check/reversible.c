/*
 * A move that may be taken back must teach nobody a secret. So it is also made in states with other
 * secrets, and whoever could not tell those from the true one before must not be able to
 * afterwards. One such state is invented by `sample`. The other is a twin of the game, which has
 * other dice and other secret moves.
 */
#include "base/i18n.h"
#include "check/checks.h"

#include <string.h>

static bool look_alike(struct game_check *check, const void *one, const void *other, int viewer)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "observe");
    game->secrets->observe(game->rules, one, viewer, check->spare_view[0]);
    game->secrets->observe(game->rules, other, viewer, check->spare_view[1]);
    return memcmp(check->spare_view[0], check->spare_view[1], game->shape.view_size) == 0;
}

/* Makes the move in `other`, where it must be legal, and warns if a seat can then tell the two
   games apart. `other` must not be spare[0]. A move that ends the game is exempt, since the end
   reveals everything. */
static void compare_with(struct game_check *check, const void *other, gg_move move)
{
    const struct game *game = check->game;
    char outcomes[2][GG_OUTCOME_SIZE];
    void *after = check->spare[0];
    check_try_move(check, memcpy(after, check->before, game->shape.state_size), move, outcomes[0]);
    int mover =
        check_try_move(check, memcpy(after, other, game->shape.state_size), move, outcomes[1]);
    if (mover == GG_NOBODY || check->mover == GG_NOBODY)
        return;
    bool is_plain_to_all = mover != check->mover || strcmp(outcomes[0], outcomes[1]) != 0;
    for (int viewer = 0; viewer < game->seats; viewer++) {
        if (look_alike(check, check->before, other, viewer) &&
            (is_plain_to_all || !look_alike(check, check->state, after, viewer))) {
            watchdog_call(check->watchdog, "disclose");
            watchdog_warn(
                check->watchdog,
                _("the last move is called reversible, but it reveals a secret, so undo would be cheating"));
        }
    }
}

static void compare_with_sample(struct game_check *check, gg_move move)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "sample");
    if (game->secrets->sample &&
        game->secrets->sample(game->rules, check->view, gg_random(&check->random), check->spare[1]))
        compare_with(check, check->spare[1], move);
}

void check_start_twin(struct game_check *check, int first, uint64_t seed)
{
    const struct game *game = check->game;
    check->twin_mover = game->calls->start(
        game->rules, memset(check->twin, 0, game->shape.state_size), first, ~seed);
}

/* Lists the twin's legal moves in `spare_moves`, and returns how many there are. */
static int list_twins_moves(struct game_check *check)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "observe");
    game->secrets->observe(game->rules, check->twin, check->twin_mover, check->spare_view[0]);
    watchdog_call(check->watchdog, "moves");
    int count = game->calls->moves(game->rules, check->spare_view[0], check->spare_moves);
    return count <= game->shape.max_moves ? count : 0;
}

/* Makes the same move in the twin, or a random one if the move is secret. If the twin cannot
   follow, it becomes a copy of the true game. */
static void follow_with_twin(struct game_check *check, int seat, gg_move move, unsigned disclosure)
{
    int count = check->twin_mover == seat ? list_twins_moves(check) : 0;
    bool is_legal = false;
    for (int i = 0; i < count; i++)
        is_legal |= check->spare_moves[i] == move;
    if (is_legal && (disclosure & GG_MOVE_REVERSIBLE))
        compare_with(check, check->twin, move);
    if (count > 0 && !(disclosure & GG_MOVE_PUBLIC)) {
        move = check->spare_moves[gg_random_below(&check->random, count)];
    } else if (!is_legal) {
        memcpy(check->twin, check->state, check->game->shape.state_size);
        check->twin_mover = check->mover;
        return;
    }
    check->twin_mover = check_try_move(check, check->twin, move, (char[GG_OUTCOME_SIZE]){0});
}

void check_reversible(struct game_check *check, int seat, gg_move move, unsigned disclosure)
{
    if (!check->game->secrets || !check->game->secrets->disclose)
        return;
    if (disclosure & GG_MOVE_REVERSIBLE)
        compare_with_sample(check, move);
    follow_with_twin(check, seat, move, disclosure);
}
