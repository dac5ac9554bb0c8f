/* Turns what was handed in into bots that can be started. The files beside this one are its steps:
   download, gathering, recipes and builds. */
#ifndef ARENA_ENTRANTS_ENTRANTS_H
#define ARENA_ENTRANTS_ENTRANTS_H

#include "base/problems.h"
#include "setup/bots.h"

/* Finds who has handed in, in the folder or zip of --entrants. Free the entrants even if this
   fails. */
bool entrants_read(struct entrants *entrants, const char *path, struct problems *problems);

/* The same for the file or folder of one. */
bool entrants_read_one(struct entrants *entrants, const char *path, struct problems *problems);

/* Leaves out all but those with these names or ids. False, with an error, if one is not there. */
bool entrants_keep(struct entrants *entrants, struct strings names, struct problems *problems);

/* Makes the one with this name or id the leader. It fails as entrants_keep() does. */
bool entrants_lead(struct entrants *entrants, const char *name, struct problems *problems);

/* Gives each its version, builds it if need be, and sets its command or else its fault. `command`
   starts those that have no file `run`; it may be NULL. False, with an error, is for what is wrong
   with the machine or the whole download. */
bool entrants_prepare(struct entrants *entrants, const char *command,
                      const struct confinement *confinement, struct problems *problems);
void entrants_free(struct entrants *entrants);

/* Whether an entrant has come, gone or been replaced since they were read. */
bool entrants_have_moved(const struct entrants *entrants);

/* Call it after the bots have run outside a sandbox. It notes the files that they have left in
   their folders, so that those do not make a new version. */
void entrants_note_leftovers(const struct entrants *entrants, struct problems *problems);

#endif
