/* What a viewer sees who has nothing to answer: who is being waited for, and for how long. */
#include "base/i18n.h"
#include "display/print_problems.h"
#include "table/table_private.h"

#include <math.h>

/* Seconds. Work for a viewer that is done sooner than this is not worth a change of the screen. */
static const double BLINK = 0.04;
static const double HANG_ON_LEAVING = 2;

/* The first seat's player that is at work for the table, or NULL. */
static const struct runner *busy_player(const struct table *table)
{
    for (int seat = 0; table->setup.lineup && seat < table->game->seats; seat++) {
        const struct runner *runner = runner_of(table->deal.players[seat]);
        if (runner->is_busy && runner->request != RUNNER_NOTHING)
            return runner;
    }
    return NULL;
}

static bool is_to_move(const struct viewer *viewer)
{
    const struct table *table = viewer->table;
    return table->phase == PHASE_MOVING && !table->undo.asker &&
           presenter_has_seat(&viewer->presenter, session_mover(table->session));
}

static bool is_awaited(const struct viewer *viewer)
{
    const struct table *table = viewer->table;
    if (table->undo.asker)
        return viewer->must_allow_undo;
    if (table->phase == PHASE_DEALING || table->phase == PHASE_STARTING)
        return viewer->is_away || guest_owes_answer(viewer);
    return viewer->asked || is_to_move(viewer) ||
           (table->phase == PHASE_LEAVING && viewer->activity);
}

bool waiting_is_for_programs(const struct viewer *viewer)
{
    return viewer->presenter.people > 0 && (!viewer->table->setup.hosting || is_to_move(viewer));
}

/* How long a wait is left without a question; less than 0 for ever. While the person's own plugin
   works, or the players start, lines stay unread and so keep their order. */
static double quiet_time(const struct viewer *viewer, enum topic topic, double *since)
{
    const struct table *table = viewer->table;
    const struct runner *runner = busy_player(table);
    *since = runner ? runner->busy_since : table->phase_began;
    if (topic != TOPIC_WAITING) {
        *since = viewer->job_began;
        return viewer_is_interactive(viewer) ? BLINK : -1;
    }
    if (is_to_move(viewer))
        return viewer_is_interactive(viewer) ? LONG_WAIT : -1;
    if (table->setup.hosting)
        return 0;
    /* Whoever only watches lines go by may be typing at the shell again. */
    bool only_watches = viewer->presenter.people == 0 && !viewer->presenter.display->redraws;
    if (!viewer_is_interactive(viewer) || only_watches)
        return -1;
    return table->phase == PHASE_STARTING ? LONG_WAIT : 0;
}

bool waiting_is_shown(const struct viewer *viewer, enum topic topic)
{
    double since;
    double quiet = quiet_time(viewer, topic, &since);
    return topic != TOPIC_NONE && quiet >= 0 && viewer->table->now - since >= quiet;
}

/* Returns whether any people are awaited. */
static bool describe_people(const struct viewer *viewer, struct gg_text *text)
{
    const struct table *table = viewer->table;
    struct gg_text names = {0};
    bool is_any_away = false;
    for (const struct viewer *each = table->viewers; each < table->viewers + table->viewer_count;
         each++) {
        if (each == viewer || !is_awaited(each))
            continue;
        announce_add_people(viewer, each, &names);
        is_any_away |= each->is_away;
    }
    if (is_any_away)
        gg_say(text, _("Waiting for %s to join..."), names.data);
    else if (names.length > 0)
        gg_say(text, _("Waiting for %s..."), names.data);
    return names.length > 0;
}

/* A display that keeps to lines would print each new count, and a page's screen reader say it. */
static void add_seconds(const struct viewer *viewer, double seconds, struct gg_text *text)
{
    if (viewer->presenter.display->redraws && viewer_is_interactive(viewer) &&
        !viewer_has_buttons(viewer) && seconds >= LONG_WAIT) {
        gg_say(text, " ");
        /* TRANSLATORS: the seconds for which the computer has been thinking. */
        gg_say(text, _("%d s"), (int)seconds);
    }
}

/* Between two boards of the plain display, a short thought is not worth a line. */
static void describe_program(const struct viewer *viewer, struct gg_text *text)
{
    const struct table *table = viewer->table;
    const struct runner *runner = busy_player(table);
    double seconds = runner ? table->now - runner->busy_since : 0;
    if (table->phase == PHASE_STARTING && runner && seconds >= LONG_WAIT)
        gg_say(text, _("Waiting for %s..."), runner->player->name);
    else if (table->phase == PHASE_MOVING && (table->setup.hosting || seconds >= LONG_WAIT ||
                                              !display_is_plain(viewer->presenter.display)))
        gg_say(text, _("%s is thinking..."),
               presenter_name(&viewer->presenter, session_mover(table->session)));
    add_seconds(viewer, seconds, text);
}

