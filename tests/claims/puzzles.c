/*
 * gridgames puzzle GAME [KEY=VALUE]... --json | puzzles GAME [KEY=VALUE]...
 *
 * Checks each puzzle by plain minimax over the game's rules: every move is tried, in the game's own
 * order, and nothing is remembered. It prints how many were sound, or the first that is not.
 */
#include "referee/position.h"
#include "referee/referee.h"
#include "setup/plan.h"

#include <stdlib.h>

enum { DEEPEST = 64 };

static const struct game *game;
static int solver;
static void *states[DEEPEST + 1];
static gg_move *lists[DEEPEST];

static int play(int depth, gg_move move)
{
    memcpy(states[depth + 1], states[depth], game->shape.state_size);
    return game->calls->play(game->rules, states[depth + 1], move);
}

/* Whether the solver wins, with so many moves of its own left. */
static bool wins(int depth, int mover, int left)
{
    if (mover == GG_NOBODY)
        return game->calls->score(game->rules, states[depth], solver) >
               game->calls->score(game->rules, states[depth], 1 - solver);
    bool attacks = mover == solver;
    if ((attacks && left == 0) || depth == DEEPEST)
        return false;
    int count = game->calls->moves(game->rules, states[depth], lists[depth]);
    for (int i = 0; i < count; i++)
        if (wins(depth + 1, play(depth, lists[depth][i]), left - attacks) == attacks)
            return attacks;
    return !attacks;
}

static int index_in(const json_t *names, int depth, gg_move move)
{
    char name[GG_NAME_SIZE];
    game->calls->name(game->rules, states[depth], move, name);
    for (size_t i = 0; i < json_array_size(names); i++)
        if (strcmp(json_string_value(json_array_get(names, i)), name) == 0)
            return (int)i;
    return -1;
}

static const char *check_solutions(const json_t *solutions, int moves)
{
    int count = game->calls->moves(game->rules, states[0], lists[0]);
    size_t winning = 0;
    for (int i = 0; i < count; i++) {
        bool is_won = wins(1, play(0, lists[0][i]), moves - 1);
        if (is_won != (index_in(solutions, 0, lists[0][i]) >= 0))
            return is_won ? "a winning move is missing" : "a solution does not win";
        winning += is_won;
    }
    if (winning == 0 || winning != json_array_size(solutions) || 2 * winning >= (size_t)count)
        return "it has no solution, or too many";
    return wins(0, solver, moves - 1) ? "there is a quicker win" : NULL;
}

/* No defence may let the solver finish sooner than it must. */
static const char *check_line(const json_t *line, int left)
{
    int mover = solver;
    for (size_t i = 0; i < json_array_size(line) && mover != GG_NOBODY; i++) {
        json_t *only = json_pack("[O]", json_array_get(line, i));
        int index = game->calls->moves(game->rules, states[0], lists[0]) - 1;
        while (index >= 0 && index_in(only, 0, lists[0][index]) < 0)
            index--;
        json_decref(only);
        if (index < 0)
            return "its line has a move that is not legal";
        left -= mover == solver;
        mover = game->calls->play(game->rules, states[0], lists[0][index]);
        if (!wins(0, mover, left) || (left > 0 && wins(0, mover, left - 1)))
            return "its line is not the best play";
    }
    return mover == GG_NOBODY ? NULL : "its line stops early";
}

static const char *check(struct referee *referee, json_t *puzzle)
{
    const char *position;
    const char *seed;
    int moves;
    json_t *solutions;
    json_t *line;
    if (json_unpack(puzzle, "{ss ss si so so}", "position", &position, "seed", &seed, "moves",
                    &moves, "solutions", &solutions, "line", &line) != 0)
        return "a field is missing";
    referee_begin(referee, &(struct deal){strtoull(seed, NULL, 10), 1});
    if (!position_play(referee, position, false, &(struct position_fault){0}))
        return "its position is not legal";
    solver = referee->mover;
    memcpy(states[0], referee_turn(referee)->view, game->shape.state_size);
    const char *fault = check_solutions(solutions, moves);
    return fault ? fault : check_line(line, moves);
}

static bool check_all(struct pool *pool)
{
    struct referee referee;
    const char *fault = NULL;
    int sound = 0;
    for (int i = 0; i < DEEPEST; i++)
        lists[i] = pool_allocate(pool, (size_t)game->shape.max_moves, sizeof(gg_move));
    for (int i = 0; i <= DEEPEST; i++)
        states[i] = pool_allocate(pool, 1, game->shape.state_size);
    referee_init(&referee, game, true);
    for (json_t *puzzle; !fault && (puzzle = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL));) {
        fault = check(&referee, puzzle);
        sound += !fault;
        json_decref(puzzle);
    }
    printf("%d sound%s%s\n", sound, fault ? ", and then: " : "", fault ? fault : "");
    referee_free(&referee);
    return !fault;
}

int main(int argc, char **argv)
{
    struct installation installation;
    struct plan plan = {0};
    const char *settings[DEEPEST];
    struct request request = {PLAN_TRAINING, argv[1], {0, settings}};
    for (int i = 2; i < argc && i < DEEPEST; i++)
        settings[request.settings.count++] = argv[i];
    game = &plan.game;
    bool is_sound = installation_load(&installation, &(struct overrides){0}, NULL) && argc > 1 &&
                    plan_make(&plan, &installation, &request, NULL) && check_all(&plan.pool);
    plan_free(&plan);
    installation_free(&installation);
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
