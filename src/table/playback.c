/* Steps through a recorded game, for one viewer: a replay, or the review of the game just played.
 */
#include "base/i18n.h"
#include "base/unicode.h"
#include "setup/titles.h"
#include "store/history_note.h"
#include "table/table_private.h"

#include <stdlib.h>

struct playback {
    struct presenter presenter;
    struct record record; /* with a reference to its JSON */
    struct pool pool;
    bool marks_mistakes;
    bool follows_game;   /* it has a session of its own, and the table goes on afterwards */
    enum step_wish step; /* that is under way */
    bool has_stopped;    /* once, to be asked */
    bool is_finished;
    size_t mistakes, counted; /* among so many moves, which may be seen again */
};

struct presenter *viewer_presenter(struct viewer *viewer)
{
    return viewer->playback ? &viewer->playback->presenter : &viewer->presenter;
}

void playback_close(struct viewer *viewer)
{
    struct playback *playback = viewer->playback;
    if (!playback)
        return;
    advice_cancel(viewer);
    viewer_forget_typed_ahead(viewer);
    presenter_free(&playback->presenter);
    if (playback->follows_game)
        session_close(playback->presenter.session);
    if (playback->follows_game && viewer->presenter.display->redraws)
        presenter_show(&viewer->presenter, SHOW_REQUESTED);
    json_decref(playback->record.json);
    pool_free(&playback->pool);
    free(playback);
    viewer->playback = NULL;
}

/* A replay's last picture stays until the table closes. */
static void leave(struct viewer *viewer, enum step_wish step)
{
    if (viewer->playback->follows_game) {
        playback_close(viewer);
        return;
    }
    viewer->table->wants_next_record = step != STEP_QUIT;
    table_quit(viewer->table);
}

void playback_fail(struct viewer *viewer, struct problems *problems)
{
    if (!viewer->playback->follows_game) {
        add_problems(viewer->table->setup.problems, problems);
        table_fail(viewer->table);
        return;
    }
    playback_close(viewer);
    presenter_tell_problems(&viewer->presenter, problems);
}

/* ---- Going forward ---- */

static bool is_at_end(const struct playback *playback)
{
    return session_length(playback->presenter.session) == record_length(&playback->record);
}

/* The index of the next move among the legal ones, if it is to be judged; otherwise less than 0. */
static int move_to_review(const struct playback *playback)
{
    struct session *session = playback->presenter.session;
    size_t index = session_length(session);
    if (!playback->marks_mistakes || index < playback->record.opening ||
        session_mover(session) == GG_NOBODY ||
        (!playback->presenter.sees_all && session_turn_is_private(session)))
        return GG_NOT_A_MOVE;
    return session_read(session, record_move(&playback->record, index).name, &(struct gg_text){0});
}

static void note_mistake(struct playback *playback, int better, const char *why,
                         struct gg_text *remark)
{
    struct session *session = playback->presenter.session;
    size_t index = session_length(session);
    char name[GG_NAME_SIZE];
    if (!session_name_move(session, better, name))
        return;
    gg_say(remark, _("Move %zu, %s, is a mistake."), index + 1,
           record_move(&playback->record, index).name);
    gg_say(remark, " %s ", why);
    gg_say(remark, _("%s was better."), name);
    presenter_note_better(&playback->presenter, better);
    if (index >= playback->counted) {
        playback->mistakes++;
        playback->counted = index + 1;
    }
}

static bool finish(struct playback *playback, struct problems *problems)
{
    struct presenter *presenter = &playback->presenter;
    size_t mistakes = playback->mistakes;
    if (!session_follow_end(presenter->session, &playback->record, problems))
        return false;
    presenter_tell_result(presenter);
    if (playback->marks_mistakes && mistakes == 0)
        presenter_say(presenter, _("The review has found no mistake."));
    else if (playback->marks_mistakes)
        presenter_say(presenter,
                      PLURAL("The review has found %zu mistake.",
                             "The review has found %zu mistakes.", mistakes),
                      mistakes);
    playback->is_finished = true;
    return true;
}

/* Makes the next move and tells of it. If the step ends there, that sets `*stops`. */
static bool make_move(struct playback *playback, int better, const char *why, bool *stops,
                      struct problems *problems)
{
    struct presenter *presenter = &playback->presenter;
    struct gg_text remark = {0};
    presenter->better.count = 0;
    note_mistake(playback, better, why, &remark);
    if (!session_follow_move(presenter->session, &playback->record, problems))
        return false;
    presenter_tell_move(presenter);
    if (remark.length > 0)
        presenter_say(presenter, "%s", remark.data);
    if (is_at_end(playback) ||
        !(playback->step == STEP_FORWARD || (playback->step == STEP_MISTAKE && remark.length > 0)))
        return true;
    presenter_show(presenter, SHOW_CHANGE);
    playback->has_stopped = true;
    playback->step = STEP_FORWARD;
    *stops = presenter->display->interactive; /* a script gets every step unasked */
    return true;
}