void waiting_describe(struct viewer *viewer, struct prompt *prompt)
{
    struct table *table = viewer->table;
    struct question *question = &prompt->question;
    if (table->setup.hosting && !table->has_begun && !viewer_is_elsewhere(viewer))
        question->notices = invitations_list(table, false, &prompt->text);
    if (!describe_people(viewer, &prompt->text))
        describe_program(viewer, &prompt->text);
    if (viewer->presenter.people > 0 || table->setup.hosting) {
        question->keeps_keys = waiting_is_for_programs(viewer);
        prompt_words_offer(viewer, question);
    } else {
        *question = (struct question){.single_key = true,
                                      .shortcuts = {{"", SHORTCUT_SPACE, _("next move")},
                                                    {"q", .label = _("quit")},
                                                    {"q", SHORTCUT_ESCAPE}}};
    }
    question->is_idle = true;
}

void waiting_add_job(const struct viewer *viewer, const char *text, struct prompt *prompt)
{
    if (viewer->presenter.display->redraws)
        gg_say(&prompt->text, "%s", text);
    else if (viewer->table->now - viewer->job_began >= LONG_WAIT)
        gg_say(&prompt->text, "%s %s", text, _("Esc cancels it."));
}

void waiting_describe_job(struct viewer *viewer, struct prompt *prompt)
{
    prompt->question = (struct question){.is_idle = true, .keeps_keys = !viewer->activity};
    if (viewer->activity) {
        viewer->activity->kind->describe_work(viewer, prompt);
        return;
    }
    waiting_add_job(viewer, _("Looking for a good move..."), prompt);
    add_seconds(viewer, viewer->table->now - viewer->job_began, &prompt->text);
    prompt_words_offer(viewer, &prompt->question);
}

/* The text of a wait changes only at whole seconds, so the loop wakes at the next one. */
static void watch_seconds(const struct table *table, double since, struct watch *watch)
{
    watch_at_most(watch, 1 - fmod(table->now - since, 1));
}

void waiting_watch(const struct table *table, struct watch *watch)
{
    const struct runner *runner = busy_player(table);
    if (runner)
        watch_seconds(table, runner->busy_since, watch);
    if (table->deadline > table->now)
        watch_at_most(watch, table->deadline - table->now);
    for (const struct viewer *each = table->viewers; each < table->viewers + table->viewer_count;
         each++) {
        if (!advice_is_coming(each) && !activity_is_working(each))
            continue;
        watch_seconds(table, each->job_began, watch);
        if (table->now < each->job_began + BLINK)
            watch_at_most(watch, each->job_began + BLINK - table->now);
    }
}

/* While a runner is busy, the loop wakes every second. So a much longer gap was a stop, as by
   Ctrl-Z, which has stopped the runner too. */
void waiting_set_clock(struct table *table, double now)
{
    double gap = now - table->now;
    table->now = now;
    if (gap < 2 * LONG_WAIT)
        return;
    for (int seat = 0; table->setup.lineup && seat < table->game->seats; seat++)
        runner_of(table->deal.players[seat])->busy_since += gap;
    for (int i = 0; i < table->viewer_count; i++) {
        table->viewers[i].job_began += gap;
        if (advice_runner(&table->viewers[i]))
            advice_runner(&table->viewers[i])->busy_since += gap;
    }
}

/* The first player or analyst that is at work, or NULL. */
static const struct runner *busy_runner(const struct table *table)
{
    const struct runner *runner = busy_player(table);
    for (int i = 0; !runner && i < table->viewer_count; i++)
        if (advice_is_coming(&table->viewers[i]))
            runner = advice_runner(&table->viewers[i]);
    return runner;
}

/* A bot has a time limit of its own. In any other player, a hang looks like a long thought. */
void waiting_tell_of_hang(struct table *table, bool is_leaving)
{
    const struct runner *runner = busy_runner(table);
    double seconds = runner ? table->now - runner->busy_since : 0;
    if (!runner || player_command(runner->player) ||
        (is_leaving ? seconds < HANG_ON_LEAVING
                    : seconds < SUSPECT_WAIT || table->has_told_of_hang))
        return;
    const struct player *player = runner->player;
    struct problems *problems = table->setup.problems;
    table->has_told_of_hang = true;
    add_warning(problems, _("%s has been thinking for %d seconds; its plugin is %s (%s)"),
                player->name, (int)seconds, player->plugin->name, player->plugin->path);
    if (is_leaving)
        return;
    if (table->setup.display->redraws)
        presenter_tell_problems(&table_own(table)->presenter, problems);
    else
        print_problems(problems);
}
