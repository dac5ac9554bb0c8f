#include "loader/plugin.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/paths.h"
#include "loader/probe.h"

#include <ltdl.h>
#include <stdlib.h>

char *plugin_part(const struct plugin *plugin, const char *name)
{
    return plugin->folder ? formatted("%s/%s", plugin->folder, name) : NULL;
}

static const struct gg_plugin *open_module(struct plugin *plugin)
{
    if (lt_dlinit() != 0)
        return NULL;
    plugin->handle = lt_dlopen(plugin->path);
    if (!plugin->handle) {
        lt_dlexit();
        return NULL;
    }
    return lt_dlsym(plugin->handle, PLUGIN_SYMBOL);
}

/* A folder may have been moved, so its own catalogs win over a path that was compiled in. */
static void bind_catalogs(const struct plugin *plugin)
{
    struct pool pool = {0};
    const char *own = place_resolve(&pool, pool_keep(&pool, plugin_part(plugin, "locale")));
    i18n_bind(plugin->exported->text_domain, own ? own : plugin->exported->locale_dir);
    pool_free(&pool);
}

/* Its file has passed the probe. */
static void open_plugin(struct plugin *plugin)
{
    plugin->exported = open_module(plugin);
    if (!plugin->exported) {
        const char *reason = lt_dlerror();
        plugin->fault = duplicate(reason ? reason : "lt_dlopen");
        return;
    }
    bind_catalogs(plugin);
    plugin->game = plugin->exported->get(GG_GAME);
    plugin->player = plugin->exported->get(GG_PLAYER);
}

static bool is_untried(const struct plugin *plugin)
{
    return !plugin->exported && !plugin->fault;
}

/* Up to `end`, which is left out. */
static void load_some(struct plugin *first, const struct plugin *end)
{
    size_t count = 0;
    for (const struct plugin *each = first; each != end; each = each->next)
        count += is_untried(each);
    if (count == 0)
        return;
    const char **paths = allocate(count, sizeof *paths);
    char **faults = allocate(count, sizeof *faults);
    size_t at = 0;
    for (const struct plugin *each = first; each != end; each = each->next)
        if (is_untried(each))
            paths[at++] = each->path;
    probe_plugins(paths, count, faults);
    at = 0;
    for (struct plugin *each = first; each != end; each = each->next)
        if (is_untried(each) && !(each->fault = faults[at++]))
            open_plugin(each);
    free(faults);
    free(paths);
}

bool plugin_load(struct plugin *plugin)
{
    load_some(plugin, plugin->next);
    return !plugin->fault;
}

void plugin_load_all(struct plugin *first)
{
    load_some(first, NULL);
}

bool plugin_refuse(const struct plugin *plugin, struct problems *problems)
{
    return add_error(problems, _("%s: cannot be loaded: %s"), plugin->path, plugin->fault);
}

void plugin_free(struct plugin *plugin)
{
    if (plugin->handle) {
        lt_dlclose(plugin->handle);
        lt_dlexit();
    }
    if (plugin->presets)
        config_free(plugin->presets);
    free(plugin->presets);
    free(plugin->fault);
    free(plugin->folder);
    free(plugin->path);
    free(plugin->name);
    free(plugin);
}
