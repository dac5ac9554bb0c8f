#include "table/playback.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "setup/titles.h"
#include "store/history_note.h"
#include "table/questions.h"

struct playback {
    struct presenter *presenter;
    const struct record *record;
    const struct player *analyst; /* or NULL */
    struct problems *problems;
    bool is_finished;
    size_t mistakes, counted; /* among so many moves, which may be seen again */
};

static void introduce(struct presenter *presenter, const struct record *record)
{
    struct gg_text names = {0};
    for (int seat = 0; seat < record->seats; seat++)
        gg_say(&names, "%s%s", seat ? ", " : "", presenter_label(presenter, seat));
    presenter_say(presenter, _("Game %ju, %s: %s"), (uintmax_t)record->number, presenter->title,
                  names.data);
}

/* Adds a remark if the move that comes next is a mistake. */
static void review_next_move(struct playback *playback, struct gg_text *remark)
{
    struct session *session = playback->presenter->session;
    size_t index = session_length(session);
    const char *played = record_move(playback->record, index).name;
    struct gg_text why = {0};
    char name[GG_NAME_SIZE];
    bool may_be_seen = playback->presenter->sees_all || !session_turn_is_private(session);
    int better = playback->analyst && index >= playback->record->opening && may_be_seen
                     ? session_review(session, playback->analyst, played, &why)
                     : GG_NOT_A_MOVE;
    if (!session_name_move(session, better, name))
        return;
    gg_say(remark, _("Move %zu, %s, is a mistake."), index + 1, played);
    gg_say(remark, " %s ", why.data);
    gg_say(remark, _("%s was better."), name);
    presenter_note_better(playback->presenter, better);
    if (index >= playback->counted) {
        playback->mistakes++;
        playback->counted = index + 1;
    }
}

/* Makes the next move and tells of it. */
static bool go_forward(struct playback *playback, bool *is_mistake)
{
    struct presenter *presenter = playback->presenter;
    struct gg_text remark = {0};
    presenter->better.count = 0;
    review_next_move(playback, &remark);
    if (!session_follow_move(presenter->session, playback->record, playback->problems))
        return false;
    presenter_tell_move(presenter);
    *is_mistake = remark.length > 0;
    if (*is_mistake)
        presenter_say(presenter, "%s", remark.data);
    return true;
}

static bool finish(struct playback *playback)
{
    struct presenter *presenter = playback->presenter;
    size_t mistakes = playback->mistakes;
    if (!session_follow_end(presenter->session, playback->record, playback->problems))
        return false;
    presenter_tell_result(presenter);
    if (playback->analyst && mistakes == 0)
        presenter_say(presenter, _("The review has found no mistake."));
    else if (playback->analyst)
        presenter_say(presenter,
                      PLURAL("The review has found %zu mistake.",
                             "The review has found %zu mistakes.", mistakes),
                      mistakes);
    playback->is_finished = true;
    return true;
}

/* Goes forward as far as is wished, and shows where that is. */
static bool advance(struct playback *playback, enum step_wish wish)
{
    struct presenter *presenter = playback->presenter;
    size_t count = record_length(playback->record);
    if (playback->analyst && wish != STEP_FORWARD && presenter->display->interactive) {
        presenter_say(presenter, _("Looking for mistakes..."));
        presenter->display->flush(presenter->display); /* a failure shows at the last one */
    }
    for (bool stops = false; !stops && session_length(presenter->session) < count;) {
        bool is_mistake;
        if (!go_forward(playback, &is_mistake))
            return false;
        stops =
            wish == STEP_FORWARD || (wish == STEP_MISTAKE && is_mistake) || signals_interrupted();
    }
    if (session_length(presenter->session) == count)
        return finish(playback);
    presenter_show(presenter, SHOW_CHANGE);
    return true;
}

static void go_back(struct playback *playback)
{
    struct presenter *presenter = playback->presenter;
    size_t length = session_length(presenter->session);
    session_rewind(presenter->session, length - (length > 0));
    presenter->better.count = 0;
    presenter_show(presenter, SHOW_CHANGE);
    playback->is_finished = false;
}

static enum visit step_through(struct playback *playback, enum stepping stepping)
{
    struct presenter *presenter = playback->presenter;
    for (;;) {
        int wish = STEP_FORWARD;
        if (presenter->display->interactive)
            wish = question_step(presenter, stepping, session_length(presenter->session),
                                 record_length(playback->record));
        if (wish < 0 || signals_interrupted())
            return VISIT_ENOUGH;
        if (wish == STEP_MISTAKE && playback->is_finished)
            continue;
        if (wish == STEP_BACK)
            go_back(playback);
        else if (wish == STEP_NEXT || playback->is_finished)
            return VISIT_NEXT;
        else if (!advance(playback, (enum step_wish)wish))
            return VISIT_FAILED;
    }
}

bool playback_review_own(struct presenter *presenter, const struct record *record,
                         const struct player *analyst, struct problems *problems)
{
    struct playback playback = {presenter, record, analyst, problems};
    return advance(&playback, STEP_MISTAKE) &&
           step_through(&playback, STEPPING_OWN_REVIEW) != VISIT_FAILED;
}

/* A game from the history is shown as its players knew it. */
static void identify_seats(struct presenter *presenter, struct pool *pool,
                           const struct installation *installation, const struct record *record)
{
    struct history_note note;
    bool has_note = history_read_note(record, &note);
    presenter->title =
        title_of_rules(pool, installation, has_note ? note.name : record->game, record->game, NULL);
    if (!has_note)
        return;
    for (int seat = 0; seat < record->seats; seat++)
        identity_add_titles(&note.seats[seat], pool, installation);
    presenter_identify(presenter, note.seats);
    presenter->viewer = identities_lone_person(note.seats, record->seats);
    presenter->is_alone = true;
}

/* The save of a hosted game that goes on has secrets that are not the host's to see. */
static bool has_secrets_of_guests(const struct record *record)
{
    return record->result.end == END_UNFINISHED &&
           json_object_get(json_object_get(record->json, "sitting"), "host");
}

enum visit playback_show(struct display *display, const struct installation *installation,
                         const struct reopened *reopened, const struct record *record,
                         const struct player *analyst, struct problems *problems)
{
    struct pool pool = {0};
    struct presenter presenter = {display, reopened->session, reopened->game.plugin->name,
                                  GG_NOBODY, .sees_all = !has_secrets_of_guests(record)};
    if (!display_is_plain(display))
        identify_seats(&presenter, &pool, installation, record);
    introduce(&presenter, record);
    presenter_show(&presenter, SHOW_CHANGE);
    enum visit outcome = step_through(&(struct playback){&presenter, record, analyst, problems},
                                      analyst ? STEPPING_REVIEW : STEPPING_REPLAY);
    presenter_say(&presenter, "\n");
    presenter_free(&presenter);
    pool_free(&pool);
    return display->flush(display) ? outcome : VISIT_FAILED;
}
