/* The versions in which the players of contests have played, by the records that have been read. */
#ifndef STORE_VERSIONS_H
#define STORE_VERSIONS_H

#include "base/map.h"
#include "base/text.h"
#include "session/record.h"

/* Start one zeroed. */
struct versions {
    struct pool pool;
    struct map latest;    /* by contest and name */
    struct map known;     /* every version of each */
    struct map revisions; /* the numbers that those have had */
};

void versions_free(struct versions *versions);

/* These two are for a record with a contest's note. */
void versions_add(struct versions *versions, const struct record *record);
bool versions_are_latest(const struct versions *versions, const struct record *record);

/* The revision that a version has had, or else the next one. */
uint64_t versions_revision(const struct versions *versions, uint64_t contest, const char *name,
                           uint64_t id);

/* The players of the contests whose ids are keys of the map, by name. They belong to the versions.
 */
struct words versions_names(struct versions *versions, const struct map *contests);

#endif
