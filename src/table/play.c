#include "table/play.h"

#include "display/print_problems.h"
#include "setup/titles.h"
#include "table/consent.h"
#include "table/introductions.h"
#include "table/party.h"
#include "table/questions.h"
#include "table/scores.h"
#include "table/turns.h"

/* The functions here return 0 to go on, or GG_QUIT or GG_FAILED to stop. */

static struct presenter *own(struct play *play)
{
    return presenters_own(&play->presenters);
}

static void show_start(struct play *play)
{
    const struct plan *plan = play->plan;
    struct deal deal = {play->deal.seed, 1, plan_opener(plan, play->deal.seed, 1, 0)};
    if (session_begin(play->session, &deal) &&
        (!plan->from || session_play_opening(play->session, plan->from, play->problems)))
        presenter_show(own(play), SHOW_CHANGE);
}

void play_seat(struct play *play, int seat, const struct player *player)
{
    const char *level = level_option(player->plugin) ? player->options[0].text : NULL;
    play->deal.players[seat] = player;
    play->identities[seat] =
        identity_make(&play->pool, player_identity(player), player->plugin, level);
}

static int offer_seats(struct play *play)
{
    const struct player *players = play->lineup->players;
    int seats = play->plan->game.seats;
    int person = identities_lone_person(play->identities, seats);
    if (!play->plan->choose || person == GG_NOBODY || seats == 1)
        return 0;
    /* The board helps with the choice, where there is room or it is not the usual one. */
    if (play->display->redraws || play->plan->from)
        show_start(play);
    int wanted = question_seat(own(play), play->problems);
    if (wanted < 0)
        return wanted;
    play_seat(play, person, &players[wanted]);
    play_seat(play, wanted, &players[person]);
    own(play)->seats = 1U << wanted;
    return 0;
}

static void deal_next_game(struct play *play)
{
    struct deal *deal = &play->deal;
    deal->number++;
    if (play->hosting)
        deal->seed = seed_derive(play->hosting->seed, deal->number, SEED_HOSTED);
    deal->first = plan_opener(play->plan, deal->seed, deal->number, deal->number - 1);
    deal->set = 0;
}

static int set_up_position(struct play *play)
{
    struct deal *deal = &play->deal;
    const struct record *saved = play->save ? &play->save->record : NULL;
    if (saved) {
        deal->seed = saved->seed;
        deal->number = saved->number;
        deal->first = saved->first;
        deal->set = saved->set;
    } else {
        deal_next_game(play);
    }
    if (!session_begin(play->session, deal))
        return turns_stop(play);
    if (saved && !session_follow_all(play->session, saved, play->problems))
        return GG_FAILED;
    if (!saved && play->plan->from &&
        !session_play_opening(play->session, play->plan->from, play->problems))
        return GG_FAILED;
    bool was_over = saved && session_mover(play->session) == GG_NOBODY;
    play->saving.recording.is_done = was_over && play->save->recording.is_done;
    play->saving.recording.is_in_history = was_over && play->save->recording.is_in_history;
    return 0;
}

/* People who share a display start with a spectator's view. */
static void choose_viewer(struct presenter *presenter)
{
    presenter->is_alone = presenter->people == 1;
    presenter->viewer = GG_NOBODY;
    for (int seat = 0; presenter->is_alone && seat < GG_MAX_SEATS; seat++)
        if (presenter_has_seat(presenter, seat))
            presenter->viewer = seat;
}

static int begin_game(struct play *play)
{
    bool is_first = play->deal.number == 0;
    int stop = play->party && !is_first ? party_gather(play->party) : 0;
    if (stop < 0 || (stop = set_up_position(play)) < 0)
        return stop;
    presenters_foreach (each, &play->presenters) {
        choose_viewer(each);
        introduce_seats(play, each);
    }
    if (play->party && is_first && (stop = party_gather(play->party)) < 0)
        return stop;
    presenters_foreach (each, &play->presenters)
        introduce_game(play, each, play->save != NULL);
    play->save = NULL;
    saving_update(&play->saving);
    return 0;
}

static void end_game(struct play *play)
{
    presenters_foreach (each, &play->presenters)
        introduce_ending(each);
    if (play->party)
        party_send_records(play->party);
    saving_add_to_history(&play->saving, play->identities);
}

static int play_game(struct play *play)
{
    int stop = begin_game(play);
    if (stop < 0)
        return stop;
    stop = turns_play(play);
    const struct result *result = session_result(play->session);
    if (result->end != END_UNFINISHED)
        end_game(play);
    bool shown = presenters_flush(&play->presenters);
    session_explain_forfeit(play->session, play->problems);
    print_problems(play->problems);
    /* A save's score leaves out the game in hand, so that is counted last. */
    bool recorded = saving_record_game(&play->saving, play->problems);
    if (result->end != END_UNFINISHED) {
        series_count(&play->series, result);
        series_count(&play->total, result);
    }
    return recorded && shown ? stop : GG_FAILED;
}

