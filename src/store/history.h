/*
 * The games that people have finished at a terminal: $XDG_STATE_HOME/gridgames/history.jsonl. Each
 * line is a record with a note. Lines that the file cannot take wait in
 * history.jsonl.waiting, where they count too, until it can.
 */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "store/reader.h"

/* Moves the buffer's whole lines, if it has any, to the history. If they can be kept nowhere, they
   all stay in the buffer, and it returns false with a warning. */
bool history_add(struct buffer *lines, struct problems *problems);

enum history_part { HISTORY_ALL, HISTORY_END /* enough to hold the last game */ };

/* Visits the games in order. A damaged line is skipped, with a warning. No file is no games. */
bool history_read(enum history_part part, record_visitor *visit, void *context,
                  struct problems *problems);

#endif
