/* What the host needs to know about UTF-8 text. None of it depends on the locale. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/buffer.h"

bool unicode_is_valid(const char *text);

/* The bytes in the first character as a reader would count it (a grapheme); 0 at the end. */
size_t unicode_character_size(const char *text);

/* The columns that the text takes up in a terminal. */
int unicode_width(const char *text);

/* Whether the text is exactly one character, and a visible one. */
bool unicode_is_symbol(const char *text);

/* Whether two texts differ in no more than how their accents are encoded. */
bool unicode_same(const char *a, const char *b);

/* The bytes in the blanks that the text starts with: spaces of any script or width, and tabs. */
size_t unicode_blank_size(const char *text);

/* The text with the blanks and commas of any script made plain, for the caller to free. */
char *unicode_plain_separators(const char *text);

/* Typed text in the form that parsers expect, for the caller to free: full-width characters made
   plain, in lower case, trimmed, and with each run of blanks as one space. */
char *unicode_tidy(const char *text);

/* If the text's first word is `word` once both are tidied, returns the rest; otherwise NULL. */
const char *unicode_after_word(const char *text, const char *word);

/* Adds text with broken bytes and control characters written out as escapes, so that it cannot
   move a terminal's cursor. The ASCII controls listed in `kept` are let through. */
void unicode_add_harmless(struct buffer *buffer, const char *text, const char *kept);

/* The same with nothing kept, for the caller to free. */
char *unicode_harmless(const char *text);

#endif
