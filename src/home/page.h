/* What the pages of the home screen share. */
#ifndef HOME_PAGE_H
#define HOME_PAGE_H

#include "home/home.h"

/* How a page was left. */
enum page_end { PAGE_BACK, PAGE_DONE /* with the home's outcome, or with none to quit */ };

static inline enum page_end page_end_of(enum menu_action action)
{
    return action == MENU_QUIT ? PAGE_DONE : PAGE_BACK;
}

/* Runs a menu whose picture does not depend on the selection. Never answers MENU_MOVED. */
enum menu_action page_pick(const struct home *home, struct menu *menu);
/* Shows harmless lines until they have been read. */
enum page_end page_read(const struct home *home, const char *title, const char *text,
                        const char *sides);
/* The same for what went wrong. The list is left empty. */
enum page_end page_explain(const struct home *home, const char *title, struct problems *problems);

#endif
