/* What the host adds to jansson. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"
#include "base/memory.h"

#include <jansson.h>

/* Appends the value, and releases it. The second adds a newline. */
void json_add(struct buffer *out, json_t *value);
void json_add_line(struct buffer *out, json_t *value);
/* The same as the first, but safe inside a script element of a web page. */
void json_add_to_script(struct buffer *page, json_t *value);

/* As json_add() of json_text() or of an integer, but mostly with no allocation. */
void json_add_text(struct buffer *out, const char *text);
void json_add_integer(struct buffer *out, int64_t number);

/* A JSON string of any bytes: what is not UTF-8 is written out as escapes. */
json_t *json_text(const char *text);

/* A 64-bit number as a string, since many readers of JSON would round it. */
json_t *json_decimal(uint64_t number);

/* The same in 16 hexadecimal digits. */
json_t *json_hash(uint64_t hash);

/* For JSON that is not trusted: the integer, brought into the range. Anything else counts as 0. */
int json_clamped(const json_t *json, int min, int max);
/* A harmless copy that belongs to the pool, or NULL if it is no string. `kept` is as for
   unicode_add_harmless(). What is far longer than any text of a game is cut. */
const char *json_harmless(struct pool *pool, const json_t *json, const char *kept);

/* Sets a field of the object, which is made if it is NULL, and releases the value. A value of NULL
   changes nothing. */
void json_set_field(json_t **object, const char *key, json_t *value);

/* Whether it is an object whose values are all strings. */
bool json_is_strings(json_t *json);

#endif
