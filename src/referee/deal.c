#include "referee/deal.h"

#include "base/system.h"

bool seed_from_system(uint64_t *seed, struct problems *problems)
{
    return random_from_system(seed, sizeof *seed, problems);
}
