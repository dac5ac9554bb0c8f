#include "config/value.h"

#include "base/i18n.h"

#include <string.h>

/* If a quoted stretch opens at `at`, returns its closing quote, and otherwise `at`. A quote opens
   one only at the start of a word, so that an apostrophe is just that. */
static const char *skip_quoted(const char *text, const char *at)
{
    if ((*at != '"' && *at != '\'') || (at > text && !strchr(",:=" BLANKS, at[-1])))
        return at;
    const char *close = strchr(at + 1, *at);
    return close ? close : at;
}

/* The first of `marks` outside quotes, or the end of the text. */
static const char *find_unquoted(const char *text, const char *marks)
{
    const char *at = text;
    while (*at && !strchr(marks, *at))
        at = skip_quoted(text, at) + 1;
    return at;
}

const char *value_before_comment(struct pool *pool, const struct setting *setting, bool *doubtful)
{
    const char *raw = setting->raw;
    const char *mark = setting->literal ? raw + strlen(raw) : find_unquoted(raw, ";#");
    const char *value = text_trim(pool_copy(pool, raw, (size_t)(mark - raw)));
    *doubtful = false;
    if (*mark) {
        bool item_is_due = !*value || value[strlen(value) - 1] == ',';
        bool looks_like_item = mark[1] == ',' || (*mark == '#' && !mark[1]);
        bool splits_word = mark > raw && !strchr(BLANKS, mark[-1]) && !strchr(BLANKS, mark[1]);
        *doubtful = item_is_due || looks_like_item || splits_word;
    }
    return value;
}

const char *value_uncomment(struct pool *pool, const struct setting *setting,
                            struct problems *problems)
{
    bool doubtful;
    const char *value = value_before_comment(pool, setting, &doubtful);
    if (!doubtful)
        return value;
    char mark = *find_unquoted(setting->raw, ";#");
    add_error_at(problems, setting->origin,
                 _("%s: the %c could be a value or a comment; put the value in quotes, as in "
                   "\"%c\", or put the comment on a line of its own"),
                 setting->key, mark, mark);
    return NULL;
}

bool value_check_commas(const struct setting *setting, bool of_numbers, struct problems *problems)
{
    const char *mark = find_unquoted(setting->raw, ";#");
    if (setting->literal || *mark != ';' || mark == setting->raw || strchr(BLANKS, mark[-1]))
        return true;
    const char *next = mark + 1 + strspn(mark + 1, BLANKS);
    size_t length = of_numbers ? strspn(next, DIGITS) : strcspn(next, ",;" BLANKS);
    const char *after = next + length + strspn(next + length, BLANKS);
    return length == 0 || (*after && !strchr(",;#", *after)) ||
           add_error_at(
               problems, setting->origin,
               _("%s: separate the items with commas, or put a space before the ; to start "
                 "a comment"),
               setting->key);
}

const char *value_unquote(struct pool *pool, const char *text)
{
    const char *close = skip_quoted(text, text);
    if (close == text || close[1])
        return text;
    return pool_copy(pool, text + 1, (size_t)(close - text - 1));
}

struct strings value_split(struct pool *pool, const char *text, bool at_blanks)
{
    /* Quotes round a whole list do not make it one item. */
    const char *inner = value_unquote(pool, text);
    if (strlen(inner) > 1)
        text = inner;
    struct strings list = {.items = pool_allocate(pool, strlen(text) + 1, sizeof *list.items)};
    for (bool more = *text != '\0'; more;) {
        text += strspn(text, BLANKS);
        const char *end = find_unquoted(text, at_blanks ? "," BLANKS : ",");
        const char *item = text_trim(pool_copy(pool, text, (size_t)(end - text)));
        list.items[list.count++] = value_unquote(pool, item);
        text = end + strspn(end, BLANKS);
        more = *text != '\0';
        text += *text == ',';
    }
    return list;
}
