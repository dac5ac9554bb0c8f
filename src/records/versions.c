#include "records/versions.h"

#include "base/siphash.h"

#include <stdlib.h>

struct latest {
    struct map_key key;
    const char *name;
    struct version version;
};

static uint64_t hash_player(uint64_t contest, const char *name)
{
    return siphash(contest, 0, name, strlen(name));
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
}

/* Files that were begun apart may give two versions one revision. The one read last wins. */
void versions_add(struct versions *versions, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++) {
        struct version version = record->contest.versions[seat];
        uint64_t player = hash_player(record->contest.id, record->players[seat]);
        map_add(&versions->known, (struct map_key){player, version.id}, sizeof(struct map_key));
        struct latest *latest =
            map_add(&versions->latest, (struct map_key){player, 0}, sizeof *latest);
        if (!latest->name)
            latest->name = pool_duplicate(&versions->pool, record->players[seat]);
        if (version.revision >= latest->version.revision)
            latest->version = version;
    }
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

bool versions_has(const struct versions *versions, uint64_t contest, const char *name, uint64_t id)
{
    return map_find(&versions->known, (struct map_key){hash_player(contest, name), id}) != NULL;
}

/* Going back to earlier files makes a new version too, since only new games can tell a report. */
struct version versions_settle(const struct versions *versions, uint64_t contest, const char *name,
                               uint64_t hash)
{
    const struct latest *latest = find_latest(versions, hash_player(contest, name));
    if (!latest)
        return (struct version){hash, 1};
    for (; versions_has(versions, contest, name, hash); hash = siphash_byte(hash, 0, 0))
        if (hash == latest->version.id)
            return latest->version;
    return (struct version){hash, latest->version.revision + 1};
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

struct words versions_names(struct versions *versions)
{
    const struct latest *all = versions->latest.entries;
    size_t count = versions->latest.count;
    const char **names = pool_allocate(&versions->pool, count + 1, sizeof *names);
    for (size_t i = 0; i < count; i++)
        names[i] = all[i].name;
    qsort(names, count, sizeof *names, compare_names);
    return (struct words){(int)count, names};
}
