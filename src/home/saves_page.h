/* The list of unfinished games, to continue or to delete. */
#ifndef HOME_SAVES_PAGE_H
#define HOME_SAVES_PAGE_H

#include "home/page.h"

enum page_end saves_page_run(struct home *home);

#endif
