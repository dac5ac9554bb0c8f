/* What each prompt word does. */
#include "table/word_handlers.h"

#include "base/i18n.h"
#include "base/unicode.h"

#include <stdlib.h>

enum { MAX_REMARK = 1000 }; /* bytes */

enum moment moment_of(const struct viewer *viewer)
{
    enum topic topic = viewer->topic;
    if (topic == TOPIC_MOVE || topic == TOPIC_SUGGESTING)
        return OWN_TURN;
    if (topic == TOPIC_NEXT_GAME || topic == TOPIC_AGAIN || topic == TOPIC_DONE)
        return AFTER_GAME;
    if (topic == TOPIC_ACTIVITY && viewer->activity->wants_move)
        return SOLVING;
    if (topic == TOPIC_KEEP)
        return SECOND_TRY;
    return topic <= TOPIC_WAITING && viewer->table->phase == PHASE_MOVING ? OTHERS_TURN : OTHERWISE;
}

/* ---- The rules and the board ---- */

bool word_rules(struct viewer *viewer, const char *argument)
{
    (void)argument;
    presenter_show_rules(viewer_presenter(viewer));
    return true;
}

/* Before the start and during a hand-over, nothing has been shown that could be shown again. */
static bool has_board(struct viewer *viewer)
{
    const struct presenter *presenter = viewer_presenter(viewer);
    if (viewer->activity)
        return viewer->topic == TOPIC_ACTIVITY;
    return (presenter->picture.grid_count > 0 && !presenter->stale) ||
           (viewer->table->is_in_game && viewer->asked != TOPIC_READY);
}

bool word_board(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (has_board(viewer))
        presenter_show(viewer_presenter(viewer), SHOW_REQUESTED);
    return has_board(viewer);
}

bool viewer_is_read_out(const struct viewer *viewer)
{
    return viewer->presenter.display->speaks;
}

static bool tell_part(struct viewer *viewer, enum grid_part part, const char *name)
{
    if (has_board(viewer))
        presenter_tell_part(viewer_presenter(viewer), part, name);
    return has_board(viewer);
}

bool word_cell(struct viewer *viewer, const char *name)
{
    return tell_part(viewer, PART_CELL, name);
}

bool word_row(struct viewer *viewer, const char *name)
{
    return tell_part(viewer, PART_ROW, name);
}

bool word_column(struct viewer *viewer, const char *name)
{
    return tell_part(viewer, PART_COLUMN, name);
}

bool word_last(struct viewer *viewer, const char *argument)
{
    return tell_part(viewer, PART_CHANGES, argument);
}

bool viewer_has_shade(const struct viewer *viewer)
{
    return session_has_shade(viewer->table->session);
}

bool word_shade(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (!presenter_toggle_shade(&viewer->presenter))
        presenter_say(&viewer->presenter, _("There is nothing to shade now."));
    return true;
}

/* ---- Advice ---- */

bool viewer_has_advice(const struct viewer *viewer)
{
    return session_has_advice(viewer->table->session);
}

bool viewer_can_suggest(const struct viewer *viewer)
{
    return viewer_has_advice(viewer) && !advice_is_coming(viewer) && !viewer->activity;
}

bool viewer_is_solving(const struct viewer *viewer)
{
    return moment_of(viewer) == SOLVING;
}

bool word_suggest(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (viewer->activity)
        viewer->activity->kind->hint(viewer);
    else if (!viewer_has_advice(viewer))
        presenter_say(&viewer->presenter, _("There is no advice to be had in this game."));
    else if (!advice_is_coming(viewer))
        advice_suggest(viewer);
    return true;
}

bool word_solution(struct viewer *viewer, const char *argument)
{
    (void)argument;
    viewer->activity->kind->reveal(viewer);
    return true;
}

bool word_review(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (viewer_has_advice(viewer))
        playback_review_game(viewer);
    else
        presenter_say(&viewer->presenter, _("There is no advice to be had in this game."));
    return true;
}

/* ---- Going back, and stopping ---- */

bool viewer_can_undo(const struct viewer *viewer)
{
    return !viewer->table->undo.asker && undo_is_possible(viewer);
}

/* After a game, a script's next lines could only be meant for the next one. */
bool word_undo(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (moment_of(viewer) == AFTER_GAME && !viewer_is_interactive(viewer))
        return false;
    if (moment_of(viewer) == SECOND_TRY)
        moves_keep_secret_ones(viewer, false);
    else
        undo_ask(viewer);
    return true;
}

bool word_save(struct viewer *viewer, const char *path)
{
    struct saving *saving = &viewer->table->saving;
    if (viewer_is_elsewhere(viewer)) {
        presenter_say(&viewer->presenter, "%s", hosting_way_back(saving_retry(saving)));
    } else if (!*path) {
        saving_on_request(saving);
    } else if (!saving_to_file(saving, path, false)) {
        free(viewer->file);
        viewer->file = duplicate(path);
        viewer->confirming = TOPIC_SURE_TO_REPLACE;
    }
    return true;
}

