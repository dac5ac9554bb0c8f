/* What the host needs to know about UTF-8 text. None of it depends on the locale. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/buffer.h"

bool unicode_is_valid(const char *text);

/* Reads one code point and returns its size; 0 at the end. A broken byte reads as U+FFFD. */
size_t unicode_decode(const char *text, uint32_t *code);

/* A control, a line separator, or a mark that reorders the rest of a line. */
bool unicode_is_harmful(uint32_t code);

/* Whether two texts differ in no more than how their accents are encoded. */
bool unicode_same(const char *a, const char *b);

/* Valid text with its accents joined to their letters (NFC), for the caller to free. */
char *unicode_composed(const char *text);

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

/* The same for the caller to free; the second keeps nothing. */
char *unicode_harmless_keeping(const char *text, const char *kept);
char *unicode_harmless(const char *text);

#endif
