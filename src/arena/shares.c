#include "arena/shares.h"

#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "base/paths.h"

#include <string.h>
#include <sys/stat.h>

/* Locks and markers come and go, and hold nothing that a bot could use. */
static bool is_empty(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && status.st_size == 0;
}

/* A folder that holds the records or the entrants is where the user works, and may hold anything,
   such as reports. There only programs count. */
static uint64_t hash_share(const struct confinement *confinement, const char *root)
{
    struct pool pool = {0};
    const char *entrants = place_resolve(&pool, confinement->entrants);
    struct run_files run = run_files_find(&pool, confinement);
    bool is_workplace = (entrants && place_within(entrants, root)) ||
                        (run.record && place_within(run.record, root));
    struct strings all;
    int count = 0;
    files_list(&pool, root, &all); /* of a larger folder, the first part has to do */
    for (int i = 0; i < all.count; i++) {
        const char *path = pool_keep(&pool, formatted("%s/%s", root, all.items[i]));
        if (!(entrants && place_within(path, entrants)) && !is_empty(path) &&
            (file_is_program(path) || (!is_workplace && !file_is_the_runs(run, path))))
            all.items[count++] = all.items[i];
    }
    uint64_t hash = files_hash(root, (struct strings){count, all.items});
    pool_free(&pool);
    return hash | 1;
}

static bool mentions(const struct entrant *entrant, const char *path)
{
    return entrant && entrant->command && path &&
           (strstr(entrant->command, path) || files_mention(entrant->root, entrant->files, path));
}

static void add_share(struct schedule *schedule, const char *share)
{
    struct pool pool = {0};
    const char *real = place_resolve(&pool, share);
    const char *spelled = place_spell_out(&pool, share);
    uint64_t hash = 0;
    for (int i = 0; real && i < schedule->lineup->count; i++) {
        const struct entrant *entrant = schedule->plan->players[i].entrant;
        if (!mentions(entrant, real) &&
            !(spelled && strcmp(spelled, real) != 0 && mentions(entrant, spelled)))
            continue;
        hash = hash ? hash : hash_share(&schedule->plan->confinement, real);
        schedule->files[i] += hash; /* so that the order of the shares does not matter */
    }
    pool_free(&pool);
}

void shares_hash(struct schedule *schedule)
{
    struct strings shares = schedule->plan->confinement.shares;
    for (int i = 0; i < shares.count; i++)
        add_share(schedule, shares.items[i]);
}
