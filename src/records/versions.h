/* Which version of each player of a contest is the latest, by the records that have been read. */
#ifndef RECORDS_VERSIONS_H
#define RECORDS_VERSIONS_H

#include "base/map.h"
#include "base/text.h"
#include "records/record.h"

/* Start one zeroed. */
struct versions {
    struct pool pool;
    struct map latest; /* by contest and name */
    struct map known;  /* every version of each */
};

void versions_free(struct versions *versions);

/* For a record with a contest's note. */
void versions_add(struct versions *versions, const struct record *record);
bool versions_are_latest(const struct versions *versions, const struct record *record);

bool versions_has(const struct versions *versions, uint64_t contest, const char *name, uint64_t id);

/* The version under which a player goes on, whose files or settings have this hash. */
struct version versions_settle(const struct versions *versions, uint64_t contest, const char *name,
                               uint64_t hash);

/* The names of all, in order. They belong to the versions. */
struct words versions_names(struct versions *versions);

#endif
