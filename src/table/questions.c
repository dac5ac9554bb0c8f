/*
 * The questions. Which one a viewer has follows from the state of the table, so a question needs no
 * putting back after an interruption. Each topic is one row of `topics`.
 */
#include "base/answers.h"
#include "base/i18n.h"
#include "base/unicode.h"
#include "table/table_private.h"

/* ---- A move ---- */

struct shortcut *questions_offer_keys(const struct session *session, struct shortcut *next)
{
    static const enum shortcut_key keys[] = {
        [GG_KEY_LEFT] = SHORTCUT_LEFT,   [GG_KEY_UP] = SHORTCUT_UP,
        [GG_KEY_DOWN] = SHORTCUT_DOWN,   [GG_KEY_RIGHT] = SHORTCUT_RIGHT,
        [GG_KEY_SPACE] = SHORTCUT_SPACE, [GG_KEY_ENTER] = SHORTCUT_ENTER};
    struct gg_binding binding;
    for (int i = 0; session_binding(session, i, &binding); i++)
        if ((size_t)binding.key < COUNT(keys))
            *next++ = (struct shortcut){binding.move, keys[binding.key], binding.label};
    return next;
}

/* The question is the player plugin's. */
static void describe_move(struct viewer *viewer, struct prompt *prompt)
{
    struct session *session = viewer->table->session;
    presenter_refresh(&viewer->presenter);
    gg_say(&prompt->text, "%s", moves_runner(viewer->table)->question);
    prompt->question.wants_move = true;
    if (!viewer->presenter.display->redraws)
        return;
    struct shortcut *next = questions_offer_keys(session, prompt->question.shortcuts);
    if (session_read(session, _("random"), &(struct gg_text){0}) == GG_ANY_MOVE)
        *next = (struct shortcut){_("random")};
    prompt_words_offer(viewer, &prompt->question);
}

static void reply_to_player(struct viewer *viewer, enum runner_message_kind kind, const char *text)
{
    struct runner *runner = moves_runner(viewer->table);
    runner_reply(runner, kind, text, 0, viewer->language);
    runner->busy_since = viewer->table->now;
}

/* The player would refuse a tap with advice on what to type. */
static void answer_move(struct viewer *viewer, const char *line)
{
    struct gg_text why = {0};
    int move = session_read(viewer->table->session, line, &why);
    presenter_point_at(&viewer->presenter, move, false);
    if (move == GG_NOT_A_MOVE && viewer_has_buttons(viewer))
        presenter_say(&viewer->presenter, "%s", why.data);
    else
        reply_to_player(viewer, RUNNER_LINE, line);
}

/* ---- Which seat ---- */

static const char *seat_token(const struct session *session, int seat)
{
    static const char *const numbers[GG_MAX_SEATS] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    const char *symbol = session_symbol(session, seat);
    return symbol ? symbol : numbers[seat];
}

static void describe_seat(struct viewer *viewer, struct prompt *prompt)
{
    const struct session *session = viewer->table->session;
    int last = session_seats(session) - 1;
    struct gg_text others = {0};
    for (int seat = 0; seat < last; seat++)
        gg_say(&others, "%s%s", seat ? ", " : "", seat_token(session, seat));
    gg_say(&prompt->text, _("Which player do you want to be? %s or %s?"), others.data,
           seat_token(session, last));
    gg_say(&prompt->help, _("Please answer %s or %s, or type rules or quit."), others.data,
           seat_token(session, last));
    for (int seat = 0; seat <= last; seat++)
        prompt->question.shortcuts[seat].answer = seat_token(session, seat);
    prompt->question.shortcuts[last + 1].answer = _("quit");
}

/* Symbols may differ in case alone, so an exact match comes first. */
static int read_seat(const struct viewer *viewer, const char *line)
{
    const struct session *session = viewer->table->session;
    int seats = session_seats(session);
    for (int seat = 0; seat < seats; seat++)
        if (unicode_same(line, seat_token(session, seat)))
            return seat;
    for (int seat = 0; seat < seats; seat++) {
        const char *rest = unicode_after_word(line, seat_token(session, seat));
        if (rest && !*rest)
            return seat;
    }
    return -1;
}

/* ---- Going on with Enter ---- */

/* Returns where the next shortcut goes. */
static struct shortcut *offer_enter(struct prompt *prompt, const char *label)
{
    gg_say(&prompt->help, _("Press Enter to go on, or type rules or quit."));
    prompt->question.shortcuts[0] = (struct shortcut){"", SHORTCUT_ENTER, label};
    return &prompt->question.shortcuts[1];
}