/* Goes on until the step ends, or the analyst has to think. False with an error. */
static bool go_forward(struct viewer *viewer, struct problems *problems)
{
    struct playback *playback = viewer->playback;
    for (bool stops = false; !stops && !signals_interrupted();) {
        if (is_at_end(playback))
            return finish(playback, problems);
        int move = move_to_review(playback);
        if (move >= 0)
            return advice_request(viewer, playback->presenter.session, RUNNER_REVIEW, move,
                                  problems);
        if (!make_move(playback, GG_NOT_A_MOVE, "", &stops, problems))
            return false;
    }
    return true;
}

static void end_step(struct viewer *viewer, bool went_well, struct problems *problems)
{
    if (!went_well)
        playback_fail(viewer, problems);
    else if (viewer->playback->is_finished && !viewer_is_interactive(viewer))
        leave(viewer, STEP_NEXT);
}

void playback_take_review(struct viewer *viewer, int better, const char *why)
{
    struct problems problems = {0};
    bool stops = false;
    bool went_well = make_move(viewer->playback, better, why, &stops, &problems) &&
                     (stops || go_forward(viewer, &problems));
    viewer->must_pose_again |= stops || viewer->playback->is_finished;
    end_step(viewer, went_well, &problems);
}

/* ---- The person's steps ---- */

static void go_to(struct playback *playback, size_t length)
{
    session_rewind(playback->presenter.session, length);
    playback->presenter.better.count = 0;
    presenter_show(&playback->presenter, SHOW_CHANGE);
    playback->is_finished = false;
}

void playback_step(struct viewer *viewer, int step)
{
    struct playback *playback = viewer->playback;
    struct problems problems = {0};
    size_t length = session_length(playback->presenter.session);
    if (step == STEP_MISTAKE && playback->is_finished)
        return;
    if (step == STEP_BACK) {
        go_to(playback, length - (length > 0));
    } else if (step >= STEP_NEXT || playback->is_finished) {
        leave(viewer, (enum step_wish)step);
    } else {
        playback->step = (enum step_wish)step;
        viewer->job_began = viewer->table->now;
        end_step(viewer, go_forward(viewer, &problems), &problems);
    }
}

/* Whoever cancels the search for the first mistake has changed their mind about the review. */
void playback_cancel(struct viewer *viewer)
{
    struct playback *playback = viewer->playback;
    advice_cancel(viewer);
    if (playback->follows_game && !playback->has_stopped)
        playback_close(viewer);
    else
        go_to(playback, session_length(playback->presenter.session));
}

int playback_read_step(const struct viewer *viewer, const char *line)
{
    static const char *const keys[] = {[STEP_BACK] = "b",
                                       [STEP_END] = "e",
                                       [STEP_MISTAKE] = "m",
                                       [STEP_NEXT] = "n",
                                       [STEP_QUIT] = "q"};
    for (int step = STEP_BACK; step <= STEP_QUIT; step++)
        if (unicode_after_word(line, keys[step]))
            return step != STEP_MISTAKE || viewer->playback->marks_mistakes ? step : -1;
    return *line ? -1 : STEP_FORWARD;
}

static const char *describe_keys(const struct playback *playback)
{
    /* TRANSLATORS: keep the letters b, e, m, n and q: they are what is typed. */
    if (playback->follows_game)
        return _("Enter: forward, b: back, m: next mistake, e: end, q: done");
    return playback->marks_mistakes
               ? _("Enter: forward, b: back, m: next mistake, e: end, n: next game, q: quit")
               : _("Enter: forward, b: back, e: end, n: next game, q: quit");
}

static void add_place(const struct playback *playback, struct gg_text *text)
{
    gg_say(text, "[%zu/%zu] ", session_length(playback->presenter.session),
           record_length(&playback->record));
}