static int pause_between_games(struct play *play)
{
    enum { PACES = 5 };
    struct display *display = play->display;
    if (play->party || (display->redraws && own(play)->people > 0))
        return consent_to_next_game(play);
    for (int i = 0; i < PACES; i++)
        if (!display->pace(display, true))
            return GG_QUIT;
    return 0;
}

static int play_series(struct play *play)
{
    int seats = play->plan->game.seats;
    /* Alone, nobody can catch the leader. */
    play->series = (struct series){.best_of = seats > 1 ? play->plan->best_of : 1, seats};
    play->total.seats = seats;
    if (play->save)
        play->total = play->series = play->save->series;
    for (;;) {
        int stop = play_game(play);
        if (stop < 0)
            return stop;
        presenters_foreach (each, &play->presenters)
            scores_tell_after_game(play, each);
        if (series_is_over(&play->series))
            break;
        stop = pause_between_games(play);
        if (stop < 0)
            return stop;
    }
    if (!play->party) /* a guest may still have to come back for the ending */
        saving_finish(&play->saving);
    return 0;
}

static int offer_rematch(struct play *play)
{
    int again = play->party || own(play)->people > 0 ? consent_to_rematch(play) : 0;
    if (again != 1 && play->party && party_has_delivered_records(play->party))
        saving_finish(&play->saving);
    if (again < 0)
        return again;
    return again ? 0 : GG_QUIT;
}

static int play_all(struct play *play)
{
    if (!play->party)
        introduce_run(play, own(play));
    int stop = offer_seats(play);
    while (stop == 0) {
        stop = play_series(play);
        if (stop == 0)
            stop = offer_rematch(play);
    }
    return stop;
}

static void set_up_seats(struct play *play)
{
    struct presenters *all = &play->presenters;
    all->items[all->count++] =
        (struct presenter){play->display, play->session, .viewer = GG_NOBODY};
    for (int seat = 0; seat < play->lineup->count; seat++) {
        const struct player *player = &play->lineup->players[seat];
        struct presenter *presenter = own(play);
        if (play->plan->players[seat].is_guest)
            *(presenter = &all->items[all->count++]) = (struct presenter){.session = play->session};
        if (player_is_person(player) || presenter != own(play)) {
            presenter->seats |= 1U << seat;
            presenter->people++;
        }
        play_seat(play, seat, player);
        console_attach(&play->consoles[seat], player, presenter, all, &play->saving);
    }
}

/* `record_path` is where a later run would find the record file. */
static void set_up_saving(struct play *play, const char *record_path)
{
    bool is_at_terminal = own(play)->people > 0 && play->display->interactive;
    play->saving = (struct saving){
        .session = play->session,
        .presenter = own(play),
        .plan = play->plan,
        .series = &play->series,
        .autosave = play->autosave,
        .record_file = play->record_file,
        .log = &play->lineup->services.log,
        .hosting = play->hosting,
        .recording.path = record_path,
        .run = play->run,
        .resumed_run = play->save ? play->save->record.run : play->run,
        .has_person = own(play)->people > 0 || play->hosting,
        .keeps_history = play->installation->keeps_history && is_at_terminal,
        .automatic = play->autosave->path || is_at_terminal || play->hosting,
        .saved = play->autosave->path != NULL,
    };
    own(play)->saving = &play->saving;
}

static void clear_away(struct play *play)
{
    for (int seat = 0; seat < play->lineup->count; seat++)
        console_init(&play->consoles[seat]);
    saving_free(&play->saving);
    for (int i = 0; i < play->presenters.count; i++)
        presenter_free(&play->presenters.items[i]);
    party_close(play->party);
    session_close(play->session);
    pool_free(&play->pool);
}

enum status play_run(struct play *play)
{
    play->session = session_open(&play->plan->game);
    set_up_seats(play);
    set_up_saving(play, pool_keep(&play->pool, record_file_full_path(play->record_file)));
    play->party = play->hosting ? party_open(play) : NULL;
    int stop = play_all(play);
    saving_try_once_more(&play->saving);
    /* What only one of the people may see must not stay on the terminal. */
    if (own(play)->people > 1 && own(play)->viewer != GG_NOBODY &&
        session_mover(play->session) != GG_NOBODY && play->display->interactive)
        play->display->hide(play->display);
    if (stop == GG_QUIT)
        saving_tell_how_to_resume(&play->saving);
    bool shown = stop == GG_FAILED || play->display->flush(play->display);
    clear_away(play);
    return stop == GG_FAILED || !shown ? STATUS_FAILED : STATUS_DONE;
}
