/*
 * The loss is the cross-entropy of the predicted result (a lesson's `share`), plus POLICY_PART
 * times the cross-entropy of the predicted best move.
 */
#include "model.h"

#include "../threats.h"
#include "arithmetic.h"
#include "parallel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float POLICY_PART = 0.15F;
static const float CHANNEL_TOP = (float)CHANNEL_MOST / CHANNEL_UNIT;
static const float TOTAL_SCALE = (float)CHANNEL_UNIT / TOTAL_UNIT;
static const float TOTAL_TOP = (float)TOTAL_MOST / TOTAL_UNIT;
static const float HIDDEN_TOP = (float)HIDDEN_MOST / HIDDEN_UNIT;
static const float WEIGHT_TOP = (float)WEIGHT_MOST / WEIGHT_UNIT;

enum { IN_CHANNEL_UNITS = (FEATURES * 2 + 1) * CHANNELS };

/* An empty cell. Its numbers are first the mover's, and then the other seat's. */
struct cell {
    int cell;
    int counts[2];
    uint16_t features[2][ALL_AXES];
    float channels[BOTH_CHANNELS];
    float slope; /* of the loss, by the cell's merit */
};

/* All that is worked out on the way from a board to the loss. */
struct pass {
    int count;
    struct cell cells[FIVE_MAX_CELLS];
    float totals[BOTH_CHANNELS], hidden[HIDDEN], worths[BOTH_CHANNELS];
};

static float clamp(float number, float least, float most)
{
    float floored = number > least ? number : least;
    return floored < most ? floored : most;
}

/* Eight sums side by side can be one vector, and are added in the same order on any machine. */
static float dot(const float *one, const float *other, int count)
{
    float sums[8] = {0};
    for (int i = 0; i < count; i += 8)
        for (int lane = 0; lane < 8; lane++)
            sums[lane] += one[i + lane] * other[i + lane];
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) +
           ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

static void add(float *restrict sums, const float *restrict terms, float factor, int count)
{
    for (int i = 0; i < count; i++)
        sums[i] += factor * terms[i];
}

/* Brings every number back within what the integers allow. */
static void model_confine(union model *model)
{
    for (int i = 0; i < PARAMETERS; i++)
        model->all[i] = clamp(model->all[i], -WEIGHT_TOP, WEIGHT_TOP);
    for (int i = 0; i < CHANNELS; i++)
        model->threshold[i] = clamp(model->threshold[i], -WEIGHT_TOP, 0);
    memset(model->lines[0], 0, sizeof model->lines[0]);
}

void model_randomize(union model *model, uint64_t seed)
{
    for (int i = 0; i < PARAMETERS; i++)
        model->all[i] = (float)(gg_random_below(&seed, 2001) - 1000) / 8000;
    model_confine(model);
}

void model_round(const union model *model, struct weights *weights)
{
    for (int i = 0; i < PARAMETERS; i++) {
        float unit = i < IN_CHANNEL_UNITS ? CHANNEL_UNIT : WEIGHT_UNIT;
        int16_t weight = (int16_t)lroundf(model->all[i] * unit);
        memcpy((char *)weights + (size_t)i * sizeof weight, &weight, sizeof weight);
    }
}

static void read_cell(const struct board *board, int index, struct cell *cell)
{
    cell->cell = index;
    cell->slope = 0;
    for (int view = 0; view < 2; view++) {
        int count = 0;
        for (int axis = 0; axis < ALL_AXES; axis++) {
            cell->features[view][count] =
                board_pattern(board, (board->stones + view) % 2, index, axis)->feature;
            count += cell->features[view][count] != 0;
        }
        cell->counts[view] = count;
    }
}

static void find_channels(const union model *model, struct cell *cell)
{
    float sums[2][CHANNELS];
    for (int view = 0; view < 2; view++)
        memcpy(sums[view], model->threshold, sizeof sums[view]);
    for (int view = 0; view < 2; view++)
        for (int i = 0; i < cell->counts[view]; i++) {
            add(sums[view], model->lines[cell->features[view][i]][0], 1, CHANNELS);
            add(sums[1 - view], model->lines[cell->features[view][i]][1], 1, CHANNELS);
        }
    for (int view = 0; view < 2; view++)
        for (int i = 0; i < CHANNELS; i++)
            cell->channels[view * CHANNELS + i] = clamp(sums[view][i], 0, CHANNEL_TOP);
}

static void go_forward(const union model *model, const struct board *board, struct pass *pass)
{
    pass->count = 0;
    memset(pass->totals, 0, sizeof pass->totals);
    for (int i = 0; i < board_area(board); i++) {
        int index = board->cells[i];
        if (board->owner[index] != EMPTY || !board_is_near_stones(board, index))
            continue;
        struct cell *cell = &pass->cells[pass->count++];
        read_cell(board, index, cell);
        find_channels(model, cell);
        add(pass->totals, cell->channels, TOTAL_SCALE, BOTH_CHANNELS);
    }
    for (int i = 0; i < BOTH_CHANNELS; i++)
        pass->totals[i] = clamp(pass->totals[i], 0, TOTAL_TOP);
    for (int i = 0; i < HIDDEN; i++)
        pass->hidden[i] =
            clamp(model->hidden_bias[i] + dot(pass->totals, model->hidden[i], BOTH_CHANNELS), 0,
                  HIDDEN_TOP);
    for (int i = 0; i < BOTH_CHANNELS; i++)
        pass->worths[i] = model->policy_bias[i] + dot(pass->hidden, model->policy[i], HIDDEN);
}

