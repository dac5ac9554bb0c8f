/* The engine, against the game's own rules, which share no code with it. */
#include "common/five/search.h"
#include "games/gomoku/rules.h"
#include "rig.h"

#include <stdlib.h>
#include <string.h>

static bool is_empty(const struct rules *rules, const struct state *state, int cell)
{
    return point_on_board(five_point(cell), rules->size) && !state->position.stones[cell];
}

/* Mostly along lines of the mover's own, so that there are many threats. Never a winning move. */
static int random_move(const struct rules *rules, const struct state *state, uint64_t *random)
{
    gg_move moves[FIVE_MAX_CELLS];
    int count = gomoku_game.moves(rules, state, moves);
    int best = NO_CELL;
    int longest = 0;
    for (int tries = 0; tries < 6; tries++) {
        int cell = moves[gg_random_below(random, count)];
        int length = rules_chain(state, state->position.mover, cell, tries % ALL_AXES).length;
        if (length > longest && !rules_wins_at(rules, state, state->position.mover, cell)) {
            longest = length;
            best = cell;
        }
    }
    return best;
}

static struct state empty_state(const struct rules *rules)
{
    struct state state = {0};
    gomoku_game.start(rules, &state, 0, 0);
    return state;
}

/* The cells that would win for the seat only once it had a stone on this one. */
static int count_fours(const struct rules *rules, struct state state, int seat, int cell)
{
    int count = 0;
    state.position.stones[cell] = (uint8_t)(1 + seat);
    for (int axis = 0; axis < ALL_AXES; axis++)
        for (int steps = 1 - FIVE; steps < FIVE; steps++) {
            struct gg_point point = point_along(five_point(cell), AXES[axis], steps);
            if (!point_on_board(point, rules->size) || state.position.stones[five_cell(point)])
                continue;
            struct chain joined = rules_chain(&state, seat, five_cell(point), axis);
            int before = 0;
            while (before < joined.length &&
                   five_cell(point_along(joined.first, AXES[axis], before)) != cell)
                before++;

            count += before < joined.length && rules_is_winning(rules, joined);
        }
    return count;
}

static void compare_threats(const struct rules *rules, const struct state *state,
                            const struct board *board, int seat)
{
    int listed = 0;
    for (int cell = 0; cell < FIVE_MAX_CELLS; cell++) {
        if (!is_empty(rules, state, cell))
            continue;
        int threat = board_threat(board, seat, board_cell(five_point(cell)));
        bool wins = rules_wins_at(rules, state, seat, cell);
        if (wins != (threat >= THREAT_FIVE) ||
            (!wins && threat / THREAT_FOUR != count_fours(rules, *state, seat, cell)))
            ck_abort_msg("cell %d has the threat %d", cell, threat);
        listed += threat >= THREAT_FOUR;
    }
    if (board_fours(board, seat)->count != listed)
        ck_abort_msg("the list of fours is wrong");
}

static struct searcher *open_searcher(const struct rules *rules, const struct weights *weights)
{
    struct searcher *searcher = must(aligned_alloc(_Alignof(struct searcher), sizeof *searcher));
    ck_assert(searcher_init(searcher, weights, rules->size, rules->exact, 10000));
    return searcher;
}

static void close_searcher(struct searcher *searcher)
{
    searcher_free(searcher);
    free(searcher);
}

/* `fresh` takes the stones in another order, and uses no vector instructions. */
static void compare_networks(struct searcher *followed, struct searcher *fresh, int seat)
{
    const struct board *board = &followed->board;
    uint16_t cells[FIVE_MAX_CELLS];
    int32_t merits[2][FIVE_MAX_CELLS];
    int count = 0;
    searcher_clear_board(fresh);
    fresh->network.has_avx2 = false;
    for (int i = 0; i < board_area(board); i++)
        if (board->owner[board->cells[i]] == EMPTY)
            cells[count++] = board->cells[i];
        else
            board_place(&fresh->board, board->owner[board->cells[i]], board->cells[i]);
    network_policy(&followed->network, seat, cells, count, merits[0]);
    network_policy(&fresh->network, seat, cells, count, merits[1]);
    ck_assert_mem_eq(merits[0], merits[1], (size_t)count * sizeof **merits);
    ck_assert_int_eq(network_value(&followed->network, seat), network_value(&fresh->network, seat));
}

static const struct rules boards[] = {{5}, {9}, {9, true}, {15, true}, {20}};

