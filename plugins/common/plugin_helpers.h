/* What every bundled plugin needs for its `open`. */
#ifndef COMMON_PLUGIN_HELPERS_H
#define COMMON_PLUGIN_HELPERS_H

#include "common/i18n.h"
#include "gridgames.h"

#include <stdlib.h>
#include <string.h>

/* What `open` returns when it has no memory. */
static inline void *refuse_for_memory(struct gg_error *error)
{
    gg_say(&error->message, _("out of memory"));
    return NULL;
}

#endif
