/* Finds an entrant's file `run`, and starts it however it was saved, without changing it. */
#ifndef ARENA_ENTRANTS_RUN_FILE_H
#define ARENA_ENTRANTS_RUN_FILE_H

#include "arena/entrants/entrants.h"

/* Given its files, sets the entrant's command and inner folder, or else its fault. `fallback` is
   the command for one without such a file, or NULL. */
void run_file_settle(struct entrant *entrant, struct pool *pool, const char *fallback);

#endif
