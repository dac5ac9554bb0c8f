#include "base/json.h"

#include "base/unicode.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

json_t *json_text(const char *text)
{
    json_t *string = json_string(text);
    if (string)
        return string;
    char *harmless = unicode_harmless(text);
    string = must(json_string(harmless));
    free(harmless);
    return string;
}

json_t *json_decimal(uint64_t number)
{
    return json_sprintf("%" PRIu64, number);
}

json_t *json_hash(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

void json_add(struct buffer *out, json_t *value)
{
    char *text =
        must(json_dumps(must(value), JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(10)));
    /* jansson escapes only the controls below a space, but terminals obey others too. Our escapes
       for those are valid JSON. That for DEL would not be, so DEL is kept; it does nothing to a
       terminal. */
    unicode_add_harmless(out, text, "\x7f");
    free(text);
    json_decref(value);
}

void json_add_line(struct buffer *out, json_t *value)
{
    json_add(out, value);
    buffer_add(out, "\n");
}

void json_add_text(struct buffer *out, const char *text)
{
    size_t plain = 0;
    while (text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' && text[plain] != '\\')
        plain++;
    if (text[plain]) {
        json_add(out, json_text(text));
        return;
    }
    char *quoted = buffer_extend(out, plain + 2);
    quoted[0] = quoted[plain + 1] = '"';
    memcpy(quoted + 1, text, plain);
}

void json_add_integer(struct buffer *out, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    char *end = digits + sizeof digits;
    char *start = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--start = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (number < 0)
        *--start = '-';
    buffer_add_bytes(out, start, (size_t)(end - start));
}

int json_clamped(const json_t *json, int min, int max)
{
    json_int_t number = json_integer_value(json);
    if (number < min)
        return min;
    return number > max ? max : (int)number;
}

const char *json_harmless(struct pool *pool, const json_t *json, const char *kept)
{
    if (!json_is_string(json))
        return NULL;
    char *cut = must(strndup(json_string_value(json), 4 * GG_TEXT_SIZE));
    const char *harmless = pool_keep(pool, unicode_harmless_keeping(cut, kept));
    free(cut);
    return harmless;
}

void json_set_field(json_t **object, const char *key, json_t *value)
{
    if (value && !*object)
        *object = must(json_object());
    if (value)
        json_object_set_new(*object, key, value);
}

bool json_is_strings(json_t *json)
{
    for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each))
        if (!json_is_string(json_object_iter_value(each)))
            return false;
    return json_is_object(json);
}

/* Only "<" could end the element, and JSON has it only within strings. */
void json_add_to_script(struct buffer *page, json_t *value)
{
    struct buffer json = {0};
    json_add(&json, value);
    for (const char *next = json.data; *next; next++)
        if (*next == '<')
            buffer_add(page, "\\u003c");
        else
            buffer_add_bytes(page, next, 1);
    buffer_free(&json);
}
