#include "referee/deal.h"

#include "base/i18n.h"
#include "base/system.h"

#include <errno.h>
#include <string.h>

bool seed_from_system(uint64_t *seed, struct problems *problems)
{
    return random_from_system(seed, sizeof *seed) ||
           add_error(problems, _("cannot get a random seed: %s"), strerror(errno));
}
