/* A replay, or the review of the game just played, as an activity. steps.c makes its moves. */
#include "table/playback.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "setup/titles.h"
#include "store/history_note.h"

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

static void hear(struct viewer *viewer, const char *line)
{
    struct playback *playback = playback_of(viewer);
    int step = read_step(playback, line);
    uint64_t number;
    if (playback->retry.is_on)
        retry_hear(viewer, line);
    else if (text_to_number(line, record_length(&playback->record), &number))
        steps_jump(viewer, (size_t)number, STEP_FORWARD);
    else if (step >= 0)
        steps_obey(viewer, (enum step)step);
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
        steps_obey(viewer, STEP_QUIT);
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
        steps_obey(viewer, playback->follows_game ? STEP_MISTAKE : STEP_FORWARD);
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
        steps_take_review(viewer, number, result->advice.reason.data);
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
        steps_show_position(playback, playback_place(playback));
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

/* A game from the history is shown as its players knew it, except on the plain display. */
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

/* Until a hosted game is over, its save and its record have secrets that the host may not see. */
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
