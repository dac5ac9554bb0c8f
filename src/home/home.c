#include "home/home.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "home/page.h"
#include "reports/history_report.h"
#include "setup/titles.h"
#include "setup/warnings.h"
#include "store/choices.h"

/* The installed games as a menu, and a sample of the selected one. */
struct game_list {
    struct definitions games;
    struct menu menu;
    struct picture sample;
    const char *faults; /* of plugins, as lines; or "" */
};

typedef enum page_end page_opener(struct home *home, struct game_list *list);

static void list_games(const struct home *home, struct game_list *list)
{
    const char *last = choices_last_game(home->pool);
    struct menu *menu = &list->menu;
    list->games = lookup_list(home->installation, SECTION_GAME);
    pool_keep(home->pool, list->games.items);
    menu->items = pool_allocate(home->pool, (size_t)list->games.count, sizeof *menu->items);
    struct problems faults = {0};
    warn_of_plugins(home->pool, home->installation, &faults);
    list->faults = pool_keep(home->pool, problems_take_text(&faults));
    games_arrange(list->games, &home->installation->config, menu->items);
    for (; menu->count < list->games.count; menu->count++) {
        const struct definition *game = &list->games.items[menu->count];
        struct title title = title_of_definition(home->pool, game);
        menu->items[menu->count].label = title.text;
        menu->items[menu->count].description = title.description;
        if (last && text_same(last, game->name))
            menu->selected = menu->count;
    }
}

static const struct picture *take_sample(const struct home *home, struct game_list *list)
{
    return sample_take_named(&list->sample, home, list->games.items[list->menu.selected].name);
}

/* Opens a page for one game after another, until the list is left. */
static enum page_end pick_games(struct home *home, struct game_list *list, const char *title,
                                enum page_end (*open_page)(struct home *,
                                                           const struct definition *))
{
    list->menu.title = title;
    for (;;) {
        list->menu.picture = take_sample(home, list);
        enum menu_action action = display_run_menu(home->display, &list->menu);
        if (action == MENU_BACK || action == MENU_QUIT)
            return page_end_of(action);
        if (action == MENU_PICKED &&
            open_page(home, &list->games.items[list->menu.selected]) == PAGE_DONE)
            return PAGE_DONE;
    }
}

static void describe_controls(struct buffer *out, const struct display *display,
                              struct session *session)
{
    struct picture start = {0};
    session_begin(session, &(struct deal){.number = 1});
    session_picture(session, (struct viewpoint){0, .with_moves = true}, &start);
    display->describe_controls(display, &start, out);
    buffer_add(out, "\n");
    picture_free(&start);
}

static void describe_play(struct buffer *out, const struct home *home, const struct game *game)
{
    struct gg_text text = {0};
    struct session *session = session_open(game);
    session_describe_rules(session, &text);
    unicode_add_harmless(out, text.data, "\t\n");
    buffer_add(out, text.length > 0 && text.data[text.length - 1] == '\n' ? "\n" : "\n\n");
    if (home->display->describe_controls)
        describe_controls(out, home->display, session);
    session_close(session);
    buffer_printf(out, "%s\n", _("Type help at any time to see what else you can type."));
}

static enum page_end explain_game(struct home *home, const struct definition *game)
{
    const char *title = title_of_definition(home->pool, game).text;
    struct problems problems = {0};
    struct buffer text = {0};
    struct plan plan;
    bool made =
        plan_make(&plan, home->installation, &(struct request){PLAN_PLAY, game->name}, &problems);
    if (made)
        describe_play(&text, home, &plan.game);
    enum page_end end =
        made ? page_read(home, title, text.data, NULL) : page_explain(home, title, &problems);
    plan_free(&plan);
    buffer_free(&text);
    problems_free(&problems);
    return end;
}

