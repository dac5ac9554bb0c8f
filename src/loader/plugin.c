#include "loader/plugin.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "loader/probe.h"

#include <ltdl.h>
#include <stdlib.h>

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

bool plugin_load(struct plugin *plugin)
{
    if (plugin->exported || plugin->fault)
        return !plugin->fault;
    plugin->fault = probe_plugin(plugin->path);
    if (plugin->fault)
        return false;
    plugin->exported = open_module(plugin);
    if (!plugin->exported) {
        const char *reason = lt_dlerror();
        plugin->fault = duplicate(reason ? reason : "lt_dlopen");
        return false;
    }
    i18n_bind(plugin->exported);
    plugin->game = plugin->exported->get(GG_GAME);
    plugin->player = plugin->exported->get(GG_PLAYER);
    return true;
}

bool plugin_refuse(const struct plugin *plugin, struct problems *problems)
{
    return add_error(problems, _("%s: cannot be loaded: %s"), plugin->path, plugin->fault);
}

void plugin_unload(struct plugin *plugin)
{
    if (plugin->handle) {
        lt_dlclose(plugin->handle);
        lt_dlexit();
    }
    free(plugin->fault);
    *plugin = (struct plugin){.name = plugin->name, .path = plugin->path, .next = plugin->next};
}
