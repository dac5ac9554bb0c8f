/*
 * Fits the network's weights, starting from nothing but the rules, and prints weights.c.
 *
 * In each round the engine plays itself with the weights so far, and the network then learns to
 * foresee what the search found. That makes the next round's search better. A run gives the same
 * weights on any machine, as long as the engine's source is the same.
 *
 * train [DIVISOR]: with a divisor, a run that is so many times shorter.
 */
#include "../weights.h"
#include "model.h"
#include "parallel.h"

#include <stdatomic.h>
#include <stdlib.h>

struct round {
    int games, work;
    int window;  /* the latest games, from which lessons are drawn */
    int lessons; /* in thousands */
    float rate;
};

static const struct round rounds[] = {
    {400, 1000, 400, 200, 0.012F},       {800, 2000, 1000, 300, 0.012F},
    {1500, 3000, 2000, 500, 0.012F},     {4000, 3000, 5000, 1000, 0.01F},
    {9000, 4000, 12000, 2500, 0.008F},   {17000, 5000, 26000, 4000, 0.008F},
    {38000, 6000, 60000, 20000, 0.008F},
};
enum { ROUNDS = sizeof rounds / sizeof *rounds, MOST_DIVISOR = 400 };

/* Of ten games, how many are on each of TRAINING_SIZES. */
static const int kinds[] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 2};

struct training {
    _Alignas(64) struct weights weights;
    union model model;
    struct game *games;
    int count;       /* once this round's have been played */
    atomic_int next; /* game that no thread has taken */
    int work;
};

static void play_games(void *self, int thread)
{
    (void)thread;
    struct training *training = self;
    struct searcher *searchers = allocate(SIZES * sizeof *searchers);
    for (int kind = 0; kind < SIZES; kind++)
        if (!searcher_init(&searchers[kind], &training->weights, TRAINING_SIZES[kind], false,
                           training->work))
            exit_for_memory();
    for (int number; (number = training->next++) < training->count;) {
        struct game *game = &training->games[number];
        game->kind = kinds[number % 10];
        selfplay_game(&searchers[game->kind], training->work, (uint64_t)number, game);
    }
    for (int kind = 0; kind < SIZES; kind++)
        searcher_free(&searchers[kind]);
    free(searchers);
}

static void run_round(struct training *training, struct round round, int divisor)
{
    training->next = training->count;
    training->count += round.games / divisor;
    training->work = round.work;
    run_in_parallel(play_games, training);
    int window =
        round.window / divisor < training->count ? round.window / divisor : training->count;
    struct errors errors =
        fit(&training->model, training->games + training->count - window, window,
            (int64_t)round.lessons * 1000 / divisor, round.rate, (uint64_t)training->count);
    model_round(&training->model, &training->weights);
    fprintf(stderr, "%d games: squared error %.4f, best move foreseen in %.1f%%\n", training->count,
            errors.value, 100 * (1 - errors.policy));
}

/* ---- Printing weights.c ---- */

static void print_row(const int16_t *numbers, int count, const char *after, FILE *out)
{
    for (int i = 0; i < count; i++)
        fprintf(out, "%c%d", i == 0 ? '{' : ',', numbers[i]);
    fprintf(out, "}%s\n", after);
}

static void print_weights(const struct weights *weights, FILE *out)
{
    fputs("/* Written by \"make weights\": see train/main.c. */\n"
          "#include \"weights.h\"\n\n"
          "/* clang-format off */\n"
          "_Alignas(64) const struct weights five_weights = {\n.lines = {\n",
          out);
    for (int feature = 0; feature < FEATURES; feature++) {
        fputc('{', out);
        print_row(weights->lines[feature][0], CHANNELS, ",", out);
        print_row(weights->lines[feature][1], CHANNELS, "},", out);
    }
    fputs("},\n.threshold = ", out);
    print_row(weights->threshold, CHANNELS, ",\n.hidden = {", out);
    for (int i = 0; i < HIDDEN; i++)
        print_row(weights->hidden[i], BOTH_CHANNELS, ",", out);
    fputs("},\n.hidden_bias = ", out);
    print_row(weights->hidden_bias, HIDDEN, ",", out);
    fputs(".value = ", out);
    print_row(weights->value, HIDDEN, ",\n.policy = {", out);
    for (int i = 0; i < BOTH_CHANNELS; i++)
        print_row(weights->policy[i], HIDDEN, ",", out);
    fputs("},\n.policy_bias = ", out);
    print_row(weights->policy_bias, BOTH_CHANNELS, "};", out);
}

int main(int argc, char **argv)
{
    char *end = NULL;
    long divisor = argc > 1 ? strtol(argv[1], &end, 10) : 1;
    if (argc > 2 || (end && *end) || divisor < 1 || divisor > MOST_DIVISOR) {
        fprintf(stderr, "usage: train [DIVISOR], from 1 to %d\n", MOST_DIVISOR);
        return 2;
    }
    struct training *training = allocate(sizeof *training);
    size_t games = 0;
    for (int i = 0; i < ROUNDS; i++)
        games += (size_t)(rounds[i].games / divisor);
    training->games = allocate(games * sizeof *training->games);
    model_randomize(&training->model, 1);
    model_round(&training->model, &training->weights);
    for (int i = 0; i < ROUNDS; i++)
        run_round(training, rounds[i], (int)divisor);
    print_weights(&training->weights, stdout);
    free(training->games);
    free(training);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    perror("train");
    return EXIT_FAILURE;
}