static enum page_end show_results(struct home *home, struct game_list *list)
{
    struct problems problems = {0};
    struct own_results results;
    struct buffer text = {0};
    challenge_sum_up(home, list->games, &text);
    if (history_report_read(&results, NULL, *home->person ? home->person : NULL, &problems) &&
        (results.rows.count > 0 || text.length == 0))
        history_report_text(&text, &results, home->installation);
    buffer_add(&text, pool_keep(home->pool, problems_take_text(&problems)));
    enum page_end end =
        page_read(home, _("Your results"), buffer_text(&text), HISTORY_REPORT_SIDES);
    buffer_free(&text);
    own_results_free(&results);
    return end;
}

static enum page_end play(struct home *home, struct game_list *list)
{
    home->has_guests = false;
    return pick_games(home, list, _("What do you want to play?"), setup_page_run);
}

static enum page_end invite(struct home *home, struct game_list *list)
{
    home->has_guests = true;
    return pick_games(home, list, _("What do you want to play?"), setup_page_run);
}

static enum page_end join(struct home *home, struct game_list *list)
{
    (void)list;
    if (home->memory->join_form.name.length == 0)
        gg_say(&home->memory->join_form.name, "%s", home->person);
    return join_page_run(home);
}

static enum page_end show_saves(struct home *home, struct game_list *list)
{
    (void)list;
    return saves_page_run(home);
}

static enum page_end show_how_to_play(struct home *home, struct game_list *list)
{
    return pick_games(home, list, _("How to play"), explain_game);
}

static enum page_end show_faults(struct home *home, struct game_list *list)
{
    return page_read(home, _("Plugins with a problem"), list->faults, NULL);
}

static enum page_end show_dailies(struct home *home, struct game_list *list)
{
    return challenge_page_run(home, list->games, ERRAND_DAILY);
}

static enum page_end show_ladders(struct home *home, struct game_list *list)
{
    return challenge_page_run(home, list->games, ERRAND_LADDER);
}

static enum page_end show_puzzles(struct home *home, struct game_list *list)
{
    return challenge_page_run(home, list->games, ERRAND_PUZZLES);
}

static enum page_end show_past_games(struct home *home, struct game_list *list)
{
    (void)list;
    return past_games_page_run(home);
}

static enum page_end show_people(struct home *home, struct game_list *list)
{
    (void)list;
    return people_page_run(home);
}

/* ---- The entries. A function that fills an item in returns whether to offer it. ---- */

static bool has_saves(const struct home *home, const struct game_list *list, struct menu_item *item)
{
    (void)list, (void)item;
    return saves_page_has_any(home);
}

static bool has_faults(const struct home *home, const struct game_list *list,
                       struct menu_item *item)
{
    (void)home, (void)item;
    return *list->faults != '\0';
}

static bool add_streak(const struct home *home, const struct game_list *list,
                       struct menu_item *item)
{
    (void)list;
    struct streak streak = progress_streak(&home->progress, home->person, day_today());
    if (streak.days == 0)
        return true;
    item->value = pool_printf(home->pool, streak.has_today ? _("done, streak %d") : _("streak %d"),
                              streak.days);
    item->description = streak.has_today
                            ? _("Today is done. Come back tomorrow, or try another game's.")
                            : _("Solve one today, to keep your streak.");
    return true;
}

static bool add_opponent(const struct home *home, const struct game_list *list,
                         struct menu_item *item)
{
    int beaten;
    const char *next = challenge_next_opponent(home, list->games, &beaten);
    if (next) {
        item->value = item->description = next;
        item->bar = (struct menu_bar){beaten, LADDER_TOP};
    }
    return true;
}

static bool add_name(const struct home *home, const struct game_list *list, struct menu_item *item)
{
    (void)list;
    if (*home->person)
        item->value = pool_keep(home->pool, unicode_harmless(home->person));
    return true;
}

