#include "arena/entrants/cache.h"

#include "arena/entrants/files.h"
#include "base/i18n.h"
#include "base/paths.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Scratch is locked only just after it is made, so it is left alone for a moment. */
enum { BUILD_SECONDS = 30 * 24 * 60 * 60, SCRATCH_SECONDS = 60 };

/* Makes a folder of the cache, and returns its path without links. */
static const char *make_folder(struct pool *pool, const char *name, struct problems *problems)
{
    char *path = path_personal(PERSONAL_CACHE, pool_printf(pool, "%s/", name));
    const char *real = path && path_make_directories(path) ? place_resolve(pool, path) : NULL;
    if (!real) {
        add_file_error(problems, path ? path : "~/.cache");
        add_details(problems, _("Hand-ins are unpacked and built there. XDG_CACHE_HOME moves it."));
    }
    free(path);
    return real;
}

static bool open_scratch(struct scratch *scratch, struct pool *pool, struct problems *problems)
{
    const char *runs = make_folder(pool, "runs", problems);
    if (!runs)
        return false;
    char *path = pool_printf(pool, "%s/XXXXXX", runs);
    if (!mkdtemp(path) || (scratch->lock = open(path, O_RDONLY | O_CLOEXEC)) < 0)
        return add_file_error(problems, runs);
    flock(scratch->lock, LOCK_SH); /* where that fails, so does the lock for pruning */
    scratch->path = duplicate(path);
    return true;
}

const char *scratch_folder(struct scratch *scratch, struct pool *pool, struct problems *problems)
{
    if (!scratch->path && !open_scratch(scratch, pool, problems))
        return NULL;
    const char *path = pool_printf(pool, "%s/%d", scratch->path, ++scratch->folders);
    if (mkdir(path, S_IRWXU) == 0)
        return path;
    add_file_error(problems, path);
    return NULL;
}

void scratch_remove(struct scratch *scratch)
{
    if (!scratch->path)
        return;
    files_remove(scratch->path);
    close(scratch->lock);
    free(scratch->path);
    *scratch = (struct scratch){0};
}

const char *cache_build_folder(struct pool *pool, uint64_t key, struct problems *problems)
{
    const char *path =
        make_folder(pool, pool_printf(pool, "builds/%016jx", (uintmax_t)key), problems);
    if (path)
        utimensat(AT_FDCWD, path, NULL, 0);
    return path;
}

static void remove_if_unused(const char *path, int seconds)
{
    struct stat status;
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (fd < 0)
        return;
    if (fstat(fd, &status) == 0 && status.st_mtime < time(NULL) - seconds &&
        flock(fd, LOCK_EX | LOCK_NB) == 0)
        files_remove(path);
    close(fd);
}

static void prune(const char *name, int seconds)
{
    struct pool pool = {0};
    struct strings names = {0};
    char *folder = path_personal(PERSONAL_CACHE, name);
    if (folder)
        files_in_folder(&pool, folder, &names);
    for (int i = 0; i < names.count; i++)
        remove_if_unused(pool_printf(&pool, "%s/%s", folder, names.items[i]), seconds);
    free(folder);
    pool_free(&pool);
}

void cache_prune(void)
{
    prune("runs", SCRATCH_SECONDS);
    prune("builds", BUILD_SECONDS);
}
