#include "reports/web/html.h"

#include "base/unicode.h"

#include <stdlib.h>

#define ELLIPSIS "…"

void html_add_text(struct buffer *page, const char *text, size_t most)
{
    char *start = must(strndup(text, most + sizeof ELLIPSIS));
    char *harmless = unicode_harmless_keeping(start, "\n");
    size_t limit = page->length + most;
    size_t cut = page->length;
    uint32_t code;
    const char *next = harmless;
    for (size_t size; page->length <= limit && (size = unicode_decode(next, &code)); next += size) {
        if (page->length + strlen(ELLIPSIS) <= limit)
            cut = page->length;
        if (code == '<' || code == '&' || code == '"')
            buffer_printf(page, "&#%d;", (int)code);
        else
            buffer_add_bytes(page, next, size);
    }
    if (page->length > limit) {
        buffer_truncate(page, cut);
        buffer_add(page, ELLIPSIS);
    }
    free(harmless);
    free(start);
}

void html_add_element(struct buffer *page, const char *tag, const char *message)
{
    buffer_printf(page, "<%s>", tag);
    html_add_text(page, message, HTML_MESSAGE_SIZE);
    buffer_printf(page, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

/* Only "<" could end the element, and JSON has it only within strings. */
void html_add_json(struct buffer *page, json_t *value)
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