static const struct home_entry {
    const char *label, *description;
    page_opener *open; /* NULL to quit */
    bool (*fill_in)(const struct home *home, const struct game_list *list, struct menu_item *item);
} entries[] = {
    {N_("Play"), N_("Start a new game, against the computer or a friend."), play},
    {N_("Continue"), N_("Games that you leave are saved. Go on with one."), show_saves, has_saves},
    {N_("Daily puzzle"), N_("A new one every day, the same for everybody."), show_dailies,
     add_streak},
    {N_("Ladder"), N_("Beat ten opponents, each a little stronger than the last."), show_ladders,
     add_opponent},
    {N_("Puzzles"), N_("Find the forced win. They get harder as you solve them."), show_puzzles},
    {N_("Past games"), N_("Replay your games, and learn from your mistakes."), show_past_games},
    {N_("Your results"), N_("Your wins, your streaks and your best games."), show_results},
    {N_("Who is playing?"), N_("Each name has its own ladders, streak and results."), show_people,
     add_name},
    {N_("How to play"), N_("The rules of each game, and the keys."), show_how_to_play},
    {N_("Invite a friend"), N_("Host a game, for a friend with a phone or at another terminal."),
     invite},
    {N_("Join a friend"), N_("Take your seat in a game that a friend hosts."), join},
    {N_("Plugins with a problem"), N_("Why a game that was added is missing, or will not start."),
     show_faults, has_faults},
    {N_("Quit"), N_("See you soon!")},
};

/* NULL if the user wants to leave. */
static page_opener *pick_entry(const struct home *home, struct game_list *list, page_opener *latest)
{
    page_opener *offered[COUNT(entries)];
    struct menu_item items[COUNT(entries)];
    struct menu menu = {_("Welcome!"), .is_home = true, .items = items,
                        .picture = take_sample(home, list)};
    for (const struct home_entry *each = entries; each < entries + COUNT(entries); each++) {
        items[menu.count] = (struct menu_item){_(each->label), .description = _(each->description)};
        if (each->fill_in && !each->fill_in(home, list, &items[menu.count]))
            continue;
        if (latest && each->open == latest)
            menu.selected = menu.count;
        offered[menu.count++] = each->open;
    }
    return page_pick(home, &menu) == MENU_PICKED ? offered[menu.selected] : NULL;
}

/* Shows what follows from the errand that was done, and sets the entry that is selected next. After
   a game, an unfinished one is most likely the one that was just left. */
static enum page_end come_back(struct home *home, struct game_list *list, page_opener **entry)
{
    static page_opener *const entry_after[] = {
        [ERRAND_JOIN] = show_saves,        [ERRAND_RESUME] = show_saves,
        [ERRAND_PLAY] = show_saves,        [ERRAND_LADDER] = show_ladders,
        [ERRAND_PUZZLES] = show_puzzles,   [ERRAND_DAILY] = show_dailies,
        [ERRAND_REPLAY] = show_past_games, [ERRAND_REVIEW] = show_past_games};
    struct home_memory *memory = home->memory;
    *entry = entry_after[memory->errand];
    if (memory->fault.length > 0)
        return page_read(home, PACKAGE, memory->fault.data, NULL);
    if (memory->join_form.fault.length > 0)
        return join_page_run(home);
    if (memory->errand == ERRAND_DAILY)
        return challenge_page_share(home, list->games);
    return *entry == show_past_games || *entry == show_ladders ? (*entry)(home, list) : PAGE_BACK;
}

static void run_pages(struct home *home, struct game_list *list)
{
    struct problems warnings = {0};
    page_opener *entry = NULL;
    home->progress = progress_read(&warnings);
    home->person = pool_duplicate(home->pool, progress_latest_person(&home->progress));
    enum page_end end = warnings.count > 0 && home->memory->errand == ERRAND_QUIT
                            ? page_explain(home, PACKAGE, &warnings)
                            : come_back(home, list, &entry);
    while (end == PAGE_BACK && (entry = pick_entry(home, list, entry)))
        end = entry(home, list);
    problems_free(&warnings);
    progress_free(&home->progress);
}

bool home_run(struct home *home, struct problems *problems)
{
    struct home_memory *memory = home->memory;
    struct game_list list = {0};
    list_games(home, &list);
    if (list.games.count == 0)
        return add_error(problems, _("no games are installed"));
    run_pages(home, &list);
    picture_free(&list.sample);
    memory->errand = home->errand;
    text_clear(&memory->fault);
    if (home->request.game) {
        text_clear(&memory->game);
        gg_say(&memory->game, "%s", home->request.game);
    }
    return true;
}
