#include "games/battleship/battleship.h"
#include "rig.h"

#include <stdlib.h>
#include <string.h>

#define FLEETS "A1-C1 A2-D2 A5-C5 E1-E4 "

static long count_fleets(const struct game *game, const struct state *state, int ships_left)
{
    struct view view;
    gg_move moves[MAX_LOCATIONS_A_SHIP];
    game->secrets->observe(game->rules, state, 0, &view);
    int count = game->calls->moves(game->rules, &view, moves);
    long fleets = ships_left == 1 ? count : 0;
    for (int i = 0; ships_left > 1 && i < count; i++) {
        struct state next = *state;
        game->calls->play(game->rules, &next, moves[i]);
        fleets += count_fleets(game, &next, ships_left - 1);
    }
    return fleets;
}

static const struct {
    const char *options;
    long fleets;
} counts[] = {
    {"diagonal=no", 396},
    {"", 764},
    {"size=10 ships=5,4 diagonal=no", 14400},
    {"size=10 ships=5,4,3 diagonal=no", 1850736},
    {"size=6 ships=4,3,2 diagonal=no", 53624},
    {"size=4 ships=3,2 diagonal=no", 264},
    {"size=3 ships=3,3,3", 12},
    {"size=3 ships=1,1,1,1 touch=no", 24},
};

START_TEST(fleets_number_as_known)
{
    struct rig *rig = rig_open(counts[_i].options, 2);
    const struct rules *rules = rig->game.rules;
    ck_assert_int_eq(count_fleets(&rig->game, rig->referee.state, rules->ships), counts[_i].fleets);
    rig_close(rig);
}
END_TEST

START_TEST(shots_miss_hit_and_sink)
{
    struct rig *rig = rig_open("hint=0", 2);
    ck_assert_str_eq(rig_play(rig, FLEETS "A1"), "miss");
    ck_assert_str_eq(rig_play(rig, "A1"), "hit");
    ck_assert_ptr_nonnull(strstr(rig_refusal(rig, "A1"), "already shot"));
    ck_assert_str_eq(rig_play(rig, "A5 C1 B5 B1"), "sink 3");
    ck_assert_str_eq(rig_play(rig, "C5 A2 E1 B2 E2 C2 E3 D2"), "sink 4");
    ck_assert_int_eq(result_winner(&rig->referee.result, 2), 1);
    rig_close(rig);
}
END_TEST

START_TEST(hints_follow_three_misses_and_do_not_repeat)
{
    struct rig *rig = rig_open("", 2);
    for (uint64_t seed = 0; seed < 30; seed++) {
        rig_restart(rig, seed);
        /* Seat 0 misses throughout. Seat 1 misses twice, hits, and so starts its count again. */
        ck_assert_str_eq(rig_play(rig, FLEETS "A1 A3 B1 B3"), "miss");
        char first[GG_OUTCOME_SIZE];
        snprintf(first, sizeof first, "%s", rig_play(rig, "C1"));
        ck_assert_str_eq(rig_play(rig, "A1 D1 C3"), "miss");
        ck_assert_str_eq(rig_play(rig, "A2"), "miss");
        const char *second = rig_play(rig, "D3 B2");
        ck_assert_str_ne(first, second);
        for (int i = 0; i < 2; i++) {
            const char *outcome = i ? second : first;
            ck_assert_mem_eq(outcome, "miss hint ", 10);
            ck_assert_ptr_nonnull(strstr("A5 B5 C5 E1 E2 E3 E4", outcome + 10));
        }
    }
    rig_close(rig);
}
END_TEST

static const struct {
    const char *options, *shots;
    int next;
} turns[] = {
    {"turn=single", "A5", 1},
    {"turn=again", "A5", 0},
    {"turn=again", "A5 B5 C5", 0},
    {"turn=again", "A5 A1", 1},
    {"turn=salvo", "A1", 0},
    {"turn=salvo", "A1 B1", 1},
    {"turn=salvo", "A5 B5 A1 B1 C5 D5 E5", 0}, /* with one ship afloat, one shot */
};

START_TEST(turns_pass_by_the_rule)
{
    struct rig *rig = rig_open(turns[_i].options, 2);
    rig_play(rig, FLEETS);
    rig_play(rig, turns[_i].shots);
    ck_assert_int_eq(rig->referee.mover, turns[_i].next);
    rig_close(rig);
}
END_TEST

static const struct {
    const char *typed, *name;
} placements[] = {
    {"c1-a1", "A1-C1"},      {"a1 c1", "A1-C1"},
    {"a1 right", "A1-C1"},   {"A1 down", "A1-A3"},
    {"c3 up left", "A1-C3"}, {"a3 c1", "C1-A3"},
    {"1,1 3,1", "A1-C1"},    {"(1, 1)-(1, 3)", "A1-A3"},
    {"a1 to c1", "A1-C1"},   {"c1 down-left", "C1-A3"},
    {"a1c1", "A1-C1"},       {"a1 v", "A1-A3"},
    {"Ａ１ーＣ１", "A1-C1"}, {"a1 ne", ""},
    {"a1 up down", ""},
};

START_TEST(placements_are_read_as_people_type_them)
{
    struct rig *rig = rig_open("", 2);
    ck_assert_str_eq(rig_read(rig, placements[_i].typed), placements[_i].name);
    rig_close(rig);
}
END_TEST

