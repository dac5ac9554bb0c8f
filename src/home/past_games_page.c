/* The person's finished games, the latest first, to replay or review. */
#include "home/page.h"

#include "base/i18n.h"
#include "reports/progress_report.h"
#include "setup/reopen.h"
#include "setup/titles.h"
#include "store/history.h"
#include "store/history_note.h"

enum { PAGE_LENGTH = 50 };

struct past_games {
    const struct home *home;
    struct pool pool;
    struct record *records; /* each with a reference to its JSON */
    struct menu_item *items;
    size_t count, wanted;
    bool has_more;
};

/* The seat from which the game is told; GG_NOBODY if there is no one such seat. */
static int own_seat(const struct home *home, const struct record *record,
                    const struct history_note *note)
{
    for (int seat = 0; *home->person && seat < record->seats; seat++)
        if (note->seats[seat].is_person && note->seats[seat].labelled &&
            strcmp(note->seats[seat].name, home->person) == 0)
            return seat;
    return *home->person ? GG_NOBODY : identities_lone_person(note->seats, record->seats);
}

static const char *describe_result(struct past_games *games, const struct record *record,
                                   const struct history_note *note, int seat)
{
    static const char *const standings[] = {N_("lost"), N_("drawn"), N_("won")};
    int winner = result_winner(&record->result, record->seats);
    const char *text = _(standings[STANDING_DRAW]);
    if (record->seats == 1)
        text = winner == GG_NOBODY
                   ? _("given up")
                   : progress_describe_par(&games->pool,
                                           (struct par){record->result.scores[0], note->moves[0]});
    else if (seat != GG_NOBODY)
        text = _(standings[result_standing(&record->result, record->seats, seat)]);
    else if (winner != GG_NOBODY)
        text = pool_printf(&games->pool, _("%s has won!"),
                           title_of_seat(&games->pool, games->home->installation, note->seats,
                                         record->seats, winner));
    bool was_helped = winner != GG_NOBODY && (seat == GG_NOBODY || seat == winner) &&
                      (record->helped >> winner & 1);
    return was_helped ? pool_printf(&games->pool, _("%s, with help"), text) : text;
}

/* The note has it in UTC. */
static const char *describe_time(struct pool *pool, const char *text)
{
    struct day day;
    struct day epoch;
    uint64_t hour;
    uint64_t minute;
    if (strlen(text) < sizeof "2026-12-31T21:00" ||
        !day_read(&day, pool_copy(pool, text, sizeof day.text - 1)) ||
        !day_read(&epoch, "1970-01-01") ||
        !text_to_number(pool_copy(pool, text + 11, 2), 23, &hour) ||
        !text_to_number(pool_copy(pool, text + 14, 2), 59, &minute))
        return "";
    return page_describe_time(
        pool, (time_t)((((int64_t)day.number - epoch.number) * 24 + (int64_t)hour) * 3600 +
                       (int64_t)minute * 60));
}

/* A crash can leave a game in the history twice. */
static bool is_listed(const struct past_games *games, const struct record *record)
{
    for (size_t i = games->count; i-- > 0 && i + PAGE_LENGTH > games->count;)
        if (games->records[i].run == record->run && games->records[i].number == record->number)
            return true;
    return false;
}

static enum visit add_game(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct past_games *games = context;
    const struct installation *installation = games->home->installation;
    struct pool *pool = &games->pool;
    struct history_note note;
    if (!history_read_note(record, &note) || record->result.end == END_UNFINISHED ||
        is_listed(games, record))
        return VISIT_NEXT;
    int seat = own_seat(games->home, record, &note);
    if (*games->home->person && seat == GG_NOBODY)
        return VISIT_NEXT;
    games->has_more = games->count == games->wanted;
    if (games->has_more)
        return VISIT_ENOUGH;
    const char *players = page_list_players(pool, installation, note.seats, record->seats);
    games->items[games->count] = (struct menu_item){
        title_of_rules(pool, installation, note.name, record->game, NULL),
        describe_time(pool, note.time),
        pool_printf(pool, _("%s: %s"), players, describe_result(games, record, &note, seat)),
        title_of_rules(pool, installation, note.name, record->game, record->options)};
    games->records[games->count] = *record;
    games->records[games->count++].origin = (struct origin){0};
    json_incref(record->json);
    return VISIT_NEXT;
}

