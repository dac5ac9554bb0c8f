/*
 * The files under $XDG_STATE_HOME/gridgames: one for each unfinished game. A game that is
 * running holds a lock beside its file, so that no other takes it over.
 */
#ifndef PLAY_AUTOSAVE_H
#define PLAY_AUTOSAVE_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* Start one zeroed. */
struct autosave {
    char *path; /* NULL until it is claimed */
    int lock;
};

/* Takes the file for a new game, or one that exists. False sets errno; EAGAIN means in use. */
bool autosave_claim_new(struct autosave *autosave, uint64_t run);
bool autosave_claim(struct autosave *autosave, const char *path);

/* False sets errno. */
bool autosave_discard(const struct autosave *autosave);
void autosave_release(struct autosave *autosave);

struct idle_saves {
    int count;
    struct idle_save {
        const char *path;
        double time; /* of its last move, in seconds since 1970 */
    } * items;
};

/* The files that are not in use, newest first. They belong to the pool. */
struct idle_saves autosave_list(struct pool *pool);
/* Whether the file really lies in that directory, so that gridgames itself wrote it. */
bool autosave_is_own(const char *path);

#endif