START_TEST(patterns_and_sums_follow_stones_that_come_and_go)
{
    const struct rules *rules = &boards[_i];
    struct searcher *searcher = open_searcher(rules, &five_weights);
    struct searcher *fresh = open_searcher(rules, &five_weights);
    struct state *states = must(calloc(1 + FIVE_MAX_CELLS, sizeof *states));
    struct state *state = states;
    uint64_t random = 1;
    *state = empty_state(rules);
    for (int step = 0; step < 500; step++) {
        int cell = state->played + 1 < rules->size * rules->size
                       ? random_move(rules, state, &random)
                       : NO_CELL;
        if (cell == NO_CELL || (state > states && gg_random_below(&random, 4) == 0)) {
            state--;
            board_take_back(&searcher->board);
            network_take_back(&searcher->network);
        } else {
            board_place(&searcher->board, state->position.mover, board_cell(five_point(cell)));
            state[1] = state[0];
            gomoku_game.play(rules, ++state, cell);
        }
        compare_threats(rules, state, &searcher->board, step % 2);
        if (gg_random_below(&random, 3) == 0)
            compare_networks(searcher, fresh, state->position.mover);
    }
    free(states);
    close_searcher(searcher);
    close_searcher(fresh);
}
END_TEST

static int find_five(const struct rules *rules, const struct state *state, int seat)
{
    for (int row = 0; row < rules->size; row++)
        for (int cell = row * FIVE_MAX_SIZE; cell < row * FIVE_MAX_SIZE + rules->size; cell++)
            if (!state->position.stones[cell] && rules_wins_at(rules, state, seat, cell))
                return cell;
    return NO_CELL;
}

/* Whether the seat wins within so many stones of either's, by trying every line of play. */
static bool wins_within(const struct rules *rules, const struct state *state, int seat, int stones)
{
    if (state->position.mover == GG_NOBODY || stones <= 0)
        return state->winner == seat;
    gg_move moves[FIVE_MAX_CELLS];
    int count = gomoku_game.moves(rules, state, moves);
    bool is_to_move = state->position.mover == seat;
    int urgent = find_five(rules, state, state->position.mover);
    urgent = urgent == NO_CELL ? find_five(rules, state, 1 - state->position.mover) : urgent;
    if (urgent != NO_CELL) {
        moves[0] = urgent;
        count = 1;
    }
    for (int i = 0; i < count; i++) {
        struct state next = *state;
        gomoku_game.play(rules, &next, moves[i]);
        if (wins_within(rules, &next, seat, stones - 1) == is_to_move)
            return is_to_move;
    }
    return !is_to_move;
}

static enum gg_worth solve(const struct rules *rules, const struct state *state, int seat)
{
    if (wins_within(rules, state, seat, FIVE_MAX_CELLS))
        return GG_WORTH_WIN;
    return wins_within(rules, state, 1 - seat, FIVE_MAX_CELLS) ? GG_WORTH_LOSS : GG_WORTH_DRAW;
}

/* A quiet position with few empty cells. */
static struct state random_endgame(const struct rules *rules, int empty, uint64_t *random)
{
    struct state state = empty_state(rules);
    for (int failures = 0; state.played < rules->size * rules->size - empty;) {
        struct state next = state;
        int cell = random_move(rules, &state, random);
        if (cell != NO_CELL)
            gomoku_game.play(rules, &next, cell);
        if (cell != NO_CELL && find_five(rules, &next, state.position.mover) == NO_CELL)
            state = next;
        else if (++failures % 50 == 0)
            state = empty_state(rules);
    }
    return state;
}

static void check_choice(const struct rules *rules, const struct state *state, struct choice choice)
{
    int seat = state->position.mover;
    struct state next = *state;
    gomoku_game.play(rules, &next, choice.cell);
    ck_assert_int_eq(choice.worth, solve(rules, state, seat));
    ck_assert_int_eq(choice.worth, solve(rules, &next, seat));
    if (choice.reason == REASON_FORCES)
        ck_assert(wins_within(rules, &next, seat, 2 * (choice.moves - 1)));
}

