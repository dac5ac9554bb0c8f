/* Reads the folder of --entrants. Each folder in it is a bot, as its author handed it in. */
#ifndef ARENA_ENTRANTS_ENTRANTS_H
#define ARENA_ENTRANTS_ENTRANTS_H

#include "base/problems.h"
#include "setup/bots.h"

/* `command` starts the bots that have no file `run`; it may be NULL. Free the entrants even if this
   fails. */
bool entrants_read(struct entrants *entrants, const char *path, const char *command,
                   struct problems *problems);
void entrants_free(struct entrants *entrants);

/* Whether an entrant has come, gone or been linked to another folder since they were read. */
bool entrants_have_moved(const struct entrants *entrants);

/* Reads one bot's folder, without hashing it. It borrows `name` and `root`; the rest belongs to the
   pool. */
void entrant_read(struct entrant *entrant, struct pool *pool, const char *name, const char *root);

/* Call it after the bots have run outside a sandbox. It notes the files that they have left in
   their folders, so that those do not make a new version. */
void entrants_note_leftovers(const struct entrants *entrants, struct problems *problems);

#endif
