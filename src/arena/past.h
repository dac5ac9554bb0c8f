/* Reads the games that were played before: those of the record file, and then those that wait. */
#ifndef ARENA_PAST_H
#define ARENA_PAST_H

#include "arena/contest.h"
#include "records/reader.h"

struct past {
    const struct contest *contest;
    struct seen_games *seen;
    bool are_waiting; /* the games that are being read */
};

/* `past` is the visitor's context. VISIT_ENOUGH from it becomes STATUS_USAGE. */
enum status past_read(struct past *past, const struct buffer *waiting, record_visitor *visit);

#endif
