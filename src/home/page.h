/* The pages of the home screen, and what they share. */
#ifndef HOME_PAGE_H
#define HOME_PAGE_H

#include "home/home.h"
#include "session/session.h"
#include "setup/plan.h"

#include <time.h>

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

/* In the user's time zone. */
const char *page_describe_time(struct pool *pool, time_t time);
const char *page_list_players(struct pool *pool, const struct installation *installation,
                              const struct identity *seats, int count);

/* ---- Who is playing ---- */

enum page_end people_page_run(struct home *home);
/* The names to offer, starting with that of who plays now. They belong to the pool. */
struct strings people_list(const struct home *home);
/* Makes it the person who plays, now and the next time. A failure is a warning. */
void people_choose(struct home *home, const char *name, struct problems *problems);

/* ---- Ladders, puzzles and dailies ---- */

/* `errand` is one of those three. `games` are all that are installed, in order. */
enum page_end challenge_page_run(struct home *home, struct definitions games, enum errand errand);
/* Shows the line to share, if the daily that the memory names has ended. */
enum page_end challenge_page_share(struct home *home, struct definitions games);
/* For the home screen: the person's next opponent, or NULL. */
const char *challenge_next_opponent(const struct home *home, struct definitions games, int *beaten);
/* Adds lines on the person's streak, ladders and puzzles. */
void challenge_sum_up(const struct home *home, struct definitions games, struct buffer *out);

/* ---- Past games ---- */

enum page_end past_games_page_run(struct home *home);

/* ---- Joining a friend ---- */

enum page_end join_page_run(struct home *home);

/* ---- Saved games ---- */

enum page_end saves_page_run(struct home *home);
bool saves_page_has_any(const struct home *home);

/* ---- A game's setup ---- */

enum page_end setup_page_run(struct home *home, const struct definition *game);

/* ---- The list of games ---- */

/* Puts the games into the order of the menu, and sets `starts_group` in an item for each. */
void games_arrange(struct definitions games, const struct config *config, struct menu_item *items);

/* ---- Sample positions ---- */

/* The middle of a game that the computer plays against itself. */
void sample_take(struct picture *picture, const struct installation *installation,
                 const struct game *game);
/* The same for the game of that name, as it was last set up. Returns the picture; or NULL if the
   game cannot be set up, or the display shows no samples. */
const struct picture *sample_take_named(struct picture *picture, const struct home *home,
                                        const char *name);

#endif
