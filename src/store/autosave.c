#include "store/autosave.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/system.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".save"

static char *lock_path(const char *path)
{
    return formatted("%s.lock", path);
}

/* Whether a game is running, for one who may not write to its lock. */
static bool is_locked(const char *name)
{
    struct flock lock = {.l_type = F_WRLCK};
    int fd = open(name, O_RDONLY | O_CLOEXEC);
    bool is_held = fd >= 0 && fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    if (fd >= 0)
        close(fd);
    return is_held;
}

/* Returns the descriptor that holds it, or -1 with errno; EAGAIN means that another does. */
static int take_lock(const char *path)
{
    char *name = lock_path(path);
    int fd = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    int cause = errno;
    if (fd < 0 && is_locked(name))
        cause = EAGAIN;
    if (fd >= 0 && fcntl(fd, F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0 &&
        (errno == EAGAIN || errno == EACCES)) {
        close(fd);
        fd = -1;
        cause = EAGAIN;
    }
    free(name);
    errno = cause;
    return fd;
}

bool autosave_claim(struct autosave *autosave, const char *path)
{
    int lock = take_lock(path);
    if (lock < 0 && errno == EAGAIN)
        return false;
    *autosave = (struct autosave){duplicate(path), lock};
    return true;
}

/* Up to release 1.1, a draft's name ended in six random characters. A whole file whose ending has
   no capital is more likely somebody's copy, such as NAME.save.backup. */
static bool is_draft(const char *path, const char *ending)
{
    if (strcmp(ending, DRAFT_SUFFIX) == 0)
        return true;
    if (*ending != '.' || strlen(ending + 1) != 6 || strspn(ending + 1, DIGITS LETTERS) != 6)
        return false;
    json_t *whole =
        strpbrk(ending, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") ? NULL : json_load_file(path, 0, NULL);
    json_decref(whole);
    return !whole;
}

/* Removes the file if it is a draft, and its game is not running. */
static void clear_away(const char *directory, const char *name)
{
    const char *suffix = strstr(name, SUFFIX);
    if (!suffix)
        return;
    const char *ending = suffix + strlen(SUFFIX);
    char *path = formatted("%s%s", directory, name);
    char *save = formatted("%s%.*s", directory, (int)(ending - name), name);
    struct autosave idle = {0};
    if (is_draft(path, ending) && autosave_claim(&idle, save))
        unlink(path);
    autosave_release(&idle);
    free(save);
    free(path);
}

void autosave_tidy(void)
{
    char *directory = path_personal(PERSONAL_STATE, "");
    DIR *listing = directory ? opendir(directory) : NULL;
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        clear_away(directory, entry->d_name);
    if (listing)
        closedir(listing);
    free(directory);
}

bool autosave_prepare(struct autosave *autosave, uint64_t run)
{
    if (autosave->path)
        return autosave->lock >= 0 || (autosave->lock = take_lock(autosave->path)) >= 0;
    autosave_tidy();
    char name[32];
    snprintf(name, sizeof name, "%016jx" SUFFIX, (uintmax_t)run);
    char *path = path_personal(PERSONAL_STATE, name);
    errno = ENOENT;
    int lock = path && path_make_directories(path) ? take_lock(path) : -1;
    if (lock >= 0)
        *autosave = (struct autosave){path, lock};
    else
        free(path);
    return lock >= 0;
}

bool autosave_discard(const struct autosave *autosave)
{
    return !autosave->path || unlink(autosave->path) == 0;
}

void autosave_release(struct autosave *autosave)
{
    if (!autosave->path)
        return;
    if (autosave->lock >= 0) {
        char *name = lock_path(autosave->path);
        unlink(name);
        free(name);
        close(autosave->lock);
    }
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
        !autosave_claim(&trial, path))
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
    autosave_tidy();
    const char *directory = pool_keep(pool, path_personal(PERSONAL_STATE, ""));
    DIR *listing = directory ? opendir(directory) : NULL;
    struct idle_saves saves = {0};
    size_t capacity = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *path = pool_printf(pool, "%s%s", directory, entry->d_name);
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
