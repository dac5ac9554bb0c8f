#include "home/page.h"

#include "setup/titles.h"

#include <stdlib.h>

enum menu_action page_pick(const struct home *home, struct menu *menu)
{
    enum menu_action action;
    do
        action = display_run_menu(home->display, menu);
    while (action == MENU_MOVED);
    return action;
}

enum page_end page_read(const struct home *home, const char *title, const char *text,
                        const char *sides)
{
    return page_end_of(page_pick(home, &(struct menu){title, .text = text, .sides = sides}));
}

enum page_end page_explain(const struct home *home, const char *title, struct problems *problems)
{
    char *text = problems_take_text(problems);
    enum page_end end = page_read(home, title, text, NULL);
    free(text);
    return end;
}

const char *page_describe_time(struct pool *pool, time_t time)
{
    char text[32] = "";
    struct tm parts;
    if (localtime_r(&time, &parts))
        strftime(text, sizeof text, "%Y-%m-%d %H:%M", &parts);
    return pool_duplicate(pool, text);
}

const char *page_list_players(struct pool *pool, const struct installation *installation,
                              const struct identity *seats, int count)
{
    struct strings names = {count, pool_allocate(pool, (size_t)count, sizeof(char *))};
    for (int seat = 0; seat < count; seat++)
        names.items[seat] = title_of_seat(pool, installation, seats, count, seat);
    return strings_join(pool, names, ", ");
}
