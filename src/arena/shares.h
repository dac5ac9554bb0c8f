/*
 * Notices when a folder of --share has changed for the entrants that use it. A sandbox shows the
 * folder at its own path and nowhere else, so an entrant uses it if its files or its command
 * mention that path.
 */
#ifndef ARENA_SHARES_H
#define ARENA_SHARES_H

#include "arena/schedule.h"

/* Sets each entrant's entry in `schedule->files` to a hash of the shares that it uses; 0 for none.
 */
void shares_hash(struct schedule *schedule);

#endif
