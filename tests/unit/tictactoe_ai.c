#include "games/tictactoe/rules.h"
#include "rig.h"

#include <string.h>

static const struct {
    enum gg_level level;
    int seats;
    const char *options, *moves, *good;
} puzzles[] = {
    {GG_LEVEL_EASY, 2, "", "A1 B1 A2 B2", "A3"},
    {GG_LEVEL_HARD, 2, "", "A1 B1 A2 B2", "A3"}, /* a win comes before a block */
    {GG_LEVEL_HARD, 2, "", "A1 B2 A2", "A3"},
    /* Both opponents threaten: the next one to move is the one to stop. */
    {GG_LEVEL_HARD, 3, "size=5 line=3", "C3 A1 E5 E2 B1 D5", "C1"},
    {GG_LEVEL_HARD, 3, "size=5 line=3", "C3 A1 E5 E2 A5 D5", "C5"},
    {GG_LEVEL_EXPERT, 3, "size=5 line=3", "C3 A1 E5 E2 B1 D5", "C1"},
    {GG_LEVEL_EXPERT, 3, "size=5 line=3", "C3 A1 E5 E2 A5 D5", "C5"},
    /* After a centre opening, only its diagonal neighbours hold. */
    {GG_LEVEL_EXPERT, 2, "size=5 line=4", "C3", "B2 D2 B4 D4"},
    /* Its own line is the fuller, and then the opponent's is. */
    {GG_LEVEL_HARD, 2, "size=5", "A1 A3 B1 C4 C1 E4", "D1 E1"},
    {GG_LEVEL_HARD, 2, "size=5", "A1 A3 B1 C4 C1", "D1 E1"},
};

START_TEST(levels_find_the_move)
{
    struct rig *rig = rig_open(puzzles[_i].options, puzzles[_i].seats);
    rig_play(rig, puzzles[_i].moves);
    for (uint64_t seed = 0; seed < 5; seed++) {
        const char *move = rig_ask_ai(rig, puzzles[_i].level, seed);
        ck_assert_msg(strstr(puzzles[_i].good, move), "chose %s", move);
    }
    rig_close(rig);
}
END_TEST

/* A solver that shares nothing with the expert: the result for the mover with best play, as the
   empty cells left at the end plus one, negative for a loss and 0 for a draw. Sizes up to 4. */
static int8_t solved[43046721];

static int key_of(const struct rules *rules, const struct state *state)
{
    int key = 0;
    for (struct bits cells = rules->board; bits_any(cells);) {
        int cell = bits_take(&cells);
        key = 3 * key + bits_has(state->marks[0], cell) + 2 * bits_has(state->marks[1], cell);
    }
    return key;
}

static int solve(const struct rules *rules, const struct state *state);

static int value_of(const struct rules *rules, struct state state, int cell)
{
    if (tictactoe_game.play(rules, &state, cell) != GG_NOBODY)
        return -solve(rules, &state);
    return state.winner == GG_NOBODY ? 0 : bits_count(state.empty) + 1;
}

static int solve(const struct rules *rules, const struct state *state)
{
    enum { OFFSET = 50 };
    int8_t *known = &solved[key_of(rules, state)];
    if (!*known) {
        int best = -OFFSET;
        for (struct bits cells = state->empty;
             bits_any(cells) && best < bits_count(state->empty);) {
            int value = value_of(rules, *state, bits_take(&cells));
            best = value > best ? value : best;
        }
        *known = (int8_t)(best + OFFSET);
    }
    return *known - OFFSET;
}

struct trial {
    const struct rules *rules;
    const struct gg_expert *calls;
    void *expert;
    int seat;
    bool must_win, must_be_quickest;
    uint8_t *seen; /* by key_of(), or NULL */
    long games;
};

/* The expert against every line of play. */
static void try_every_line(struct trial *trial, struct state state)
{
    const struct rules *rules = trial->rules;
    if (state.mover == trial->seat) {
        int cell = trial->calls->choose(trial->expert, &(struct gg_turn){.view = &state}, NULL);
        if (trial->must_be_quickest && solve(rules, &state) > 0 &&
            value_of(rules, state, cell) != solve(rules, &state))
            ck_abort_msg("it missed the quickest win");
        tictactoe_game.play(rules, &state, cell);
    }
    if (state.mover == GG_NOBODY) {
        trial->games++;
        if (state.winner != trial->seat && (trial->must_win || state.winner != GG_NOBODY))
            ck_abort_msg("it gave the game away");
        return;
    }
    for (struct bits cells = state.empty; bits_any(cells);) {
        struct state next = state;
        tictactoe_game.play(rules, &next, bits_take(&cells));
        if (!trial->seen || !trial->seen[key_of(rules, &next)]++)
            try_every_line(trial, next);
    }
}

static const struct {
    const char *options;
    int seat;
    bool must_win;
} solved_boards[] = {
    {"size=3", 0, false},        {"size=3", 1, false},       {"size=4", 0, false},
    {"size=4", 1, false},        {"size=4 line=3", 0, true}, {"size=5 line=3", 0, true},
    {"size=10 line=3", 0, true},
};

START_TEST(the_expert_holds_against_every_line_of_play)
{
    static uint8_t seen[sizeof solved];
    struct rig *rig = rig_open(solved_boards[_i].options, 2);
    const struct rules *rules = rig->game.rules;
    struct trial trial = {rules,
                          GG_PLUGIN.get(GG_EXPERT),
                          NULL,
                          solved_boards[_i].seat,
                          solved_boards[_i].must_win,
                          rules->size <= 4,
                          rules->size <= 4 ? seen : NULL};
    trial.expert = trial.calls->open(rules, GG_LEVEL_EXPERT, 0);
    trial.calls->begin(trial.expert, &(struct gg_seating){trial.seat, 1, 7});
    try_every_line(&trial, *(const struct state *)rig->referee.state);
    ck_assert_int_gt(trial.games, 20);
    trial.calls->close(trial.expert);
    rig_close(rig);
}
END_TEST

void add_ai_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_expert_holds_against_every_line_of_play, 0,
                        COUNT(solved_boards));
    tcase_add_loop_test(tests, levels_find_the_move, 0, COUNT(puzzles));
}
