#include "self_play.h"

#include "../search/circle.h"
#include "../search/plies.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 4096, MOST_BYTES_OF_VIEWS = 32 << 20 };

/* A position of the game in hand. */
struct step {
    int mover;
    bool has_strayed; /* with a random move */
    int points;       /* so far, with one seat */
    double best;      /* what the best move promised */
};

struct self_play {
    const struct gg_table *table;
    struct side *side;
    struct weights *weights;
    unsigned char *views; /* one for each step */
    size_t view_stride;
    struct circle circle;
    int step_count, most_steps;
    struct step steps[MOST_STEPS];
};

bool side_init(struct side *side, const struct gg_table *table)
{
    if (!evaluator_init(&side->evaluator, table, &side->network))
        return false;
    side->chooser = expectimax_open(&side->evaluator);
    return side->chooser != NULL;
}

void side_free(struct side *side)
{
    expectimax_close(side->chooser);
    evaluator_free(&side->evaluator);
}

/* Another process may have changed the weights. */
gg_move side_choose(struct side *side, const struct walk *walk, uint64_t *random, double *expected,
                    int64_t *work)
{
    reader_forget(side->evaluator.reader);
    return expectimax_glance(side->chooser, &(struct gg_turn){walk->view, walk->moves, walk->count},
                             walk->mover, random, expected, work);
}

struct self_play *self_play_open(struct side *side, struct weights *weights)
{
    struct self_play *play = calloc(1, sizeof *play);
    if (!play)
        return NULL;
    play->table = side->evaluator.table;
    play->side = side;
    play->weights = weights;
    play->view_stride = stride_of(play->table->shape.view_size);
    size_t fitting = 1 + MOST_BYTES_OF_VIEWS / play->view_stride;
    play->most_steps = fitting < MOST_STEPS ? (int)fitting : MOST_STEPS;
    play->views = calloc((size_t)play->most_steps, play->view_stride);
    if (play->views)
        return play;
    free(play);
    return NULL;
}

void self_play_close(struct self_play *play)
{
    if (play)
        free(play->views);
    free(play);
}

/* A result counts a little less for each move that it is away, so that whoever is ahead makes
   progress. */
static double a_move_earlier(const struct gg_table *table, double expected)
{
    return table->seats == 1 ? expected - COST_OF_A_MOVE : 0.5 + 0.998 * (expected - 0.5);
}

/* `outcome` is what came of the last step, for seat 0. What came of a random move says nothing
   about the position before it. */
static void learn(struct self_play *play, double outcome, int64_t *work)
{
    const double lambda = 0.5;
    const struct gg_table *table = play->table;
    struct reader *reader = play->side->evaluator.reader;
    while (play->step_count > 0) {
        const struct step *step = &play->steps[--play->step_count];
        const void *view = play->views + (size_t)play->step_count * play->view_stride;
        double target = a_move_earlier(table, step->has_strayed ? step->best : outcome);
        reader_forget(reader);
        double value = reader_value(reader, view, step->mover, work);
        double expected =
            table->seats == 1 ? step->points + value : evaluator_chance(value * LEAD_A_VALUE);
        weights_learn(play->weights, reader, (float)((target - expected) * table->seats));
        *work -= 3 * (int64_t)play->side->network.pattern_count;
        outcome = expected + lambda * (target - expected);
    }
}

/* A search must also judge positions that good play never reaches, and random moves lead to those.
   Dice do that by themselves. */
static bool strays(const struct walk *walk, int usual_length, uint64_t *random)
{
    enum { AT_MOST_ONE_IN = 8, MOST_A_GAME = 12 };
    int one_in = usual_length / MOST_A_GAME;
    return !walk->secrets &&
           gg_random_below(random, one_in > AT_MOST_ONE_IN ? one_in : AT_MOST_ONE_IN) == 0;
}

void self_play_move(struct self_play *play, struct walk *walk, int usual_length, uint64_t *random,
                    int64_t *work)
{
    if (walk->length == 0) {
        play->step_count = 0;
        play->circle = (struct circle){0};
    }
    struct gg_turn turn = {walk->view, walk->moves, walk->count};
    struct step step = {
        walk->mover,
        circle_needs_detour(&play->circle, play->table, &turn, true) ||
            strays(walk, usual_length, random),
        play->table->seats == 1 ? evaluator_points(&play->side->evaluator, walk->state) : 0};
    gg_move move = side_choose(play->side, walk, random, &step.best, work);
    if (play->step_count == play->most_steps)
        learn(play, step.best, work);
    memcpy(play->views + (size_t)play->step_count * play->view_stride, walk->view,
           play->table->shape.view_size);
    play->steps[play->step_count++] = step;
    if (step.has_strayed)
        walk_play_at_random(walk, random);
    else
        walk_play(walk, move);
    if (walk->mover == GG_NOBODY)
        learn(play, evaluator_result(play->table, walk->state, 0), work);
}
