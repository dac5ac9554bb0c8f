/* --entrants: a folder of folders, each of which is a bot as its author handed it in. */
#ifndef ARENA_ENTRANTS_ENTRANTS_H
#define ARENA_ENTRANTS_ENTRANTS_H

#include "base/problems.h"
#include "base/text.h"

struct entrant {
    const char *name;
    const char *root;   /* its folder, from the root and without links */
    struct words files; /* from there */
    uint64_t hash;      /* of those */
    uint64_t version;   /* of those, and of a command that is not among them */
    /* Either the shell's command, and the folder within `root` ("" or "a/b/") to start it in... */
    const char *command, *inner;
    /* ...or why it cannot start. That goes into records, so it is English. */
    const char *fault;
};

struct entrants {
    struct pool pool;
    const char *path;
    int count;
    struct entrant *items;
};

/* `command` is for folders that have no file `run`; or NULL. Free them even if this fails. */
bool entrants_read(struct entrants *entrants, const char *path, const char *command,
                   struct problems *problems);
void entrants_free(struct entrants *entrants);

/* One folder by itself, without a version. It borrows both texts; the rest belongs to the pool. */
void entrant_read(struct entrant *entrant, struct pool *pool, const char *name, const char *root);

/* After they have run with leave to write: sees to it that new files make no new versions. */
void entrants_note_leftovers(const struct entrants *entrants, struct problems *problems);

#endif
