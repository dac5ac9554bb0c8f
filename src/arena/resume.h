/* --resume: what a record file already holds of a run. */
#ifndef ARENA_RESUME_H
#define ARENA_RESUME_H

#include "arena/tally.h"
#include "records/journal.h"
#include "records/ledger.h"

/* Sets `*seed` to that of the file's first record, if there is a file and it has one. */
bool resume_find_seed(const char *path, uint64_t *seed);

/* Enters the file's games in the ledger and the tally. A game of another run is STATUS_USAGE. */
enum status resume_read(const struct journal *journal, uint64_t run, struct ledger *ledger,
                        struct tally *tally);

#endif
