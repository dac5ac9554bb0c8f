/*
 * Most games are self-play. Two other kinds only measure:
 *  - In a *sparring game*, the network plays an earlier copy of itself, to show how it has grown.
 *  - In a *playoff*, its two searches play each other. Alpha-beta is the better one in most games.
 *    But where there are many moves and patterns say little, as in Hex, trial games see more.
 */
#include "training.h"

#include "../search/alpha_beta.h"
#include "../search/tree.h"
#include "common/i18n.h"
#include "learned_file.h"
#include "patterns.h"
#include "self_play.h"
#include "symmetry.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum kind { SELF_PLAY, SPARRING, PLAYOFF, KINDS };

enum {
    SPARS_EVERY = 32,
    PLAYOFF_SHARE = 16,              /* one part in so many of the work */
    FEWEST_MOVES_FOR_A_PLAYOFF = 16, /* in a position, on average */
    RANDOM_OPENING = 4
};

/* What all the processes have done. */
struct tally {
    atomic_llong work[KINDS];
    /* Since stock was last taken. The points are halves, of the learner or of the tree search; with
       one seat they are the score. */
    atomic_llong games[KINDS], points[KINDS], moves;
};

struct training {
    const struct gg_table *table;
    uint64_t seed, fingerprint;
    struct side learner, partner;
    struct pattern *own_patterns; /* unless they are borrowed */
    struct weights weights;
    struct self_play *self_play;
    struct alpha_beta *alpha_beta; /* both NULL if there are no playoffs */
    struct tree *tree;
    struct walk walks[3];
    struct tally *tally;
    struct gg_progress progress;
    double partners_strength;
    double trees_lead; /* in the playoffs, of which the latest count most */
};

/* ---- A game ---- */

struct game {
    enum kind kind;
    int seat; /* of the learner, or of the tree search */
    uint64_t random;
    int64_t work; /* counts down from 0 */
};

static enum kind kind_of(const struct training *training, uint64_t number)
{
    const atomic_llong *work = training->tally->work;
    int64_t a_playoff =
        level_make(PLAIN_HARD, GG_USUAL_EFFORT).work * (int64_t)training->progress.moves_a_game;
    if (training->tree && a_playoff > 0 &&
        (work[PLAYOFF] + a_playoff) * PLAYOFF_SHARE < work[SELF_PLAY])
        return PLAYOFF;
    return training->table->seats == 2 && number % SPARS_EVERY == 0 ? SPARRING : SELF_PLAY;
}

static gg_move search_for_move(struct training *training, struct game *game)
{
    const struct walk *walk = training->walks;
    struct query query = {&(struct gg_turn){walk->view, walk->moves, walk->count}, walk->mover,
                          level_make(PLAIN_HARD, GG_USUAL_EFFORT), &game->random};
    struct gg_forecast forecast;
    reader_forget(training->learner.evaluator.reader);
    if (walk->mover == game->seat)
        tree_forecast(training->tree, &query, &forecast);
    else
        alpha_beta_forecast(training->alpha_beta, &query, &forecast);
    training->tally->work[PLAYOFF] += query.level.work; /* at once, so that others start no more */
    return forecast.line[0];
}

/* A rare random move gets two players out of a circle. */
static void make_move(struct training *training, struct game *game)
{
    struct walk *walk = training->walks;
    struct side *side = walk->mover == game->seat ? &training->learner : &training->partner;
    if (game->kind == SELF_PLAY)
        self_play_move(training->self_play, walk, (int)training->progress.moves_a_game,
                       &game->random, &game->work);
    else if (walk->length < RANDOM_OPENING || gg_random_below(&game->random, 100) == 0)
        walk_play_at_random(walk, &game->random);
    else if (game->kind == SPARRING)
        walk_play(walk, side_choose(side, walk, &game->random, &(double){0}, &game->work));
    else
        walk_play(walk, search_for_move(training, game));
}

bool training_practise(void *self, uint64_t number, gg_pulse *goes_on, struct gg_text *why)
{
    struct training *training = self;
    const struct gg_table *table = training->table;
    struct walk *walk = training->walks;
    struct game game = {
        kind_of(training, number),
        .random = gg_random(&(uint64_t){training->seed ^ gg_random(&(uint64_t){number})})};
    game.seat = gg_random_below(&game.random, table->seats);
    for (walk_start(walk, gg_random(&game.random)); walk->mover != GG_NOBODY;
         make_move(training, &game)) {
        if (walk->length == LONGEST_GAME)
            return refuse_endless_game(table, why);
        if (!goes_on())
            return true;
    }
    struct tally *tally = training->tally;
    tally->work[game.kind] -= game.work;
    tally->games[game.kind]++;
    tally->points[game.kind] +=
        (int64_t)(table->seats * evaluator_result(table, walk->state, game.seat));
    tally->moves += game.kind == SELF_PLAY ? walk->length : 0;
    return true;
}

/* ---- Between rounds ---- */

/* The partner is replaced once it is clearly beaten, since a lopsided score says little. */
static void rate_learner(struct training *training)
{
    enum { FEWEST_SPARS = 20 };
    struct tally *tally = training->tally;
    struct network *partner = &training->partner.network;
    if (tally->games[SPARRING] < FEWEST_SPARS)
        return;
    double share = ((double)tally->points[SPARRING] + 1) / (2 * (double)tally->games[SPARRING] + 2);
    tally->games[SPARRING] = tally->points[SPARRING] = 0;
    training->progress.strength = training->partners_strength + 400 * log10(share / (1 - share));
    if (share < 0.7)
        return;
    training->partners_strength = training->progress.strength;
    partner->exponent = training->learner.network.exponent;
    memcpy(partner->weights, training->learner.network.weights,
           partner->weight_count * sizeof *partner->weights);
}

