/* libltdl's own search is not used: it also looks in the system's library directories. */
#include "loader/catalog.h"

#include "base/buffer.h"
#include "base/text.h"
#include "base/unicode.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

static const char SUFFIX[] = ".so";

/* A name must be one word that the command line and the protocol can carry. */
static int is_plugin_file(const struct dirent *entry)
{
    const char *name = entry->d_name;
    const char *dot = strrchr(name, '.');
    return *name != '.' && dot && strcmp(dot, SUFFIX) == 0 && !strpbrk(name, " \t\r\n=:,") &&
           unicode_is_valid(name);
}

static void add(struct catalog *catalog, const char *directory, const char *file)
{
    char *name = must(strndup(file, strlen(file) - strlen(SUFFIX)));
    struct plugin **end = &catalog->plugins;
    while (*end && !text_same((*end)->name, name))
        end = &(*end)->next;
    if (*end) {
        free(name);
        return;
    }
    *end = allocate(1, sizeof **end);
    (*end)->name = name;
    (*end)->path = formatted("%s/%s", directory, file);
}

bool catalog_scan(struct catalog *catalog, const char *directory)
{
    struct dirent **entries;
    int count = scandir(directory, &entries, is_plugin_file, alphasort);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        add(catalog, directory, entries[i]->d_name);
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
        plugin_unload(plugin);
        free(plugin->name);
        free(plugin->path);
        free(plugin);
    }
}