START_TEST(what_is_proved_is_true)
{
    enum { POSITIONS = 150, EMPTY_CELLS = 9 };
    const struct rules *rules = &(struct rules){7, _i};
    struct five *five = must(five_open(rules->size, rules->exact, 20000));
    uint64_t random = 2;
    int proved[GG_WORTH_WIN + 1] = {0};
    for (int i = 0; i < POSITIONS; i++) {
        struct state state = random_endgame(rules, EMPTY_CELLS, &random);
        five_begin(five, random);
        struct choice choice = five_judge(five, &state.position);
        proved[choice.worth]++;
        if (choice.worth != GG_WORTH_UNKNOWN)
            check_choice(rules, &state, choice);
        int cell = random_move(rules, &state, &random);
        enum gg_worth worth = five_judge_move(five, &state.position, cell);
        int seat = state.position.mover;
        gomoku_game.play(rules, &state, cell);
        proved[worth]++;
        if (worth != GG_WORTH_UNKNOWN)
            ck_assert_int_eq(worth, solve(rules, &state, seat));
    }
    for (enum gg_worth worth = GG_WORTH_LOSS; worth <= GG_WORTH_WIN; worth++)
        ck_assert_int_gt(proved[worth], 5);
    five_close(five);
}
END_TEST

/* With no weights and little depth, the only defence is often among the moves that are left out. */
START_TEST(a_proof_does_not_rest_on_the_network)
{
    enum { POSITIONS = 300, EMPTY_CELLS = 24, MOST_STONES = 6 };
    static const struct weights none;
    const struct rules *rules = &(struct rules){7, _i};
    struct searcher *searcher = open_searcher(rules, &none);
    uint64_t random = 3;
    int checked = 0;
    for (int i = 0; i < POSITIONS; i++) {
        struct state state = random_endgame(rules, EMPTY_CELLS, &random);
        int seat = state.position.mover;
        searcher_begin(searcher, random);
        searcher_clear_board(searcher);
        searcher_start(searcher, INT32_MAX); /* so the position is no root, which is spared cuts */
        for (int cell = 0; cell < FIVE_MAX_CELLS; cell++)
            if (state.position.stones[cell])
                board_place(&searcher->board, state.position.stones[cell] - 1,
                            board_cell(five_point(cell)));
        int score = search_position(searcher, seat, 1, -SCORE_WON, SCORE_WON);
        int stones = SCORE_WON - abs(score) - state.played;
        if (stones > MOST_STONES)
            continue;
        ck_assert(wins_within(rules, &state, score > 0 ? seat : 1 - seat, stones));
        checked++;
    }
    ck_assert_int_gt(checked, 20);
    close_searcher(searcher);
}
END_TEST

static const struct {
    enum gg_level level;
    const char *options, *moves, *good;
} puzzles[] = {
    {GG_LEVEL_EASY, "", "A1 A9 B1 B9 C1 C9 D1 D9", "E1"},
    {GG_LEVEL_EASY, "", "A1 A9 B1 B9 C1 C9 D1", "E1"},
    {GG_LEVEL_HARD, "", "G8 A1 H8 O1 I8", "F8 J8"},
    {GG_LEVEL_HARD, "size=20", "P20 A1 Q20 T1 R20 A20", "O20 S20"},
    /* D1 would make six, so it neither wins nor needs a block. */
    {GG_LEVEL_EASY, "exact=yes", "A1 A9 B1 B9 C1 C9 E1 O15 F1 D9", "E9"},
    {GG_LEVEL_HARD, "exact=yes", "A1 A9 B1 B9 C1 C9 E1 O15 F1 D9", "E9"},
    {GG_LEVEL_EXPERT, "exact=yes", "A1 G9 B1 H9 C1 I9 E1 O15 F1", "F9 J9"},
};

START_TEST(levels_find_the_move)
{
    struct rig *rig = rig_open(puzzles[_i].options, 2);
    rig_play(rig, puzzles[_i].moves);
    for (uint64_t seed = 0; seed < 5; seed++) {
        const char *move = rig_ask_ai(rig, puzzles[_i].level, seed);
        ck_assert_msg(strstr(puzzles[_i].good, move), "chose %s", move);
    }
    rig_close(rig);
}
END_TEST

void add_ai_tests(TCase *tests)
{
    tcase_add_loop_test(tests, patterns_and_sums_follow_stones_that_come_and_go, 0, COUNT(boards));
    tcase_add_loop_test(tests, what_is_proved_is_true, 0, 2);
    tcase_add_loop_test(tests, a_proof_does_not_rest_on_the_network, 0, 2);
    tcase_add_loop_test(tests, levels_find_the_move, 0, COUNT(puzzles));
}
