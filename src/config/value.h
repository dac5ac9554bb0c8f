/* Comments, quotes and lists within a setting's raw text. All results belong to the pool. */
#ifndef CONFIG_VALUE_H
#define CONFIG_VALUE_H

#include "base/text.h"
#include "config/config.h"

/* The text without its comment; the command line has none. It is `doubtful` if the ';' or '#'
   stands where it could as well be part of the value. */
const char *value_before_comment(struct pool *pool, const struct setting *setting, bool *doubtful);

/* The same, but NULL with an error if it is doubtful. */
const char *value_uncomment(struct pool *pool, const struct setting *setting,
                            struct problems *problems);

/* False, with an error, if a list seems to go on after a ';', which starts a comment. */
bool value_check_commas(const struct setting *setting, bool of_numbers, struct problems *problems);

/* The text without the quotes that enclose all of it, if any do. */
const char *value_unquote(struct pool *pool, const char *text);

/* Splits a list at commas, and at blanks too if asked, but not within quotes. Items are unquoted.
   One that is missing between two commas, or after the last, is "". */
struct strings value_split(struct pool *pool, const char *text, bool at_blanks);

#endif
