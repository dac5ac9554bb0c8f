/* Steps through a recorded game, for one viewer: a replay, or the review of the game just played.
 */
#include "table/playback.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "setup/titles.h"
#include "store/history_note.h"

#include <stdlib.h>

static void leave(struct viewer *viewer, enum replay_end end)
{
    viewer->table->replay_end = end;
    activity_leave(viewer);
}

/* ---- Going forward ---- */

static bool is_at_end(const struct playback *playback)
{
    return playback_place(playback) == record_length(&playback->record);
}

/* A person who looks at their own game wants their own mistakes, and would take any other's for
 * such. */
static bool is_worth_judging(const struct playback *playback, int seat)
{
    return playback->person == GG_NOBODY || playback->person == seat ||
           !playback->activity.presenter.display->interactive;
}

/* The index of the next move among the legal ones, if it has yet to be judged; otherwise less than
   0. */
static int move_to_review(struct playback *playback)
{
    struct session *session = playback_session(playback);
    size_t index = playback_place(playback);
    if (!playback->marks_mistakes || playback->verdicts[index].is_known)
        return GG_NOT_A_MOVE;
    bool is_judged = index >= playback->record.opening &&
                     is_worth_judging(playback, session_mover(session)) &&
                     session_mover(session) != GG_NOBODY &&
                     (playback->activity.presenter.sees_all || !session_turn_is_private(session));
    playback->verdicts[index] = (struct verdict){!is_judged, GG_NOT_A_MOVE};
    return is_judged ? session_read(session, record_move(&playback->record, index).name,
                                    &(struct gg_text){0})
                     : GG_NOT_A_MOVE;
}

static void note_mistake(struct playback *playback, struct gg_text *remark)
{
    size_t index = playback_place(playback);
    const struct verdict *verdict = &playback->verdicts[index];
    char name[GG_NAME_SIZE];
    if (!session_name_move(playback_session(playback), verdict->better, name))
        return;
    gg_say(remark, _("Move %zu, %s, is a mistake."), index + 1,
           record_move(&playback->record, index).name);
    gg_say(remark, " %s ", verdict->why);
    gg_say(remark, _("%s was better."), name);
    presenter_note_better(&playback->activity.presenter, verdict->better);
}

/* It says nothing if a jump has left some moves out. */
static void sum_up(struct playback *playback)
{
    struct presenter *presenter = &playback->activity.presenter;
    size_t mistakes = 0;
    for (size_t i = 0; i < record_length(&playback->record); i++) {
        if (!playback->verdicts[i].is_known)
            return;
        mistakes += playback->verdicts[i].better >= 0;
    }
    if (mistakes == 0)
        presenter_say(presenter, _("The review has found no mistake."));
    else
        presenter_say(presenter,
                      PLURAL("The review has found %zu mistake.",
                             "The review has found %zu mistakes.", mistakes),
                      mistakes);
}

static bool finish(struct playback *playback, struct problems *problems)
{
    struct presenter *presenter = &playback->activity.presenter;
    if (!session_follow_end(presenter->session, &playback->record, problems))
        return false;
    presenter_tell_result(presenter);
    if (playback->marks_mistakes)
        sum_up(playback);
    if (playback->step == STEP_RETRY)
        presenter_say(presenter, _("There is no further mistake to try again."));
    playback->is_finished = true;
    return true;
}

/* A note may give its writer's secrets away, so one seat's view has only that seat's. */
static void tell_note(struct playback *playback)
{
    struct presenter *presenter = &playback->activity.presenter;
    size_t index = session_length(presenter->session) - 1;
    const char *note = record_note(&playback->record, index);
    int seat = record_move(&playback->record, index).seat;
    if (!note || !(presenter->sees_all || presenter->seat == seat))
        return;
    char *line = formatted(_("%s notes: %s"), playback->record.players[seat], note);
    char *harmless = unicode_harmless(line);
    presenter_say(presenter, "%s", harmless);
    free(harmless);
    free(line);
}

