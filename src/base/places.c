#include "base/places.h"

#include "base/buffer.h"
#include "base/paths.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

const char *place_resolve(struct pool *pool, const char *path)
{
    char *real = path ? realpath(path, NULL) : NULL;
    return real ? pool_keep(pool, real) : NULL;
}

const char *place_spell_out(struct pool *pool, const char *path)
{
    char *absolute = path_absolute(path);
    struct buffer plain = {0};
    char *rest;
    for (char *part = absolute ? strtok_r(absolute, "/", &rest) : NULL; part;
         part = strtok_r(NULL, "/", &rest))
        if (strcmp(part, ".") != 0)
            buffer_printf(&plain, "/%s", part);
    free(absolute);
    const char *text = pool_keep(pool, buffer_release(&plain));
    return *text && !strstr(text, "/..") ? text : NULL;
}

const char *place_above(struct pool *pool, const char *path)
{
    size_t length = (size_t)(strrchr(path, '/') - path);
    return pool_copy(pool, path, length > 0 ? length : 1);
}

const char *place_within(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    bool is_in = strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
    return is_in ? path + length : NULL;
}

bool place_is_within_any(struct pool *pool, const char *real, struct words folders)
{
    for (int i = 0; i < folders.count; i++) {
        const char *folder = place_resolve(pool, folders.items[i]);
        if (folder && place_within(real, folder))
            return true;
    }
    return false;
}

bool place_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool place_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool place_is_common_ground(struct pool *pool, const char *real)
{
    const char *home = place_resolve(pool, getenv("HOME"));
    return (home && place_within(home, real)) || place_within("/tmp", real);
}

struct words places_matching(struct pool *pool, const char *text, const char *pattern)
{
    struct buffer whole = {0};
    for (; *text; text++)
        buffer_printf(&whole, "%s%c", strchr("\\*?[", *text) ? "\\" : "", *text);
    buffer_add(&whole, pattern);
    glob_t found;
    struct words paths = {0};
    if (glob(pool_keep(pool, buffer_release(&whole)), 0, NULL, &found) != 0)
        return paths;
    paths.items = pool_allocate(pool, found.gl_pathc, sizeof *paths.items);
    for (size_t i = 0; i < found.gl_pathc; i++)
        paths.items[paths.count++] = pool_duplicate(pool, found.gl_pathv[i]);
    globfree(&found);
    return paths;
}
