#include "base/text.h"
#include "games/battleship/ai/placement.h"
#include "games/battleship/ai/sweep.h"
#include "games/battleship/fleet.h"
#include "rig.h"

#include <string.h>

/* Seat 0 fires `shots` at `fleet`, and seat 1 answers in reading order from the top left. */
static struct rig *after_shots(const char *options, const char *fleet, const char *shots)
{
    struct rig *rig = rig_open(options, 2);
    while (rig->referee.mover == 0)
        referee_play(&rig->referee, referee_turn(&rig->referee)->count - 1);
    rig_play(rig, fleet);
    struct strings words = text_split(&rig->pool, shots, " ");
    for (int i = 0; i < words.count; i++) {
        rig_play(rig, words.items[i]);
        referee_turn(&rig->referee);
        referee_play(&rig->referee, 0);
    }
    return rig;
}

#define STRAIGHT "size=7 ships=4,3 hint=0 diagonal=no"
#define SLANTED "size=7 ships=4,3 hint=0"

static const struct {
    const char *options, *fleet, *shots;
    const char *choices; /* all of them, and no others */
} steps[] = {
    /* a neighbour */
    {STRAIGHT, "B4-E4 A7-C7", "D4", "D3 C4 E4 D5"},
    {SLANTED, "B4-E4 A7-C7", "D4", "C3 D3 E3 C4 E4 C5 D5 E5"},
    {STRAIGHT, "B4-E4 A7-C7", "D4 D3 D5", "C4 E4"},
    /* the line */
    {STRAIGHT, "B4-E4 A7-C7", "C4 D4", "E4"},
    {STRAIGHT, "B4-E4 A7-C7", "D4 C4", "B4"},
    {SLANTED, "B2-E5 A7-C7", "C3 D4", "E5"},
    /* skipping its earlier hits */
    {STRAIGHT, "B4-E4 A7-C7", "B4 D4 C4", "E4"},
    /* turning round at a miss, and at the edge */
    {STRAIGHT, "B4-E4 A7-C7", "C4 D4 E4 F4", "B4"},
    {STRAIGHT, "D4-G4 A7-C7", "F4 G4", "E4"},
    {SLANTED, "B2-E5 A7-C7", "D4 E5 F6", "C3"},
    /* two ships side by side: blocked at both ends, then on to the second after the first sinks */
    {STRAIGHT, "C2-C5 D3-D5", "C4 D4 E4 B4", "C3 C5"},
    {STRAIGHT, "C2-C5 D3-D5", "C4 D4 E4 B4 C5 C6", "C3"},
    {STRAIGHT, "C2-C5 D3-D5", "C4 D4 E4 B4 C5 C6 C3 C2", "D3 D5"},
    /* two ships end to end: a sink does not end the chase */
    {STRAIGHT, "A4-D4 E4-G4", "D4 E4 F4 G4", "D3 C4 D5"},
};

START_TEST(hard_takes_each_step)
{
    struct rig *rig = after_shots(steps[_i].options, steps[_i].fleet, steps[_i].shots);
    struct strings choices = text_split(&rig->pool, steps[_i].choices, " ");
    unsigned chosen = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const char *shot = rig_ask_ai(rig, GG_LEVEL_HARD, seed);
        int index = strings_find(choices, shot);
        ck_assert_msg(index >= 0, "shot at %s", shot);
        chosen |= 1U << index;
    }
    ck_assert_uint_eq(chosen, (1U << choices.count) - 1);
    rig_close(rig);
}
END_TEST

static const char *const rule_sets[] = {
    "",
    "diagonal=no",
    "size=10 ships=5,4,3,3,2 diagonal=no",
    "size=10 ships=5,2",
    "size=4 ships=1,4",
    "size=6 ships=3,3,2,2,2 turn=salvo",
    "size=8 ships=4,3,2,1 touch=no",
};

START_TEST(no_ship_can_hide_from_the_pattern)
{
    struct rig *rig = rig_open(rule_sets[_i], 2);
    const struct rules *rules = rig->game.rules;
    struct sweep first;
    bool varied = false;
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct sweep sweep;
        sweep_plan(&sweep, rules, &(uint64_t){seed});
        if (seed == 0)
            first = sweep;
        varied |= memcmp(first.order, sweep.order, sizeof sweep.order) != 0;
        for (int ship = 0; ship < rules->ships; ship++)
            for (int i = ship_locations(rules, ship)->begin; i < ship_locations(rules, ship)->end;
                 i++)
                ck_assert(bits_meet(rules->locations[i].cells, sweep.pattern));
    }
    ck_assert(varied);
    rig_close(rig);
}
END_TEST

START_TEST(hard_beats_easy)
{
    struct rig *rig = rig_open(rule_sets[_i], 2);
    int wins = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        rig_restart(rig, seed);
        rig_let_ai_play(rig, (enum gg_level[]){GG_LEVEL_EASY, GG_LEVEL_HARD}, seed);
        wins += rig->referee.result.scores[1];
    }
    ck_assert_int_gt(wins, 60);
    rig_close(rig);
}
END_TEST

static const char *const few_formations[] = {"", "size=3 ships=3 diagonal=no", "size=3 ships=3,3",
                                             "size=3 ships=1,1,1 touch=no"};

START_TEST(three_games_running_have_three_formations)
{
    struct rig *rig = rig_open(few_formations[_i], 2);
    const struct rules *rules = rig->game.rules;
    uint64_t random = 3;
    struct even_spread spread;
    even_spread_fit(&spread, rules);
    for (uint64_t key = 0; key < 20; key++) {
        struct bits recent[2] = {{0}};
        struct placer placer;
        placer_init(&placer, rules, key % 2 ? &spread : NULL, key);
        for (uint64_t number = 1; number <= 30; number++) {
            struct formation formation = placer_plan(&placer, number, gg_random(&random));
            struct bits cells = fleet_from_formation(rules, &formation).cells;
            ck_assert(!bits_equal(cells, recent[0]) && !bits_equal(cells, recent[1]));
            recent[number % 2] = cells;
        }
    }
    rig_close(rig);
}
END_TEST

void add_ai_tests(TCase *tests)
{
    tcase_add_loop_test(tests, hard_takes_each_step, 0, COUNT(steps));
    tcase_add_loop_test(tests, no_ship_can_hide_from_the_pattern, 0, COUNT(rule_sets));
    tcase_add_loop_test(tests, hard_beats_easy, 0, COUNT(rule_sets));
    tcase_add_loop_test(tests, three_games_running_have_three_formations, 0, COUNT(few_formations));
}
