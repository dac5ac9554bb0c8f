/* Views must be whole, keep secret moves secret, and be matched by what `sample` invents. */
#include "base/i18n.h"
#include "check/game.h"

#include <string.h>

bool check_observe(struct game_check *check, const void *state, int viewer, void *view)
{
    const struct game *game = check->game;
    size_t size = game->shape.view_size;
    if (!game->secrets) {
        memcpy(view, state, size);
        return true;
    }
    /* Over zeroes and over ones, so that a byte that is left alone shows. */
    void *again = check->spare_view[view == check->spare_view[1] ? 0 : 1];
    watchdog_call(check->watchdog, "observe");
    game->secrets->observe(game->rules, state, viewer, memset(view, 0, size));
    game->secrets->observe(game->rules, state, viewer, memset(again, 0xff, size));
    return check_guard(check, view, size, "view_size") &&
           (memcmp(view, again, size) == 0 ||
            watchdog_fail(check->watchdog,
                          _("it does not write every byte of the view, padding too")));
}

static bool check_sample(struct game_check *check)
{
    const struct game *game = check->game;
    void *state = memset(check->spare[0], GUARD_BYTE, game->shape.state_size);
    watchdog_call(check->watchdog, "sample");
    if (!game->secrets->sample ||
        !game->secrets->sample(game->rules, check->view, gg_random(&check->random), state))
        return true;
    void *view = check->spare_view[0];
    game->secrets->observe(game->rules, state, check->mover, view);
    return check_guard(check, state, game->shape.state_size, "state_size") &&
           (memcmp(view, check->view, game->shape.view_size) == 0 ||
            watchdog_fail(check->watchdog, _("the state that it invents does not fit the view")));
}

/* Makes the move on a spare state. False unless it is secret and the game goes on. */
static bool try_secret_move(struct game_check *check, gg_move move, void *state,
                            struct gg_event *event)
{
    const struct game *game = check->game;
    if (game->secrets->disclose &&
        (game->secrets->disclose(game->rules, check->view, move) & GG_MOVE_PUBLIC))
        return false;
    game->calls->name(game->rules, check->view, move, event->move);
    watchdog_move(check->watchdog, event->move);
    watchdog_call(check->watchdog, "play");
    event->seat =
        game->calls->play(game->rules, memcpy(state, check->state, game->shape.state_size), move);
    if (game->outcomes)
        game->outcomes->outcome(game->rules, state, event->outcome);
    *strrchr(check->watchdog->moves_so_far, ' ') = '\0'; /* it was only tried */
    return event->seat != GG_NOBODY;
}

/* Two secret moves with the same outcome must look the same to everybody else. */
static bool check_secrecy(struct game_check *check)
{
    const struct game *game = check->game;
    struct gg_event events[2] = {{0}};
    void *const *spare = check->spare;
    gg_move one = check->moves[gg_random_below(&check->random, check->turn.count)];
    gg_move other = check->moves[gg_random_below(&check->random, check->turn.count)];
    /* If even one move gives two states, the fault is not in the views, and is found next. */
    if (!try_secret_move(check, one, spare[0], &events[0]) ||
        !try_secret_move(check, one, spare[1], &(struct gg_event){0}) ||
        memcmp(spare[0], spare[1], game->shape.state_size) != 0 ||
        !try_secret_move(check, other, spare[1], &events[1]) ||
        strcmp(events[0].outcome, events[1].outcome) != 0)
        return true;
    watchdog_call(check->watchdog, "observe");
    for (int viewer = GG_NOBODY; viewer < game->seats; viewer++) {
        for (int i = 0; i < 2; i++)
            game->secrets->observe(game->rules, check->spare[i], viewer, check->spare_view[i]);
        if (viewer != check->mover &&
            memcmp(check->spare_view[0], check->spare_view[1], game->shape.view_size) != 0)
            return watchdog_fail(
                check->watchdog,
                _("another's view gives away whether the secret move was %s or %s"), events[0].move,
                events[1].move);
    }
    return true;
}

bool check_secrets(struct game_check *check)
{
    return !check->game->secrets || (check_sample(check) && check_secrecy(check));
}
