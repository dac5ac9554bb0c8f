/* What every bundled plugin does in its `get` and its `open`. */
#ifndef COMMON_OFFER_H
#define COMMON_OFFER_H

#include "common/i18n.h"
#include "gridgames.h"

#include <stdlib.h>
#include <string.h>

struct offer {
    const char *id;
    const void *interface;
};

/* Looks an id up in a table that ends with a NULL id. */
static inline const void *offer_find(const struct offer *offers, const char *id)
{
    while (offers->id && strcmp(offers->id, id) != 0)
        offers++;
    return offers->interface;
}

/* What `open` returns when it has no memory. */
static inline void *refuse_for_memory(struct gg_error *error)
{
    gg_say(&error->message, _("out of memory"));
    return NULL;
}

#endif