/* Makes the next move and tells of it. If the step ends there, that sets `*stops`. */
static bool make_move(struct playback *playback, bool *stops, struct problems *problems)
{
    struct presenter *presenter = &playback->activity.presenter;
    struct gg_text remark = {0};
    presenter->better.count = 0;
    if (playback->marks_mistakes)
        note_mistake(playback, &remark);
    if (!session_follow_move(presenter->session, &playback->record, problems))
        return false;
    presenter_tell_move(presenter);
    tell_note(playback);
    /* A mistake has figures of its own, from a closer look. */
    if (playback->step == STEP_TURNING && remark.length > 0)
        presenter_say(presenter, _("This is a turning point."));
    else if (playback->step == STEP_TURNING)
        chart_tell_turning(playback,
                           picture_chart_point(&playback->chart, (int)playback_place(playback)));
    if (remark.length > 0)
        presenter_say(presenter, "%s", remark.data);
    if (is_at_end(playback) || playback->step == STEP_END || playback->step == STEP_RETRY ||
        (playback->step == STEP_MISTAKE && remark.length == 0))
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
    struct playback *playback = playback_of(viewer);
    for (bool stops = false; !stops && !signals_interrupted();) {
        if (is_at_end(playback))
            return finish(playback, problems);
        int move = move_to_review(playback);
        if (move >= 0 && playback->activity.presenter.display->redraws)
            presenter_refresh(&playback->activity.presenter);
        if (move >= 0)
            return advice_request(viewer, playback_session(playback), RUNNER_REVIEW,
                                  &(union runner_terms){move}, problems);
        if (playback->step == STEP_RETRY && playback->retry.done != playback_place(playback) + 1 &&
            retry_is_due(playback, playback_place(playback))) {
            retry_begin(viewer);
            break;
        }
        if (!make_move(playback, &stops, problems))
            return false;
    }
    return true;
}

static void go_on(struct viewer *viewer)
{
    struct problems problems = {0};
    if (!go_forward(viewer, &problems))
        activity_fail(viewer, &problems);
    else if (playback_of(viewer)->is_finished && !viewer_is_interactive(viewer))
        leave(viewer, REPLAY_NEXT);
    else
        viewer->must_pose_again |= !advice_is_coming(viewer);
}

static void take_step(struct viewer *viewer, enum step step)
{
    playback_of(viewer)->step = step;
    viewer->job_began = viewer->table->now;
    go_on(viewer);
}

/* ---- Jumps ---- */

/* Without a word. It stops before a move that is not legal, which the next step will name. */
static void seek(struct playback *playback, size_t length)
{
    struct session *session = playback_session(playback);
    session_rewind(session, length < playback_place(playback) ? length : playback_place(playback));
    for (size_t good = playback_place(playback); good < length; good++) {
        if (!session_follow_move(session, &playback->record, NULL)) {
            session_rewind(session, good);
            break;
        }
    }
    playback->activity.presenter.better.count = 0;
    playback->is_finished = false;
}

static void show_position(struct playback *playback, size_t length)
{
    seek(playback, length);
    presenter_show(&playback->activity.presenter, SHOW_CHANGE);
}

static void jump_to_move(struct viewer *viewer, size_t number, enum step step)
{
    if (number == 0) {
        show_position(playback_of(viewer), 0);
        return;
    }
    seek(playback_of(viewer), number - 1);
    take_step(viewer, step);
}

static void jump_to_turning(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    const struct chart_point *point = chart_next_turning(playback, playback_place(playback));
    if (point)
        jump_to_move(viewer, (size_t)point->move, STEP_TURNING);
    else
        presenter_say(&playback->activity.presenter, _("This game has no turning point."));
}

/* The mistake that has just been shown, or else the next one. */
static void retry(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    size_t place = playback_place(playback);
    bool is_on_show =
        place > 0 && retry_is_due(playback, place - 1) && playback->retry.done != place + 1;
    if (is_on_show || playback->is_finished) {
        seek(playback, is_on_show ? place - 1 : 0);
        playback->retry.done = 0;
    }
    take_step(viewer, STEP_RETRY);
}

