#include "arena/shares.h"

#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "base/paths.h"

#include <stdlib.h>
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
void share_list(struct share *share, struct pool *pool, const struct confinement *confinement)
{
    enum { MOST_BYTES_READ = 64 << 20, MOST_FILES_READ = 1000 };
    const char *root = place_resolve(pool, share->given);
    share->root = root ? root : share->given;
    const char *entrants = place_resolve(pool, confinement->entrants);
    struct run_files run = run_files_find(pool, confinement);
    bool is_workplace = (entrants && place_within(entrants, share->root)) ||
                        (run.record && place_within(run.record, share->root));
    struct strings all;
    off_t bytes = files_list_all(pool, share->root, &all);
    share->is_large = (bytes > MOST_BYTES_READ || all.count > MOST_FILES_READ) && !is_workplace;
    share->files = (struct strings){0, all.items};
    for (int i = 0; i < all.count; i++) {
        char *path = formatted("%s/%s", share->root, all.items[i]);
        if (!(entrants && place_within(path, entrants)) &&
            (is_workplace ? file_is_program(path) : !file_is_the_runs(run, path)) &&
            !is_empty(path))
            share->files.items[share->files.count++] = all.items[i];
        free(path);
    }
}

static bool mentions(const struct entrant *entrant, const char *path)
{
    return entrant && entrant->command && path &&
           (strstr(entrant->command, path) || files_mention(entrant->root, entrant->files, path));
}

void share_read(struct share *share, struct pool *pool, const struct plan *plan, int index)
{
    const char *given = plan->confinement.shares.items[index];
    const char *spelled = place_spell_out(pool, given);
    bool is_used = false;
    *share = (struct share){given, place_resolve(pool, given)};
    for (int i = 0; share->root && i < plan->player_count; i++) {
        const struct entrant *entrant = plan->players[i].entrant;
        share->is_used_by[i] =
            mentions(entrant, share->root) ||
            (spelled && strcmp(spelled, share->root) != 0 && mentions(entrant, spelled));
        is_used |= share->is_used_by[i];
    }
    if (is_used)
        share_list(share, pool, &plan->confinement);
    share->hash = (share->is_large ? files_stamp : files_hash)(share->root, share->files);
}
