/* The core of a game's contract: seats, bounds, determinism and an end. */
#include "check/game.h"
#include "base/i18n.h"
#include "core/deal.h"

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

static bool check_repeated(const struct game_check *check, bool same)
{
    return same || watchdog_fail(check->watchdog,
                                 _("it is not deterministic: the same call gave two results"));
}

/* After the same step was taken on the state and on its first spare. */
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

static bool check_outcome(const struct game_check *check)
{
    const struct game *game = check->game;
    char outcome[GG_OUTCOME_SIZE + GUARD_SIZE] = "";
    watchdog_call(check->watchdog, "outcome");
    if (game->outcomes)
        game->outcomes->outcome(game->rules, check->state, outcome);
    size_t length = 0;
    while (length < GG_OUTCOME_SIZE && outcome[length] >= ' ' && outcome[length] <= '~')
        length++;
    return (length < GG_OUTCOME_SIZE && !outcome[length]) ||
           watchdog_fail(check->watchdog,
                         _("an outcome must be ASCII words that fit GG_OUTCOME_SIZE"));
}

static bool check_play(struct game_check *check)
{
    const struct game *game = check->game;
    gg_move move = check->moves[gg_random_below(&check->random, check->turn.count)];
    char name[GG_NAME_SIZE];
    game->calls->name(game->rules, check->view, move, name);
    watchdog_move(check->watchdog, name);
    watchdog_call(check->watchdog, "play");
    memcpy(check->spare[0], check->state, game->shape.state_size);
    int mover = game->calls->play(game->rules, check->state, move);
    return check_step(check, mover, game->calls->play(game->rules, check->spare[0], move)) &&
           check_outcome(check);
}

static bool check_every_view(struct game_check *check)
{
    int viewers = check->game->secrets ? check->game->seats : 0;
    for (int viewer = GG_NOBODY; viewer < viewers; viewer++)
        if (!check_observe(check, check->state, viewer, check->view) ||
            !check_drawing(check, check->view))
            return false;
    return true;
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

static bool check_to_the_end(struct game_check *check, uint64_t *moves)
{
    for (int played = 0; check->mover != GG_NOBODY; played++, ++*moves) {
        if (played == LONGEST_GAME) {
            watchdog_call(check->watchdog, "play");
            return watchdog_fail(check->watchdog, _("the game has not ended after %d random moves"),
                                 played);
        }
        if (!check_every_view(check) ||
            !check_observe(check, check->state, check->mover, check->view) || !check_moves(check) ||
            !check_names(check) || !check_secrets(check) || !check_play(check))
            return false;
    }
    return check_every_view(check) && check_scores(check);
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
        .view = guarded(&pool, view),
        .spare_view = {guarded(&pool, view), guarded(&pool, view)},
        .moves = guarded(&pool, list),
        .spare_moves = guarded(&pool, list),
    };
    check.turn = (struct gg_turn){check.view, check.moves};
    bool sound = true;
    for (uint64_t number = 1; sound && number <= games; number++) {
        int first = game->shape.fixed_opener ? 0 : (int)((number - 1) % (uint64_t)game->seats);
        watchdog_begin_game(watchdog, number);
        sound = check_start(&check, first, seed_derive(seed, number, SEED_GAME)) &&
                check_to_the_end(&check, moves);
    }
    pool_free(&pool);
    return sound;
}
