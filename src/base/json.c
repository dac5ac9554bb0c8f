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

void json_add_line(struct buffer *out, json_t *value)
{
    char *line = must(json_dumps(must(value), JSON_COMPACT | JSON_REAL_PRECISION(10)));
    /* jansson escapes only the controls below a space. Terminals obey more, and their escapes are
       valid JSON, but for that of DEL, which does nothing. */
    unicode_add_harmless(out, line, "\x7f");
    buffer_add(out, "\n");
    free(line);
    json_decref(value);
}

bool json_is_strings(json_t *json)
{
    for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each))
        if (!json_is_string(json_object_iter_value(each)))
            return false;
    return json_is_object(json);
}