static void play_on(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    if (playback->is_finished && playback->record.result.end != END_RULES)
        seek(playback, playback_place(playback)); /* to before somebody gave up */
    if (session_mover(playback_session(playback)) == GG_NOBODY)
        presenter_say(&playback->activity.presenter, _("The game is over here. Go back first."));
    else if (playback->follows_game)
        undo_ask_to_play_on(viewer, playback_place(playback));
    else
        leave(viewer, REPLAY_PLAY_ON);
}

/* ---- The person's keys ---- */

/* TRANSLATORS: what a key does in a replay; keep these short. */
static const struct key_of_step {
    const char *letter, *label;
    enum shortcut_key key;
} keys[] = {
    [STEP_FORWARD] = {"", N_("forward"), SHORTCUT_RIGHT},
    [STEP_BACK] = {"b", N_("back"), SHORTCUT_LEFT},
    [STEP_END] = {"e", N_("end")},
    [STEP_MISTAKE] = {"m", N_("mistake")},
    [STEP_TURNING] = {"t", N_("turning point")},
    [STEP_RETRY] = {"r", N_("retry")},
    [STEP_PLAY_ON] = {"p", N_("play on")},
    [STEP_NEXT] = {"n", N_("next game")},
    [STEP_QUIT] = {"q", N_("close"), SHORTCUT_ESCAPE},
};

/* To take a seat would show secrets that this viewer may not see. */
static bool has_step(const struct playback *playback, enum step step)
{
    bool sees_all = playback->activity.presenter.sees_all;
    if (step == STEP_TURNING)
        return playback->activity.presenter.chart != NULL;
    if (step == STEP_MISTAKE || step == STEP_RETRY)
        return playback->marks_mistakes && (sees_all || step == STEP_MISTAKE);
    return step == STEP_PLAY_ON ? sees_all : step != STEP_NEXT || playback->is_one_of_many;
}

/* An enum step, or less than 0. */
static int read_step(const struct playback *playback, const char *line)
{
    for (enum step step = STEP_BACK; step <= STEP_QUIT; step++)
        if (unicode_after_word(line, keys[step].letter))
            return has_step(playback, step) || step == STEP_NEXT ? (int)step : -1;
    return *line ? -1 : STEP_FORWARD;
}

static void obey(struct viewer *viewer, enum step step)
{
    struct playback *playback = playback_of(viewer);
    if (step == STEP_BACK)
        show_position(playback, playback_place(playback) - (playback_place(playback) > 0));
    else if (step == STEP_TURNING)
        jump_to_turning(viewer);
    else if (step == STEP_RETRY)
        retry(viewer);
    else if (step == STEP_PLAY_ON)
        play_on(viewer);
    else if (step >= STEP_NEXT || (playback->is_finished && step != STEP_MISTAKE))
        leave(viewer, step == STEP_QUIT ? REPLAY_QUIT : REPLAY_NEXT);
    else if (!playback->is_finished)
        take_step(viewer, step);
}

static void hear(struct viewer *viewer, const char *line)
{
    struct playback *playback = playback_of(viewer);
    int step = read_step(playback, line);
    uint64_t number;
    if (playback->retry.is_on)
        retry_hear(viewer, line);
    else if (text_to_number(line, record_length(&playback->record), &number))
        jump_to_move(viewer, (size_t)number, STEP_FORWARD);
    else if (step >= 0)
        obey(viewer, (enum step)step);
    else
        presenter_say(&playback->activity.presenter, "%s", viewer->prompt.help.data);
}

static void add_place(const struct playback *playback, struct gg_text *text)
{
    gg_say(text, "[%zu/%zu] ", playback_place(playback), record_length(&playback->record));
}

