/* The games that a page can show, and the links to them. */
#ifndef REPORTS_WEB_GAMES_H
#define REPORTS_WEB_GAMES_H

#include "reports/web/game_sample.h"
#include "reports/web/names.h"
#include "setup/installation.h"

/* Start one as `{installation, standings, names}`. */
struct page_games {
    const struct installation *installation;
    const struct standings *standings;
    const struct page_name *names;
    size_t room;                            /* the bytes that are left for data and links */
    struct buffer data;                     /* a script element for each game */
    struct buffer links[MAX_PLAYERS_A_RUN]; /* list items, for each player */
    bool some_failed;                       /* for want of their plugin, or by its rules */
};

/* Adds what there is room for, and one game of every player before any other. It only warns. */
void page_games_add(struct page_games *games, const struct game_sample *sample,
                    struct problems *problems);
void page_games_free(struct page_games *games);

#endif
