/* The state that the parts of the full-screen display share. */
#ifndef DISPLAY_SCREEN_STATE_H
#define DISPLAY_SCREEN_STATE_H

#include "display/display.h"
#include "display/screen/cells.h"
#include "display/screen/input.h"

enum { LOG_LINES = 60, MOST_BUTTONS = 256, MOST_KEPT_KEYS = 32, NO_ITEM = -1 };

/* A place where a click stands for an answer, or else for a key. */
struct button {
    struct area area;
    const char *answer;
    struct key key;
    int item; /* of the menu, which it selects first; or NO_ITEM */
};

struct screen {
    struct display display;
    void *terminal;
    struct pen pen;

    /* A game: */
    const struct picture *picture; /* or NULL */
    char *log[LOG_LINES];          /* a ring */
    size_t logged, logged_before_move, logged_before_page;
    const struct question *question; /* or NULL */
    struct cursor cursor;
    bool has_text_to_copy;
    int notice, notice_count; /* whose QR code is shown, and of how many */
    struct buffer parting;    /* what stays on the terminal afterwards */

    /* What covers the game: */
    char *page; /* until a key is pressed; or NULL */
    const char *page_title;
    int scroll; /* the first line or item that is shown, of the page or of a menu */

    struct buffer typed;
    char *line; /* the latest that was entered */
    /* Keys that came while a program was thinking, and are meant for the next question. */
    struct key kept[MOST_KEPT_KEYS];
    int kept_count;
    double first_kept_at;

    /* From the latest painting: */
    struct pool scratch;
    bool too_small;
    struct cell_map aimed_cells;
    struct button buttons[MOST_BUTTONS];
    int button_count;
    struct area caret; /* where typing goes; empty if it goes nowhere */
};

/* The menu that is being asked, or NULL. */
static inline struct menu *screen_menu(const struct screen *screen)
{
    return screen->question ? screen->question->menu : NULL;
}

/* An idle question without a picture is painted in the same way, even if it has none. */
static inline bool screen_shows_notices(const struct screen *screen)
{
    const struct question *question = screen->question;
    return question && (question->notices.count > 0 || (question->is_idle && !screen->picture));
}

/* Adds lines to the log, and to what stays on the terminal afterwards. */
void screen_log(struct screen *screen, const char *text);

/* How many of the logged lines are still kept. */
static inline size_t screen_log_length(const struct screen *screen)
{
    return screen->logged < LOG_LINES ? screen->logged : LOG_LINES;
}

/* The latest line has the age 0. */
static inline const char *screen_log_line(const struct screen *screen, size_t age)
{
    return screen->log[(screen->logged - 1 - age) % LOG_LINES];
}

static inline bool screen_is_aiming(const struct screen *screen)
{
    return screen->question && screen->question->wants_move && screen->picture &&
           screen->picture->targets;
}

/* What the cursor points at, while the screen is aiming. */
static inline const struct picture_aim *screen_aim(const struct screen *screen)
{
    return picture_aim(screen->picture, screen->cursor.pointing);
}

static inline bool screen_can_turn(const struct screen *screen)
{
    return screen_is_aiming(screen) &&
           picture_target(screen->picture, screen->cursor.pointing.at)->turns > 1;
}

/* Whether there are cells or whole moves to be picked, which Tab goes round. */
static inline bool screen_has_offers(const struct screen *screen)
{
    const struct picking *picking = &screen->cursor.picking;
    return screen_is_aiming(screen) && picking->next_count + picking->whole_count > 0;
}

static inline void screen_add_button(struct screen *screen, struct button button)
{
    if (screen->button_count < MOST_BUTTONS)
        screen->buttons[screen->button_count++] = button;
}

#endif
