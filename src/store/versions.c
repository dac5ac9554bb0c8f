#include "store/versions.h"

#include "base/siphash.h"

#include <stdlib.h>

struct latest {
    struct map_key key;
    uint64_t contest;
    const char *name;
    struct version version;
};

struct known {
    struct map_key key; /* the player, and the version's id */
    uint64_t revision;
};

static uint64_t hash_player(uint64_t contest, const char *name)
{
    return siphash_text(contest, name);
}

static const struct latest *find_latest(const struct versions *versions, uint64_t player)
{
    return map_find(&versions->latest, (struct map_key){player, 0});
}

void versions_free(struct versions *versions)
{
    pool_free(&versions->pool);
    map_free(&versions->latest);
    map_free(&versions->known);
    map_free(&versions->revisions);
}

/* The highest revision is the latest. But a contest that was begun again counts from 1 again, which
   shows as a new version with a number that another has had. */
static void add_seat(struct versions *versions, const struct record *record, int seat)
{
    struct version version = record->contest.versions[seat];
    uint64_t player = hash_player(record->contest.id, record->players[seat]);
    struct map_key numbered = {player, version.revision};
    struct known *known =
        map_add(&versions->known, (struct map_key){player, version.id}, sizeof *known);
    bool is_begun_again = known->revision == 0 && map_find(&versions->revisions, numbered);
    map_add(&versions->revisions, numbered, sizeof numbered);
    known->revision = version.revision;
    struct latest *latest = map_add(&versions->latest, (struct map_key){player, 0}, sizeof *latest);
    latest->contest = record->contest.id;
    if (!latest->name)
        latest->name = pool_duplicate(&versions->pool, record->players[seat]);
    if (is_begun_again || version.revision >= latest->version.revision)
        latest->version = version;
}

void versions_add(struct versions *versions, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++)
        add_seat(versions, record, seat);
}

bool versions_are_latest(const struct versions *versions, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++) {
        const struct latest *latest =
            find_latest(versions, hash_player(record->contest.id, record->players[seat]));
        if (latest && latest->version.id != record->contest.versions[seat].id)
            return false;
    }
    return true;
}

uint64_t versions_revision(const struct versions *versions, uint64_t contest, const char *name,
                           uint64_t id)
{
    uint64_t player = hash_player(contest, name);
    const struct known *known = map_find(&versions->known, (struct map_key){player, id});
    const struct latest *latest = find_latest(versions, player);
    if (known)
        return known->revision;
    return latest ? latest->version.revision + 1 : 1;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

struct words versions_names(struct versions *versions, const struct map *contests)
{
    const struct latest *all = versions->latest.entries;
    const char **names = pool_allocate(&versions->pool, versions->latest.count + 1, sizeof *names);
    size_t count = 0;
    for (size_t i = 0; i < versions->latest.count; i++)
        if (map_find(contests, (struct map_key){all[i].contest, 0}))
            names[count++] = all[i].name;
    qsort(names, count, sizeof *names, compare_names);
    return (struct words){(int)count, names};
}
