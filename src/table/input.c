/*
 * Where a line goes. A person's prompt words are obeyed at once, and anything else answers the
 * question. A script's lines answer the questions in order, so only its "say" is obeyed at once.
 */
#include "base/answers.h"
#include "base/i18n.h"
#include "table/table_private.h"

#include <stdlib.h>

enum { MOST_TYPED_AHEAD = 1 << 16 }; /* bytes */

/* A guest holds back its own script. */
static bool is_script(const struct viewer *viewer)
{
    return !viewer_is_interactive(viewer) && !viewer_is_elsewhere(viewer);
}

/* Whether a player such as `pipe` has its turn, and takes what is typed at this terminal. */
static bool is_terminal_lent(const struct table *table)
{
    for (int seat = 0; table->setup.is_stdin_a_terminal && seat < table->game->seats; seat++) {
        const struct player *player = table->deal.players[seat];
        if ((player->traits & TRAITS_USING_STDIN) && runner_of(player)->request != RUNNER_NOTHING)
            return true;
    }
    return false;
}

/* Without guests a script is not read ahead, so that its other lines stay for the next program. */
bool viewer_takes_input(const struct viewer *viewer)
{
    const struct table *table = viewer->table;
    if (viewer->topic == TOPIC_NONE || viewer->has_ended || is_terminal_lent(table))
        return false;
    /* For the length of a short thought, a word does not overtake the lines before it. */
    if (viewer->topic == TOPIC_WAITING && viewer->typed_ahead.length > 0 &&
        table->now - table->phase_began < LONG_WAIT)
        return false;
    return !is_script(viewer) || topic_wants_answer(viewer->topic) ||
           (table->setup.hosting && table->has_begun && viewer->typed_ahead.length == 0);
}

static void keep(struct viewer *viewer, const char *line)
{
    buffer_add_bytes(&viewer->typed_ahead, line, strlen(line) + 1);
}

bool viewer_keep_for_later(struct viewer *viewer, const char *line)
{
    struct table *table = viewer->table;
    bool is_ahead = viewer->topic == TOPIC_ACTIVITY_WORKS || waiting_is_for_programs(viewer);
    if (!is_ahead || topic_wants_answer(viewer->topic) ||
        viewer->typed_ahead.length >= MOST_TYPED_AHEAD)
        return false;
    keep(viewer, line);
    if (viewer->topic == TOPIC_WAITING && table->now - table->phase_began >= LONG_WAIT)
        presenter_say(&viewer->presenter, _("That is kept for your turn."));
    return true;
}

/* Any line from the only viewer cuts a pause short. */
static void hear_while_waiting(struct viewer *viewer, const char *line)
{
    struct table *table = viewer->table;
    if (!table->setup.hosting)
        table->deadline = 0;
    if (viewer->prompt.question.single_key && strcmp(line, "q") == 0)
        table_quit(table);
    else if (*line && !viewer->prompt.question.single_key && !viewer_keep_for_later(viewer, line))
        presenter_say(&viewer->presenter, _("It is not your turn."));
}

static void hear_while_working(struct viewer *viewer, const char *line)
{
    if (!viewer->activity->kind->hear_at_work(viewer, line))
        viewer_keep_for_later(viewer, line);
}

/* Whoever types a move no longer needs the suggestion. */
static void hear_while_suggesting(struct viewer *viewer, const char *line)
{
    if (!*line)
        return;
    advice_cancel(viewer);
    keep(viewer, line);
}

static void obey(struct viewer *viewer, const char *line, bool is_current)
{
    language_use(viewer->language);
    viewer->must_pose_again |= is_current;
    viewer->has_only_asked = false;
    if (prompt_words_obey(viewer, line))
        return;
    if (viewer->topic == TOPIC_ACTIVITY_WORKS)
        hear_while_working(viewer, line);
    else if (viewer->topic == TOPIC_SUGGESTING)
        hear_while_suggesting(viewer, line);
    else if (topic_wants_answer(viewer->topic) && (is_current || viewer->topic == TOPIC_ACTIVITY))
        questions_answer(viewer, line);
    else if (topic_wants_answer(viewer->topic))
        presenter_say(&viewer->presenter, _("That was typed before this question came."));
    else
        hear_while_waiting(viewer, line);
}

void viewer_hear(struct viewer *viewer, const char *line, bool is_current)
{
    if (is_script(viewer) && !topic_wants_answer(viewer->topic) && !answer_after(line, "say"))
        keep(viewer, line);
    else
        obey(viewer, line, is_current);
    language_use(NULL);
}

void viewer_forget_typed_ahead(struct viewer *viewer)
{
    if (!is_script(viewer))
        buffer_free(&viewer->typed_ahead);
}

void viewer_hear_end(struct viewer *viewer, const char *why)
{
    viewer->has_ended = true;
    gg_say(&viewer->end_reason, "%s", why);
    if (is_script(viewer) && *why)
        gg_say(&viewer->end_reason, "\n%s",
               _("To pipe in moves, give each such seat -p pipe. For one answer, use analyze."));
}

/* What a person has typed ahead is no answer to a question that its own word has raised since. */
bool viewer_use_typed_ahead(struct viewer *viewer)
{
    bool is_asked = topic_wants_answer(viewer->topic);
    if (is_asked && viewer->typed_ahead.length > 0 && (is_script(viewer) || !viewer->confirming)) {
        char *line = duplicate(viewer->typed_ahead.data);
        buffer_drop_front(&viewer->typed_ahead, strlen(line) + 1);
        obey(viewer, line, true);
        free(line);
        return true;
    }
    if (!viewer->has_ended || (viewer->table->phase == PHASE_LEAVING && !is_asked))
        return false;
    if (is_asked)
        questions_end(viewer);
    else if (viewer_is_interactive(viewer) && viewer->topic != TOPIC_NONE)
        table_quit(viewer->table);
    else
        return false;
    return true;
}
