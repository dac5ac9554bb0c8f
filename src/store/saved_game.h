/*
 * A saved game, version 1: the record of the game in hand, with one more field, "sitting", that
 * has the players' plugins and options, the score of the series, how the recording stands, and
 * with guests their invitations.
 */
#ifndef STORE_SAVED_GAME_H
#define STORE_SAVED_GAME_H

#include "session/record.h"
#include "session/session.h"
#include "setup/plan.h"
#include "store/hosting.h"
#include "store/series.h"

struct recording {
    const char *path;       /* of the record file, from the root; or NULL */
    bool is_done;           /* the game in hand has ended, and its record has been written */
    bool is_in_history;     /* it has ended, and has been added there */
    bool offers_second_try; /* its latest secret moves, such as a fleet, may still be made again */
};

/* Adds it as a line. `series` does not count the game in hand. `hosting` may be NULL. */
void saved_game_add(struct buffer *out, struct session *session, uint64_t run,
                    const struct plan *plan, const struct series *series,
                    struct recording recording, const struct hosting *hosting);

struct saved_game {
    struct record record;
    struct plan plan;
    struct series series;
    struct recording recording;
    bool is_practice; /* the game it came from is counted in the series already */
    size_t given;     /* the moves of the opening with which every game of the series starts */
    struct hosting hosting;       /* if the plan has guests */
    bool is_person[GG_MAX_SEATS]; /* false throughout if the first release saved it */
};

/* The save borrows from the installation and the path. Free it even if this fails. */
bool saved_game_load(struct saved_game *save, const struct installation *installation,
                     const char *path, struct problems *problems);
void saved_game_free(struct saved_game *save);

/* Whether the file may be replaced by a save: it is missing, a save itself, or empty and not
   another run's record file. */
bool saved_game_may_replace(const char *path);

#endif
