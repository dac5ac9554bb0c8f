#include "base/i18n.h"

#include "base/paths.h"

#include <locale.h>
#include <stdlib.h>

static void bind_domain(const char *domain, const char *directory)
{
#ifdef ENABLE_NLS
    char *installed = path_installed(INSTALLED_LOCALES);
    bindtextdomain(domain, directory ? directory : installed);
    bind_textdomain_codeset(domain, "UTF-8");
    free(installed);
#else
    (void)domain;
    (void)directory;
#endif
}

void i18n_start(void)
{
    /* Not LC_ALL: one missing locale would fail them all, and numbers must keep their point. */
    setlocale(LC_CTYPE, "");
    setlocale(LC_MESSAGES, "");
    bind_domain(PACKAGE, NULL);
#ifdef ENABLE_NLS
    textdomain(PACKAGE);
    bind_textdomain_codeset("libc", "UTF-8"); /* for strerror() */
#endif
}

void i18n_bind(const char *domain, const char *directory)
{
    if (domain && strcmp(domain, PACKAGE) != 0)
        bind_domain(domain, directory);
}

const char *i18n_plugin_text(const struct gg_plugin *plugin, const char *msgid)
{
    /* gettext would answer an empty msgid with the catalog's header. */
    if (!msgid || !*msgid)
        return "";
#ifdef ENABLE_NLS
    if (plugin->text_domain)
        return dgettext(plugin->text_domain, msgid);
#else
    (void)plugin;
#endif
    return msgid;
}
