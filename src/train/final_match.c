#include "train/final_match.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "display/progress_bar.h"
#include "referee/referee.h"
#include "train/crew.h"

#include <math.h>
#include <stdatomic.h>
#include <sys/mman.h>

enum { NEW, FORMER };
enum { PATIENCE = 60 }; /* a game's own expert may think for long */

struct contest {
    const struct practice *practice;
    int pairs, effort;
    struct analyst players[2];
    struct referee referee;
    atomic_ullong *by_half_points; /* PAIR_RESULTS of them, in shared memory */
    struct progress_bar bar;
};

/* The size follows from the work that was done and not from the time, so that -n gives the same
   file on any machine. Two players that have both learned differ little, so they need many games.
   They also search alike, so a small effort tells as much as a large one. Otherwise it may not. */
static void fit_into_work(struct contest *contest, bool is_hurried)
{
    enum { FEWEST_PAIRS = 10, HURRIED_MOVES = 50 };
    const struct practice *practice = contest->practice;
    double moves = FINAL_MATCH_SHARE * practice->progress.work;
    moves = is_hurried ? fmin(moves, HURRIED_MOVES * practice->jobs) : moves;
    double full_pairs = moves / (2 * fmax(practice->progress.moves_a_game, 1));
    int wanted = practice->student->former_has_learned ? 200 : 20;
    contest->effort = (int)fmin(fmax(GG_USUAL_EFFORT * full_pairs / wanted, 1), GG_USUAL_EFFORT);
    contest->pairs =
        (int)fmin(fmax(GG_USUAL_EFFORT * full_pairs / contest->effort, FEWEST_PAIRS), 200);
}

/* A few random moves make the games differ. A game is broken off after `longest` moves. */
static bool play_game(struct contest *contest, const struct deal *deal, double longest,
                      struct gg_text *why)
{
    struct referee *referee = &contest->referee;
    uint64_t random = seed_derive(deal->seed, deal->set, SEED_OPENING);
    int opening = referee->game->seats == 1 ? 1 : 2 + gg_random_below(&random, 3);
    bool is_sound = referee_begin(referee, deal);
    for (int moves = 0;
         is_sound && referee->mover != GG_NOBODY && moves < longest && crew_goes_on(); moves++) {
        if (moves < opening)
            referee_play(referee, gg_random_below(&random, referee_turn(referee)->count));
        else
            is_sound = referee_step(referee) >= 0;
    }
    if (!is_sound)
        gg_say(why, "%s: %s", contest->players->player.name, referee->why.data);
    return is_sound;
}

/* More is better. It is seat 0's lead; with one seat, its points, and then how few moves it took.
   A solitaire that the new player has not finished is lost. */
static int64_t merit_of(const struct referee *referee, int player)
{
    const struct game *game = referee->game;
    const int *scores = referee->result.scores;
    bool has_ended = referee->mover == GG_NOBODY;
    if (game->seats > 1)
        return has_ended ? (scores[0] > scores[1]) - (scores[0] < scores[1]) : 0;
    if (!has_ended && player == NEW)
        return INT64_MIN;
    return game->calls->score(game->rules, referee->state, 0) * (INT64_C(1) << 31) -
           referee->moves_made[0];
}

static int half_points_of(int64_t own, int64_t other, int seats)
{
    return seats == 2 ? (int)(2 + own - other) : 2 + 2 * ((own > other) - (own < other));
}

/* Each player has seat 0 once, with the same dice and the same opening. Players that never err may
   go round in circles, and where only the moves count, the former one may wander for hours.
 */
static bool play_pair(void *context, uint64_t number, struct gg_text *why)
{
    struct contest *contest = context;
    const struct student *student = contest->practice->student;
    double longest = 1000 + 50 * contest->practice->progress.moves_a_game;
    int64_t merits[2];
    for (int first = NEW; first <= FORMER; first++) {
        struct deal deal = {
            student->seed, 2 * number - (uint64_t)first, .set = number,
            .players = {&contest->players[first].player, &contest->players[1 - first].player}};
        if (!play_game(contest, &deal, longest, why))
            return false;
        merits[first] = merit_of(&contest->referee, first);
        if (contest->practice->progress.counts_moves)
            longest = 10 + 3.0 * contest->referee.moves_made[0];
    }
    contest->by_half_points[half_points_of(merits[NEW], merits[FORMER], student->game->seats)]++;
    return true;
}

static enum order watch(void *context, uint64_t done)
{
    struct contest *contest = context;
    if (progress_bar_is_due(&contest->bar))
        progress_bar_show(&contest->bar, (double)done / contest->pairs,
                          _("against the computer as it was"));
    return ORDER_GO_ON;
}

static bool play_pairs(struct contest *contest, struct final_match *match,
                       struct problems *problems)
{
    const struct game *game = contest->practice->student->game;
    struct job job = {game->plugin->name,
                      contest->practice->jobs,
                      1,
                      (uint64_t)contest->pairs,
                      PATIENCE,
                      play_pair,
                      watch,
                      contest};
    uint64_t counts[PAIR_RESULTS];
    uint64_t done;
    contest->by_half_points = allocate_shared(PAIR_RESULTS * sizeof *contest->by_half_points);
    referee_init(&contest->referee, game, false);
    bool is_sound = crew_run(&job, &done, problems);
    progress_bar_hide(&contest->bar);
    for (int i = 0; i < PAIR_RESULTS; i++)
        counts[i] = contest->by_half_points[i];
    munmap(contest->by_half_points, PAIR_RESULTS * sizeof *contest->by_half_points);
    referee_free(&contest->referee);
    match->sample = sample_of_pairs(counts);
    struct estimate score = sample_share(match->sample);
    match->is_complete = is_sound && done == job.last;
    match->is_won = match->is_complete && score.value - score.error / NORMAL_95 > 0.5;
    return is_sound;
}

bool final_match_play(struct final_match *match, const struct practice *practice,
                      const char *learned, bool is_hurried, struct problems *problems)
{
    const struct student *student = practice->student;
    struct contest contest = {practice, .bar = progress_bar_start(0)};
    fit_into_work(&contest, is_hurried);
    bool is_sound = true;
    for (int i = NEW; is_sound && i <= FORMER; i++)
        is_sound = analyst_open(
            &contest.players[i], student->installation, student->game,
            (struct analyst_terms){NULL, i == NEW ? learned : student->former, contest.effort},
            problems);
    is_sound = is_sound && play_pairs(&contest, match, problems);
    analyst_close(&contest.players[NEW]);
    analyst_close(&contest.players[FORMER]);
    return is_sound;
}
