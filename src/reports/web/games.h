/* The games that a page can show, and the links to them. */
#ifndef REPORTS_WEB_GAMES_H
#define REPORTS_WEB_GAMES_H

#include "reports/record_totals.h"
#include "reports/web/html.h"
#include "setup/installation.h"

/*
 * Picks some of each player's wins, draws, losses and forfeits. It takes the games with the
 * smallest hashes, so the choice is fair and does not depend on the order of the records.
 */
struct game_picks;

struct game_picks *game_picks_open(void);
void game_picks_close(struct game_picks *picks);

/* Offers it a game. The context is the struct game_picks. */
game_watcher game_picks_offer;

/* Start one as `{installation, standings, names}`. */
struct page_games {
    const struct installation *installation;
    const struct standings *standings;
    const struct page_name *names;
    size_t room;                            /* the bytes that are left for data and links */
    struct buffer data;                     /* a script element for each game */
    struct buffer links[MAX_PLAYERS_A_RUN]; /* list items, for each player */
    bool some_failed;                       /* for want of their plugin, or by its rules */
    struct map refusals; /* why moves were illegal, as the games say it in the page's language */
};

/* Adds as many games as there is room for. Every player gets one before any gets a second. A game
   that cannot be replayed gives only a warning. */
void page_games_add(struct page_games *games, const struct game_picks *picks,
                    struct problems *problems);

/* A forfeit's detail in the page's language, for the caller to free. */
char *page_games_reason(const struct page_games *games, const char *detail);
void page_games_free(struct page_games *games);

#endif
