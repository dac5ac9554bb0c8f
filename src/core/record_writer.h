/* A game as a record: one line of JSON, in format 1. */
#ifndef CORE_RECORD_WRITER_H
#define CORE_RECORD_WRITER_H

#include "base/json.h"
#include "core/referee.h"
#include "records/record.h"

/* The referee's game, finished or not. The referee must keep a history. */
json_t *record_encode(const struct referee *referee, uint64_t run);

#endif
