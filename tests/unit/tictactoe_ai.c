#include "games/tictactoe/rules.h"
#include "table.h"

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
    /* Its own line is the fuller, and then the opponent's is. */
    {GG_LEVEL_HARD, 2, "size=5", "A1 A3 B1 C4 C1 E4", "D1 E1"},
    {GG_LEVEL_HARD, 2, "size=5", "A1 A3 B1 C4 C1", "D1 E1"},
};

START_TEST(levels_find_the_move)
{
    struct table *table = table_open(puzzles[_i].options, puzzles[_i].seats);
    table_play(table, puzzles[_i].moves);
    for (uint64_t seed = 0; seed < 5; seed++) {
        const char *move = table_ask_ai(table, puzzles[_i].level, seed);
        ck_assert_msg(strstr(puzzles[_i].good, move), "chose %s", move);
    }
    table_close(table);
}
END_TEST

void add_ai_tests(TCase *tests)
{
    tcase_add_loop_test(tests, levels_find_the_move, 0, COUNT(puzzles));
}
