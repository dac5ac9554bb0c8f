#include "games/gomoku/rules.h"
#include "rig.h"

#include <string.h>

static const struct {
    const char *options, *moves;
    int winner; /* GG_NOBODY while the game goes on */
} games[] = {
    {"", "K15 A1 L15 A2 M15 A3 N15 A4 O15", 0},
    {"", "H8 O1 A1 N2 A3 M3 A5 L4 A7 K5", 1},
    {"size=20", "T20 A1 S19 A2 R18 A3 Q17 A4 P16", 0},
    /* A row does not go on into the next. */
    {"size=20", "R1 A9 S1 A11 T1 A13 A2 A15 B2", GG_NOBODY},
    {"", "A1 A9 B1 A11 C1 A13 E1 A15 F1 C9 D1", 0},
    {"exact=yes", "A1 A9 B1 A11 C1 A13 E1 A15 F1 C9 D1", GG_NOBODY},
    /* Six across, and with the same stone five down. */
    {"exact=yes", "A1 A9 B1 A11 C1 A13 E1 A15 F1 C9 D2 C11 D3 C13 D4 C15 D5 E9 D1", 0},
};

START_TEST(games_end_as_they_should)
{
    struct rig *rig = rig_open(games[_i].options, 2);
    rig_play(rig, games[_i].moves);
    const struct state *state = rig->referee.state;
    ck_assert_int_eq(state->winner, games[_i].winner);
    ck_assert((rig->referee.mover == GG_NOBODY) == (games[_i].winner != GG_NOBODY));
    rig_close(rig);
}
END_TEST

START_TEST(cells_are_read_and_refused)
{
    struct rig *rig = rig_open("size=20", 2);
    ck_assert_str_eq(rig_read(rig, "20,20"), "T20");
    ck_assert_str_eq(rig_read(rig, "i 19"), "I19");
    ck_assert(strstr(rig_refusal(rig, "U1"), "from A to T, and rows from 1 to 20"));
    rig_play(rig, "T20");
    ck_assert(strstr(rig_refusal(rig, "20t"), "T20 is already taken"));
    rig_close(rig);
}
END_TEST

static bool can_force(const struct rules *rules, const struct state *state, struct gg_goal goal,
                      bool sifts)
{
    gg_move moves[FIVE_MAX_CELLS];
    bool attacks = state->position.mover == goal.seat;
    if (state->position.mover == GG_NOBODY || goal.moves == 0)
        return state->winner == goal.seat;
    int count = sifts ? gomoku_sieve.sift(rules, state, goal, moves)
                      : gomoku_game.moves(rules, state, moves);
    for (int i = 0; i < count; i++) {
        struct state next = *state;
        gomoku_game.play(rules, &next, moves[i]);
        if (can_force(rules, &next, (struct gg_goal){goal.seat, goal.moves - attacks}, sifts) ==
            attacks)
            return attacks;
    }
    return !attacks;
}

/* Random games, on boards that are small enough for trying every move. */
START_TEST(the_sieve_changes_no_result)
{
    struct rig *rig = rig_open(_i ? "size=7 exact=yes" : "size=6", 2);
    uint64_t random = 1;
    int wins = 0;
    for (int game = 0; game < 25; game++) {
        for (rig_restart(rig, 1); rig->referee.mover != GG_NOBODY;) {
            int count = referee_turn(&rig->referee)->count;
            struct gg_goal goal = {gg_random_below(&random, 2), count > 24   ? 2
                                                                : count > 12 ? 3
                                                                             : 4};
            bool is_won = can_force(rig->game.rules, rig->referee.state, goal, false);
            ck_assert(is_won == can_force(rig->game.rules, rig->referee.state, goal, true));
            wins += is_won;
            referee_play(&rig->referee, gg_random_below(&random, count));
        }
    }
    ck_assert_int_gt(wins, 25);
    rig_close(rig);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, games_end_as_they_should, 0, COUNT(games));
    tcase_add_test(tests, cells_are_read_and_refused);
    tcase_add_loop_test(tests, the_sieve_changes_no_result, 0, 2);
    add_ai_tests(tests);
    add_name_tests(tests);
}