static void describe_ready(struct viewer *viewer, struct prompt *prompt)
{
    int seat = moves_shared_seat(viewer);
    if (seat == GG_NOBODY)
        gg_say(&prompt->text, _("Everybody may look again. Press Enter."));
    else
        gg_say(&prompt->text, _("Only %s may look now. Press Enter when ready."),
               presenter_formal_name(&viewer->presenter, seat));
    offer_enter(prompt, _("go on"))->answer = _("quit");
}

static int read_anything(const struct viewer *viewer, const char *line)
{
    (void)viewer;
    (void)line;
    return 1;
}

static void take_ready(struct viewer *viewer, int answer)
{
    (void)answer;
    moves_take_over(viewer);
}

static void describe_next_game(struct viewer *viewer, struct prompt *prompt)
{
    if (!viewer_has_buttons(viewer))
        gg_say(&prompt->text, _("Press Enter for the next game."));
    *offer_enter(prompt, _("next game")) = (struct shortcut){"", SHORTCUT_SPACE};
    prompt_words_offer(viewer, &prompt->question);
}

/* A move that was typed ahead must not skip the ending. */
static int read_enter(const struct viewer *viewer, const char *line)
{
    (void)viewer;
    return *line ? -1 : 1;
}

static void take_next_game(struct viewer *viewer, int answer)
{
    (void)answer;
    viewer->asked = TOPIC_NONE;
}

static void describe_done(struct viewer *viewer, struct prompt *prompt)
{
    gg_say(&prompt->text, _("Press Enter to leave the game."));
    *offer_enter(prompt, _("close")) = (struct shortcut){"", SHORTCUT_SPACE};
    prompt->question.shortcuts[2] = (struct shortcut){"", SHORTCUT_ESCAPE};
    prompt->question.is_last = true;
    prompt_words_offer(viewer, &prompt->question);
}

static void take_done(struct viewer *viewer, int answer)
{
    (void)answer;
    table_quit(viewer->table);
}

static void describe_invitations(struct viewer *viewer, struct prompt *prompt)
{
    prompt->question.notices = invitations_list(viewer->table, true, &prompt->text);
    gg_say(&prompt->text, _("Press Enter to go back."));
    *offer_enter(prompt, _("go back")) = (struct shortcut){"", SHORTCUT_ESCAPE};
}

static void take_invitations(struct viewer *viewer, int answer)
{
    (void)answer;
    viewer->confirming = TOPIC_NONE;
}

/* ---- Yes or no ---- */

static void ask_yes_or_no(const struct viewer *viewer, struct prompt *prompt, const char *question)
{
    gg_say(&prompt->text, viewer_has_buttons(viewer) ? "%s" : _("%s (yes/no)"), question);
}

static int read_yes_or_no(const struct viewer *viewer, const char *line)
{
    (void)viewer;
    return answer_yes_or_no(line);
}

static int read_yes_unless_no(const struct viewer *viewer, const char *line)
{
    return *line ? read_yes_or_no(viewer, line) : 1;
}

static int read_no_unless_yes(const struct viewer *viewer, const char *line)
{
    return *line ? read_yes_or_no(viewer, line) : 0;
}

static void offer_deed(struct prompt *prompt, const char *deed)
{
    gg_say(&prompt->help, _("Please answer yes or no."));
    prompt->question.shortcuts[0] = (struct shortcut){_("yes"), .label = deed};
    prompt->question.shortcuts[1] = (struct shortcut){_("no"), SHORTCUT_ESCAPE, _("play on")};
}

static void describe_keep(struct viewer *viewer, struct prompt *prompt)
{
    struct gg_text question = {0};
    session_offer_second_try(viewer->table->session, &question);
    presenter_refresh(&viewer->presenter);
    ask_yes_or_no(viewer, prompt, question.data);
    gg_say(&prompt->help, _("Please answer yes or no."));
    prompt->question =
        (struct question){.shortcuts = {{_("yes"), SHORTCUT_ENTER, _("keep it")},
                                        {_("no"), SHORTCUT_BACKSPACE, _("start again")},
                                        {_("quit"), .word = "quit"}}};
}

static void take_keep(struct viewer *viewer, int keeps)
{
    moves_keep_secret_ones(viewer, keeps);
}

