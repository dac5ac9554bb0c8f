/* Reads the syntax of an INI file, through iniparser. */
#ifndef CONFIG_INI_PARSER_H
#define CONFIG_INI_PARSER_H

#include "base/lines.h"
#include "base/problems.h"

/* Headings and keys come in lower case, and values as they were written, with any comment. The
   texts last only for the call. Either function may return false to stop. */
struct ini_visitor {
    bool (*section)(void *context, uint64_t line, const char *heading);
    bool (*setting)(void *context, uint64_t line, const char *key, const char *value);
    void *context;
};

/* Visits each section and then its settings, in order. Settings above the first heading come
   first. `file` is the name for errors. False if the visitor stopped it, or with an error. */
bool ini_parse(struct lines *lines, const char *file, const struct ini_visitor *visitor,
               struct problems *problems);

#endif
