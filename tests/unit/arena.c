#include "arena/pairings.h"
#include "base/memory.h"
#include "main.h"
#include "reports/stats/ratings.h"
#include "store/seen_games.h"

#include <math.h>
#include <stdlib.h>

struct figures {
    double elo, margin, los;
    struct sprt sprt;
    double llr;
};

static void assert_figures(struct sample sample, const struct figures *expected)
{
    ck_assert_double_eq_tol(sample_elo(sample).value, expected->elo, 0.005);
    ck_assert_double_eq_tol(sample_elo(sample).error, expected->margin, 0.005);
    ck_assert_double_eq_tol(sample_los(sample), expected->los, 0.00005);
    ck_assert_double_eq_tol(sprt_llr(&expected->sprt, sample), expected->llr, 0.005);
}

static const struct {
    struct score score;
    struct figures figures;
} known[] = {
    {{136, 111, 96}, {40.70, 30.43, 0.9960, {0, 10}, 1.52}},
    {{76, 123, 89}, {-15.69, 30.46, 0.1553, {0, 10}, -0.86}},
    {{21404, 40708, 21184}, {0.92, 1.69, 0.8568, {0.5, 2.5}, -1.57}},
};

START_TEST(statistics_match_known_values)
{
    assert_figures(sample_of_games(known[_i].score), &known[_i].figures);
}
END_TEST

static const struct {
    uint64_t pairs[PAIR_RESULTS];
    struct figures figures;
} known_pairs[] = {
    {{34, 54, 63, 64, 75}, {55.58, 27.65, 1.0000, {0, 10}, 2.66}},
    {{332, 433, 498, 333, 334}, {-8.64, 10.33, 0.0505, {0, 10}, -4.91}},
    {{223, 9863, 21279, 10037, 246}, {0.92, 1.21, 0.9320, {0.5, 2.5}, -3.07}},
};

START_TEST(statistics_over_pairs_match_known_values)
{
    assert_figures(sample_of_pairs(known_pairs[_i].pairs), &known_pairs[_i].figures);
}
END_TEST

START_TEST(halves_find_each_other_in_any_order_and_leave_nothing)
{
    enum { PAIRS = 5000, GAMES = 2 * PAIRS };
    int *games = allocate(GAMES, sizeof *games);
    uint64_t random = 2027;
    for (int i = 0; i < GAMES; i++) {
        int place = gg_random_below(&random, i + 1);
        games[i] = games[place];
        games[place] = i;
    }
    struct pairs pairs = {0};
    for (int i = 0; i < GAMES; i++) {
        int set = games[i] / 2;
        int seat = games[i] % 2;
        pairs_add(&pairs, pairs_key(7, (uint64_t)set), seat, (set % PAIR_RESULTS + seat) / 2);
    }
    for (int i = 0; i < PAIR_RESULTS; i++)
        ck_assert_uint_eq(pairs.by_half_points[i], PAIRS / PAIR_RESULTS);
    ck_assert_uint_eq(pairs.halves.count, 0);
    pairs_free(&pairs);
    free(games);
}
END_TEST

START_TEST(a_one_sided_test_stops_but_not_at_once)
{
    struct sprt sprt = {0, 10};
    uint64_t games = 1;
    enum verdict verdict;
    while (!(verdict = sprt_verdict(
                 &sprt, sample_of_games((struct score){games * (_i == 0), games * (_i == 1),
                                                       games * (_i == 2)}))))
        ck_assert_uint_lt(games++, 1000);
    ck_assert_uint_gt(games, 30);
    ck_assert_int_eq(verdict, _i == 0 ? VERDICT_H1 : VERDICT_H0);
}
END_TEST

static void add_score(struct tally *tally, uint8_t player, uint8_t opponent, struct score score)
{
    tally_add(tally, &(struct game_summary){2, {player, opponent}, {0}, {END_RULES, {1, 0}}},
              score.wins);
    tally_add(tally, &(struct game_summary){2, {player, opponent}, {0}, {END_RULES, {0, 0}}},
              score.draws);
    tally_add(tally, &(struct game_summary){2, {player, opponent}, {0}, {END_RULES, {0, 1}}},
              score.losses);
}

static struct estimate *rate(const struct tally *tally)
{
    struct grouping *groupings = groupings_find(tally);
    struct estimate *ratings = ratings_fit(tally, groupings);
    free(groupings);
    return ratings;
}

