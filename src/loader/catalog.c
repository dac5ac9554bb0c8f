/* libltdl's own search is not used: it also looks in the system's library directories. */
#include "loader/catalog.h"

#include "base/unicode.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".so"

bool catalog_is_name(const char *name)
{
    return !strpbrk(name, " \t\r\n=:,") && unicode_is_valid(name);
}

static void add(struct catalog *catalog, const char *name, const char *path, const char *folder)
{
    struct plugin **end = &catalog->plugins;
    while (*end && !text_same((*end)->name, name))
        end = &(*end)->next;
    if (*end || !catalog_is_name(name))
        return;
    *end = allocate(1, sizeof **end);
    **end = (struct plugin){duplicate(name), duplicate(path), folder ? duplicate(folder) : NULL};
}

static void add_entry(struct catalog *catalog, const char *directory, const char *name)
{
    struct pool pool = {0};
    const char *path = pool_printf(&pool, "%s/%s", directory, name);
    const char *within = pool_printf(&pool, "%s/%s" SUFFIX, path, name);
    const char *dot = strrchr(name, '.');
    if (dot && strcmp(dot, SUFFIX) == 0)
        add(catalog, pool_copy(&pool, name, (size_t)(dot - name)), path, NULL);
    else if (access(within, F_OK) == 0 && access(pool_printf(&pool, "%s" SUFFIX, path), F_OK) != 0)
        add(catalog, name, within, path);
    pool_free(&pool);
}

static void note_directory(struct catalog *catalog, const char *directory)
{
    struct strings *all = &catalog->directories;
    for (int i = 0; i < all->count; i++)
        if (strcmp(all->items[i], directory) == 0)
            return;
    strings_append(&catalog->pool, all, pool_duplicate(&catalog->pool, directory));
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
    note_directory(catalog, directory);
    for (int i = 0; i < count; i++) {
        add_entry(catalog, directory, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

struct plugin *catalog_find(const struct catalog *catalog, const char *name)
{
    struct plugin *plugin = catalog->plugins;
    while (plugin && !text_same(plugin->name, name))
        plugin = plugin->next;
    return plugin;
}

void catalog_free(struct catalog *catalog)
{
    while (catalog->plugins) {
        struct plugin *plugin = catalog->plugins;
        catalog->plugins = plugin->next;
        plugin_free(plugin);
    }
    pool_free(&catalog->pool);
    *catalog = (struct catalog){0};
}