void playback_describe_step(struct viewer *viewer, struct prompt *prompt)
{
    const struct playback *playback = viewer->playback;
    struct shortcut *next = prompt->question.shortcuts;
    prompt->question.single_key = true;
    gg_say(&prompt->help, "%s", describe_keys(playback));
    add_place(playback, &prompt->text);
    if (!playback->presenter.display->redraws)
        gg_say(&prompt->text, "%s", prompt->help.data);
    *next++ = (struct shortcut){"", SHORTCUT_RIGHT, _("next move")};
    *next++ = (struct shortcut){"b", SHORTCUT_LEFT, _("go back")};
    if (playback->marks_mistakes)
        *next++ = (struct shortcut){"m", .label = _("next mistake")};
    *next++ = (struct shortcut){"e", .label = _("to the end")};
    if (playback->follows_game) {
        *next = (struct shortcut){"q", SHORTCUT_ESCAPE, _("done")};
    } else {
        *next++ = (struct shortcut){"n", .label = _("next game")};
        *next = (struct shortcut){"q", .label = _("quit")};
    }
}

/* The keys for steps still work, and are kept until this one has ended. */
void playback_describe_progress(struct viewer *viewer, struct prompt *prompt)
{
    struct shortcut *next = prompt->question.shortcuts;
    prompt->question.single_key = true;
    *next++ = (struct shortcut){_("cancel"), SHORTCUT_ESCAPE, _("cancel")};
    *next++ = (struct shortcut){"", SHORTCUT_RIGHT};
    *next = (struct shortcut){"b", SHORTCUT_LEFT, _("go back")};
    if (viewer->presenter.display->redraws) {
        gg_say(&prompt->text, " ");
        add_place(viewer->playback, &prompt->text);
    }
}

/* ---- Starting ---- */

/* In a session of its own, so that no bot hears the moves again. */
void playback_review_game(struct viewer *viewer)
{
    struct table *table = viewer->table;
    const struct presenter *usual = &viewer->presenter;
    struct playback *playback = viewer->playback = allocate(1, sizeof *playback);
    struct problems problems = {0};
    struct buffer line = {0};
    playback->marks_mistakes = playback->follows_game = true;
    playback->presenter =
        (struct presenter){usual->display,   session_open(table->game),
                           usual->title,     usual->is_alone ? usual->seat : GG_NOBODY,
                           .sees_all = true, .is_alone = usual->is_alone};
    session_add_record(table->session, table->saving.run, NULL, &line);
    json_t *json = json_loads(line.data, 0, NULL);
    bool is_read = record_decode(&playback->record, json, (struct origin){0}, &problems);
    playback->record.json = json;
    buffer_free(&line);
    if (!is_read) {
        playback_fail(viewer, &problems);
        return;
    }
    session_begin_record(playback->presenter.session, &playback->record);
    announce_seats(table, &playback->presenter);
    playback_step(viewer, STEP_MISTAKE);
}

/* A game from the history is shown as its players knew it. */
static void identify_seats(struct playback *playback, const struct installation *installation)
{
    const struct record *record = &playback->record;
    struct presenter *presenter = &playback->presenter;
    struct history_note note;
    bool has_note = history_read_note(record, &note);
    presenter->title = title_of_rules(&playback->pool, installation,
                                      has_note ? note.name : record->game, record->game, NULL);
    if (!has_note)
        return;
    for (int seat = 0; seat < record->seats; seat++)
        identity_add_titles(&note.seats[seat], &playback->pool, installation);
    presenter_identify(presenter, note.seats);
    presenter->seat = identities_lone_person(note.seats, record->seats);
    presenter->is_alone = true;
}

/* The save or the record of a hosted game that goes on has secrets that are not the host's to see.
 */
static bool has_secrets_of_guests(const struct record *record)
{
    return record->result.end == END_UNFINISHED &&
           (json_object_get(json_object_get(record->json, "sitting"), "host") ||
            json_is_true(json_object_get(record->json, "hosted")));
}

static void introduce(struct presenter *presenter, const struct record *record)
{
    struct gg_text names = {0};
    for (int seat = 0; seat < record->seats; seat++)
        gg_say(&names, "%s%s", seat ? ", " : "", presenter_label(presenter, seat));
    presenter_say(presenter, _("Game %ju, %s: %s"), (uintmax_t)record->number, presenter->title,
                  names.data);
}

void playback_show_record(struct viewer *viewer, const struct record *record, bool marks_mistakes)
{
    struct table *table = viewer->table;
    struct playback *playback = viewer->playback = allocate(1, sizeof *playback);
    playback->presenter =
        (struct presenter){table->setup.display, table->session, table->game->plugin->name,
                           GG_NOBODY, .sees_all = !has_secrets_of_guests(record)};
    playback->record = *record;
    json_incref(record->json);
    playback->marks_mistakes = marks_mistakes;
    if (!display_is_plain(table->setup.display))
        identify_seats(playback, table->setup.installation);
    introduce(&playback->presenter, record);
    presenter_show(&playback->presenter, SHOW_CHANGE);
    if (!viewer_is_interactive(viewer))
        playback_step(viewer, STEP_FORWARD);
}