static const struct {
    const char *options, *before, *typed, *cause;
} mistakes[] = {
    {"", "", "A1-D1", "length 4, but this one has length 3"},
    {"", "", "A1-C2", "not in line"},
    {"", "", "D1 right", "off the board"},
    {"", "", "A1", "both ends"},
    {"diagonal=no", "", "A1-C3", "diagonally"},
    {"", "A1-C1", "B1-B4", "overlap your ship at B1"},
    {"touch=no", "A1-C1", "D2-D5", "may not touch"},
    {"size=3 ships=3,3", "", "A1-C3", "too little room"},
};

START_TEST(bad_placements_get_their_cause)
{
    struct rig *rig = rig_open(mistakes[_i].options, 2);
    rig_play(rig, mistakes[_i].before);
    ck_assert_ptr_nonnull(strstr(rig_refusal(rig, mistakes[_i].typed), mistakes[_i].cause));
    rig_close(rig);
}
END_TEST

START_TEST(diagonal_ships_may_cross_between_cells)
{
    struct rig *rig = rig_open("", 2);
    rig_play(rig, "A1-C3");
    ck_assert_str_eq(rig_read(rig, "D1-A4"), "D1-A4");
    rig_close(rig);
}
END_TEST

static const char *const impossible[] = {
    "size=3", "size=3 ships=3,3,3,1", "size=3 ships=3,3,1 touch=no",
    "size=10 ships=9,9,9,9,9,9,9,9,9,9 touch=no", "ships=1,1,1,1,1,1,1,1,1,1,1"};

START_TEST(fleets_that_cannot_fit_are_refused)
{
    ck_assert_ptr_null(rig_try(impossible[_i], 2));
}
END_TEST

static const char *const tight[] = {"size=5 ships=1,2,2,5,5,5,5", "size=4 ships=2,2,2,2,2,2,2,2",
                                    "size=7 ships=1,1,1,1,2,2,2,3,3,4 touch=no",
                                    "size=10 ships=10,10,10,10,10,10,10,10,10,10"};

START_TEST(nobody_is_stuck_with_a_tight_fleet)
{
    struct rig *rig = rig_open(tight[_i], 2);
    const struct state *state = rig->referee.state;
    uint64_t random = 5;
    for (int game = 0; game < 3; game++) {
        rig_restart(rig, 1);
        while (battle_is_placing(rig->game.rules, &state->battle)) {
            int count = referee_turn(&rig->referee)->count;
            ck_assert_int_gt(count, 0);
            referee_play(&rig->referee, gg_random_below(&random, count));
        }
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_hidden_fleet_leaves_no_trace_in_a_view)
{
    struct rig *one = rig_open("hint=0", 2);
    struct rig *other = rig_open("hint=0", 2);
    rig_restart(other, 99);
    rig_play(one, "A1-C1 A2-D2 A5-C5 E1-E4 A1 A1 B5 E5");
    rig_play(other, "A1-C1 A2-D2 B3-B5 C2-C5 A1 A1 B5 E5");
    for (int viewer = GG_NOBODY; viewer < SIDES; viewer++) {
        int order = memcmp(referee_show(&one->referee, viewer, false),
                           referee_show(&other->referee, viewer, false), one->game.shape.view_size);
        ck_assert_int_eq(order == 0, viewer != 1);
    }
    rig_close(one);
    rig_close(other);
}
END_TEST

START_TEST(solitaire_fleets_are_uniform)
{
    enum { KINDS = 396, EACH = 100 };
    static int seen[MAX_LOCATIONS][MAX_LOCATIONS];
    struct rig *rig = rig_open("diagonal=no", 1);
    const struct formation *formation =
        &((const struct state *)rig->referee.state)->fleets[1].formation;
    long squares = 0;
    int kinds = 0;
    for (int seed = 0; seed < KINDS * EACH; seed++) {
        rig_restart(rig, (uint64_t)seed);
        int before = seen[formation->location[0]][formation->location[1]]++;
        kinds += before == 0;
        squares += 2 * before + 1;
    }
    ck_assert_int_eq(kinds, KINDS);
    /* Chi-squared with 395 degrees of freedom is over 500 once in 3,000 times. */
    ck_assert_int_lt(squares / EACH - (long)KINDS * EACH, 500);
    rig_close(rig);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, fleets_number_as_known, 0, COUNT(counts));
    tcase_add_test(tests, shots_miss_hit_and_sink);
    tcase_add_test(tests, hints_follow_three_misses_and_do_not_repeat);
    tcase_add_loop_test(tests, turns_pass_by_the_rule, 0, COUNT(turns));
    tcase_add_loop_test(tests, placements_are_read_as_people_type_them, 0, COUNT(placements));
    tcase_add_loop_test(tests, bad_placements_get_their_cause, 0, COUNT(mistakes));
    tcase_add_test(tests, diagonal_ships_may_cross_between_cells);
    tcase_add_loop_test(tests, fleets_that_cannot_fit_are_refused, 0, COUNT(impossible));
    tcase_add_loop_test(tests, nobody_is_stuck_with_a_tight_fleet, 0, COUNT(tight));
    tcase_add_test(tests, a_hidden_fleet_leaves_no_trace_in_a_view);
    tcase_add_test(tests, solitaire_fleets_are_uniform);
    add_ai_tests(tests);
    add_picture_tests(tests);
    add_name_tests(tests);
}
