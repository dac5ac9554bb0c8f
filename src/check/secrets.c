/*
 * Checks that views are written in full, that neither views nor outcomes give a secret move away,
 * and that the states which `sample` and `suppose` invent fit what is known.
 */
#include "base/i18n.h"
#include "base/text.h"
#include "check/checks.h"

#include <string.h>

/* ---- Views, outcomes and invented states ---- */

bool check_observe(struct game_check *check, const void *state, int viewer, void *view)
{
    const struct game *game = check->game;
    size_t size = game->shape.view_size;
    if (!game->secrets) {
        memcpy(view, state, size);
        return true;
    }
    /* The view is written over zeroes and over ones, so that a byte that is not written shows. */
    void *again = check->spare_view[view == check->spare_view[1] ? 0 : 1];
    watchdog_call(check->watchdog, "observe");
    game->secrets->observe(game->rules, state, viewer, memset(view, 0, size));
    game->secrets->observe(game->rules, state, viewer, memset(again, 0xff, size));
    return check_guard(check, view, size, "view_size") &&
           (memcmp(view, again, size) == 0 ||
            watchdog_fail(check->watchdog,
                          _("it does not write every byte of the view, padding too")));
}

/* Has `sample` invent a state, in a block that is first filled with `fill`. */
static bool invent(struct game_check *check, void *state, uint64_t seed, int fill)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "sample");
    return game->secrets->sample(game->rules, check->view, seed,
                                 memset(state, fill, game->shape.state_size));
}

static bool check_sample(struct game_check *check)
{
    const struct game *game = check->game;
    struct sampling *sampling = &check->sampling;
    size_t size = game->shape.state_size;
    void *state = check->spare[0];
    sampling->was_called = true;
    uint64_t seed = gg_random(&check->random);
    if (!invent(check, state, seed, GUARD_BYTE))
        return true;
    if (!check_guard(check, state, size, "state_size"))
        return false;
    sampling->has_succeeded = true;
    sampling->has_guessed |= memcmp(state, check->state, size) != 0;
    if (!sampling->has_varied && invent(check, check->spare[1], ~seed, GUARD_BYTE))
        sampling->has_varied = memcmp(state, check->spare[1], size) != 0;
    if (is_first_game(check) && invent(check, check->spare[1], seed, 0) &&
        memcmp(state, check->spare[1], size) != 0)
        watchdog_warn(check->watchdog,
                      _("it does not write every byte of the state, or a seed gives two states"));
    /* `sample` stays noted: if this crashes, its state is more likely at fault than `observe`. */
    game->secrets->observe(game->rules, state, check->mover, check->spare_view[0]);
    return memcmp(check->spare_view[0], check->view, game->shape.view_size) == 0 ||
           watchdog_fail(check->watchdog, _("the state that it invents does not fit the view"));
}

void check_sampling(struct game_check *check)
{
    struct sampling sampling = check->sampling;
    watchdog_call(check->watchdog, "sample");
    if (sampling.was_called && !sampling.has_succeeded)
        watchdog_warn(check->watchdog, _("it always fails, so the computer plays at random"));
    if (sampling.has_guessed && !sampling.has_varied)
        watchdog_warn(check->watchdog,
                      _("it ignores its seed, so the computer takes one guess for the truth"));
}

/* Makes the move on a spare state. False unless it is secret and the game goes on. */
static bool try_secret_move(struct game_check *check, gg_move move, void *state,
                            struct gg_event *event)
{
    const struct game *game = check->game;
    if (check_disclose(check, move) & GG_MOVE_PUBLIC)
        return false;
    watchdog_call(check->watchdog, "name");
    game->calls->name(game->rules, check->view, move, event->move);
    watchdog_move(check->watchdog, event->move);
    event->seat = check_try_move(check, memcpy(state, check->state, game->shape.state_size), move,
                                 event->outcome);
    *strrchr(check->watchdog->moves_so_far, ' ') = '\0'; /* it was only tried */
    return event->seat != GG_NOBODY;
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; *at; at++) {
        const char *rest = text_after(at, word);
        if (rest && !strspn(rest, LETTERS DIGITS) &&
            (at == text || !strspn(at - 1, LETTERS DIGITS)))
            return true;
    }
    return false;
}

static bool refuse_leak(const struct game_check *check, const struct gg_event events[2])
{
    watchdog_fail(check->watchdog,
                  _("another's view gives away whether the secret move was %s or %s"),
                  events[0].move, events[1].move);
    add_details(
        check->watchdog->problems,
        _("A move is secret, from spectators too, unless disclose returns GG_MOVE_PUBLIC for it."));
    return false;
}

