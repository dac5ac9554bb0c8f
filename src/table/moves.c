/* Within a game: a turn is shown, the mover's player is asked, and its answer is acted on. */
#include "base/i18n.h"
#include "display/print_problems.h"
#include "table/table_private.h"
#include "table/word_handlers.h"

static const double PACE_SECONDS = 0.5; /* before a program moves, so that people can follow */

struct runner *moves_runner(const struct table *table)
{
    int mover = table->phase == PHASE_MOVING ? session_mover(table->session) : GG_NOBODY;
    return mover == GG_NOBODY ? NULL : runner_of(table->deal.players[mover]);
}

/* ---- The start of a turn ---- */

static bool has_news(const struct session *session)
{
    return session_length(session) > 0 && !session_continues_in_secret(session);
}

static void show_turn(struct presenter *presenter)
{
    struct session *session = presenter->session;
    bool redraws = presenter->display->redraws;
    int mover = session_mover(session);
    if (presenter_has_seat(presenter, mover) && presenter->seat == GG_NOBODY && !redraws)
        presenter_say(presenter, _("%s to move."), presenter_name(presenter, mover));
    if (redraws || has_news(session))
        presenter_refresh(presenter);
}

static void ask_mover(struct table *table)
{
    struct runner *runner = moves_runner(table);
    table->answer.is_there = false;
    table->has_told_of_hang = false;
    runner_request(runner, RUNNER_CHOOSE, session_turn(table->session), NULL,
                   viewer_of_seat(table, session_mover(table->session))->language);
    runner->busy_since = table->now;
}

/* A program thinks during the pause. */
static void begin_moving(struct table *table)
{
    table_enter(table, PHASE_MOVING);
    show_turn(&table_own(table)->presenter);
    ask_mover(table);
    if (session_mover_is_person(table->session) || !has_news(table->session))
        return;
    for (int i = 0; i < table->viewer_count; i++)
        if (table->viewers[i].presenter.display->redraws && !table->viewers[i].spectators)
            table->deadline = table->now + PACE_SECONDS;
}

int moves_shared_seat(const struct viewer *viewer)
{
    struct session *session = viewer->table->session;
    int mover = session_mover(session);
    return presenter_has_seat(&viewer->presenter, mover) && session_turn_is_private(session)
               ? mover
               : GG_NOBODY;
}

void moves_take_over(struct viewer *viewer)
{
    viewer->presenter.seat = moves_shared_seat(viewer);
    viewer->presenter.stale = true;
    begin_moving(viewer->table);
}

static void hand_over(struct table *table, struct viewer *own)
{
    struct presenter *presenter = &own->presenter;
    struct display *display = presenter->display;
    if (!display->interactive) {
        moves_take_over(own);
        return;
    }
    if (presenter->seat != GG_NOBODY || (display->redraws && table->total.played > 0))
        display->hide(display);
    presenter->seat = GG_NOBODY;
    presenter->stale = true;
    table_enter(table, PHASE_HANDING_OVER);
    own->asked = TOPIC_READY;
}

void moves_begin_turn(struct table *table)
{
    struct viewer *own = table_own(table);
    struct problems *problems = table->setup.problems;
    language_use(NULL);
    table->saving.recording.offers_second_try = false;
    saving_update(&table->saving);
    if (!bot_log_check(&table->setup.lineup->services.log, problems))
        print_problems(problems); /* the game goes on without the log */
    if (session_mover(table->session) == GG_NOBODY) {
        games_end(table);
        return;
    }
    viewers_foreach (each, table)
        if (each != own)
            show_turn(&each->presenter);
    if (own->presenter.people > 1 && own->presenter.seat != moves_shared_seat(own))
        hand_over(table, own);
    else
        begin_moving(table);
}

/* ---- The mover's answer ---- */

/* Lets a person see what a run of secret moves has made, such as a fleet, and start again. */
static bool offer_second_try(struct table *table, struct viewer *viewer)
{
    if (!viewer_is_interactive(viewer) ||
        session_offer_second_try(table->session, &(struct gg_text){0}) == GG_NOBODY)
        return false;
    table->saving.recording.offers_second_try = true;
    saving_update(&table->saving);
    table_enter(table, PHASE_SECOND_TRY);
    viewer->asked = TOPIC_KEEP;
    return true;
}

/* People who share a terminal start with a spectator's view, which has no fleet to judge. */
void moves_go_on(struct table *table, bool offers_second_try)
{
    int seat = offers_second_try ? session_offer_second_try(table->session, &(struct gg_text){0})
                                 : GG_NOBODY;
    struct viewer *viewer = viewer_of_seat(table, seat);
    if (seat == GG_NOBODY || viewer->presenter.seat != seat || !offer_second_try(table, viewer)) {
        moves_begin_turn(table);
        return;
    }
    viewers_foreach (each, table)
        presenter_refresh(&each->presenter);
}

void moves_keep_secret_ones(struct viewer *viewer, bool keeps)
{
    struct table *table = viewer->table;
    if (!keeps) {
        session_start_second_try(table->session);
        presenter_say(&viewer->presenter, _("Start again."));
        for (int i = 0; i < table->viewer_count; i++)
            table->viewers[i].presenter.stale = true;
        presenter_refresh(&viewer->presenter);
    }
    moves_begin_turn(table);
}

