#include "home/page.h"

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
