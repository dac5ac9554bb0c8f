#include "base/json.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <stdlib.h>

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

static int add_bytes(const char *bytes, size_t count, void *out)
{
    buffer_add_bytes(out, bytes, count);
    return 0;
}

void json_add_line(struct buffer *out, json_t *value)
{
    json_dump_callback(must(value), add_bytes, out, JSON_COMPACT | JSON_REAL_PRECISION(10));
    buffer_add(out, "\n");
    json_decref(value);
}

bool json_is_strings(json_t *json)
{
    for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each))
        if (!json_is_string(json_object_iter_value(each)))
            return false;
    return json_is_object(json);
}
