/* One line of INI, parsed by iniparser. */
#ifndef CONFIG_SYNTAX_H
#define CONFIG_SYNTAX_H

#include "base/memory.h"
#include "base/problems.h"

enum statement_kind { STATEMENT_UNKNOWN, STATEMENT_SECTION, STATEMENT_SETTING };

struct statement {
    enum statement_kind kind;
    const char *name;  /* what is between the brackets, or the key */
    const char *value; /* all that follows the '=' or ':', trimmed */
    bool colon;
};

/* `line` is no comment, has at most 1,000 bytes and has no control character but tab. The strings
   go to the pool. False, with an error, if iniparser could not be run. */
bool syntax_parse(struct pool *pool, const char *line, struct statement *statement,
                  struct problems *problems);

#endif
