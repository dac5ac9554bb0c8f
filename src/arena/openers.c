#include "arena/openers.h"

#include "base/i18n.h"

#include <math.h>

/* Taking turns leaves a lead of one, and drawing lots one of a few standard deviations. */
static bool opened_too_often(uint64_t own, uint64_t others)
{
    const double deviations = 4;
    double lead = (double)own - (double)others;
    return lead > 1 && (others == 0 || lead > deviations * sqrt((double)(own + others)));
}

/* Names the first such pair, and returns whether there is one. */
static bool warn_of_uneven_pair(const struct tally *tally, struct problems *problems)
{
    for (int i = 0; i < tally->count; i++)
        for (int j = 0; j < tally->count; j++) {
            uint64_t own = tally_openings(tally, i, j);
            uint64_t others = tally_openings(tally, j, i);
            if (opened_too_often(own, others)) {
                add_warning(problems,
                            _("the first move was not shared fairly: %s opened %ju of their "
                              "games, and %s %ju"),
                            tally->players[i].name, (uintmax_t)own, tally->players[j].name,
                            (uintmax_t)others);
                return true;
            }
        }
    return false;
}

bool openers_allow_ratings(const struct tally *tally, bool part, struct problems *problems)
{
    if (!warn_of_uneven_pair(tally, problems) || !part)
        return true;
    add_details(problems,
                _("So this part of a run gets no ratings. \"gridgames report\" on all of its "
                  "shards gives them."));
    return false;
}
