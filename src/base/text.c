#include "base/text.h"

#include "base/buffer.h"
#include "base/unicode.h"

#include <string.h>

enum { LONGEST_BLANK = 3 }; /* bytes */

static char fold(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool text_is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

bool text_is_ascii_word(const char *text)
{
    const char *c = text;
    while (*c > ' ' && *c <= '~')
        c++;
    return c > text && !*c;
}

char *text_fold(char *text)
{
    for (char *c = text; *c; c++)
        *c = fold(*c);
    return text;
}

bool text_is_repeated(const char *const *texts, int count, int index)
{
    for (int other = 0; other < count; other++)
        if (other != index && strcmp(texts[other], texts[index]) == 0)
            return true;
    return false;
}

const char *text_after(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (fold(*text) != fold(*prefix))
            return NULL;
    return text;
}

bool text_same(const char *a, const char *b)
{
    const char *rest = text_after(a, b);
    return rest && !*rest;
}

/* 0 if the text ends otherwise. From the middle of a character, no blank is found. */
static size_t size_of_last_blank(const char *text, size_t length)
{
    for (size_t size = 1; size <= LONGEST_BLANK && size <= length; size++)
        if (unicode_blank_size(text + length - size) == size)
            return size;
    return 0;
}

char *text_trim(char *text)
{
    text += unicode_blank_size(text);
    size_t length = strlen(text);
    for (size_t size; (size = size_of_last_blank(text, length)) > 0;) {
        length -= size;
        text[length] = '\0';
    }
    return text;
}

bool text_to_number(const char *text, uint64_t max, uint64_t *number)
{
    if (!*text)
        return false;
    for (*number = 0; text_is_digit(*text); text++) {
        uint64_t digit = (uint64_t)(*text - '0');
        if (digit > max || *number > (max - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return !*text;
}

int text_to_switch(const char *text)
{
    static const char *const spellings[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (size_t i = 0; i < COUNT(spellings); i++)
        if (text_same(text, spellings[i]))
            return (int)(i % 2);
    return -1;
}

struct strings text_split(struct pool *pool, const char *text, const char *separators)
{
    struct strings pieces = {.items =
                                 pool_allocate(pool, strlen(text) / 2 + 1, sizeof *pieces.items)};
    char *rest;
    for (char *piece = strtok_r(pool_duplicate(pool, text), separators, &rest); piece;
         piece = strtok_r(NULL, separators, &rest)) {
        piece = text_trim(piece);
        if (*piece)
            pieces.items[pieces.count++] = piece;
    }
    return pieces;
}

void strings_append(struct pool *pool, struct strings *strings, const char *item)
{
    const char **items = pool_allocate(pool, (size_t)strings->count + 1, sizeof *items);
    for (int i = 0; i < strings->count; i++)
        items[i] = strings->items[i];
    items[strings->count] = item;
    *strings = (struct strings){strings->count + 1, items};
}

int strings_find(struct strings strings, const char *wanted)
{
    for (int i = 0; i < strings.count; i++)
        if (text_same(strings.items[i], wanted))
            return i;
    return -1;
}

const char *strings_join(struct pool *pool, struct strings strings, const char *separator)
{
    struct buffer joined = {0};
    for (int i = 0; i < strings.count; i++)
        buffer_add_item(&joined, separator, strings.items[i]);
    return pool_keep(pool, buffer_release(&joined));
}

const char *text_shell_word(struct pool *pool, const char **command)
{
    static const char breaks[] = BLANKS "\n;&|<>()=";
    struct buffer word = {0};
    const char *next = *command + strspn(*command, breaks);
    for (char quote = 0; *next && (quote || !strchr(breaks, *next)); next++)
        if (quote ? *next == quote : *next == '\'' || *next == '"')
            quote = (char)(quote ? 0 : *next);
        else
            buffer_add_bytes(&word, *next == '\\' && next[1] && !quote ? ++next : next, 1);
    *command = next;
    return pool_keep(pool, buffer_release(&word));
}