bool viewer_can_resign(const struct viewer *viewer)
{
    return !viewer->activity && moves_resigning_seat(viewer) != GG_NOBODY;
}

bool word_resign(struct viewer *viewer, const char *argument)
{
    if (viewer_is_solving(viewer))
        return word_solution(viewer, argument);
    if (!viewer_can_resign(viewer))
        return false;
    if (viewer_is_interactive(viewer))
        viewer->confirming = TOPIC_SURE_TO_RESIGN;
    else
        moves_resign(viewer->table, moves_resigning_seat(viewer));
    return true;
}

bool viewer_has_no_other_way_out(const struct viewer *viewer)
{
    return viewer->topic != TOPIC_AGAIN && viewer->topic != TOPIC_DONE;
}

/* A person is asked first if moves would be lost. The same word will do as the answer. */
bool word_quit(struct viewer *viewer, const char *argument)
{
    (void)argument;
    struct table *table = viewer->table;
    if (viewer_is_elsewhere(viewer))
        viewer->kind->leave(viewer);
    else if (viewer->topic == TOPIC_AGAIN)
        table_refuse_rematch(viewer);
    else if (viewer->topic != TOPIC_SURE_TO_QUIT && viewer_is_interactive(viewer) &&
             table->has_begun && table->phase < PHASE_REMATCH && !saving_retry(&table->saving))
        viewer->confirming = TOPIC_SURE_TO_QUIT;
    else
        table_quit(table);
    return true;
}

static bool can_cancel_activity(const struct viewer *viewer)
{
    return (viewer->topic == TOPIC_ACTIVITY_WORKS || viewer_is_solving(viewer)) &&
           viewer->activity->kind->cancel;
}

bool viewer_can_cancel(const struct viewer *viewer)
{
    return viewer->topic == TOPIC_SUGGESTING || can_cancel_activity(viewer) ||
           viewer->table->undo.asker == viewer || viewer->typed_ahead.length > 0;
}

bool word_cancel(struct viewer *viewer, const char *argument)
{
    (void)argument;
    presenter_say(&viewer->presenter,
                  viewer_can_cancel(viewer) ? _("Cancelled.") : _("There is nothing to cancel."));
    viewer_forget_typed_ahead(viewer);
    if (can_cancel_activity(viewer))
        viewer->activity->kind->cancel(viewer);
    else if (!viewer->activity)
        advice_cancel(viewer);
    if (viewer->table->undo.asker == viewer)
        undo_withdraw(viewer->table);
    return true;
}

/* ---- People at other terminals ---- */

bool viewer_has_others(const struct viewer *viewer)
{
    return viewer->table->viewer_count > 1;
}

bool viewer_can_invite(const struct viewer *viewer)
{
    return viewer_is_host(viewer) && viewer->table->has_begun &&
           viewer->table->setup.hosting->web.is_on;
}

/* A script's next line would be taken for the answer. */
bool word_invite(struct viewer *viewer, const char *argument)
{
    (void)argument;
    struct buffer text = {0};
    if (!viewer_is_host(viewer))
        buffer_add(&text, _("Only a host has invitations."));
    else if (viewer_is_interactive(viewer))
        viewer->confirming = TOPIC_INVITATIONS;
    else
        invitations_describe(viewer->table, &text);
    presenter_say(&viewer->presenter, "%s", buffer_text(&text));
    buffer_free(&text);
    return true;
}

static void pass_on_remark(struct viewer *speaker, struct viewer *hearer, const char *remark)
{
    const struct table *table = speaker->table;
    struct gg_text name = {0};
    if (hearer != speaker)
        announce_add_people(hearer, speaker, &name);
    presenter_quote(&hearer->presenter, hearer != speaker ? name.data : NULL, remark);
    for (int i = 0; hearer == speaker && i < table->viewer_count; i++) {
        text_clear(&name);
        announce_add_people(speaker, &table->viewers[i], &name);
        if (table->viewers[i].is_away)
            presenter_say(&speaker->presenter, _("%s is away, and does not hear it."), name.data);
    }
}

bool word_say(struct viewer *viewer, const char *remark)
{
    struct presenter *presenter = &viewer->presenter;
    if (!viewer_has_others(viewer)) {
        presenter_say(presenter, _("There is nobody at another terminal to talk to."));
    } else if (!*remark) {
        presenter_say(presenter, _("Type your words after it, as in: %s Good luck!"), _("say"));
    } else if (strlen(remark) > MAX_REMARK) {
        presenter_say(presenter, _("That is too long to say; the limit is %d bytes."), MAX_REMARK);
    } else {
        char *harmless = unicode_harmless(remark);
        viewers_foreach (each, viewer->table)
            if (!each->spectators) /* the people who play cannot tell who watches */
                pass_on_remark(viewer, each, harmless);
        free(harmless);
    }
    return true;
}
