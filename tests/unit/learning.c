/* The parts of the learner that a game's result would not show to be wrong. */
#include "games/tictactoe/rules.h"
#include "players/ai/learning/learned_file.h"
#include "players/ai/learning/packing.h"
#include "players/ai/learning/patterns.h"
#include "players/ai/learning/symmetry.h"
#include "players/ai/search/hashing.h"
#include "rig.h"

#include <math.h>
#include <stdlib.h>

struct bench {
    struct rig *rig;
    struct gg_game game;
    struct gg_table table;
    struct walk walks[3];
    struct network network;
};

static struct bench *open_bench(const char *options)
{
    struct bench *bench = calloc(1, sizeof *bench);
    bench->rig = rig_open(options, 2);
    const struct game *game = &bench->rig->game;
    bench->game = *game->calls;
    bench->table = (struct gg_table){
        "tictactoe", &GG_PLUGIN, game->options, &bench->game, game->rules, game->shape, 2};
    for (int i = 0; i < 3; i++)
        ck_assert(walk_init(&bench->walks[i], &bench->table));
    return bench;
}

static void close_bench(struct bench *bench)
{
    for (int i = 0; i < 3; i++)
        walk_free(&bench->walks[i]);
    free(bench->network.patterns);
    free(bench->network.weights);
    rig_close(bench->rig);
    free(bench);
}

static void lay_out_at_random(struct bench *bench, unsigned symmetries)
{
    struct network *network = &bench->network;
    struct survey *survey = calloc(1, sizeof *survey);
    uint64_t random = 1;
    ck_assert(survey_game(survey, bench->walks, &(struct gg_text){0}));
    ck_assert(patterns_lay_out(network, 2, survey, symmetries));
    network->weights = calloc(network->weight_count + LANES, sizeof *network->weights);
    for (size_t i = 0; i < network->weight_count; i++)
        network->weights[i] = (int16_t)(gg_random_below(&random, 60001) - 30000);
    free(survey);
}

static int score_with_a_corner(const void *rules, const void *state, int seat)
{
    return tictactoe_game.score(rules, state, seat) +
           bits_has(((const struct state *)state)->marks[seat], 0);
}

START_TEST(symmetries_are_found_by_testing)
{
    struct bench *bench = open_bench("size=5 line=4");
    ck_assert_uint_eq(symmetries_find(bench->walks), 0xff);
    bench->game.score = score_with_a_corner;
    ck_assert_uint_eq(symmetries_find(bench->walks), 1 | 1 << TRANSPOSES);
    close_bench(bench);
}
END_TEST

/* From the drawing alone, with nothing remembered. */
static double value_from_scratch(const struct network *network, const struct walk *walk,
                                 const float shares[LANES])
{
    struct drawing drawing;
    double value = 0;
    drawing_take(&drawing, walk->table, walk->view);
    for (const struct pattern *pattern = network->patterns;
         pattern < network->patterns + network->pattern_count; pattern++) {
        uint32_t number = 0;
        for (int place = pattern->length - 1; place >= 0; place--)
            number = number * pattern->radix +
                     network->grids->digits[drawing.roles[pattern->cells[place]]];
        for (int lane = 0; lane < LANES; lane++)
            value +=
                (double)shares[lane] *
                network
                    ->weights[(pattern->start + number % pattern->size) * LANES + (uint32_t)lane];
    }
    return ldexp(value, network->exponent);
}

