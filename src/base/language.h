/* Speaks to each of several people in a language of their own, from one process. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

enum { LANGUAGE_SIZE = 32 };

/* What this user's settings ask for, as in "de_AT.UTF-8:fr", for the caller to free. */
char *language_wishes(void);

/* The first of such wishes that has a catalog here, or else "en". The name is taken from the
   installation, so a stranger's text never becomes part of a path. */
void language_pick(const char *wishes, char language[LANGUAGE_SIZE]);

/* Has gettext answer in a picked language, which is borrowed; or for NULL in the user's own.
   Returns the one before. */
const char *language_use(const char *language);

#endif
