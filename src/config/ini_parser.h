/* Has iniparser parse a text that is in memory. */
#ifndef CONFIG_INI_PARSER_H
#define CONFIG_INI_PARSER_H

#include "base/lines.h"
#include "base/problems.h"

/*
 * iniparser silently cuts values at ';' and '#', drops quotes, joins lines at a backslash, lets a
 * repeated key win and forgets line numbers. So it gets a clean copy of each file. There, every
 * section's and key's name starts with the number of its line, and control characters stand in for
 * the characters that it would misread.
 */

/* Adds the lines to `copy`, as far as the first that iniparser could not be given. Keys that are
   outside any section come under one whose line is 0. */
bool clean_copy_make(struct buffer *copy, struct lines *lines, const char *file,
                     struct problems *problems);

/* A value from the copy as it was written, trimmed, for the caller to free. */
char *clean_copy_value(const char *parsed);

/* The same for the name of a section or a key, whose line it also gives. */
char *clean_copy_name(const char *parsed, uint64_t *line);

/* Names come in lower case. Either function may return false to stop. */
struct ini_visitor {
    bool (*section)(void *context, const char *name);
    bool (*setting)(void *context, const char *key, const char *value);
    void *context;
};

/* Visits each section and then its settings, in order. False if stopped, or with an error. */
bool ini_parse(const struct buffer *text, const struct ini_visitor *visitor,
               struct problems *problems);

#endif