START_TEST(ratings_recover_the_odds_and_leave_out_the_unbeaten)
{
    struct tally tally;
    tally_init(&tally, 4);
    for (const char *const *name = (const char *[]){"a", "b", "c", "d", NULL}; *name; name++)
        tally_player(&tally, *name);
    add_score(&tally, 0, 1, (struct score){900, 200, 0}); /* odds of 10 to 1 are 400 Elo */
    add_score(&tally, 1, 2, (struct score){1000, 0, 100});
    add_score(&tally, 0, 2, (struct score){1000, 0, 10});
    add_score(&tally, 3, 0, (struct score){5, 0, 0});
    struct estimate *ratings = rate(&tally);
    for (int i = 0; i < 3; i++)
        ck_assert_double_eq_tol(ratings[i].value, 400 - 400 * i, 1e-6);
    ck_assert(!isfinite(ratings[3].value));
    free(ratings);
    tally_free(&tally);
}
END_TEST

START_TEST(two_ratings_are_each_half_of_the_difference_and_its_margin)
{
    struct tally tally;
    tally_init(&tally, 2);
    tally_player(&tally, "a");
    tally_player(&tally, "b");
    add_score(&tally, 0, 1, known[2].score);
    struct estimate *ratings = rate(&tally);
    ck_assert_double_eq_tol(ratings[0].value, known[2].figures.elo / 2, 0.005);
    ck_assert_double_eq_tol(ratings[0].error, known[2].figures.margin / 2, 0.005);
    free(ratings);
    tally_free(&tally);
}
END_TEST

static double uniform(uint64_t *random)
{
    return ((double)(gg_random(random) >> 12) + 0.5) / (double)(UINT64_C(1) << 52);
}

static const struct simulation {
    int players, seats;
    double step;       /* between neighbours' true ratings */
    bool only_winners; /* the others tie, as in tic-tac-toe; then all must be equally strong */
} simulations[] = {
    {3, 3, 0, true},   {3, 3, 100, false}, {5, 3, 0, true},  {6, 4, 40, false},
    {8, 8, 20, false}, {4, 2, 60, false},  {3, 2, 0, false}, {8, 2, 80, false},
};

/* With Gumbel noise on the ratings, any two seats finish in the order that Elo predicts. */
static void simulate_game(struct tally *tally, const struct simulation *simulation,
                          uint64_t *random)
{
    struct game_summary game = {simulation->seats, .result.end = END_RULES};
    unsigned seated = 0;
    int *scores = game.result.scores;
    int best = 0;
    for (int seat = 0; seat < game.seats; seat++) {
        do
            game.players[seat] = (uint8_t)gg_random_below(random, simulation->players);
        while (seated >> game.players[seat] & 1);
        seated |= 1U << game.players[seat];
        double noise = -log(-log(uniform(random))) * 400 / log(10);
        scores[seat] = (int)(1000 * (game.players[seat] * simulation->step + noise));
        best = scores[seat] > scores[best] ? seat : best;
    }
    for (int seat = 0; simulation->only_winners && seat < game.seats; seat++)
        scores[seat] = seat == best;
    tally_add(tally, &game, 1);
}

START_TEST(the_test_errs_about_5_times_in_100)
{
    enum { RUNS = 2000 };
    const struct sprt sprt = {0, 30};
    double share = 1 / (1 + pow(10, -(_i ? sprt.elo1 : sprt.elo0) / 400));
    uint64_t random = 2027;
    int errors = 0;
    for (int run = 0; run < RUNS; run++) {
        struct score score = {0};
        enum verdict verdict;
        while (!(verdict = sprt_verdict(&sprt, sample_of_games(score)))) {
            double lot = uniform(&random); /* three games in ten are draws */
            ++*(lot < share - 0.15   ? &score.wins
                : lot < share + 0.15 ? &score.draws
                                     : &score.losses);
        }
        errors += verdict == (_i ? VERDICT_H0 : VERDICT_H1);
    }
    ck_assert_double_eq_tol((double)errors / RUNS, 0.05, 0.015);
}
END_TEST

static double circle_centre(const struct grouping *groupings, int count, int player)
{
    double sum = 0;
    int size = 0;
    for (int i = 0; i < count; i++)
        if (groupings[i].circle == groupings[player].circle) {
            sum += i;
            size++;
        }
    return sum / size;
}

