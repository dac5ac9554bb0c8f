#include "games/tictactoe/rules.h"
#include "rig.h"

#include <string.h>

struct census {
    int results[3]; /* drawn, won by the first, won by the second */
    int positions;
    bool seen[19683];
};

static void count_games(const struct game *game, struct state state, int key, struct census *census)
{
    static const int powers[] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
    census->positions += !census->seen[key];
    census->seen[key] = true;
    if (state.mover == GG_NOBODY) {
        census->results[state.winner + 1]++;
        return;
    }
    gg_move moves[9];
    for (int i = game->calls->moves(game->rules, &state, moves); i-- > 0;) {
        struct state next = state;
        game->calls->play(game->rules, &next, moves[i]);
        int place = powers[moves[i] / BOARD_SIDE * 3 + moves[i] % BOARD_SIDE];
        count_games(game, next, key + place * (state.mover + 1), census);
    }
}

START_TEST(the_small_board_has_its_known_games)
{
    static struct census census;
    struct rig *rig = rig_open("", 2);
    count_games(&rig->game, *(const struct state *)rig->referee.state, 0, &census);
    ck_assert_int_eq(census.results[0], 46080);
    ck_assert_int_eq(census.results[1], 131184);
    ck_assert_int_eq(census.results[2], 77904);
    ck_assert_int_eq(census.positions, 5478);
    rig_close(rig);
}
END_TEST

static const struct {
    const char *options;
    int seats;
    const char *moves;
    int winner;
} games[] = {
    {"", 2, "A1 B1 A2 B2 A3", 0},
    {"", 2, "A1 C1 A2 B2 C3 A3", 1},
    {"", 2, "A1 B1 C1 B2 A2 A3 C2 C3 B3", GG_NOBODY},
    {"size=4", 2, "A1 A2 B1 B2 C1 C2 D1", 0},
    {"size=5 line=3", 2, "A1 A5 B1 B5 D1 D5 E1 E5 C1", 0}, /* a longer run */
    {"size=10 line=3", 2, "J8 A1 I9 A2 H10", 0},
    {"size=10 line=3", 2, "I1 E5 J1 E6 A2 E7", 1}, /* no line wraps round the edge */
    {"", 3, "A1 A2 A3 B2 B1 B3 C2 C1 C3", 2},
};

START_TEST(games_end_as_they_should)
{
    struct rig *rig = rig_open(games[_i].options, games[_i].seats);
    rig_play(rig, games[_i].moves);
    ck_assert_int_eq(rig->referee.result.end, END_RULES);
    ck_assert_int_eq(result_winner(&rig->referee.result, games[_i].seats), games[_i].winner);
    rig_close(rig);
}
END_TEST

START_TEST(every_size_and_line_has_all_its_lines)
{
    int size = _i;
    for (int line = 3; line <= size; line++) {
        char options[40];
        snprintf(options, sizeof options, "size=%d line=%d", size, line);
        struct rig *rig = rig_open(options, 2);
        int starts = size - line + 1;
        ck_assert_int_eq(((const struct rules *)rig->game.rules)->line_count,
                         2 * starts * (size + starts));
        rig_close(rig);
    }
}
END_TEST

static const char *const spellings[] = {"C2",     "c2",     "c 2", "2c",   "3,2",    "3 2",
                                        "(3, 2)", "  C2\t", "c,2", "Ｃ２", "３、２", "03,02"};

START_TEST(cells_are_read_as_people_type_them)
{
    struct rig *rig = rig_open("", 2);
    ck_assert_str_eq(rig_read(rig, spellings[_i]), "C2");
    rig_close(rig);
}
END_TEST

static const struct {
    const char *text, *cause;
} mistakes[] = {
    {"A1", "already taken"},  {"D1", "off the board"},
    {"0,1", "off the board"}, {"a99999999999999999999", "off the board"},
    {"", "not a cell"},       {"32", "not a cell"},
    {"B2x", "not a cell"},    {"b c", "not a cell"},
    {"\xff", "not a cell"},   {"-1,2", "not a cell"},
};

START_TEST(mistakes_get_their_cause)
{
    struct rig *rig = rig_open("", 2);
    rig_play(rig, "A1");
    ck_assert_ptr_nonnull(strstr(rig_refusal(rig, mistakes[_i].text), mistakes[_i].cause));
    rig_close(rig);
}
END_TEST

START_TEST(a_dead_board_is_noticed)
{
    struct rig *rig = rig_open("", 2);
    rig_play(rig, "A1 B1 C1 B2 A2 A3");
    ck_assert(rules_can_be_won(rig->game.rules, rig->referee.state));
    rig_play(rig, "B3 C2");
    ck_assert(!rules_can_be_won(rig->game.rules, rig->referee.state));
    rig_close(rig);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_small_board_has_its_known_games);
    tcase_add_loop_test(tests, games_end_as_they_should, 0, COUNT(games));
    tcase_add_loop_test(tests, every_size_and_line_has_all_its_lines, 3, 11);
    tcase_add_loop_test(tests, cells_are_read_as_people_type_them, 0, COUNT(spellings));
    tcase_add_loop_test(tests, mistakes_get_their_cause, 0, COUNT(mistakes));
    tcase_add_test(tests, a_dead_board_is_noticed);
    add_ai_tests(tests);
    add_name_tests(tests);
}
