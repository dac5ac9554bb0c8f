/* The page on which a game's players and rules are chosen. */
#ifndef HOME_SETUP_PAGE_H
#define HOME_SETUP_PAGE_H

#include "home/page.h"

enum page_end setup_page_run(struct home *home, const struct definition *game);

#endif
