#include "play/autosave.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".save"

static char *lock_path(const char *path)
{
    return formatted("%s.lock", path);
}

bool autosave_claim(struct autosave *autosave, const char *path)
{
    char *name = lock_path(path);
    int fd = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    free(name);
    if (fd < 0)
        return false;
    if (fcntl(fd, F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0 &&
        (errno == EAGAIN || errno == EACCES)) {
        close(fd);
        errno = EAGAIN;
        return false;
    }
    *autosave = (struct autosave){duplicate(path), fd};
    return true;
}

bool autosave_claim_new(struct autosave *autosave, uint64_t run)
{
    char name[32];
    snprintf(name, sizeof name, "%016jx" SUFFIX, (uintmax_t)run);
    char *path = path_personal(PERSONAL_STATE, name);
    errno = ENOENT;
    bool claimed = path && path_make_directories(path) && autosave_claim(autosave, path);
    free(path);
    return claimed;
}

bool autosave_discard(const struct autosave *autosave)
{
    return !autosave->path || unlink(autosave->path) == 0;
}

void autosave_release(struct autosave *autosave)
{
    if (!autosave->path)
        return;
    char *name = lock_path(autosave->path);
    unlink(name);
    free(name);
    close(autosave->lock);
    free(autosave->path);
    autosave->path = NULL;
}

/* When the file was last written; -1 if it is no save, or its game is running. */
static double idle_since(const char *path)
{
    const char *dot = strrchr(path, '.');
    struct stat status;
    struct autosave trial = {0};
    if (!dot || strcmp(dot, SUFFIX) != 0 || stat(path, &status) != 0 ||
        (!autosave_claim(&trial, path) && errno == EAGAIN))
        return -1;
    autosave_release(&trial);
    return (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9;
}

static int compare_times(const void *a, const void *b)
{
    double one = ((const struct idle_save *)a)->time;
    double other = ((const struct idle_save *)b)->time;
    return (one < other) - (one > other);
}

struct idle_saves autosave_list(struct pool *pool)
{
    const char *directory = pool_keep(pool, path_personal(PERSONAL_STATE, ""));
    DIR *listing = directory ? opendir(directory) : NULL;
    struct idle_saves saves = {0};
    size_t capacity = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *path = pool_keep(pool, formatted("%s%s", directory, entry->d_name));
        double time = idle_since(path);
        if (time < 0)
            continue;
        saves.items = reserve(saves.items, &capacity, (size_t)saves.count + 1, sizeof *saves.items);
        saves.items[saves.count++] = (struct idle_save){path, time};
    }
    if (listing)
        closedir(listing);
    pool_keep(pool, saves.items);
    if (saves.items)
        qsort(saves.items, (size_t)saves.count, sizeof *saves.items, compare_times);
    return saves;
}

/* `save FILE` could put a file there too, but only one of this user's own games. */
bool autosave_is_own(const char *path)
{
    char *directory = path_personal(PERSONAL_STATE, "");
    char *real_directory = directory ? realpath(directory, NULL) : NULL;
    char *real_path = realpath(path, NULL);
    char *slash = real_path ? strrchr(real_path, '/') : NULL;
    if (slash)
        *slash = '\0';
    bool is_own = slash && real_directory && strcmp(real_path, real_directory) == 0;
    free(directory);
    free(real_directory);
    free(real_path);
    return is_own;
}
