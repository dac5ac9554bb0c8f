#include "home/home.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "home/page.h"
#include "reports/history_report.h"
#include "setup/titles.h"
#include "setup/warnings.h"
#include "store/autosave.h"
#include "store/choices.h"

/* The installed games as a menu, and a sample of the selected one. */
struct game_list {
    struct definitions games;
    struct menu menu;
    struct picture sample;
    const char *faults; /* of plugins, as lines; or "" */
};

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
    const char *name = list->games.items[list->menu.selected].name;
    return home->display->redraws && sample_take_named(&list->sample, home->installation, name)
               ? &list->sample
               : NULL;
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
    display->describe_controls(&start, out);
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
    (void)list;
    struct problems problems = {0};
    struct own_results results;
    struct buffer text = {0};
    if (history_report_read(&results, NULL, &problems))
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

enum { ENTRY_CONTINUE = 1 };

static const struct home_entry {
    const char *label, *description;
    enum page_end (*open)(struct home *home, struct game_list *list); /* NULL to quit */
} entries[] = {
    {N_("Play"), N_("Start a new game, against the computer or a friend."), play},
    [ENTRY_CONTINUE] = {N_("Continue"), N_("Games that you leave are saved. Go on with one."),
                        show_saves},
    {N_("Your results"), N_("Your wins, your streaks and your best games."), show_results},
    {N_("How to play"), N_("The rules of each game, and the keys."), show_how_to_play},
    {N_("Invite a friend"), N_("Host a game, for a friend at another terminal to join."), invite},
    {N_("Join a friend"), N_("Take your seat in a game that a friend hosts."), join},
    {N_("Plugins with a problem"), N_("Why a game that was added is missing, or will not start."),
     show_faults},
    {N_("Quit"), N_("See you soon!")},
};

/* NULL if the user wants to leave. */
static const struct home_entry *pick_entry(const struct home *home, struct game_list *list,
                                           const struct home_entry *latest)
{
    const struct home_entry *offered[COUNT(entries)];
    struct menu_item items[COUNT(entries)];
    struct menu menu = {_("Welcome!"), .is_home = true, .items = items,
                        .picture = take_sample(home, list)};
    for (const struct home_entry *each = entries; each < entries + COUNT(entries); each++) {
        if ((each->open == show_saves && autosave_list(home->pool).count == 0) ||
            (each->open == show_faults && !*list->faults))
            continue;
        if (each == latest)
            menu.selected = menu.count;
        offered[menu.count] = each;
        items[menu.count++] =
            (struct menu_item){_(each->label), .description = _(each->description)};
    }
    return page_pick(home, &menu) == MENU_PICKED && offered[menu.selected]->open
               ? offered[menu.selected]
               : NULL;
}

bool home_run(struct home *home, struct problems *problems)
{
    if (home->join_form->fault.length > 0 && join_page_run(home) == PAGE_DONE)
        return true;
    struct game_list list = {0};
    list_games(home, &list);
    if (list.games.count == 0)
        return add_error(problems, _("no games are installed"));
    /* After a game, an unfinished one is most likely the one that was just left. */
    const struct home_entry *entry = home->is_after_game ? &entries[ENTRY_CONTINUE] : NULL;
    while ((entry = pick_entry(home, &list, entry)) && entry->open(home, &list) == PAGE_BACK)
        continue;
    picture_free(&list.sample);
    return true;
}
