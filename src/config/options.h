/* Turns settings into checked values, as a table of struct gg_option describes them. */
#ifndef CONFIG_OPTIONS_H
#define CONFIG_OPTIONS_H

#include "base/json.h"
#include "config/config.h"

int options_count(const struct gg_option *options);

/* The default as it is written, or "". */
static inline const char *option_default(const struct gg_option *option)
{
    return option->fallback ? option->fallback : "";
}
/* The option's index in the table, or -1. */
int options_find(const struct gg_option *options, const char *name);

/* The value of every option: the section's, or else the default. They belong to the pool. NULL,
 * with an error, if one is bad. `seats` is how many symbols a list of them needs. */
const struct gg_value *options_resolve(struct pool *pool, const struct gg_option *options,
                                       const struct section *section, int seats,
                                       struct problems *problems);

/* False, with an error, if the section has a key that is in neither table. */
bool options_check_keys(const struct section *section, const struct gg_option *options,
                        const struct gg_option *more_options, struct problems *problems);

/* A setting as it was written, less its comment, and unchecked. `option` is NULL if unknown. */
const char *option_shown(struct pool *pool, const struct gg_option *option,
                         const struct setting *setting);

/* What the option accepts, as in "a number from 3 to 10". It belongs to the pool. */
const char *option_describe(struct pool *pool, const struct gg_option *option);

/* The values, as an object of strings. */
json_t *options_to_json(const struct gg_option *options, const struct gg_value *values);

#endif
