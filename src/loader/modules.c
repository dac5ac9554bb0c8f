#include "loader/modules.h"

#include "base/buffer.h"
#include "base/i18n.h"
#include "base/paths.h"

#include <dlfcn.h>
#include <stdlib.h>

/* libltdl would call every failure "file not found", even if it is the library that is missing. */
const void *module_load(const char *name, const char *symbol, const char *library,
                        struct problems *problems)
{
    char *folder = path_installed(INSTALLED_PLUGINS);
    char *path = formatted("%s/%s.module", folder, name);
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const void *module = handle ? dlsym(handle, symbol) : NULL;
    if (!module)
        add_error(problems, _("%s: cannot be loaded: %s"), library, dlerror());
    free(path);
    free(folder);
    return module;
}