/* Space, and not Enter, since a second Enter after the last move would skip the ending. */
static void describe_again(struct viewer *viewer, struct prompt *prompt)
{
    bool redraws = viewer->presenter.display->redraws;
    ask_yes_or_no(viewer, prompt, _("Do you want to play again?"));
    gg_say(&prompt->help, "%s",
           redraws ? _("Press Space to play again, or answer yes or no.")
                   : _("Please answer yes or no."));
    prompt->question =
        (struct question){.is_last = true,
                          .shortcuts = {{_("yes"), SHORTCUT_SPACE, _("play again")},
                                        {_("no"), SHORTCUT_ESCAPE, _("stop playing")}}};
    prompt_words_offer(viewer, &prompt->question);
}

static void take_again(struct viewer *viewer, int agrees)
{
    viewer->asked = TOPIC_NONE;
    if (agrees)
        announce_about(viewer, N_("%s wants to play again."));
    else
        table_refuse_rematch(viewer);
}

static void describe_allow_undo(struct viewer *viewer, struct prompt *prompt)
{
    struct gg_text question = {0};
    gg_say(&question, _("May %s take back a move?"),
           presenter_formal_name(&viewer->presenter, viewer->table->undo.moves.seat));
    ask_yes_or_no(viewer, prompt, question.data);
    offer_deed(prompt, _("allow it"));
}

static void take_allow_undo(struct viewer *viewer, int allows)
{
    undo_answer(viewer, allows);
}

static void describe_resign(struct viewer *viewer, struct prompt *prompt)
{
    ask_yes_or_no(viewer, prompt, _("Do you really want to give up?"));
    offer_deed(prompt, _("give up"));
}

static void take_resign(struct viewer *viewer, int is_sure)
{
    int seat = moves_resigning_seat(viewer);
    viewer->confirming = TOPIC_NONE;
    if (is_sure && seat != GG_NOBODY)
        moves_resign(viewer->table, seat);
}

static void describe_quit(struct viewer *viewer, struct prompt *prompt)
{
    (void)viewer;
    gg_say(&prompt->text, _("This game cannot be saved. Leave it anyway? (yes/no)"));
    offer_deed(prompt, _("stop playing"));
}

static void take_quit(struct viewer *viewer, int is_sure)
{
    viewer->confirming = TOPIC_NONE;
    if (is_sure)
        table_quit(viewer->table);
}

static void describe_replace(struct viewer *viewer, struct prompt *prompt)
{
    (void)viewer;
    gg_say(&prompt->text, _("Do you want to replace it? (yes/no)"));
    offer_deed(prompt, _("replace it"));
}

static void take_replace(struct viewer *viewer, int is_sure)
{
    viewer->confirming = TOPIC_NONE;
    if (is_sure)
        saving_to_file(&viewer->table->saving, viewer->file, true);
    else
        presenter_say(&viewer->presenter, _("Nothing was saved: choose another name."));
}

/* ---- The topics ---- */

static void describe_activity(struct viewer *viewer, struct prompt *prompt)
{
    viewer->activity->kind->describe(viewer, prompt);
}

static const struct {
    void (*describe)(struct viewer *viewer, struct prompt *prompt);
    int (*read)(const struct viewer *viewer, const char *line); /* less than 0 is no answer */
    void (*take)(struct viewer *viewer, int answer);
} topics[] = {
    [TOPIC_WAITING] = {waiting_describe},
    [TOPIC_SUGGESTING] = {waiting_describe_job},
    [TOPIC_ACTIVITY_WORKS] = {waiting_describe_job},
    [TOPIC_MOVE] = {describe_move}, /* whose answers the player plugin reads */
    [TOPIC_SEAT] = {describe_seat, read_seat, games_take_seat},
    [TOPIC_READY] = {describe_ready, read_anything, take_ready},
    [TOPIC_KEEP] = {describe_keep, read_yes_unless_no, take_keep},
    [TOPIC_NEXT_GAME] = {describe_next_game, read_enter, take_next_game},
    [TOPIC_AGAIN] = {describe_again, read_yes_or_no, take_again},
    [TOPIC_ALLOW_UNDO] = {describe_allow_undo, read_yes_or_no, take_allow_undo},
    [TOPIC_DONE] = {describe_done, read_enter, take_done},
    [TOPIC_ACTIVITY] = {describe_activity},
    [TOPIC_INVITATIONS] = {describe_invitations, read_anything, take_invitations},
    [TOPIC_SURE_TO_RESIGN] = {describe_resign, read_no_unless_yes, take_resign},
    [TOPIC_SURE_TO_QUIT] = {describe_quit, read_no_unless_yes, take_quit},
    [TOPIC_SURE_TO_REPLACE] = {describe_replace, read_no_unless_yes, take_replace},
};

