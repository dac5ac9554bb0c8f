/* The core of a game's contract: seats, bounds, determinism and an end. */
#include "base/i18n.h"
#include "check/checks.h"
#include "referee/deal.h"

#include <string.h>

enum { LONGEST_GAME = 10000 };

static void *guarded(struct pool *pool, size_t size)
{
    char *block = pool_allocate(pool, 1, size + GUARD_SIZE);
    memset(block + size, GUARD_BYTE, GUARD_SIZE);
    return block;
}

bool check_guard(const struct game_check *check, const void *block, size_t size, const char *limit)
{
    const unsigned char *guard = (const unsigned char *)block + size;
    return (guard[0] == GUARD_BYTE && memcmp(guard, guard + 1, GUARD_SIZE - 1) == 0) ||
           watchdog_fail(check->watchdog, _("it writes past %s"), limit);
}

bool check_repeated(const struct game_check *check, bool same)
{
    return same || watchdog_fail(check->watchdog,
                                 _("it is not deterministic: the same call gave two results"));
}

/* Checks a step that was taken twice: on the state, and on a copy in spare[0]. */
static bool check_step(struct game_check *check, int mover, int mover_again)
{
    const struct game *game = check->game;
    size_t size = game->shape.state_size;
    check->mover = mover;
    if (mover < GG_NOBODY || mover >= game->seats)
        return watchdog_fail(check->watchdog, _("it returns %d, which is no seat"), mover);
    return check_guard(check, check->state, size, "state_size") &&
           check_repeated(check,
                          mover == mover_again && memcmp(check->state, check->spare[0], size) == 0);
}

static bool check_start(struct game_check *check, int first, uint64_t seed)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "start");
    memset(check->state, 0, game->shape.state_size);
    memset(check->spare[0], 0, game->shape.state_size);
    int mover = game->calls->start(game->rules, check->state, first, seed);
    return check_step(check, mover,
                      game->calls->start(game->rules, check->spare[0], first, seed)) &&
           (mover == first ||
            watchdog_fail(
                check->watchdog,
                _("it must return `first`; a game that has a fixed opener sets fixed_opener")));
}

static bool check_moves(struct game_check *check)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "moves");
    int count = check->turn.count = game->calls->moves(game->rules, check->view, check->moves);
    if (count < 1 || count > game->shape.max_moves)
        return watchdog_fail(check->watchdog,
                             _("it lists %d moves, but there must be from 1 to max_moves (%d)"),
                             count, game->shape.max_moves);
    size_t room = (size_t)game->shape.max_moves * sizeof(gg_move);
    return check_guard(check, check->moves, room, "max_moves") &&
           check_repeated(
               check,
               game->calls->moves(game->rules, check->view, check->spare_moves) == count &&
                   memcmp(check->moves, check->spare_moves, (size_t)count * sizeof(gg_move)) == 0);
}

/* Copies the latest outcome to `kept`, up to any bad character. Returns whether it was all
   valid. */
static bool take_outcome(const struct game_check *check, const void *state,
                         char kept[GG_OUTCOME_SIZE])
{
    const struct game *game = check->game;
    char outcome[GG_OUTCOME_SIZE + GUARD_SIZE] = "";
    watchdog_call(check->watchdog, "outcome");
    if (game->outcomes)
        game->outcomes->outcome(game->rules, state, outcome);
    size_t length = 0;
    while (length + 1 < GG_OUTCOME_SIZE && outcome[length] >= ' ' && outcome[length] <= '~')
        length++;
    snprintf(kept, GG_OUTCOME_SIZE, "%.*s", (int)length, outcome);
    return !outcome[length];
}

static bool check_outcome(const struct game_check *check, char outcome[GG_OUTCOME_SIZE])
{
    return take_outcome(check, check->state, outcome) ||
           watchdog_fail(check->watchdog,
                         _("an outcome must be ASCII words that fit GG_OUTCOME_SIZE"));
}

unsigned check_disclose(struct game_check *check, gg_move move)
{
    watchdog_call(check->watchdog, "disclose");
    return game_disclose(check->game, check->view, move);
}

int check_try_move(struct game_check *check, void *state, gg_move move,
                   char outcome[GG_OUTCOME_SIZE])
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "play");
    int mover = game->calls->play(game->rules, state, move);
    take_outcome(check, state, outcome);
    return mover;
}