static void forget_games(struct past_games *games)
{
    for (size_t i = 0; i < games->count; i++)
        json_decref(games->records[i].json);
    pool_free(&games->pool);
    games->count = 0;
    games->has_more = false;
}

/* A name is in the file as it is, unless JSON has to escape it. */
static bool read_games(struct past_games *games, size_t wanted, struct problems *problems)
{
    const char *person = games->home->person;
    forget_games(games);
    games->wanted = wanted;
    games->records = pool_allocate(&games->pool, wanted, sizeof *games->records);
    games->items = pool_allocate(&games->pool, wanted + 1, sizeof *games->items);
    games->items[wanted] = (struct menu_item){_("Earlier games..."), .starts_group = true};
    return history_read_back(*person && !strpbrk(person, "\"\\") ? person : NULL, add_game, games,
                             problems);
}

/* False, with an error, if the game cannot be shown. */
static bool take_ending(const struct home *home, const struct record *record,
                        struct picture *picture, struct problems *problems)
{
    struct reopened reopened = {0};
    struct history_note note;
    bool is_sound = reopen_game(&reopened, home->installation, record, problems) &&
                    session_follow_all(reopened.session, record, problems) &&
                    history_read_note(record, &note);
    if (is_sound)
        session_picture(reopened.session, (struct viewpoint){own_seat(home, record, &note)},
                        picture);
    reopened_free(&reopened);
    return is_sound;
}

static enum menu_action pick_game(const struct home *home, const struct past_games *games,
                                  struct menu *menu)
{
    struct picture ending = {0};
    enum menu_action action;
    menu->count = (int)games->count + games->has_more;
    menu->items = games->items;
    menu->selected = menu->selected < menu->count ? menu->selected : 0;
    do {
        bool has_picture = home->display->redraws && (size_t)menu->selected < games->count &&
                           take_ending(home, &games->records[menu->selected], &ending, NULL);
        if (!has_picture)
            picture_free(&ending);
        menu->picture = &ending; /* even if it is empty, so that the list keeps its place */
        action = display_run_menu(home->display, menu);
    } while (action == MENU_MOVED);
    menu->picture = NULL;
    picture_free(&ending);
    return action;
}

static enum page_end offer_game(struct home *home, const struct record *record, const char *title)
{
    struct problems problems = {0};
    struct picture ending = {0};
    struct menu_item items[] = {
        {_("Review"), .description = _("See the chances and the mistakes, and try them again.")},
        {_("Replay"), .description = _("Step through the moves, and play on from any of them.")}};
    struct menu menu = {title, .count = COUNT(items), .items = items, .picture = &ending,
                        .is_position = true};
    if (!take_ending(home, record, &ending, &problems))
        return page_explain(home, title, &problems);
    problems_free(&problems);
    enum menu_action action = page_pick(home, &menu);
    picture_free(&ending);
    if (action != MENU_PICKED)
        return page_end_of(action);
    home->errand = menu.selected == 0 ? ERRAND_REVIEW : ERRAND_REPLAY;
    home->record = *record;
    json_incref(record->json);
    return PAGE_DONE;
}

enum page_end past_games_page_run(struct home *home)
{
    struct past_games games = {home};
    struct problems problems = {0};
    struct menu menu = {_("Past games"), .selected = home->memory->past_game};
    enum menu_action action = MENU_PICKED;
    enum page_end end = PAGE_BACK;
    bool is_read =
        read_games(&games, (size_t)(menu.selected / PAGE_LENGTH + 1) * PAGE_LENGTH, &problems);
    while (is_read && games.count > 0 && end == PAGE_BACK &&
           (action = pick_game(home, &games, &menu)) == MENU_PICKED) {
        if ((size_t)menu.selected == games.count)
            is_read = read_games(&games, games.count + PAGE_LENGTH, &problems);
        else
            end = offer_game(home, &games.records[menu.selected], games.items[menu.selected].label);
    }
    home->memory->past_game = end == PAGE_DONE ? menu.selected : 0;
    if (!is_read)
        end = page_explain(home, menu.title, &problems);
    else if (games.count == 0)
        end = page_read(home, menu.title,
                        home->installation->keeps_history
                            ? _("There are no results yet. Finish a game, and it will be here.")
                            : _("New games are not counted, since the history is switched off."),
                        NULL);
    else if (action != MENU_PICKED)
        end = page_end_of(action);
    forget_games(&games);
    return end;
}
