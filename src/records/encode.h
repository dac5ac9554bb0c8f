/* A game as a record: one line of JSON, in format 1. */
#ifndef RECORDS_ENCODE_H
#define RECORDS_ENCODE_H

#include "base/buffer.h"
#include "referee/referee.h"

#include <jansson.h>

enum { RECORD_FORMAT = 1, MAX_RECORD_LINE = 1 << 20 };

/* How records spell each enum end. */
extern const char *const record_ends[END_FORFEIT + 1];

/* The referee's game, finished or not. The referee must keep a history. */
json_t *record_encode(const struct referee *referee, uint64_t run);

/* A plugin's options, as an object of strings. */
json_t *json_options(const struct plugin *plugin, const struct gg_value *values);

/* Appends the value and a newline, and releases the value. */
void json_add_line(struct buffer *out, json_t *value);

/* A JSON string of any bytes: what is not UTF-8 is written out as escapes. */
json_t *json_text(const char *text);

/* A 64-bit number as a string, since many readers of JSON would round it. */
json_t *json_decimal(uint64_t number);

#endif