static bool check_play(struct game_check *check)
{
    const struct game *game = check->game;
    struct gg_event event = {check->mover};
    int index = check->round.closing ? check->round.closing - 1
                                     : gg_random_below(&check->random, check->turn.count);
    gg_move move = check->moves[index];
    watchdog_call(check->watchdog, "name");
    watchdog_move(check->watchdog, game_name_move(game, &check->turn, index, event.move));
    unsigned disclosure = check_disclose(check, move);
    if (!check_paper(check, move))
        return false;
    watchdog_call(check->watchdog, "play");
    memcpy(check->spare[0], check->state, game->shape.state_size);
    memcpy(check->before, check->state, game->shape.state_size);
    int mover = game->calls->play(game->rules, check->state, move);
    if (!check_step(check, mover, game->calls->play(game->rules, check->spare[0], move)) ||
        !check_outcome(check, event.outcome))
        return false;
    check_reversible(check, event.seat, move, disclosure);
    check_follow_round(check, event.seat, disclosure);
    check_narration_on_move(check, event, disclosure);
    return true;
}

static bool check_views_of(struct game_check *check, const void *state)
{
    const struct game *game = check->game;
    for (int viewer = GG_NOBODY; viewer < game->seats; viewer++) {
        bool is_new = game->secrets || viewer == GG_NOBODY;
        if (is_new && !(check_observe(check, state, viewer, check->view) &&
                        check_drawing(check, check->view)))
            return false;
        check_narration_on_view(check, check->view, viewer);
    }
    return true;
}

/* Checks every seat's view, and then again with the secrets revealed, as they are throughout a
   replay and at the end of a game. */
static bool check_every_view(struct game_check *check)
{
    const struct game *game = check->game;
    if (!check_views_of(check, check->state))
        return false;
    if (!game->secrets || !game->secrets->reveal ||
        !(is_first_game(check) || check->mover == GG_NOBODY))
        return true;
    watchdog_call(check->watchdog, "reveal");
    game->secrets->reveal(game->rules,
                          memcpy(check->spare[0], check->state, game->shape.state_size));
    return check_guard(check, check->spare[0], game->shape.state_size, "state_size") &&
           check_views_of(check, check->spare[0]);
}

static bool check_scores(const struct game_check *check)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "score");
    for (int seat = 0; seat < game->seats; seat++) {
        int score = game->calls->score(game->rules, check->state, seat);
        if (!check_repeated(check, score == game->calls->score(game->rules, check->state, seat)))
            return false;
    }
    return true;
}

static bool check_turn(struct game_check *check)
{
    return check_every_view(check) &&
           check_observe(check, check->state, check->mover, check->view) && check_moves(check) &&
           check_names(check) && check_pointing(check) && check_secrets(check) &&
           check_thinking(check) && check_play(check);
}

static bool check_to_the_end(struct game_check *check, uint64_t *moves)
{
    for (check->played = 0; check->mover != GG_NOBODY; check->played++, ++*moves) {
        if (check->played == LONGEST_GAME) {
            watchdog_call(check->watchdog, "play");
            return watchdog_fail(check->watchdog, _("the game has not ended after %d random moves"),
                                 check->played);
        }
        if (!check_turn(check))
            return false;
    }
    return check_scores(check) && check_every_view(check);
}

static bool check_games(struct game_check *check, uint64_t seed, uint64_t games, uint64_t *moves)
{
    const struct game *game = check->game;
    for (uint64_t number = 1; number <= games; number++) {
        int first = game->shape.fixed_opener ? 0 : (int)((number - 1) % (uint64_t)game->seats);
        uint64_t dice = seed_derive(seed, number, SEED_GAME);
        watchdog_begin_game(check->watchdog, number);
        if (!check_start(check, first, dice))
            return false;
        check->round = (struct secret_round){0};
        check_start_twin(check, first, dice);
        if (!check_to_the_end(check, moves))
            return false;
    }
    watchdog_begin_game(check->watchdog, 0);
    check_sampling(check);
    return true;
}

bool check_game(const struct game *game, struct watchdog *watchdog, uint64_t seed, uint64_t games,
                uint64_t *moves)
{
    struct pool pool = {0};
    size_t state = game->shape.state_size;
    size_t view = game->shape.view_size;
    size_t list = (size_t)game->shape.max_moves * sizeof(gg_move);
    struct game_check check = {
        .game = game,
        .watchdog = watchdog,
        .random = seed,
        .state = guarded(&pool, state),
        .spare = {guarded(&pool, state), guarded(&pool, state)},
        .before = guarded(&pool, state),
        .twin = guarded(&pool, state),
        .view = guarded(&pool, view),
        .spare_view = {guarded(&pool, view), guarded(&pool, view)},
        .moves = guarded(&pool, list),
        .spare_moves = guarded(&pool, list),
    };
    check.turn = (struct gg_turn){check.view, check.moves};
    bool sound = check_fixed_narration(&check) && check_keys(&check) &&
                 check_games(&check, seed, games, moves);
    map_free(&check.code_uses);
    pool_free(&pool);
    return sound;
}
