/*
 * Tells whether a bot's data has been written while it was playing. Nothing says who has written a
 * file, so what the bot writes itself counts too, unless that is known beforehand: see bot_files.h.
 */
#ifndef ARENA_DATA_EDITS_H
#define ARENA_DATA_EDITS_H

#include "base/text.h"

/* It lies in memory that is shared through fork(), so that the host learns what a worker sees. */
struct data_edits;

/* The paths are absolute, and must outlive it. Returns NULL if there are none. The other functions
   take that. */
struct data_edits *data_edits_open(struct strings paths);
void data_edits_close(struct data_edits *edits);

/* For a worker, after each game of the bot's. */
void data_edits_look(struct data_edits *edits);

/* The path of a file that has been written, or NULL. */
const char *data_edits_found(const struct data_edits *edits);

#endif
