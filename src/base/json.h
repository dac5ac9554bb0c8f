/* What the host adds to jansson. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"

#include <jansson.h>

/* Appends the value, and releases it. The second adds a newline. */
void json_add(struct buffer *out, json_t *value);
void json_add_line(struct buffer *out, json_t *value);

/* As json_add() of json_text() or of an integer, but mostly with no allocation. */
void json_add_text(struct buffer *out, const char *text);
void json_add_integer(struct buffer *out, int64_t number);

/* A JSON string of any bytes: what is not UTF-8 is written out as escapes. */
json_t *json_text(const char *text);

/* A 64-bit number as a string, since many readers of JSON would round it. */
json_t *json_decimal(uint64_t number);

/* Whether it is an object whose values are all strings. */
bool json_is_strings(json_t *json);

#endif
