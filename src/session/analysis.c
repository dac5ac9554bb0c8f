#include "session/analysis.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/signals.h"
#include "referee/position.h"
#include "referee/referee.h"
#include "session/answer_writer.h"

#include <stdlib.h>

struct analysis {
    struct analysis_terms terms;
    struct referee referee;
    struct gg_advice advice;
};

struct analysis *analysis_open(struct analysis_terms terms)
{
    struct analysis *analysis = allocate(1, sizeof *analysis);
    analysis->terms = terms;
    referee_init(&analysis->referee, terms.game, true);
    return analysis;
}

void analysis_close(struct analysis *analysis)
{
    if (!analysis)
        return;
    referee_free(&analysis->referee);
    free(analysis);
}

bool analysis_is_on_paper(const struct game *game, const char *position)
{
    return game->paper && game->calls->min_seats == 1 && position_has_outcomes(position);
}

/* A bot may count on a result between two games, so it is told of a draw. */
static int ask_player(struct referee *referee, const struct player *player)
{
    if (!referee_seat_mover(referee, player))
        return GG_FAILED;
    int answer = referee_ask(referee);
    if (player->listener)
        player->listener->finish(player->self, (const int[GG_MAX_SEATS]){0});
    return answer;
}

static void ask_analyst(struct analysis *analysis, bool with_chances, struct answer *answer)
{
    struct referee *referee = &analysis->referee;
    const struct player *player = analysis->terms.analyst;
    if (!player || !player->analyst || !referee_seat_mover(referee, player))
        return;
    answer->worth = player->analyst->worth(player->self, referee_turn(referee));
    if (!with_chances)
        return;
    analysis->advice = (struct gg_advice){0};
    player->analyst->advise(player->self, referee_turn(referee), &analysis->advice);
    answer->chances = analysis->advice.has_chances ? analysis->advice.chances : NULL;
}

static void refuse_position(const struct position_fault *fault, bool as_json, struct origin origin,
                            struct buffer *out, struct problems *problems)
{
    struct gg_text cause = {0};
    struct gg_text error = {0};
    position_explain(fault, &cause);
    add_error_at(problems, origin, "%s", cause.data);
    position_name_fault(fault, &error);
    answer_write_error(error.data, as_json, out);
}

static enum analysis_end explain_no_move(const struct analysis *analysis, int answer,
                                         struct origin origin, struct buffer *out,
                                         struct problems *problems)
{
    const char *name = analysis->terms.player->name;
    const char *why = analysis->referee.why.data;
    const char *word = forfeit_word(answer);
    if (!word) {
        if (!signals_interrupted())
            add_plugin_error(problems, name, why);
        return ANALYSIS_STOPPED;
    }
    int length = (int)strcspn(why, "\n");
    struct gg_text error = {0};
    add_error_at(problems, origin, _("%s forfeits (%s): %.*s"), name, word, length, why);
    if (why[length])
        add_details(problems, why + length + 1);
    gg_say(&error, "%s: %.*s", word, length, why);
    answer_write_error(error.data, analysis->terms.analyst != NULL, out);
    return ANALYSIS_REFUSED;
}

enum analysis_end analysis_answer(struct analysis *analysis, const char *position,
                                  struct origin origin, struct buffer *out,
                                  struct problems *problems)
{
    const struct analysis_terms *terms = &analysis->terms;
    struct referee *referee = &analysis->referee;
    bool as_json = terms->analyst != NULL;
    bool on_paper = analysis_is_on_paper(terms->game, position);
    struct position_fault fault;
    referee_begin(referee, &(struct deal){terms->seed, origin.line > 0 ? origin.line : 1,
                                          terms->first, .set = 1});
    if (!position_play(referee, position, on_paper, &fault)) {
        refuse_position(&fault, as_json, origin, out, problems);
        if (terms->game->paper && !on_paper && fault.number == 1)
            add_details(problems,
                        _("For a game on paper, write each of your moves as MOVE=OUTCOME."));
        return ANALYSIS_REFUSED;
    }
    struct answer answer = {GG_RESIGN};
    if (referee->mover != GG_NOBODY) {
        answer.best = ask_player(referee, terms->player);
        if (answer.best < 0 && answer.best != GG_RESIGN)
            return explain_no_move(analysis, answer.best, origin, out, problems);
        ask_analyst(analysis, terms->game->paper && terms->game->seats == 1, &answer);
    }
    (as_json ? answer_write_json : answer_write_move)(referee, &answer, out);
    return ANALYSIS_ANSWERED;
}
