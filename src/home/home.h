/* The home screen: menus that lead to a new game or a saved one, and pages to read. */
#ifndef HOME_HOME_H
#define HOME_HOME_H

#include "display/display.h"
#include "setup/plan.h"

/* What has been typed on the page for joining. It outlasts the home screen, for another try. */
struct join_form {
    struct gg_text invitation, name;
    struct gg_text fault; /* of the last try, if it failed; then the page is opened again */
};

struct home {
    /* Borrowed: */
    const struct installation *installation;
    struct display *display;
    struct pool *pool; /* for the outcome */
    struct join_form *join_form;

    bool is_after_game;
    bool has_guests; /* in the game that is being set up */

    /* The outcome is one of three: to join a host, to resume a save, or to play a new game. If the
       user has left, it is none of them. */
    bool joins;
    const char *save_path;
    struct request request;
};

/* False, with an error, if there is nothing to play. */
bool home_run(struct home *home, struct problems *problems);

#endif
