#include "core/deal.h"

#include "base/i18n.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* getentropy() is declared here on macOS, and in <unistd.h> on most other systems. */
#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h>
#endif

bool seed_from_system(uint64_t *seed, struct problems *problems)
{
    return getentropy(seed, sizeof *seed) == 0 ||
           add_error(problems, _("cannot get a random seed: %s"), strerror(errno));
}