/* The share of the margins that miss the truth, which is centred on those that are rated. */
static double simulate_misses(const struct simulation *simulation, int games_each, int runs)
{
    uint64_t random = 2027;
    int misses = 0;
    int margins = 0;
    for (int run = 0; run < runs; run++) {
        struct tally tally;
        tally_init(&tally, simulation->players);
        for (int i = 0; i < simulation->players; i++)
            tally_player(&tally, (const char[]){(char)('a' + i), '\0'});
        for (int game = 0; game < games_each * simulation->players / simulation->seats; game++)
            simulate_game(&tally, simulation, &random);
        struct grouping *groupings = groupings_find(&tally);
        struct estimate *ratings = ratings_fit(&tally, groupings);
        for (int i = 0; i < simulation->players; i++) {
            double truth =
                simulation->step * (i - circle_centre(groupings, simulation->players, i));
            margins += isfinite(ratings[i].error) != 0;
            misses += fabs(ratings[i].value - truth) > ratings[i].error;
        }
        free(groupings);
        free(ratings);
        tally_free(&tally);
    }
    ck_assert_int_gt(margins, runs / 2);
    return (double)misses / margins;
}

START_TEST(the_margin_holds_the_true_rating_95_times_in_100)
{
    ck_assert_double_eq_tol(simulate_misses(&simulations[_i], 300, 1500), 0.05, 0.012);
}
END_TEST

START_TEST(the_margins_of_few_games_hold_the_true_rating_too)
{
    for (int each = 12; each < 100; each *= 2) {
        double misses = simulate_misses(&simulations[_i], each, 1000);
        ck_assert_msg(misses < 0.06 && misses > 0.005, "%d games each: %f", each, misses);
    }
}
END_TEST

/* The chances of each result of a game or a pair, by half points. */
static const struct odds {
    int games_each;
    double chances[PAIR_RESULTS];
} odds[] = {
    {1, {0.5, 0, 0.5}},
    {1, {0.3, 0.4, 0.3}},
    {1, {0.03, 0.94, 0.03}},
    {1, {0.3, 0, 0.7}},
    {1, {0.1, 0, 0.9}},
    {1, {0, 0.9, 0.1}},
    {1, {0.05, 0.25, 0.7}},
    {2, {0.25, 0, 0.5, 0, 0.25}},
    {2, {0.5, 0, 0, 0, 0.5}},
    {2, {0.02, 0.03, 0.9, 0.03, 0.02}},
    {2, {0.05, 0.1, 0.4, 0.2, 0.25}},
    {2, {0.02, 0, 0.3, 0.08, 0.6}},
};

struct errors {
    double missed, sure, with_margin; /* each a chance */
};

/* Goes through every way in which `left` more results can fall, from those of `half_points` on. */
static void add_errors(const struct odds *chances, double truth, uint64_t *counts, int half_points,
                       int left, double chance, struct errors *errors)
{
    if (half_points <= 2 * chances->games_each) {
        for (int count = 0; count <= left && chance > 0; count++) {
            counts[half_points] = (uint64_t)count;
            add_errors(chances, truth, counts, half_points + 1, left - count, chance, errors);
            chance *= chances->chances[half_points] * (left - count) / (count + 1);
        }
    } else if (left == 0) {
        struct sample sample =
            chances->games_each == 2
                ? sample_of_pairs(counts)
                : sample_of_games((struct score){counts[2], counts[1], counts[0]});
        struct estimate elo = sample_elo(sample);
        errors->with_margin += isfinite(elo.error) ? chance : 0;
        errors->missed += isfinite(elo.error) && fabs(elo.value - truth) > elo.error ? chance : 0;
        errors->sure += fabs(sample_los(sample) - 0.5) > 0.475 ? chance : 0;
    }
}

START_TEST(from_one_game_on_margins_and_los_err_about_5_times_in_100_or_less)
{
    const struct odds *chances = &odds[_i];
    double share = 0;
    for (int i = 0; i < PAIR_RESULTS; i++)
        share += chances->chances[i] * i / (2 * chances->games_each);
    int most = chances->games_each == 1 ? 150 : 40;
    for (int count = 1; count <= most; count++) {
        struct errors errors = {0};
        add_errors(chances, 400 * log10(share / (1 - share)), (uint64_t[PAIR_RESULTS]){0}, 0, count,
                   1, &errors);
        ck_assert_msg(errors.missed < 0.06, "%d results: %f missed", count, errors.missed);
        ck_assert_msg(fabs(share - 0.5) > 1e-9 || errors.sure < 0.06, "%d results: %f sure", count,
                      errors.sure);
        ck_assert_msg(count < 40 || errors.with_margin > 0.9, "%d results: no margin", count);
    }
}
END_TEST

