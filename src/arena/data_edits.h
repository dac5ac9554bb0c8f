/*
 * Tells whether somebody has edited a bot's data during a run. Outside a sandbox the bot may write
 * those files itself, and nothing says who has written a file. But a bot writes its own in most of
 * its games, or time and again, or as it ends. An author saves a file a few times at most.
 */
#ifndef ARENA_DATA_EDITS_H
#define ARENA_DATA_EDITS_H

#include "base/text.h"

/* It lies in memory that is shared through fork(), so that all workers count together. */
struct data_edits;

/* The paths are absolute, and must outlive it. Returns NULL if there are none. The other functions
   take that. */
struct data_edits *data_edits_open(struct strings paths);
void data_edits_close(struct data_edits *edits);

/* For a worker, after each game of the bot's. */
void data_edits_look(struct data_edits *edits);

/* Once the bot has ended. */
bool data_edits_found(struct data_edits *edits);

#endif
