/* A game as a record: one line of JSON, in format 1. */
#ifndef RECORDS_ENCODE_H
#define RECORDS_ENCODE_H

#include "base/json.h"
#include "records/record.h"
#include "referee/referee.h"

/* The referee's game, finished or not. The referee must keep a history. */
json_t *record_encode(const struct referee *referee, uint64_t run);

/* A plugin's options, as an object of strings. */
json_t *json_options(const struct plugin *plugin, const struct gg_value *values);

#endif