START_TEST(an_undecided_test_knows_roughly_how_long_it_will_take)
{
    enum { RUNS = 300 };
    static const double draws[] = {0, 0.5, 0.95, 0.2};
    static const double played[] = {600, 100, 600, 20};
    const struct sprt sprt = {0, 10};
    uint64_t random = 2027;
    double foretold = 0;
    double taken = 0;
    for (int run = 0; run < RUNS; run++) {
        struct score score = {0};
        while (!sprt_verdict(&sprt, sample_of_games(score))) {
            if (score_games(score) == played[_i])
                foretold += sprt_games_to_go(&sprt, sample_of_games(score));
            taken += score_games(score) >= played[_i];
            double lot = uniform(&random) - draws[_i];
            ++*(lot < 0 ? &score.draws : lot < (1 - draws[_i]) / 2 ? &score.wins : &score.losses);
        }
    }
    ck_assert_msg(taken > 0 && foretold > taken / 2 && foretold < 2 * taken, "%f for %f", foretold,
                  taken);
}
END_TEST

static bool add_game(struct seen_games *seen, uint64_t run, uint64_t number)
{
    struct problems problems = {0};
    bool is_new = seen_games_add(
        seen, &(struct record){.game = "game", .run = run, .number = number}, &problems);
    problems_free(&problems);
    return is_new;
}

START_TEST(seen_games_tell_games_and_runs_apart)
{
    struct seen_games seen = {0};
    for (uint64_t number = 1; number < 100000; number += 3)
        if (!add_game(&seen, 7, number))
            ck_abort();
    ck_assert(add_game(&seen, 7, MAX_GAME_NUMBER) && !add_game(&seen, 7, 4));
    for (uint64_t number = 1; number < 100000; number++)
        if (seen_games_has(&seen, 7, number) != (number % 3 == 1) ||
            seen_games_has(&seen, 8, number))
            ck_abort();
    seen_games_free(&seen);
}
END_TEST

/* As a set of bits, after checking that they come in order. */
static unsigned members_of(const int *members, int seats, int players)
{
    unsigned set = 0;
    for (int i = 0; i < seats; i++) {
        if (members[i] >= players || members[i] <= (i > 0 ? members[i - 1] : -1))
            ck_abort();
        set |= 1U << members[i];
    }
    return set;
}

START_TEST(every_order_of_pairings_has_each_once)
{
    enum { PLAYERS = 17, LEADER = 9, SETS = 1 << PLAYERS };
    int seats = _i;
    int members[GG_MAX_SEATS];
    uint8_t *met = allocate(SETS, 1);
    for (uint64_t rank = 0; rank < pairings_count(PLAYERS, seats); rank++) {
        pairings_pick(PLAYERS, seats, rank, members);
        met[members_of(members, seats, PLAYERS)] += 1;
        pairings_pick_by_blocks(PLAYERS, seats, rank, members);
        met[members_of(members, seats, PLAYERS)] += 4;
    }
    for (uint64_t rank = 0; rank < pairings_count(PLAYERS - 1, seats - 1); rank++) {
        pairings_pick_with(LEADER, PLAYERS, seats, rank, members);
        met[members_of(members, seats, PLAYERS)] += 16;
    }
    for (unsigned set = 0; set < SETS; set++)
        if (met[set] != (__builtin_popcount(set) != seats ? 0 : set >> LEADER & 1 ? 21 : 5))
            ck_abort();
    free(met);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_order_of_pairings_has_each_once, 1, GG_MAX_SEATS + 1);
    tcase_add_loop_test(tests, statistics_match_known_values, 0, COUNT(known));
    tcase_add_loop_test(tests, statistics_over_pairs_match_known_values, 0, COUNT(known_pairs));
    tcase_add_test(tests, halves_find_each_other_in_any_order_and_leave_nothing);
    tcase_add_loop_test(tests, a_one_sided_test_stops_but_not_at_once, 0, 3);
    tcase_add_test(tests, ratings_recover_the_odds_and_leave_out_the_unbeaten);
    tcase_add_test(tests, two_ratings_are_each_half_of_the_difference_and_its_margin);
    tcase_add_loop_test(tests, the_margin_holds_the_true_rating_95_times_in_100, 0,
                        COUNT(simulations));
    tcase_add_loop_test(tests, the_margins_of_few_games_hold_the_true_rating_too, 0,
                        COUNT(simulations));
    tcase_add_loop_test(tests, from_one_game_on_margins_and_los_err_about_5_times_in_100_or_less, 0,
                        COUNT(odds));
    tcase_add_loop_test(tests, an_undecided_test_knows_roughly_how_long_it_will_take, 0, 4);
    tcase_add_loop_test(tests, the_test_errs_about_5_times_in_100, 0, 2);
    tcase_add_test(tests, seen_games_tell_games_and_runs_apart);
}