/* The cells among which the search would choose. */
static int list_choices(const struct board *board, struct pass *pass, struct cell **choices)
{
    int seat = board->stones % 2;
    bool is_threatened = board_is_threatened(board, seat);
    bool is_defence[PADDED_CELLS] = {0};
    uint16_t defences[FIVE_MAX_CELLS];
    for (int left = is_threatened ? threats_defences(board, seat, defences) : 0; left > 0; left--)
        is_defence[defences[left - 1]] = true;
    int count = 0;
    for (int i = 0; i < pass->count; i++)
        if (!is_threatened || is_defence[pass->cells[i].cell])
            choices[count++] = &pass->cells[i];
    return count;
}

/* Sets the cells' slopes, and returns whether the best move has the most merit. */
static bool grade_policy(const struct board *board, struct pass *pass, int best, float part)
{
    struct cell *choices[FIVE_MAX_CELLS];
    float chances[FIVE_MAX_CELLS];
    int count = list_choices(board, pass, choices);
    int top = 0;
    bool has_best = false;
    for (int i = 0; i < count; i++) {
        chances[i] = dot(choices[i]->channels, pass->worths, BOTH_CHANNELS);
        top = chances[i] > chances[top] ? i : top;
        has_best |= choices[i]->cell == best;
    }
    if (!has_best)
        return false;
    float top_merit = chances[top];
    float sum = 0;
    for (int i = 0; i < count; i++)
        chances[i] = exponential(chances[i] - top_merit);
    for (int i = 0; i < count; i++)
        sum += chances[i];
    for (int i = 0; i < count; i++)
        choices[i]->slope = part * (chances[i] / sum - (float)(choices[i]->cell == best));
    return choices[top]->cell == best;
}

/* Backpropagation. `by_x` is the derivative of the loss with respect to x. This goes from the value
   and the cells' merits back to the totals. */
static void go_back_to_totals(const union model *model, const struct pass *pass, float by_value,
                              union model *gradient, float *by_totals)
{
    float by_worths[BOTH_CHANNELS] = {0};
    float by_hidden[HIDDEN] = {0};
    for (int i = 0; i < pass->count; i++)
        add(by_worths, pass->cells[i].channels, pass->cells[i].slope, BOTH_CHANNELS);
    add(gradient->policy_bias, by_worths, 1, BOTH_CHANNELS);
    for (int i = 0; i < BOTH_CHANNELS; i++) {
        add(gradient->policy[i], pass->hidden, by_worths[i], HIDDEN);
        add(by_hidden, model->policy[i], by_worths[i], HIDDEN);
    }
    add(gradient->value, pass->hidden, by_value, HIDDEN);
    add(by_hidden, model->value, by_value, HIDDEN);
    for (int i = 0; i < HIDDEN; i++)
        if (pass->hidden[i] > 0 && pass->hidden[i] < HIDDEN_TOP) {
            gradient->hidden_bias[i] += by_hidden[i];
            add(gradient->hidden[i], pass->totals, by_hidden[i], BOTH_CHANNELS);
            add(by_totals, model->hidden[i], by_hidden[i], BOTH_CHANNELS);
        }
    for (int i = 0; i < BOTH_CHANNELS; i++)
        by_totals[i] *= pass->totals[i] < TOTAL_TOP ? TOTAL_SCALE : 0;
}

static void go_back_to_lines(const struct pass *pass, const struct cell *cell,
                             const float *by_totals, union model *gradient)
{
    float by_sums[BOTH_CHANNELS];
    for (int i = 0; i < BOTH_CHANNELS; i++) {
        float is_unclipped = (float)((cell->channels[i] > 0) & (cell->channels[i] < CHANNEL_TOP));
        by_sums[i] = is_unclipped * (by_totals[i] + cell->slope * pass->worths[i]);
    }
    for (int view = 0; view < 2; view++) {
        const float *own = by_sums + view * CHANNELS;
        const float *other = by_sums + (1 - view) * CHANNELS;
        add(gradient->threshold, own, 1, CHANNELS);
        for (int i = 0; i < cell->counts[view]; i++) {
            add(gradient->lines[cell->features[view][i]][0], own, 1, CHANNELS);
            add(gradient->lines[cell->features[view][i]][1], other, 1, CHANNELS);
        }
    }
}

/* Adds the gradient of the loss for the seat to move on the board. */
static void model_study(const union model *model, const struct board *board, struct lesson lesson,
                        union model *gradient, struct errors *errors)
{
    struct pass pass;
    go_forward(model, board, &pass);
    float miss = logistic(dot(pass.hidden, model->value, HIDDEN)) - lesson.share;
    errors->value += miss * miss;
    /* Where all moves lose, the one that was chosen has little to teach. */
    float part = lesson.share < 0.01F ? POLICY_PART / 4 : POLICY_PART;
    errors->policy += !grade_policy(board, &pass, lesson.best, part);
    float by_totals[BOTH_CHANNELS] = {0};
    go_back_to_totals(model, &pass, miss, gradient, by_totals);
    for (int i = 0; i < pass.count; i++)
        go_back_to_lines(&pass, &pass.cells[i], by_totals, gradient);
}

/* ---- Fitting, by stochastic gradient descent with Adam (Kingma and Ba, 2015) ---- */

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
        /* TINY keeps these from decaying to subnormal numbers, which are slow. */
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
