#include "base/paths.h"

#include "base/buffer.h"
#include "directories.h"

#include <errno.h>
#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- Where gridgames keeps things ---- */

static const char *root(void)
{
    const char *staged = getenv("GRIDGAMES_ROOT");
    return staged ? staged : "";
}

char *path_installed(enum installed which)
{
    static const char *const directories[] = {
        [INSTALLED_CONFIG] = SYSCONFDIR,
        [INSTALLED_PLUGINS] = PLUGINDIR,
        [INSTALLED_LOCALES] = LOCALEDIR,
    };
    return formatted("%s%s", root(), directories[which]);
}

/* A relative value would make the current directory count, so it is passed over, as XDG says. */
static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value == '/' ? value : NULL;
}

char *path_personal(enum personal which, const char *name)
{
    static const struct {
        const char *variable, *fallback;
    } bases[] = {
        [PERSONAL_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [PERSONAL_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [PERSONAL_STATE] = {"XDG_STATE_HOME", ".local/state"},
        [PERSONAL_CACHE] = {"XDG_CACHE_HOME", ".cache"},
    };
    const char *base = absolute_variable(bases[which].variable);
    if (base)
        return formatted("%s/%s/%s", base, PACKAGE, name);
    const char *home = absolute_variable("HOME");
    return home ? formatted("%s/%s/%s/%s", home, bases[which].fallback, PACKAGE, name) : NULL;
}

struct strings paths_shared(struct pool *pool, enum shared which, const char *name)
{
    static const struct {
        const char *variable, *fallback;
    } bases[] = {
        [SHARED_CONFIG] = {"XDG_CONFIG_DIRS", "/etc/xdg"},
        [SHARED_DATA] = {"XDG_DATA_DIRS", "/usr/local/share:/usr/share"},
    };
    const char *value = getenv(bases[which].variable);
    bool is_set = value && *value;
    struct strings all = text_split(pool, is_set ? value : bases[which].fallback, ":");
    struct strings paths = {0, all.items};
    for (int i = 0; i < all.count; i++)
        if (*all.items[i] == '/')
            paths.items[paths.count++] =
                pool_printf(pool, "%s%s/%s/%s", is_set ? "" : root(), all.items[i], PACKAGE, name);
    return paths;
}

char *path_expand(const char *path, const char *beside)
{
    const char *home = absolute_variable("HOME");
    if (home && strncmp(path, "~/", 2) == 0)
        return formatted("%s%s", home, path + 1);
    const char *slash = beside ? strrchr(beside, '/') : NULL;
    if (*path != '/' && slash)
        return formatted("%.*s/%s", (int)(slash - beside), beside, path);
    return duplicate(path);
}

char *path_absolute(const char *path)
{
    if (*path == '/')
        return duplicate(path);
    char *directory = realpath(".", NULL);
    char *absolute = directory ? formatted("%s/%s", directory, path) : NULL;
    free(directory);
    return absolute;
}

char *path_of_backup(const char *path)
{
    char *name = NULL;
    for (int number = 1; !name || access(name, F_OK) == 0; number++) {
        free(name);
        name = formatted("%s.~%d~", path, number);
    }
    return name;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int path_depth(const char *path)
{
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

bool path_make_directories(char *path)
{
    bool made = true;
    for (char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = access(path, F_OK) == 0 || mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
    }
    return made;
}

bool path_matches_any(const char *path, const char *const *patterns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (fnmatch(patterns[i], path, 0) == 0)
            return true;
    return false;
}

/* ---- Where files really are ---- */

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

bool place_is_within_any(struct pool *pool, const char *real, struct strings folders)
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

struct strings places_matching(struct pool *pool, const char *text, const char *pattern)
{
    struct buffer whole = {0};
    for (; *text; text++)
        buffer_printf(&whole, "%s%c", strchr("\\*?[", *text) ? "\\" : "", *text);
    buffer_add(&whole, pattern);
    glob_t found;
    struct strings paths = {0};
    if (glob(pool_keep(pool, buffer_release(&whole)), 0, NULL, &found) != 0)
        return paths;
    paths.items = pool_allocate(pool, found.gl_pathc, sizeof *paths.items);
    for (size_t i = 0; i < found.gl_pathc; i++)
        paths.items[paths.count++] = pool_duplicate(pool, found.gl_pathv[i]);
    globfree(&found);
    return paths;
}