static void after_move(struct table *table, struct viewer *mover, bool was_open_to_person)
{
    if (was_open_to_person)
        presenter_withdraw_rules(&mover->presenter);
    viewers_foreach (each, table)
        presenter_tell_move(&each->presenter);
    if (!offer_second_try(table, mover))
        moves_begin_turn(table);
}

/* A suggestion that is still being thought of would be for a position that has gone. */
static void cancel_suggestions(struct table *table)
{
    for (int i = 0; i < table->viewer_count; i++)
        advice_cancel(&table->viewers[i]);
}

/* These questions are about the present position, so it stays until they are answered. */
static bool is_position_in_question(struct table *table)
{
    return table->undo.asker || table_own(table)->confirming == TOPIC_SURE_TO_REPLACE;
}

bool moves_advance(struct table *table)
{
    if (!table->answer.is_there || table->now < table->deadline || is_position_in_question(table))
        return false;
    struct session *session = table->session;
    const struct player *player = table->deal.players[session_mover(session)];
    struct viewer *viewer = viewer_of_seat(table, session_mover(session));
    bool is_open_to_person = player_is_person(player) && !session_turn_is_private(session);
    cancel_suggestions(table);
    int answer = session_take_answer(session, table->answer.number, &table->answer.why);
    table->answer.is_there = false;
    if (answer >= 0) {
        after_move(table, viewer, is_open_to_person);
    } else if (answer == GG_UNDO && player_is_person(player)) {
        ask_mover(table); /* in case it is refused */
        undo_ask(viewer);
    } else if (answer == GG_UNDO || answer == GG_FAILED) {
        table_blame(table, player, table->answer.why.data);
    } else if (answer == GG_QUIT) {
        table_quit(table);
    } else {
        moves_begin_turn(table);
    }
    return true;
}

void moves_cancel(struct table *table)
{
    struct runner *runner = moves_runner(table);
    table->answer.is_there = false;
    cancel_suggestions(table);
    if (runner && runner_cancel(runner))
        session_brief(table->session, runner->player, session_mover(table->session));
}

int moves_resigning_seat(const struct viewer *viewer)
{
    int mover = session_mover(viewer->table->session);
    const struct presenter *presenter = &viewer->presenter;
    if (presenter_has_seat(presenter, mover) ||
        (presenter->people == 0 && !viewer_is_elsewhere(viewer) &&
         topic_wants_answer(viewer->topic)))
        return mover; /* with no people here, a program is asking through its console */
    return presenter->people == 1 ? presenter->seat : GG_NOBODY;
}

void moves_resign(struct table *table, int seat)
{
    moves_cancel(table);
    session_resign(table->session, seat);
    moves_begin_turn(table);
}

/* ---- Messages from players ---- */

static void take_answer(struct table *table, const struct player *player,
                        const struct runner_message *message)
{
    const struct gg_advice *advice = (const void *)message->data;
    if (table->phase == PHASE_MOVING) {
        table->answer.is_there = true;
        table->answer.number = (int)message->number;
        table->answer.why = advice->reason;
    } else if (!message->number) { /* to RUNNER_PREPARE */
        table_blame(table, player, advice->reason.data);
    }
}

static void take_crash(struct table *table, const struct player *player, const char *cause)
{
    bool was_in_game = table->is_in_game;
    table_blame(table, player, cause);
    if (was_in_game && saving_rescue(&table->saving))
        add_details(table->setup.problems, _("Saved. \"gridgames resume\" goes on from here."));
}

/* The rest are calls of the player's console. */
static void use_console(struct viewer *viewer, const struct runner_message *message)
{
    struct presenter *presenter = &viewer->presenter;
    struct display *display = presenter->display;
    const char *text = (const char *)message->data;
    /* Between the deal and the start, and during a hand-over, there is no board to be seen. */
    bool is_in_turn = viewer->table->phase == PHASE_MOVING;
    language_use(viewer->language);
    if (message->kind == RUNNER_TELL)
        (strchr(text, '\n') ? display->explain : display->tell)(display, text);
    else if (message->kind == RUNNER_SHOW_RULES)
        presenter_show_rules(presenter);
    else if (message->kind == RUNNER_SHOW_BOARD && is_in_turn)
        presenter_show(presenter, SHOW_REQUESTED);
    else if (message->kind == RUNNER_SHOW_ADVICE)
        advice_show(viewer, (int)message->number, (const void *)message->data);
    else if (message->kind == RUNNER_SAVE && is_in_turn)
        word_save(viewer, text);
}

void moves_hear_player(struct table *table, int seat, const struct runner_message *message)
{
    const struct player *player = table->deal.players[seat];
    struct gg_put_back *put_back = &table->setup.lineup->services.put_back;
    if (message->kind == RUNNER_ANSWER)
        take_answer(table, player, message);
    else if (message->kind == RUNNER_PUT_BACK)
        put_back->words(put_back, (const char *)message->data);
    else if (runner_failure(message))
        take_crash(table, player, runner_failure(message));
    else
        use_console(viewer_of_seat(table, seat), message);
}
