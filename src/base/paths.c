#include "base/paths.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "directories.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *path_installed(enum installed which)
{
    static const char *const directories[] = {
        [INSTALLED_CONFIG] = SYSCONFDIR,
        [INSTALLED_PLUGINS] = PLUGINDIR,
        [INSTALLED_LOCALES] = LOCALEDIR,
    };
    const char *root = getenv("GRIDGAMES_ROOT");
    return formatted("%s%s", root ? root : "", directories[which]);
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
    };
    const char *base = absolute_variable(bases[which].variable);
    if (base)
        return formatted("%s/%s/%s", base, PACKAGE, name);
    const char *home = absolute_variable("HOME");
    return home ? formatted("%s/%s/%s/%s", home, bases[which].fallback, PACKAGE, name) : NULL;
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
