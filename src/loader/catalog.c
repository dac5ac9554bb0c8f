/* libltdl's own search is not used: it also looks in the system's library directories. */
#include "loader/catalog.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/unicode.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".so"

/* The link to the plugin of that name, or else the one at the end of the list. */
static struct plugin **find_link(struct plugin **link, const char *name)
{
    while (*link && !text_same((*link)->name, name))
        link = &(*link)->next;
    return link;
}

/* Returns NULL if the name is taken. */
static struct plugin *add(struct plugin **list, const char *name, const char *path,
                          const char *folder)
{
    struct plugin **link = find_link(list, name);
    if (*link)
        return NULL;
    *link = allocate(1, sizeof **link);
    **link = (struct plugin){duplicate(name), duplicate(path), folder ? duplicate(folder) : NULL};
    return *link;
}

/* It must be one word that the command line and the protocol can carry. */
static bool is_name(const char *name)
{
    return !strpbrk(name, " \t\r\n=:,") && unicode_is_valid(name);
}

static void add_file(struct catalog *catalog, struct pool *pool, const char *path, const char *file)
{
    const char *name = pool_copy(pool, file, strlen(file) - strlen(SUFFIX));
    if (is_name(name))
        add(&catalog->plugins, name, path, NULL);
}

/* Why a folder that seems to be meant as a plugin is none, for the caller to free; or NULL. One
   that is downloaded or copied often gets another name on the way. */
static char *explain_stray(struct pool *pool, const char *folder, const char *name)
{
    struct strings modules = places_matching(pool, folder, "/*" SUFFIX);
    if (modules.count == 1)
        return formatted(_("the folder must have the name of its plugin, %s, without the .so"),
                         strrchr(modules.items[0], '/') + 1);
    bool has_parts = access(pool_keep(pool, formatted("%s/%s.ini", folder, name)), F_OK) == 0 ||
                     places_matching(pool, folder, "/learned/*.learned").count > 0;
    return has_parts ? formatted(_("the folder has no %s.so"), name) : NULL;
}

static void add_folder(struct catalog *catalog, struct pool *pool, const char *folder,
                       const char *name)
{
    const char *path = pool_keep(pool, formatted("%s/%s" SUFFIX, folder, name));
    bool has_file = access(path, F_OK) == 0;
    if (!has_file && errno == ENOTDIR)
        return;
    if (has_file && is_name(name)) {
        if (access(pool_keep(pool, formatted("%s" SUFFIX, folder)), F_OK) != 0)
            add(&catalog->plugins, name, path, folder);
        return;
    }
    char *fault = has_file ? duplicate(_("a plugin's name has no spaces, and none of = : ,"))
                           : explain_stray(pool, folder, name);
    struct plugin *stray = fault ? add(&catalog->strays, name, folder, NULL) : NULL;
    if (stray)
        stray->fault = fault;
    else
        free(fault);
}

static int is_visible(const struct dirent *entry)
{
    return *entry->d_name != '.';
}

bool catalog_scan(struct catalog *catalog, const char *directory)
{
    struct dirent **entries;
    int count = scandir(directory, &entries, is_visible, alphasort);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        struct pool pool = {0};
        const char *name = entries[i]->d_name;
        const char *path = pool_keep(&pool, formatted("%s/%s", directory, name));
        const char *dot = strrchr(name, '.');
        (dot && strcmp(dot, SUFFIX) == 0 ? add_file : add_folder)(catalog, &pool, path, name);
        pool_free(&pool);
        free(entries[i]);
    }
    free(entries);
    return true;
}

struct plugin *catalog_find(const struct catalog *catalog, const char *name)
{
    struct catalog copy = *catalog;
    struct plugin *plugin = *find_link(&copy.plugins, name);
    return plugin ? plugin : *find_link(&copy.strays, name);
}

static void free_list(struct plugin *plugin)
{
    while (plugin) {
        struct plugin *next = plugin->next;
        plugin_free(plugin);
        plugin = next;
    }
}

void catalog_free(struct catalog *catalog)
{
    free_list(catalog->plugins);
    free_list(catalog->strays);
    *catalog = (struct catalog){0};
}
