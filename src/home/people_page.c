/* Who is playing: the names that are remembered, for those who share a login. */
#include "home/page.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "store/history.h"
#include "store/history_note.h"

enum { MOST_NAMES = 100, GAMES_SEARCHED = 300 };

struct names {
    struct pool *pool;
    struct strings list;
    int games;
};

static void add_name(struct names *names, const char *name)
{
    if (*name && progress_allows_name(name) && names->list.count < MOST_NAMES &&
        strings_find(names->list, name) < 0)
        names->list.items[names->list.count++] = pool_duplicate(names->pool, name);
}

static enum visit add_names_of_game(const struct record *record, void *context,
                                    struct problems *problems)
{
    (void)problems;
    struct names *names = context;
    struct history_note note;
    bool has_note = history_read_note(record, &note);
    for (int seat = 0; has_note && seat < record->seats; seat++)
        if (note.seats[seat].is_person && note.seats[seat].labelled)
            add_name(names, note.seats[seat].name);
    return ++names->games < GAMES_SEARCHED ? VISIT_NEXT : VISIT_ENOUGH;
}

/* The latest games have the names of a history that is older than the progress. */
struct strings people_list(const struct home *home)
{
    struct names names = {home->pool,
                          {.items = pool_allocate(home->pool, MOST_NAMES, sizeof(char *))}};
    struct strings known = progress_people(&home->progress, home->pool);
    add_name(&names, home->person);
    for (int i = 0; i < known.count; i++)
        add_name(&names, known.items[i]);
    history_read_back(NULL, add_names_of_game, &names, NULL);
    return names.list;
}

void people_choose(struct home *home, const char *name, struct problems *problems)
{
    home->person = pool_duplicate(home->pool, name);
    progress_add((struct deed){DEED_PERSON, home->person}, problems);
    progress_free(&home->progress);
    home->progress = progress_read(NULL);
}

/* NULL if none was typed, or with the menu's warning if it will not do. */
static const char *type_name(const struct home *home, struct menu *menu)
{
    struct problems problems = {0};
    const char *typed = display_edit_item(home->display, menu);
    const char *name =
        typed && *typed ? progress_read_name(&home->progress, home->pool, typed, &problems) : NULL;
    menu->warning =
        problems.count > 0 ? pool_keep(home->pool, problems_take_text(&problems)) : NULL;
    return name;
}

enum page_end people_page_run(struct home *home)
{
    struct strings names = people_list(home);
    struct menu menu = {_("Who is playing?"), .count = names.count + 2};
    const char *description = _("Each name has its own ladders, streak and results.");
    menu.items = pool_allocate(home->pool, (size_t)menu.count, sizeof *menu.items);
    for (int i = 0; i < names.count; i++)
        menu.items[i] = (struct menu_item){pool_keep(home->pool, unicode_harmless(names.items[i])),
                                           .description = description};
    menu.items[names.count] = (struct menu_item){_("A new name"), "", .description = description,
                                                 .is_typed = true, .starts_group = true};
    menu.items[names.count + 1] = (struct menu_item){
        _("No name"), .description = _("Play without one, and see everybody's games.")};
    const char *name = NULL;
    while (!name) {
        enum menu_action action = page_pick(home, &menu);
        if (action != MENU_PICKED)
            return page_end_of(action);
        name = menu.selected < names.count    ? names.items[menu.selected]
               : menu.selected == names.count ? type_name(home, &menu)
                                              : "";
    }
    struct problems problems = {0};
    people_choose(home, name, &problems);
    return problems.count > 0 ? page_explain(home, menu.title, &problems) : PAGE_BACK;
}