/* Where room is short, the screen leaves out what comes before the last two. */
static void describe(struct viewer *viewer, struct prompt *prompt)
{
    static const enum step order[] = {STEP_FORWARD, STEP_BACK,    STEP_MISTAKE,
                                      STEP_RETRY,   STEP_TURNING, STEP_END,
                                      STEP_NEXT,    STEP_PLAY_ON, STEP_QUIT};
    struct playback *playback = playback_of(viewer);
    struct shortcut *next = prompt->question.shortcuts;
    if (playback->retry.is_on) {
        gg_say(&prompt->text, _("Find a better move."));
        activity_ask_for_move(viewer, prompt);
        return;
    }
    prompt->question.single_key = true;
    for (size_t i = 0; i < COUNT(order); i++) {
        const struct key_of_step *key = &keys[order[i]];
        if (!has_step(playback, order[i]))
            continue;
        *next++ = (struct shortcut){key->letter, key->key, _(key->label)};
        gg_say(&prompt->help, "%s%s: %s", i > 0 ? ", " : "", i > 0 ? key->letter : _("Enter"),
               _(key->label));
    }
    add_place(playback, &prompt->text);
    const struct display *display = playback->activity.presenter.display;
    if (!display->redraws && (!display->speaks || !playback->has_told_keys))
        gg_say(&prompt->text, "%s", prompt->help.data);
    playback->has_told_keys = true;
}

/* The keys for steps still work, and are kept until this one has ended. */
static void describe_work(struct viewer *viewer, struct prompt *prompt)
{
    const struct playback *playback = playback_of(viewer);
    struct shortcut *next = prompt->question.shortcuts;
    waiting_add_job(viewer,
                    playback->is_charting ? _("Working out the chances...")
                                          : _("Looking for mistakes..."),
                    prompt);
    prompt->question.single_key = !playback->retry.is_on;
    *next++ = (struct shortcut){_("cancel"), SHORTCUT_ESCAPE, _("cancel")};
    if (playback->retry.is_on)
        return;
    *next++ = (struct shortcut){"", SHORTCUT_RIGHT};
    *next = (struct shortcut){"b", SHORTCUT_LEFT, _("go back")};
    if (viewer->presenter.display->redraws) {
        gg_say(&prompt->text, " ");
        add_place(playback, &prompt->text);
    }
}

static bool hear_at_work(struct viewer *viewer, const char *line)
{
    bool quits = read_step(playback_of(viewer), line) == STEP_QUIT;
    if (quits)
        leave(viewer, REPLAY_QUIT);
    return quits;
}

/* ---- The analyst ---- */

/* Once there is a graph, or none is to come. */
static void take_first_step(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    struct presenter *presenter = &playback->activity.presenter;
    viewer->must_pose_again = true;
    if (presenter->display->redraws && !viewer_has_buttons(viewer) &&
        chart_next_turning(playback, 0))
        /* TRANSLATORS: keep the letter t: it is what is typed. */
        presenter_say(presenter,
                      _("Under the graph, ! marks a turning point. t goes to the next."));
    if (playback->follows_game || !viewer_is_interactive(viewer)) {
        take_step(viewer, playback->follows_game ? STEP_MISTAKE : STEP_FORWARD);
    } else if (playback->marks_mistakes && has_step(playback, STEP_RETRY)) {
        if (presenter->display->redraws)
            presenter_show(presenter, SHOW_CHANGE);
        /* TRANSLATORS: keep the letters m and r: they are what is typed. */
        presenter_say(
            presenter,
            _("m shows the next mistake. With r, you look for the better move yourself."));
    }
}

static void take_advice(struct viewer *viewer, int number, const union runner_result *result)
{
    struct playback *playback = playback_of(viewer);
    if (playback->is_charting) {
        if (chart_take(viewer, number, &result->grade))
            take_first_step(viewer);
    } else if (playback->retry.is_on) {
        retry_take_review(viewer, number, result->advice.reason.data);
    } else {
        bool is_mistake = number >= 0 && number < session_turn(playback_session(playback))->count;
        playback->verdicts[playback_place(playback)] = (struct verdict){
            true, is_mistake ? number : GG_NOT_A_MOVE,
            is_mistake ? pool_duplicate(&playback->pool, result->advice.reason.data) : ""};
        go_on(viewer);
    }
}

