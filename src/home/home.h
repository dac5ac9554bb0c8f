/* The home screen: menus that lead to a game, a puzzle or a replay, and pages to read. */
#ifndef HOME_HOME_H
#define HOME_HOME_H

#include "display/display.h"
#include "setup/plan.h"
#include "store/progress.h"

/* What has been typed on the page for joining. It outlasts the home screen, for another try. */
struct join_form {
    struct gg_text invitation, name;
    struct gg_text fault; /* of the last try, if it failed; then the page is opened again */
};

/* What the user has chosen to do. */
enum errand {
    ERRAND_QUIT,
    ERRAND_JOIN,
    ERRAND_RESUME,
    ERRAND_PLAY,
    ERRAND_LADDER,
    ERRAND_PUZZLES,
    ERRAND_DAILY,
    ERRAND_REPLAY,
    ERRAND_REVIEW
};

/* What the home screen keeps while an errand is done, so that it comes back where it was left.
   Start one zeroed. */
struct home_memory {
    struct join_form join_form;
    enum errand errand;
    struct gg_text game;  /* the name of the errand's */
    struct day day;       /* of a daily */
    int past_game;        /* its place in the list */
    struct gg_text fault; /* why the errand failed, if it did and that is no reason to leave */
};

struct home {
    /* Borrowed: */
    const struct installation *installation;
    struct display *display;
    struct pool *pool; /* for the outcome */
    struct home_memory *memory;

    bool has_guests; /* in the game that is being set up */
    struct progress progress;
    const char *person; /* who is playing, as in store/progress.h */

    /* The outcome, with what each errand needs: */
    enum errand errand;
    const char *save_path;
    struct request request;
    int strength;
    struct record record; /* whose JSON is the caller's to release */
};

/* False, with an error, if there is nothing to play. */
bool home_run(struct home *home, struct problems *problems);

#endif
