/* Each viewer's analyst: the player `ai` in a runner, which suggests, reviews and composes. */
#include "base/i18n.h"
#include "table/table_private.h"

struct runner *advice_runner(const struct viewer *viewer)
{
    return runner_of(&viewer->analyst.player);
}

bool advice_is_coming(const struct viewer *viewer)
{
    return advice_runner(viewer) && advice_runner(viewer)->request != RUNNER_NOTHING;
}

/* The analyst is told the game afresh each time, since it may be asked about any seat or game. */
bool advice_request(struct viewer *viewer, struct session *session, enum runner_message_kind kind,
                    const union runner_terms *terms, struct problems *problems)
{
    struct table *table = viewer->table;
    const struct player *analyst = &viewer->analyst.player;
    struct analyst_terms opening =
        viewer->activity ? viewer->activity->terms : (struct analyst_terms){0};
    opening.opener = runner_start;
    if (!advice_runner(viewer) && !analyst_open(&viewer->analyst, table->setup.installation,
                                                table->game, opening, problems)) {
        analyst_close(&viewer->analyst);
        return false;
    }
    if (analyst->plugin->player->prepare)
        runner_request(advice_runner(viewer), RUNNER_PREPARE, NULL, NULL, NULL);
    session_brief(session, analyst, session_mover(session));
    runner_request(advice_runner(viewer), kind, session_turn(session), terms, viewer->language);
    advice_runner(viewer)->busy_since = table->now;
    table->has_told_of_hang = false;
    return true;
}

/* Without advice, the game goes on. */
static void give_up(struct viewer *viewer, struct problems *problems)
{
    if (viewer->activity)
        activity_fail(viewer, problems);
    else
        presenter_tell_problems(&viewer->presenter, problems);
}

void advice_suggest(struct viewer *viewer)
{
    struct problems problems = {0};
    viewer->job_began = viewer->table->now;
    if (!advice_request(viewer, viewer->table->session, RUNNER_SUGGEST, NULL, &problems))
        give_up(viewer, &problems);
}

void advice_cancel(struct viewer *viewer)
{
    if (advice_is_coming(viewer))
        analyst_close(&viewer->analyst);
}

void advice_show(struct viewer *viewer, int move, const struct gg_advice *advice)
{
    struct table *table = viewer->table;
    challenges_note_help(table, 1U << session_mover(table->session));
    saving_update(&table->saving);
    presenter_show_advice(&viewer->presenter, move, advice);
    announce_about(viewer, N_("%s has asked the computer to suggest a move."));
}

static void take_answer(struct viewer *viewer, int move, const union runner_result *result)
{
    const struct gg_advice *advice = &result->advice;
    if (viewer->activity)
        viewer->activity->kind->take_advice(viewer, move, result);
    else if (move >= 0)
        advice_show(viewer, move, advice);
    else
        presenter_say(&viewer->presenter, "%s", advice->reason.data);
}

void advice_hear(struct viewer *viewer, const struct runner_message *message)
{
    language_use(viewer->language);
    if (message->kind == RUNNER_ANSWER)
        take_answer(viewer, (int)message->number, (const void *)message->data);
    if (runner_failure(message)) {
        struct problems problems = {0};
        add_plugin_error(&problems, viewer->analyst.player.name, runner_failure(message));
        analyst_close(&viewer->analyst);
        give_up(viewer, &problems);
    }
}