/* Whoever cancels the search for the first mistake has changed their mind about the review. */
static void cancel(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    advice_cancel(viewer);
    if (playback->retry.is_on) {
        retry_end(viewer);
    } else if (playback->follows_game && !playback->has_stopped && !playback->is_finished) {
        activity_close(viewer);
    } else {
        if (playback->is_charting)
            chart_end(viewer);
        show_position(playback, playback_place(playback));
    }
}

/* ---- Starting and closing ---- */

static void close_playback(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    if (playback->follows_game)
        session_close(playback_session(playback));
    json_decref(playback->record.json);
    pool_free(&playback->pool);
}

static struct playback *open_playback(struct viewer *viewer, struct presenter presenter)
{
    static const struct activity_kind kind = {describe,           hear,         describe_work,
                                              hear_at_work,       take_advice,  cancel,
                                              .hint = retry_hint, retry_reveal, close_playback};
    struct playback *playback = allocate(1, sizeof *playback);
    playback->activity.kind = &kind;
    playback->activity.presenter = presenter;
    activity_begin(viewer, &playback->activity);
    return playback;
}

static void start(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    if (playback->marks_mistakes)
        playback->verdicts = pool_allocate(&playback->pool, record_length(&playback->record),
                                           sizeof *playback->verdicts);
    if (!playback->marks_mistakes || !playback->activity.presenter.sees_all || chart_begin(viewer))
        take_first_step(viewer);
}

/* In a session of its own, so that no bot hears the moves again. */
void playback_review_game(struct viewer *viewer)
{
    struct table *table = viewer->table;
    const struct presenter *usual = &viewer->presenter;
    struct problems problems = {0};
    struct playback *playback = open_playback(
        viewer, (struct presenter){usual->display, session_open(table->game), usual->title,
                                   usual->is_alone ? usual->seat : GG_NOBODY, .sees_all = true,
                                   .is_alone = usual->is_alone});
    playback->marks_mistakes = playback->follows_game = true;
    playback->person = playback->activity.presenter.seat;
    if (!session_make_record(table->session, table->saving.run, &playback->record, &problems)) {
        activity_fail(viewer, &problems);
        return;
    }
    session_begin_record(playback_session(playback), &playback->record);
    announce_seats(table, &playback->activity.presenter);
    start(viewer);
}

/* A game from the history is shown as its players knew it, but on the plain display as any other.
 */
static void identify_seats(struct playback *playback, const struct installation *installation)
{
    const struct record *record = &playback->record;
    struct presenter *presenter = &playback->activity.presenter;
    struct history_note note;
    bool has_note = history_read_note(record, &note);
    playback->person = has_note ? identities_lone_person(note.seats, record->seats) : GG_NOBODY;
    if (display_is_plain(presenter->display))
        return;
    presenter->title = title_of_rules(&playback->pool, installation,
                                      has_note ? note.name : record->game, record->game, NULL);
    if (!has_note)
        return;
    for (int seat = 0; seat < record->seats; seat++)
        identity_add_titles(&note.seats[seat], &playback->pool, installation);
    presenter_identify(presenter, note.seats);
    presenter->seat = playback->person;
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

void playback_show_record(struct viewer *viewer, const struct record *record,
                          struct replay_terms terms)
{
    struct table *table = viewer->table;
    struct playback *playback = open_playback(
        viewer, (struct presenter){table->setup.display, table->session, table->game->plugin->name,
                                   GG_NOBODY, .sees_all = !has_secrets_of_guests(record)});
    playback->record = *record;
    json_incref(record->json);
    playback->marks_mistakes = terms.marks_mistakes;
    playback->is_one_of_many = terms.is_one_of_many;
    identify_seats(playback, table->setup.installation);
    introduce(&playback->activity.presenter, record);
    presenter_show(&playback->activity.presenter, SHOW_CHANGE);
    start(viewer);
}
