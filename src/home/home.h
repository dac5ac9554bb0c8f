/* The home screen: menus that lead to a new game or a saved one, and pages to read. */
#ifndef HOME_HOME_H
#define HOME_HOME_H

#include "display/display.h"
#include "setup/plan.h"

struct home {
    /* Borrowed: */
    const struct installation *installation;
    struct display *display;
    struct pool *pool; /* for the outcome */

    bool is_after_game;

    /* The outcome: a file to resume, or else a request, which has no game if the user has left. */
    const char *save_path;
    struct request request;
};

/* False, with an error, if there is nothing to play. */
bool home_run(struct home *home, struct problems *problems);

#endif
