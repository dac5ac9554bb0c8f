/* The core of a game's contract: seats, bounds, determinism and an end. */
#include "base/i18n.h"
#include "check/inspection.h"
#include "referee/seeds.h"

#include <string.h>

enum { LONGEST_GAME = 10000 };

static void *guarded(struct pool *pool, size_t size)
{
    char *block = pool_allocate(pool, 1, size + GUARD_SIZE);
    memset(block + size, GUARD_BYTE, GUARD_SIZE);
    return block;
}

bool check_guard(const struct inspection *inspection, const void *block, size_t size,
                 const char *limit)
{
    const unsigned char *guard = (const unsigned char *)block + size;
    return (guard[0] == GUARD_BYTE && memcmp(guard, guard + 1, GUARD_SIZE - 1) == 0) ||
           witness_accuse(inspection->witness, _("it writes past %s"), limit);
}

static bool check_repeated(const struct inspection *inspection, bool same)
{
    return same || witness_accuse(inspection->witness,
                                  _("it is not deterministic: the same call gave two results"));
}

/* After the same step was taken on the state and on its first spare. */
static bool check_step(struct inspection *inspection, int mover, int mover_again)
{
    const struct game *game = inspection->game;
    size_t size = game->shape.state_size;
    inspection->mover = mover;
    if (mover < GG_NOBODY || mover >= game->seats)
        return witness_accuse(inspection->witness, _("it returns %d, which is no seat"), mover);
    return check_guard(inspection, inspection->state, size, "state_size") &&
           check_repeated(inspection,
                          mover == mover_again &&
                              memcmp(inspection->state, inspection->spare[0], size) == 0);
}

static bool check_start(struct inspection *inspection, int first, uint64_t seed)
{
    const struct game *game = inspection->game;
    witness_call(inspection->witness, "start");
    memset(inspection->state, 0, game->shape.state_size);
    memset(inspection->spare[0], 0, game->shape.state_size);
    int mover = game->calls->start(game->rules, inspection->state, first, seed);
    return check_step(inspection, mover,
                      game->calls->start(game->rules, inspection->spare[0], first, seed)) &&
           (mover == first ||
            witness_accuse(
                inspection->witness,
                _("it must return `first`; a game that has a fixed opener sets fixed_opener")));
}

static bool check_moves(struct inspection *inspection)
{
    const struct game *game = inspection->game;
    witness_call(inspection->witness, "moves");
    int count = inspection->turn.count =
        game->calls->moves(game->rules, inspection->view, inspection->moves);
    if (count < 1 || count > game->shape.max_moves)
        return witness_accuse(inspection->witness,
                              _("it lists %d moves, but there must be from 1 to max_moves (%d)"),
                              count, game->shape.max_moves);
    size_t room = (size_t)game->shape.max_moves * sizeof(gg_move);
    return check_guard(inspection, inspection->moves, room, "max_moves") &&
           check_repeated(inspection, game->calls->moves(game->rules, inspection->view,
                                                         inspection->spare_moves) == count &&
                                          memcmp(inspection->moves, inspection->spare_moves,
                                                 (size_t)count * sizeof(gg_move)) == 0);
}

static bool check_outcome(const struct inspection *inspection)
{
    const struct game *game = inspection->game;
    char outcome[GG_OUTCOME_SIZE + GUARD_SIZE] = "";
    witness_call(inspection->witness, "outcome");
    if (game->outcomes)
        game->outcomes->outcome(game->rules, inspection->state, outcome);
    size_t length = 0;
    while (length < GG_OUTCOME_SIZE && outcome[length] >= ' ' && outcome[length] <= '~')
        length++;
    return (length < GG_OUTCOME_SIZE && !outcome[length]) ||
           witness_accuse(inspection->witness,
                          _("an outcome must be ASCII words that fit GG_OUTCOME_SIZE"));
}

static bool check_play(struct inspection *inspection)
{
    const struct game *game = inspection->game;
    gg_move move = inspection->moves[gg_random_below(&inspection->random, inspection->turn.count)];
    char name[GG_NAME_SIZE];
    game->calls->name(game->rules, inspection->view, move, name);
    witness_move(inspection->witness, name);
    witness_call(inspection->witness, "play");
    memcpy(inspection->spare[0], inspection->state, game->shape.state_size);
    int mover = game->calls->play(game->rules, inspection->state, move);
    return check_step(inspection, mover,
                      game->calls->play(game->rules, inspection->spare[0], move)) &&
           check_outcome(inspection);
}

static bool check_every_view(struct inspection *inspection)
{
    int viewers = inspection->game->secrets ? inspection->game->seats : 0;
    for (int viewer = GG_NOBODY; viewer < viewers; viewer++)
        if (!check_observe(inspection, inspection->state, viewer, inspection->view) ||
            !check_looks(inspection, inspection->view))
            return false;
    return true;
}

static bool check_scores(const struct inspection *inspection)
{
    const struct game *game = inspection->game;
    witness_call(inspection->witness, "score");
    for (int seat = 0; seat < game->seats; seat++) {
        int score = game->calls->score(game->rules, inspection->state, seat);
        if (!check_repeated(inspection,
                            score == game->calls->score(game->rules, inspection->state, seat)))
            return false;
    }
    return true;
}

static bool check_to_the_end(struct inspection *inspection, uint64_t *moves)
{
    for (int played = 0; inspection->mover != GG_NOBODY; played++, ++*moves) {
        if (played == LONGEST_GAME) {
            witness_call(inspection->witness, "play");
            return witness_accuse(inspection->witness,
                                  _("the game has not ended after %d random moves"), played);
        }
        if (!check_every_view(inspection) ||
            !check_observe(inspection, inspection->state, inspection->mover, inspection->view) ||
            !check_moves(inspection) || !check_names(inspection) || !check_secrets(inspection) ||
            !check_play(inspection))
            return false;
    }
    return check_every_view(inspection) && check_scores(inspection);
}

bool check_game(const struct game *game, struct witness *witness, uint64_t seed, uint64_t games,
                uint64_t *moves)
{
    struct pool pool = {0};
    size_t state = game->shape.state_size;
    size_t view = game->shape.view_size;
    size_t list = (size_t)game->shape.max_moves * sizeof(gg_move);
    struct inspection inspection = {
        .game = game,
        .witness = witness,
        .random = seed,
        .state = guarded(&pool, state),
        .spare = {guarded(&pool, state), guarded(&pool, state)},
        .view = guarded(&pool, view),
        .spare_view = {guarded(&pool, view), guarded(&pool, view)},
        .moves = guarded(&pool, list),
        .spare_moves = guarded(&pool, list),
    };
    inspection.turn = (struct gg_turn){inspection.view, inspection.moves};
    bool sound = true;
    for (uint64_t number = 1; sound && number <= games; number++) {
        int first = game->shape.fixed_opener ? 0 : (int)((number - 1) % (uint64_t)game->seats);
        witness_begin_game(witness, number);
        sound = check_start(&inspection, first, seed_derive(seed, number, SEED_GAME)) &&
                check_to_the_end(&inspection, moves);
    }
    pool_free(&pool);
    return sound;
}
