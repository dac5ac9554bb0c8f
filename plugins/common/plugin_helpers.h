/* What every bundled plugin does in its `get` and its `open`. */
#ifndef COMMON_PLUGIN_HELPERS_H
#define COMMON_PLUGIN_HELPERS_H

#include "common/i18n.h"
#include "gridgames.h"

#include <stdlib.h>
#include <string.h>

struct interface {
    const char *id;
    const void *calls;
};

/* Looks an id up in a table that ends with a NULL id. */
static inline const void *interface_find(const struct interface *interfaces, const char *id)
{
    while (interfaces->id && strcmp(interfaces->id, id) != 0)
        interfaces++;
    return interfaces->calls;
}

/* What `open` returns when it has no memory. */
static inline void *refuse_for_memory(struct gg_error *error)
{
    gg_say(&error->message, _("out of memory"));
    return NULL;
}

#endif
