/* Stochastic gradient descent with Adam (Kingma and Ba, 2015). */
#include "fit.h"

#include "parallel.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 1024, WARM_UP_STEPS = 50 };

static const float MEAN_RATE = 0.1F, SQUARE_RATE = 0.005F, DECAY = 0.02F, TINY = 1e-3F;

struct student {
    struct board boards[SIZES];
    union model gradient;
    struct errors errors;
    uint64_t random;
};

struct fitting {
    union model *model;
    const struct game *games;
    int count;
    struct student students[THREADS];
    union model means, squares; /* of recent gradients */
};

/* Every lesson is as likely as any other, however long its game. */
static void study_one(const struct fitting *fitting, struct student *student)
{
    const struct game *game;
    int stones;
    do {
        game = &fitting->games[gg_random_below(&student->random, fitting->count)];
        stones = gg_random_below(&student->random, MOST_STONES);
    } while (stones >= game->count || !game->lessons[stones].best);
    struct board *board = &student->boards[game->kind];
    board_clear(board);
    for (int i = 0; i < stones; i++)
        board_place(board, i % 2, game->lessons[i].played);
    model_study(fitting->model, board, game->lessons[stones], &student->gradient, &student->errors);
}

static void study_batch(void *self, int thread)
{
    struct fitting *fitting = self;
    struct student *student = &fitting->students[thread];
    student->gradient = (union model){0};
    for (int i = 0; i < BATCH / THREADS; i++)
        study_one(fitting, student);
}

static void descend(struct fitting *fitting, float rate)
{
    for (int i = 0; i < PARAMETERS; i++) {
        float slope = 0;
        for (int thread = 0; thread < THREADS; thread++)
            slope += fitting->students[thread].gradient.all[i];
        /* Numbers that dwindle to nothing would be slow to work with. */
        float mean = fitting->means.all[i] +=
            MEAN_RATE * (slope + TINY * TINY - fitting->means.all[i]);
        float square = fitting->squares.all[i] +=
            SQUARE_RATE * (slope * slope + TINY - fitting->squares.all[i]);
        fitting->model->all[i] -= rate * (mean / sqrtf(square) + DECAY * fitting->model->all[i]);
    }
    model_confine(fitting->model);
}

struct errors fit(union model *model, const struct game *games, int count, int64_t lessons,
                  float rate, uint64_t seed)
{
    struct fitting *fitting = allocate(sizeof *fitting);
    fitting->model = model;
    fitting->games = games;
    fitting->count = count;
    for (int thread = 0; thread < THREADS; thread++) {
        fitting->students[thread].random = gg_random(&seed);
        for (int kind = 0; kind < SIZES; kind++)
            board_init(&fitting->students[thread].boards[kind], TRAINING_SIZES[kind], false);
    }
    int64_t steps = 1 + lessons / BATCH;
    int64_t counted = 1 + steps / 10;
    for (int64_t step = 0; step < steps; step++) {
        if (step == steps - counted)
            fitting->students[0].errors = (struct errors){0};
        run_in_parallel(study_batch, fitting);
        float warmth = step < WARM_UP_STEPS ? (float)step / WARM_UP_STEPS : 1;
        descend(fitting, rate * warmth * (float)(steps - step) / (float)steps);
    }
    struct errors sums = fitting->students[0].errors;
    double studied = (double)counted * BATCH / THREADS;
    free(fitting);
    return (struct errors){sums.value / studied, sums.policy / studied};
}
