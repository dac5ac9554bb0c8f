/* A folder that is packed, downloaded or copied often gets another name or depth on the way. */
#include "loader/misplaced.h"

#include "base/i18n.h"
#include "base/paths.h"

#include <string.h>
#include <unistd.h>

static bool has_own(struct pool *pool, const char *folder, const char *suffix)
{
    return access(pool_printf(pool, "%s/%s%s", folder, path_name(folder), suffix), F_OK) == 0;
}

static void look_into_plugin(struct pool *pool, const char *folder, struct problems *problems)
{
    struct strings files = places_matching(pool, folder, "/*.[Ii][Nn][Ii]*");
    if (!catalog_is_name(path_name(folder)))
        add_warning(problems, _("%s: a plugin's name has no spaces, and none of = : ,"), folder);
    else if (files.count == 1 && !has_own(pool, folder, ".ini"))
        add_warning(problems, _("%s is not read; a plugin's presets are in %s.ini"), files.items[0],
                    path_name(folder));
}

static void look_into_other(struct pool *pool, const char *folder, struct problems *problems)
{
    struct strings modules = places_matching(pool, folder, "/*.so");
    struct strings within = places_matching(pool, folder, "/*");
    if (modules.count == 1) {
        const char *file = path_name(modules.items[0]);
        add_warning(problems, _("%s is not loaded; rename the folder to \"%s\""), folder,
                    pool_copy(pool, file, strlen(file) - strlen(".so")));
        return;
    }
    size_t before = problems->count;
    for (int i = 0; i < within.count; i++)
        if (has_own(pool, within.items[i], ".so"))
            add_warning(problems, _("%s is not loaded; move it out of the folder that it is in"),
                        within.items[i]);
    if (problems->count == before &&
        (has_own(pool, folder, ".ini") ||
         places_matching(pool, folder, "/learned/*.learned").count > 0))
        add_warning(problems, _("%s is not loaded; it has no %s.so"), folder, path_name(folder));
}

/* Another directory may be somebody's working one, where such files are at home. */
static void look_at_loose_file(const char *path, struct problems *problems)
{
    static const char *const archives[] = {"*.zip", "*.tar", "*.tar.*", "*.tgz"};
    static const char *const parts[] = {"*.ini", "*.learned"};
    if (path_matches_any(path_name(path), archives, COUNT(archives)))
        add_warning(problems, _("%s is not loaded; unpack it, and remove the archive"), path);
    else if (path_matches_any(path_name(path), parts, COUNT(parts)))
        add_warning(problems, _("%s is not read; it belongs in its plugin's folder"), path);
}

void misplaced_warn(const struct catalog *catalog, struct problems *problems)
{
    struct pool pool = {0};
    const char *personal = pool_keep(&pool, path_personal(PERSONAL_DATA, "plugins"));
    for (int i = 0; i < catalog->directories.count; i++) {
        const char *directory = catalog->directories.items[i];
        struct strings entries = places_matching(&pool, directory, "/*");
        for (int at = 0; at < entries.count; at++) {
            const char *entry = entries.items[at];
            if (place_is_folder(entry))
                (has_own(&pool, entry, ".so") ? look_into_plugin : look_into_other)(&pool, entry,
                                                                                    problems);
            else if (personal && strcmp(directory, personal) == 0)
                look_at_loose_file(entry, problems);
        }
    }
    pool_free(&pool);
}
