/* Asks for an invitation, and a name to go by. */
#ifndef HOME_JOIN_PAGE_H
#define HOME_JOIN_PAGE_H

#include "home/page.h"

enum page_end join_page_run(struct home *home);

#endif
