/* --entrants: a folder of folders, each of which is a bot as its author handed it in. */
#ifndef ARENA_ENTRANTS_ENTRANTS_H
#define ARENA_ENTRANTS_ENTRANTS_H

#include "base/problems.h"
#include "setup/bots.h"

/* `command` is for folders that have no file `run`; or NULL. Free them even if this fails. */
bool entrants_read(struct entrants *entrants, const char *path, const char *command,
                   struct problems *problems);
void entrants_free(struct entrants *entrants);

/* One folder by itself, without a version. It borrows both texts; the rest belongs to the pool. */
void entrant_read(struct entrant *entrant, struct pool *pool, const char *name, const char *root);

/* After they have run with leave to write: sees to it that new files make no new versions. */
void entrants_note_leftovers(const struct entrants *entrants, struct problems *problems);

#endif