static void settle_playoffs(struct training *training)
{
    struct tally *tally = training->tally;
    training->trees_lead =
        0.9 * training->trees_lead + (double)(tally->points[PLAYOFF] - tally->games[PLAYOFF]);
    training->learner.network.prefers_tree = training->trees_lead > 0;
    tally->games[PLAYOFF] = tally->points[PLAYOFF] = 0;
}

static int64_t work_of_a_best_move(const struct training *training)
{
    struct level level = level_make(STRONGEST, GG_USUAL_EFFORT);
    return training->walks->secrets ? expectimax_work(training->table, level) : level.work;
}

struct gg_progress training_take_stock(void *self)
{
    struct training *training = self;
    struct tally *tally = training->tally;
    struct gg_progress *progress = &training->progress;
    double games = (double)tally->games[SELF_PLAY];
    weights_make_room(&training->weights);
    if (games == 0)
        return *progress;
    const struct network *network = &training->learner.network;
    progress->counts_moves =
        network->has_one_score && (double)tally->points[SELF_PLAY] == network->only_score * games;
    if (training->table->seats == 1)
        progress->strength =
            (double)(progress->counts_moves ? -tally->moves : tally->points[SELF_PLAY]) / games;
    else
        rate_learner(training);
    settle_playoffs(training);
    progress->moves_a_game = (double)tally->moves / games;
    progress->work =
        (double)(tally->work[SELF_PLAY] + tally->work[SPARRING] + tally->work[PLAYOFF]) /
        (double)work_of_a_best_move(training);
    tally->games[SELF_PLAY] = tally->points[SELF_PLAY] = tally->moves = 0;
    return *progress;
}

void *training_encode(void *self, struct gg_file_terms terms, size_t *size)
{
    const struct training *training = self;
    return learned_encode(&training->weights, training->table, training->fingerprint, terms, size);
}

/* ---- Opening ---- */

static bool can_be_learned(const struct gg_table *table, struct gg_text *why)
{
    const struct gg_secrets *secrets = table->plugin->get(GG_SECRETS);
    if (table->seats > 2)
        gg_say(why, _("only games of one or two seats can be learned, and this one has %d"),
               table->seats);
    else if (secrets && !secrets->sample)
        gg_say(why, _("%s cannot be learned, since it has secrets but no way to sample them"),
               table->game_name);
    return why->length == 0;
}

static bool lay_out_network(struct training *training, const struct survey *survey)
{
    struct network *network = &training->learner.network;
    bool is_laid_out =
        patterns_lay_out(network, training->table->seats, survey, symmetries_find(training->walks));
    training->own_patterns = network->patterns;
    return is_laid_out;
}

/* The tree search is the safe choice to begin with, since it does well with nothing learned. */
static bool open_searches(struct training *training, const struct survey *survey, bool is_new)
{
    if (training->table->seats == 1 || training->walks->secrets ||
        survey->moves < FEWEST_MOVES_FOR_A_PLAYOFF * survey->positions)
        return true;
    training->alpha_beta = alpha_beta_open(&training->learner.evaluator);
    training->tree = tree_open(&training->learner.evaluator);
    training->learner.network.prefers_tree |= is_new;
    training->trees_lead = training->learner.network.prefers_tree ? 3 : -3;
    return training->alpha_beta && training->tree;
}

static bool open_partner(struct training *training)
{
    struct network *partner = &training->partner.network;
    const struct network *learner = &training->learner.network;
    *partner = *learner;
    partner->weights = calloc(learner->weight_count + LANES, sizeof *partner->weights);
    if (partner->weights)
        memcpy(partner->weights, learner->weights, learner->weight_count * sizeof(int16_t));
    return partner->weights && side_init(&training->partner, training->table);
}

/* False without a `why` means that memory has run out. */
static bool set_up(struct training *training, struct survey *survey, const struct network *known,
                   struct gg_text *why)
{
    const struct gg_table *table = training->table;
    for (int i = 0; i < 3; i++)
        if (!walk_init(&training->walks[i], table))
            return false;
    training->fingerprint = walk_fingerprint(training->walks);
    training->tally = shared_memory(sizeof *training->tally);
    if (known)
        training->learner.network = *known;
    if (!training->tally || !survey_game(survey, training->walks, why) ||
        (!known && !lay_out_network(training, survey)) ||
        !weights_init(&training->weights, &training->learner.network) ||
        !side_init(&training->learner, table))
        return false;
    training->self_play = self_play_open(&training->learner, &training->weights);
    return training->self_play && (table->seats == 1 || open_partner(training)) &&
           open_searches(training, survey, !known);
}

void *training_open(const struct gg_table *table, const struct network *known, uint64_t seed,
                    struct gg_text *why)
{
    if (!can_be_learned(table, why))
        return NULL;
    struct training *training = calloc(1, sizeof *training);
    struct survey *survey = calloc(1, sizeof *survey);
    if (training)
        *training = (struct training){table, seed};
    bool is_set_up = training && survey && set_up(training, survey, known, why);
    free(survey);
    if (is_set_up)
        return training;
    if (why->length == 0)
        gg_say(why, _("out of memory"));
    training_close(training);
    return NULL;
}

void training_close(void *self)
{
    struct training *training = self;
    if (!training)
        return;
    alpha_beta_close(training->alpha_beta);
    tree_close(training->tree);
    self_play_close(training->self_play);
    side_free(&training->learner);
    side_free(&training->partner);
    weights_free(&training->weights);
    free(training->partner.network.weights);
    free(training->own_patterns);
    for (int i = 0; i < 3; i++)
        walk_free(&training->walks[i]);
    if (training->tally)
        munmap(training->tally, sizeof *training->tally);
    free(training);
}
