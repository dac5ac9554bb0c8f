/*
 * The files under $XDG_STATE_HOME/gridgames: one for each unfinished game. A game that is
 * running holds a lock beside its file, so that no other takes it over.
 */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* Start one zeroed. */
struct autosave {
    char *path; /* NULL until it is claimed */
    int lock;   /* -1 if none could be made, as in a read-only home */
};

/* Takes a file that exists. False, with errno EAGAIN, if its game is running. */
bool autosave_claim(struct autosave *autosave, const char *path);
/* Gets ready to write: takes a file for this run if none is claimed, and the lock if that is still
   missing. False sets errno. */
bool autosave_prepare(struct autosave *autosave, uint64_t run);

/* Removes the drafts that killed games have left. A process loses any lock of its own
 * that it looks at, so it must not have claimed a file. */
void autosave_tidy(void);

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
