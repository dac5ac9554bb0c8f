/* Translation for the bundled plugins, which share the package's text domain. */
#ifndef COMMON_I18N_H
#define COMMON_I18N_H

#ifdef ENABLE_NLS
#include <libintl.h>
#define _(msgid) dgettext(PACKAGE, msgid)
#define PLURAL(one, many, n) dngettext(PACKAGE, one, many, (unsigned long)(n))
#else
#define _(msgid) (msgid)
#define PLURAL(one, many, n) ((n) == 1 ? (one) : (many))
#endif

/* Marks a msgid that is translated where it is shown. */
#define N_(msgid) msgid

#endif