START_TEST(a_value_does_not_depend_on_the_positions_before_and_survives_the_file)
{
    struct bench *bench = open_bench(_i == 0 ? "size=3" : "size=10 line=4");
    struct walk *walk = bench->walks;
    struct learned learned = {0};
    size_t size;
    lay_out_at_random(bench, 0xff);
    unsigned char *bytes =
        learned_encode(&(struct weights){&bench->network}, &bench->table, walk_fingerprint(walk),
                       (struct gg_file_terms){true, SIZE_MAX}, &size);
    ck_assert(learned_decode(&learned, realloc(bytes, size + sizeof(int16_t[LANES])), size,
                             &bench->table, &(struct gg_text){0}));
    struct reader *reader = reader_open(&learned.network, &bench->table);
    uint32_t *entries = calloc(MOST_PATTERNS, sizeof *entries);
    for (uint64_t game = 0, random = 1; game < 10; game++)
        for (walk_start(walk, game); walk->mover != GG_NOBODY; walk_play_at_random(walk, &random)) {
            float shares[LANES];
            float value = reader_value(reader, walk->view, walk->mover, &(int64_t){0});
            reader_explain(reader, entries, shares);
            ck_assert_double_eq_tol(value, value_from_scratch(&bench->network, walk, shares), 0.01);
        }
    free(entries);
    reader_close(reader);
    learned_free(&learned);
    close_bench(bench);
}
END_TEST

START_TEST(mirror_images_share_their_tables)
{
    size_t counts[2];
    for (int i = 0; i < 2; i++) {
        struct bench *bench = open_bench("size=8 line=4");
        lay_out_at_random(bench, i == 0 ? 1 : 0xff);
        counts[i] = bench->network.weight_count;
        close_bench(bench);
    }
    ck_assert_uint_lt(5 * counts[1], counts[0]);
}
END_TEST

/* Every hundredth weight is used a lot, the others hardly at all. */
START_TEST(packing_keeps_the_weights_that_are_used_most)
{
    enum { WEIGHTS = 20000, USE_AT = 2, FLOATS_A_WEIGHT = 3 };
    static int16_t values[WEIGHTS];
    static float exact[WEIGHTS * FLOATS_A_WEIGHT];
    static const size_t rooms[] = {4 * WEIGHTS, 1000, 0};
    uint64_t random = 1;
    for (int i = 0; i < WEIGHTS; i++) {
        values[i] = (int16_t)((4000 + gg_random_below(&random, 28768)) * (i % 3 ? 1 : -1));
        exact[i * FLOATS_A_WEIGHT + USE_AT] = i % 100 == 0 ? 1e6F : 1;
    }
    struct weights weights = {&(struct network){1, .weight_count = WEIGHTS, .weights = values},
                              exact};
    struct packing packing;
    int16_t *unpacked = calloc(WEIGHTS, sizeof *unpacked);
    ck_assert(packing_make(&packing, &weights, rooms[_i]) && packing.size <= rooms[_i]);
    ck_assert(packing_unpack(&packing, unpacked, WEIGHTS) && (packing.shift == 0) == (_i == 0));
    for (int i = 0; i < WEIGHTS; i++)
        if (unpacked[i] != 0 || _i == 0 || (_i == 1 && i % 100 == 0))
            ck_assert_int_lt(abs(unpacked[i] - values[i]), 1 << packing.shift);
    ck_assert(packing_unpack(&packing, unpacked, WEIGHTS / 2) == (_i == 2));
    free(unpacked);
    free(packing.bytes);
}
END_TEST

/* The tree search would otherwise make one seat's moves for another. */
START_TEST(views_that_differ_only_in_their_mover_hash_apart)
{
    for (int first = 0; first <= 1; first++)
        for (int one = 0; one < GG_MAX_SEATS; one++)
            for (int other = 0; other < one; other++)
                ck_assert_uint_ne(hash_bytes(&(char){(char)(first + one)}, 1, (uint64_t)one),
                                  hash_bytes(&(char){(char)(first + other)}, 1, (uint64_t)other));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, symmetries_are_found_by_testing);
    tcase_add_loop_test(
        tests, a_value_does_not_depend_on_the_positions_before_and_survives_the_file, 0, 2);
    tcase_add_loop_test(tests, packing_keeps_the_weights_that_are_used_most, 0, 3);
    tcase_add_test(tests, mirror_images_share_their_tables);
    tcase_add_test(tests, views_that_differ_only_in_their_mover_hash_apart);
}
