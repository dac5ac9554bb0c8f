/* The state that the parts of the full-screen display share. */
#ifndef DISPLAY_SCREEN_SCREEN_H
#define DISPLAY_SCREEN_SCREEN_H

#include "display/display.h"

enum { LOG_LINES = 40 };

/* Where the active grid was drawn, for the mouse. */
struct hotspot {
    int left, top, pitch, line_pitch;
};

struct menu {
    const char *title;
    struct words items;
    int selected;
    int top, first_shown; /* where it was drawn */
};

struct screen {
    struct display display;
    void *terminal;
    bool color, unicode;
    const struct picture *picture; /* or NULL */
    char *log[LOG_LINES];          /* a ring */
    size_t logged, logged_before_move;
    char *page; /* covers the board until a key is pressed; or NULL */
    int page_scroll;
    struct menu *menu;               /* or NULL */
    const struct question *question; /* or NULL */
    bool only_watchers;
    struct buffer typed;
    struct gg_point cursor;
    int turns;
    struct hotspot hotspot;
    bool too_small;
    struct buffer parting; /* what stays on the terminal afterwards */
};

static inline bool screen_is_aiming(const struct screen *screen)
{
    return screen->question && screen->question->wants_move && screen->picture &&
           screen->picture->targets;
}

/* What the cursor points at, while the screen is aiming. */
static inline const struct picture_aim *screen_aim(const struct screen *screen)
{
    const struct picture_target *target = picture_target(screen->picture, screen->cursor);
    return &target->aims[screen->turns % target->turns];
}

#endif
