/* Views must be whole, keep secret moves secret, and be matched by what `sample` invents. */
#include "base/i18n.h"
#include "check/inspection.h"

#include <string.h>

bool check_observe(struct inspection *inspection, const void *state, int viewer, void *view)
{
    const struct game *game = inspection->game;
    size_t size = game->shape.view_size;
    if (!game->secrets) {
        memcpy(view, state, size);
        return true;
    }
    /* Over zeroes and over ones, so that a byte that is left alone shows. */
    void *again = inspection->spare_view[view == inspection->spare_view[1] ? 0 : 1];
    witness_call(inspection->witness, "observe");
    game->secrets->observe(game->rules, state, viewer, memset(view, 0, size));
    game->secrets->observe(game->rules, state, viewer, memset(again, 0xff, size));
    return check_guard(inspection, view, size, "view_size") &&
           (memcmp(view, again, size) == 0 ||
            witness_accuse(inspection->witness,
                           _("it does not write every byte of the view, padding too")));
}

static bool check_sample(struct inspection *inspection)
{
    const struct game *game = inspection->game;
    void *state = memset(inspection->spare[0], GUARD_BYTE, game->shape.state_size);
    witness_call(inspection->witness, "sample");
    if (!game->secrets->sample || !game->secrets->sample(game->rules, inspection->view,
                                                         gg_random(&inspection->random), state))
        return true;
    void *view = inspection->spare_view[0];
    game->secrets->observe(game->rules, state, inspection->mover, view);
    return check_guard(inspection, state, game->shape.state_size, "state_size") &&
           (memcmp(view, inspection->view, game->shape.view_size) == 0 ||
            witness_accuse(inspection->witness,
                           _("the state that it invents does not fit the view")));
}

/* Makes the move on a spare state. False unless it is secret and the game goes on. */
static bool try_secret_move(struct inspection *inspection, gg_move move, void *state,
                            struct gg_event *event)
{
    const struct game *game = inspection->game;
    if (game->secrets->disclose &&
        (game->secrets->disclose(game->rules, inspection->view, move) & GG_MOVE_PUBLIC))
        return false;
    game->calls->name(game->rules, inspection->view, move, event->move);
    witness_move(inspection->witness, event->move);
    witness_call(inspection->witness, "play");
    event->seat = game->calls->play(game->rules,
                                    memcpy(state, inspection->state, game->shape.state_size), move);
    if (game->outcomes)
        game->outcomes->outcome(game->rules, state, event->outcome);
    *strrchr(inspection->witness->trail, ' ') = '\0'; /* it was only tried */
    return event->seat != GG_NOBODY;
}

/* Two secret moves with the same outcome must look the same to everybody else. */
static bool check_secrecy(struct inspection *inspection)
{
    const struct game *game = inspection->game;
    struct gg_event events[2] = {{0}};
    void *const *spare = inspection->spare;
    gg_move one = inspection->moves[gg_random_below(&inspection->random, inspection->turn.count)];
    gg_move other = inspection->moves[gg_random_below(&inspection->random, inspection->turn.count)];
    /* If even one move gives two states, the fault is not in the views, and is found next. */
    if (!try_secret_move(inspection, one, spare[0], &events[0]) ||
        !try_secret_move(inspection, one, spare[1], &(struct gg_event){0}) ||
        memcmp(spare[0], spare[1], game->shape.state_size) != 0 ||
        !try_secret_move(inspection, other, spare[1], &events[1]) ||
        strcmp(events[0].outcome, events[1].outcome) != 0)
        return true;
    witness_call(inspection->witness, "observe");
    for (int viewer = GG_NOBODY; viewer < game->seats; viewer++) {
        for (int i = 0; i < 2; i++)
            game->secrets->observe(game->rules, inspection->spare[i], viewer,
                                   inspection->spare_view[i]);
        if (viewer != inspection->mover &&
            memcmp(inspection->spare_view[0], inspection->spare_view[1], game->shape.view_size) !=
                0)
            return witness_accuse(
                inspection->witness,
                _("another's view gives away whether the secret move was %s or %s"), events[0].move,
                events[1].move);
    }
    return true;
}

bool check_secrets(struct inspection *inspection)
{
    return !inspection->game->secrets || (check_sample(inspection) && check_secrecy(inspection));
}
