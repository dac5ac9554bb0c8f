#include "play/playback.h"

#include "base/i18n.h"
#include "play/questions.h"
#include "records/history_note.h"
#include "setup/titles.h"

static void introduce(struct presenter *presenter, const struct record *record)
{
    struct gg_text names = {0};
    for (int seat = 0; seat < record->seats; seat++)
        gg_say(&names, "%s%s", seat ? ", " : "", presenter_label(presenter, seat));
    presenter_say(presenter, _("Game %ju, %s: %s"), (uintmax_t)record->number, presenter->title,
                  names.data);
}

/* Makes the next move, if there is one, and tells of it and of the result that may follow. */
static bool go_forward(struct presenter *presenter, const struct record *record, bool with_board,
                       struct problems *problems)
{
    struct session *session = presenter->session;
    if (session_length(session) < record_length(record)) {
        if (!session_follow_move(session, record, problems))
            return false;
        presenter_tell_move(presenter);
    }
    if (session_length(session) < record_length(record)) {
        if (with_board)
            presenter_show(presenter, SHOW_CHANGE);
        return true;
    }
    if (!session_follow_end(session, record, problems))
        return false;
    presenter_tell_result(presenter);
    return true;
}

static enum visit step_through(struct presenter *presenter, const struct record *record,
                               struct problems *problems)
{
    struct session *session = presenter->session;
    size_t count = record_length(record);
    for (bool finished = false;;) {
        int wish = finished ? STEP_NEXT : STEP_FORWARD;
        if (presenter->display->interactive)
            wish = question_step(presenter, session_length(session), count);
        if (wish < 0)
            return VISIT_ENOUGH;
        if (wish == STEP_BACK) {
            session_rewind(session, session_length(session) - (session_length(session) > 0));
            presenter_show(presenter, SHOW_CHANGE);
            finished = false;
            continue;
        }
        if (wish == STEP_NEXT || finished)
            return VISIT_NEXT;
        do {
            if (!go_forward(presenter, record, wish == STEP_FORWARD, problems))
                return VISIT_FAILED;
            finished = session_length(session) == count;
        } while (wish == STEP_END && !finished);
    }
}

/* A game from the history is shown as its players knew it. */
static void identify_seats(struct presenter *presenter, struct pool *pool,
                           const struct installation *installation, const struct record *record)
{
    struct history_note note;
    bool has_note = history_read_note(record, &note);
    presenter->title =
        title_of_rules(pool, installation, has_note ? note.name : record->game, NULL);
    if (!has_note)
        return;
    for (int seat = 0; seat < record->seats; seat++)
        identity_add_titles(&note.seats[seat], pool, installation);
    session_identify(presenter->session, note.seats);
    presenter->viewer = identities_lone_person(note.seats, record->seats);
    presenter->is_alone = true;
}

enum visit playback_show(struct display *display, const struct installation *installation,
                         const struct reopened *reopened, const struct record *record,
                         struct problems *problems)
{
    struct pool pool = {0};
    struct presenter presenter = {display, reopened->session, reopened->game.plugin->name,
                                  GG_NOBODY, .sees_all = true};
    if (display->is_rich)
        identify_seats(&presenter, &pool, installation, record);
    introduce(&presenter, record);
    presenter_show(&presenter, SHOW_CHANGE);
    enum visit outcome = step_through(&presenter, record, problems);
    presenter_say(&presenter, "\n");
    presenter_free(&presenter);
    pool_free(&pool);
    return display->flush(display) ? outcome : VISIT_FAILED;
}