static enum topic most_urgent_topic(struct viewer *viewer)
{
    struct table *table = viewer->table;
    const struct runner *mover = moves_runner(table);
    if (viewer->confirming)
        return viewer->confirming;
    if (viewer->activity)
        return activity_is_working(viewer) ? TOPIC_ACTIVITY_WORKS : TOPIC_ACTIVITY;
    if (viewer->must_allow_undo)
        return TOPIC_ALLOW_UNDO;
    if (advice_is_coming(viewer))
        return TOPIC_SUGGESTING;
    if (table->undo.asker)
        return TOPIC_WAITING;
    if (mover && mover->question && viewer_of_seat(table, session_mover(table->session)) == viewer)
        return TOPIC_MOVE;
    return viewer->asked ? viewer->asked : TOPIC_WAITING;
}

static enum topic topic_of(struct viewer *viewer)
{
    enum topic topic = viewer->is_away ? TOPIC_NONE : most_urgent_topic(viewer);
    return topic_wants_answer(topic) || waiting_is_shown(viewer, topic) ? topic : TOPIC_NONE;
}

static void hint_at_review(struct viewer *viewer)
{
    struct presenter *presenter = &viewer->presenter;
    if (viewer_is_interactive(viewer) && !presenter->display->redraws &&
        session_has_advice(presenter->session))
        presenter_say(presenter, _("Type review to look for mistakes in this game."));
}

static bool have_same_shortcuts(const struct prompt *one, const struct prompt *other)
{
    for (int i = 0; i < MOST_SHORTCUTS; i++) {
        const char *a = one->question.shortcuts[i].answer;
        const char *b = other->question.shortcuts[i].answer;
        if (a && b ? strcmp(a, b) != 0 : a != b)
            return false;
    }
    return true;
}

/* An idle question tells how things stand, so it is made afresh to see whether that has changed. */
void questions_pose(struct viewer *viewer)
{
    struct display *display = viewer->presenter.display;
    enum topic topic = topic_of(viewer);
    bool is_new = topic != viewer->topic;
    if (is_new)
        display->pose(display, NULL);
    if (is_new && (topic == TOPIC_AGAIN || topic == TOPIC_DONE))
        hint_at_review(viewer);
    viewer->topic = topic;
    bool must_pose = is_new || viewer->must_pose_again;
    viewer->must_pose_again = false;
    if (topic == TOPIC_NONE || (!must_pose && topic_wants_answer(topic)))
        return;
    struct prompt prompt = {0};
    topics[topic].describe(viewer, &prompt);
    bool has_changed = strcmp(prompt.text.data, viewer->prompt.text.data) != 0 ||
                       (display->redraws && !have_same_shortcuts(&prompt, &viewer->prompt));
    viewer->prompt = prompt;
    viewer->prompt.question.text = viewer->prompt.text.data;
    viewer->prompt.question.is_repeated = viewer->has_only_asked && topic_wants_answer(topic);
    viewer->has_only_asked &= topic != TOPIC_WAITING && !topic_wants_answer(topic);
    if (must_pose || has_changed)
        display->pose(display, &viewer->prompt.question);
    bell_follow(&viewer->bell, display, &viewer->prompt.question, viewer->table->now);
}

void questions_answer(struct viewer *viewer, const char *line)
{
    if (viewer->topic == TOPIC_MOVE || viewer->topic == TOPIC_ACTIVITY) {
        (viewer->topic == TOPIC_MOVE ? answer_move : viewer->activity->kind->hear)(viewer, line);
        return;
    }
    int answer = topics[viewer->topic].read(viewer, line);
    if (answer >= 0)
        topics[viewer->topic].take(viewer, answer);
    else
        presenter_say(&viewer->presenter, "%s", viewer->prompt.help.data);
}

/* Only where a game needs the answer is the end of the input a fault. */
void questions_end(struct viewer *viewer)
{
    struct table *table = viewer->table;
    if (viewer->topic == TOPIC_MOVE) {
        reply_to_player(viewer, RUNNER_NO_LINE, viewer->end_reason.data);
    } else if (viewer->topic == TOPIC_AGAIN) {
        table_refuse_rematch(viewer);
    } else if (viewer->topic >= TOPIC_DONE) {
        table_quit(table);
    } else {
        const char *why = viewer->end_reason.data;
        int length = (int)strcspn(why, "\n");
        if (length > 0)
            add_error(table->setup.problems, "%.*s", length, why);
        if (why[length])
            add_details(table->setup.problems, why + length + 1);
        table_fail(table);
    }
}
