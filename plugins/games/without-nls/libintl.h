/* Stands in for the system's header with --disable-nls, so that the games which are also examples
   need no conditions of their own. */
#ifndef GAMES_LIBINTL_H
#define GAMES_LIBINTL_H

#define dgettext(domain, msgid) (msgid)

#endif
