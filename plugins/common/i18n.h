/* Translation for the bundled plugins, which share the package's text domain. */
#ifndef COMMON_I18N_H
#define COMMON_I18N_H

#ifdef ENABLE_NLS
#include <libintl.h>
#include <string.h>
#define _(msgid) dgettext(PACKAGE, msgid)
#define PLURAL(one, many, n) dngettext(PACKAGE, one, many, (unsigned long)(n))
#define IN_CONTEXT(context, msgid) without_context(_(context "\004" msgid))

/* What gettext does not find, it returns with its context. */
static inline const char *without_context(const char *text)
{
    const char *mark = strchr(text, '\004');
    return mark ? mark + 1 : text;
}
#else
#define _(msgid) (msgid)
#define PLURAL(one, many, n) ((n) == 1 ? (one) : (many))
#define IN_CONTEXT(context, msgid) (msgid)
#endif

/* Marks a msgid that is translated where it is shown. */
#define N_(msgid) msgid

#endif
