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

/* Makes those above the file that are missing. False sets errno. */
static bool make_directories(char *path)
{
    bool made = true;
    for (char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = access(path, F_OK) == 0 || mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
    }
    return made;
}

bool autosave_claim_new(struct autosave *autosave, uint64_t run)
{
    char name[32];
    snprintf(name, sizeof name, "%016jx" SUFFIX, (uintmax_t)run);
    char *path = path_personal(PERSONAL_STATE, name);
    errno = ENOENT;
    bool claimed = path && make_directories(path) && autosave_claim(autosave, path);
    free(path);
    return claimed;
}

void autosave_discard(const struct autosave *autosave)
{
    if (autosave->path)
        unlink(autosave->path);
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

/* When the file was last written; 0 if it is no save, or its game is running. */
static double idle_since(const char *path)
{
    const char *dot = strrchr(path, '.');
    struct stat status;
    struct autosave trial = {0};
    if (!dot || strcmp(dot, SUFFIX) != 0 || stat(path, &status) != 0 ||
        (!autosave_claim(&trial, path) && errno == EAGAIN))
        return 0;
    autosave_release(&trial);
    return 1 + (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9;
}

char *autosave_find_newest(void)
{
    char *directory = path_personal(PERSONAL_STATE, "");
    DIR *listing = directory ? opendir(directory) : NULL;
    char *newest = NULL;
    double newest_time = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        char *path = formatted("%s%s", directory, entry->d_name);
        double time = idle_since(path);
        if (time > newest_time) {
            free(newest);
            newest = duplicate(path);
            newest_time = time;
        }
        free(path);
    }
    if (listing)
        closedir(listing);
    free(directory);
    return newest;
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