/* Both outcomes must do so, since one might contain the name by chance, as with a number. */
static bool outcomes_name_moves(const struct gg_event events[2])
{
    for (int i = 0; i < 2; i++)
        if (!has_word(events[i].outcome, events[i].move) ||
            has_word(events[i].outcome, events[1 - i].move))
            return false;
    return true;
}

static bool warn_of_outcome(struct game_check *check, const struct gg_event *event)
{
    watchdog_call(check->watchdog, "outcome");
    return watchdog_warn(check->watchdog, _("\"%s\" is public, and names the secret move %s"),
                         event->outcome, event->move);
}

static bool others_can_tell_apart(struct game_check *check)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "observe");
    for (int viewer = GG_NOBODY; viewer < game->seats; viewer++) {
        for (int i = 0; i < 2; i++)
            game->secrets->observe(game->rules, check->spare[i], viewer, check->spare_view[i]);
        if (viewer != check->mover &&
            memcmp(check->spare_view[0], check->spare_view[1], game->shape.view_size) != 0)
            return true;
    }
    return false;
}

/* A move may be shown if it answers others' secret moves, and whoever is next has made one. */
static bool may_close_round(const struct game_check *check, int next)
{
    unsigned own = 1U << check->mover;
    return (check->round.seats & ~own) && next >= 0 && next < GG_MAX_SEATS &&
           ((check->round.seats | own) >> next & 1);
}

/* A round counts as closed only where that has been seen, so a right game is never blamed. */
void check_follow_round(struct game_check *check, int seat, unsigned disclosure)
{
    if (check->round.closing)
        check->round = (struct secret_round){0};
    else if (!(disclosure & GG_MOVE_PUBLIC))
        check->round.seats |= 1U << seat;
}

/* Two secret moves with the same outcome must look the same to everybody else. */
static bool check_secrecy(struct game_check *check)
{
    const struct game *game = check->game;
    struct gg_event events[2] = {{0}};
    void *const *spare = check->spare;
    int index = gg_random_below(&check->random, check->turn.count);
    gg_move one = check->moves[index];
    gg_move other = check->moves[gg_random_below(&check->random, check->turn.count)];
    /* If the same move gives two states, `play` is at fault and not the views. A later check finds
       that. */
    if (!try_secret_move(check, one, spare[0], &events[0]) ||
        !try_secret_move(check, one, spare[1], &(struct gg_event){0}) ||
        memcmp(spare[0], spare[1], game->shape.state_size) != 0 ||
        !try_secret_move(check, other, spare[1], &events[1]))
        return true;
    bool outcomes_differ = strcmp(events[0].outcome, events[1].outcome) != 0;
    if (!(outcomes_differ ? outcomes_name_moves(events) : others_can_tell_apart(check)))
        return true;
    if (!may_close_round(check, events[0].seat) || !may_close_round(check, events[1].seat))
        return outcomes_differ ? warn_of_outcome(check, events) : refuse_leak(check, events);
    check->round.closing = events[0].seat == events[1].seat ? 1 + index : 0;
    return true;
}

bool check_secrets(struct game_check *check)
{
    const struct game *game = check->game;
    if (!game->secrets)
        return true;
    watchdog_call(check->watchdog, "is_open_turn");
    if (game->secrets->is_open_turn)
        game->secrets->is_open_turn(game->rules, check->view);
    return (!game->secrets->sample || check_sample(check)) && check_secrecy(check);
}

/* Checks that `suppose` accepts the outcome that a move really has, and brings it about. */
bool check_paper(struct game_check *check, gg_move move)
{
    const struct game *game = check->game;
    if (!game->paper || game->seats > 1 || !is_first_game(check))
        return true;
    char real[GG_OUTCOME_SIZE];
    char supposed[GG_OUTCOME_SIZE];
    check_try_move(check, memcpy(check->spare[0], check->state, game->shape.state_size), move,
                   real);
    void *state = memcpy(check->spare[0], check->state, game->shape.state_size);
    watchdog_call(check->watchdog, "suppose");
    bool is_possible =
        game->paper->suppose(game->rules, state, move, text_fold(real), &(struct gg_text){0});
    check_try_move(check, state, move, supposed);
    watchdog_call(check->watchdog, "suppose");
    return (is_possible && text_same(real, supposed)) ||
           watchdog_fail(check->watchdog, _("it does not bring about \"%s\", which is possible"),
                         real);
}

/* ---- Moves that may be taken back ---- */

/*
 * A move that may be taken back must teach nobody a secret. So it is also made in states with other
 * secrets, and whoever could not tell those from the true one before must not be able to
 * afterwards. One such state is invented by `sample`. The other is a twin of the game, which has
 * other dice and other secret moves.
 */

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
