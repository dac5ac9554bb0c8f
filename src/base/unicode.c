#include "base/unicode.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>

static const uint8_t *bytes(const char *text)
{
    return (const uint8_t *)text;
}

size_t unicode_decode(const char *text, uint32_t *code)
{
    int size = u8_strmbtouc(code, bytes(text));
    if (size < 0)
        *code = 0xfffd;
    return size < 0 ? 1 : (size_t)size;
}

static void add_code(struct buffer *buffer, ucs4_t code)
{
    uint8_t encoded[6];
    buffer_add_bytes(buffer, encoded, (size_t)u8_uctomb(encoded, code, sizeof encoded));
}

bool unicode_is_valid(const char *text)
{
    return !u8_check(bytes(text), strlen(text));
}

bool unicode_is_harmful(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

bool unicode_same(const char *a, const char *b)
{
    int order;
    return u8_normcmp(bytes(a), strlen(a), bytes(b), strlen(b), UNINORM_NFD, &order) == 0 &&
           order == 0;
}

char *unicode_composed(const char *text)
{
    size_t size;
    return must(u8_normalize(UNINORM_NFC, bytes(text), strlen(text) + 1, NULL, &size));
}

/* Besides white space: the marks of no width that come along with pasted text. */
static bool is_blank(ucs4_t code)
{
    enum { ZERO_WIDTH_SPACE = 0x200b, WORD_JOINER = 0x2060, BYTE_ORDER_MARK = 0xfeff };
    return uc_is_property_white_space(code) || code == ZERO_WIDTH_SPACE || code == WORD_JOINER ||
           code == BYTE_ORDER_MARK;
}

size_t unicode_blank_size(const char *text)
{
    size_t size = 0;
    ucs4_t code;
    for (size_t step; (step = unicode_decode(text + size, &code)) > 0 && is_blank(code);)
        size += step;
    return size;
}

static ucs4_t tidy_code(ucs4_t code)
{
    enum {
        FULL_WIDTH_SHIFT = 0xfee0,
        IDEOGRAPHIC_COMMA = 0x3001,
        MINUS = 0x2212,
        LONG_VOWEL = 0x30fc
    };
    if (code >= '!' + FULL_WIDTH_SHIFT && code <= '~' + FULL_WIDTH_SHIFT)
        code -= FULL_WIDTH_SHIFT;
    if (is_blank(code))
        return ' ';
    if (code == IDEOGRAPHIC_COMMA)
        return ',';
    /* A Japanese keyboard's hyphen key gives the long-vowel mark. */
    if ((code >= 0x2010 && code <= 0x2015) || code == MINUS || code == LONG_VOWEL)
        return '-';
    return uc_tolower(code);
}

char *unicode_plain_separators(const char *text)
{
    struct buffer plain = {0};
    while (*text) {
        ucs4_t code;
        size_t size = unicode_decode(text, &code);
        code = tidy_code(code);
        if (code == ' ' || code == ',')
            add_code(&plain, code);
        else
            buffer_add_bytes(&plain, text, size);
        text += size;
    }
    return buffer_release(&plain);
}

char *unicode_tidy(const char *text)
{
    struct buffer tidy = {0};
    bool gap = false;
    ucs4_t code;
    while (*text) {
        text += unicode_decode(text, &code);
        code = tidy_code(code);
        if (code != ' ' && gap && tidy.length > 0)
            add_code(&tidy, ' ');
        gap = code == ' ';
        if (!gap)
            add_code(&tidy, code);
    }
    return buffer_release(&tidy);
}

const char *unicode_after_word(const char *text, const char *word)
{
    size_t length = 0;
    while (text[length] && !unicode_blank_size(text + length))
        length++;
    char *first = must(strndup(text, length));
    char *typed = unicode_tidy(first);
    char *wanted = unicode_tidy(word);
    bool same = strcmp(typed, wanted) == 0;
    free(first);
    free(typed);
    free(wanted);
    return same ? text + length + unicode_blank_size(text + length) : NULL;
}

/* The bytes that the text starts with and that need no escape. */
static size_t harmless_size(const char *text, const char *kept)
{
    for (size_t size = 0;;) {
        while (text[size] >= ' ' && text[size] <= '~')
            size++;
        ucs4_t code;
        size_t step = unicode_decode(text + size, &code);
        if (step == 0 || (step == 1 ? !strchr(kept, text[size]) : unicode_is_harmful(code)))
            return size;
        size += step;
    }
}

void unicode_add_harmless(struct buffer *buffer, const char *text, const char *kept)
{
    while (*text) {
        ucs4_t code;
        size_t size = harmless_size(text, kept);
        if (size > 0)
            buffer_add_bytes(buffer, text, size);
        else if ((size = unicode_decode(text, &code)) == 1)
            buffer_printf(buffer, "\\x%02x", *bytes(text));
        else
            buffer_printf(buffer, "\\u%04x", code);
        text += size;
    }
}

char *unicode_harmless_keeping(const char *text, const char *kept)
{
    struct buffer harmless = {0};
    unicode_add_harmless(&harmless, text, kept);
    return buffer_release(&harmless);
}

char *unicode_harmless(const char *text)
{
    return unicode_harmless_keeping(text, "");
}
