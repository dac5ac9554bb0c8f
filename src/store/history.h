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

/* Visits the games in order. A damaged line is skipped, with a warning. No file is no games. */
bool history_read(record_visitor *visit, void *context, struct problems *problems);

/* The same from the latest game back, and without warnings. Only what is visited is read. Unless
   `needle` is NULL, lines without that text are passed over, at little cost. */
bool history_read_back(const char *needle, record_visitor *visit, void *context,
                       struct problems *problems);

#endif
