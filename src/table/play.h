/* One run of `play`: games and series, until the people have had enough. */
#ifndef TABLE_PLAY_H
#define TABLE_PLAY_H

#include "base/problems.h"
#include "net/listener.h"
#include "setup/lineup.h"
#include "store/record_file.h"
#include "table/console.h"

struct play {
    /* Set by the caller, and borrowed: */
    const struct installation *installation;
    const struct plan *plan;
    struct lineup *lineup;
    const struct record_file *record_file;
    struct display *display;
    const struct saved_game *save; /* to go on from, or NULL */
    struct autosave *autosave;     /* claimed already if the save is one */
    struct problems *problems;
    uint64_t run;
    struct deal deal;              /* only its seed */
    const struct hosting *hosting; /* both NULL unless there are guests */
    struct listener *listener;
    /* Set by play_run(): */
    struct session *session;
    struct presenters presenters;
    struct gg_text titles[MOST_PRESENTERS];
    struct party *party; /* with guests */
    struct pool pool;
    struct identity identities[GG_MAX_SEATS];
    struct series series;
    struct series total; /* of all games, series after series */
    struct saving saving;
    struct console consoles[GG_MAX_SEATS]; /* in the line-up's order */
};

enum status play_run(struct play *play);

/* Puts the player into the seat, or notes its new name. */
void play_seat(struct play *play, int seat, const struct player *player);

#endif
