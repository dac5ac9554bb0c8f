/*
 * Writes games as records: a line of JSON each, in format 1. Building a tree of JSON for each would
 * take far longer than a quick game, so what is the same throughout a run is written once and kept.
 */
#ifndef SESSION_RECORD_WRITER_H
#define SESSION_RECORD_WRITER_H

#include "base/json.h"
#include "referee/referee.h"

/* Start one zeroed, and use it with one referee. */
struct record_writer {
    struct buffer rules; /* how every record starts */
    struct buffer head;  /* the same, and on up to the game's number; it holds for these: */
    uint64_t run, seed;
    const char *names[GG_MAX_SEATS];
};

/* Adds the record of the referee's game, finished or not. The referee must keep a history. `more`
   is NULL, or an object of further fields, which is released. Its "fault" is merged into the
   record's own. */
void record_writer_add(struct record_writer *writer, const struct referee *referee, uint64_t run,
                       json_t *more, struct buffer *out);
void record_writer_free(struct record_writer *writer);

#endif
