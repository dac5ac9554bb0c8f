#include "five_in_a_row.h"

#include "common/effort.h"
#include "common/five/five.h"
#include "greedy.h"

#include <stdlib.h>

enum {
    SCOUTS_WORK = 400,
    OBVIOUS_IN_A_ROW = 3, /* before it sets traps */
    MOST_CANDIDATES = 6,
    MOST_DOUBTED = 2, /* traps that the engine checks, for one move */
    TRIALS = 4
};

struct five_in_a_row {
    const struct rules *rules;
    struct five *engine;
    struct five *scout; /* far quicker, for the trial games */
    uint64_t random;
    struct state expected; /* after its latest move */
    int obvious_moves;     /* that the opponent has made in a row */
};

struct five_in_a_row *five_in_a_row_open(const struct rules *rules, int effort)
{
    struct five_in_a_row *player = calloc(1, sizeof *player);
    if (!player)
        return NULL;
    player->rules = rules;
    player->engine = five_open(rules->size, false, work_at_effort(FIVE_EXPERT_WORK, effort));
    player->scout = five_open(rules->size, false, SCOUTS_WORK);
    if (player->engine && player->scout)
        return player;
    five_in_a_row_close(player);
    return NULL;
}

void five_in_a_row_close(struct five_in_a_row *player)
{
    if (!player)
        return;
    five_close(player->engine);
    five_close(player->scout);
    free(player);
}

void five_in_a_row_begin(struct five_in_a_row *player, uint64_t seed)
{
    five_begin(player->engine, seed);
    player->random = seed;
    player->expected = (struct state){0};
    player->obvious_moves = 0;
}

/* ---- The engine's answers ---- */

static struct five_position position_of(const struct state *state)
{
    struct five_position position = {state->mover};
    for (int seat = 0; seat < 2; seat++)
        for (struct bits marks = state->marks[seat]; bits_any(marks);)
            position.stones[five_cell(cell_point(bits_take(&marks)))] = (uint8_t)(1 + seat);
    return position;
}

static struct choice ask(struct five *five, const struct state *state)
{
    struct five_position position = position_of(state);
    struct choice choice = five_choose(five, &position);
    choice.cell = cell_at(five_point(choice.cell));
    return choice;
}

/* For the best of some cells. */
static struct gg_forecast foresee(struct five *five, const struct state *state, struct bits some)
{
    struct five_position position = position_of(state);
    struct gg_forecast forecast;
    gg_move cells[BOARD_CELLS];
    int count = 0;
    while (bits_any(some))
        cells[count++] = five_cell(cell_point(bits_take(&some)));
    five_forecast(five, &position, cells, count, &forecast);
    for (int i = 0; i < forecast.length; i++)
        forecast.line[i] = cell_at(five_point(forecast.line[i]));
    return forecast;
}

struct choice five_in_a_row_choose(struct five_in_a_row *player, const struct state *state)
{
    return ask(player->engine, state);
}

enum gg_worth five_in_a_row_judge_move(struct five_in_a_row *player, const struct state *state,
                                       int cell)
{
    struct five_position position = position_of(state);
    return five_judge_move(player->engine, &position, five_cell(cell_point(cell)));
}

void five_in_a_row_forecast(struct five_in_a_row *player, const struct gg_turn *turn,
                            struct gg_forecast *forecast)
{
    struct bits some = {0};
    for (int i = 0; i < turn->count; i++)
        bits_add(&some, turn->moves[i]);
    *forecast = foresee(player->engine, turn->view, some);
}

/* ---- Traps ---- */

static int count_wins(struct five_in_a_row *player, const struct state *state, int cell)
{
    const struct rules *rules = player->rules;
    int wins = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct state game = *state;
        five_begin(player->scout, gg_random(&player->random));
        int mover = tictactoe_game.play(rules, &game, cell);
        while (mover != GG_NOBODY && rules_can_be_won(rules, &game))
            mover = tictactoe_game.play(rules, &game,
                                        mover == state->mover
                                            ? ask(player->scout, &game).cell
                                            : greedy_hard(rules, &game, &player->random));
        wins += game.winner == state->mover;
    }
    return wins;
}

/* A trap may cost a little of the chances, in case the opponent sees through it. */
static int find_trap(struct five_in_a_row *player, const struct state *state, int best)
{
    const double share_kept = 0.84;
    double least = -1;
    int most_wins = count_wins(player, state, best);
    struct bits left = bits_without(state->empty, bits_of(best));
    for (int tried = 0, doubted = 0; tried < MOST_CANDIDATES && doubted < MOST_DOUBTED &&
                                     2 * most_wins <= TRIALS && bits_any(left);
         tried++) {
        int cell = foresee(player->scout, state, left).line[0];
        int wins = count_wins(player, state, cell);
        left = bits_without(left, bits_of(cell));
        if (wins <= most_wins)
            continue;
        least =
            least < 0 ? foresee(player->engine, state, bits_of(best)).expected * share_kept : least;
        if (foresee(player->engine, state, bits_of(cell)).expected < least) {
            doubted++;
            continue;
        }
        best = cell;
        most_wins = wins;
    }
    return best;
}

/* The position may not follow from the last one, as after an undo. A block tells nothing. */
static void watch_opponent(struct five_in_a_row *player, const struct state *state)
{
    const struct state *before = &player->expected;
    struct bits move = bits_without(before->empty, state->empty);
    bool follows =
        bits_count(move) == 1 && bits_count(before->empty) == bits_count(state->empty) + 1;
    if (!follows || !bits_any(bits_and(move, greedy_obvious(player->rules, before))))
        player->obvious_moves = 0;
    else if (!bits_any(greedy_wins(player->rules, before, state->mover)))
        player->obvious_moves++;
}

int five_in_a_row_commit(struct five_in_a_row *player, const struct state *state,
                         struct choice choice)
{
    watch_opponent(player, state);
    bool is_free = choice.worth == GG_WORTH_UNKNOWN && choice.reason != REASON_BLOCKS;
    int cell = is_free && player->obvious_moves >= OBVIOUS_IN_A_ROW
                   ? find_trap(player, state, choice.cell)
                   : choice.cell;
    player->expected = *state;
    tictactoe_game.play(player->rules, &player->expected, cell);
    return cell;
}
