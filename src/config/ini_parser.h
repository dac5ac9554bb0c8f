/* Has iniparser parse a text that is in memory. */
#ifndef CONFIG_INI_PARSER_H
#define CONFIG_INI_PARSER_H

#include "base/problems.h"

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
