/* Translation of the host's messages, and of the msgids that plugins hand it. */
#ifndef BASE_I18N_H
#define BASE_I18N_H

#include "gridgames.h"

#ifdef ENABLE_NLS
#include <libintl.h>
#define _(msgid) gettext(msgid)
#define PLURAL(one, many, n) ngettext(one, many, (unsigned long)(n))
#else
#define _(msgid) (msgid)
#define PLURAL(one, many, n) ((n) == 1 ? (one) : (many))
#endif

/* Marks a msgid that is translated where it is shown. */
#define N_(msgid) msgid

void i18n_start(void);

/* Makes a plugin's catalogs known, for the host and for the plugin's own dgettext(). NULL is for no
   domain, and for the host's directory. The host's own domain stays where it is. */
void i18n_bind(const char *domain, const char *directory);

const char *i18n_plugin_text(const struct gg_plugin *plugin, const char *msgid);

#endif
