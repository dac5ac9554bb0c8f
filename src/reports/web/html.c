#include "reports/web/html.h"

#include "base/unicode.h"

#include <stdlib.h>

#define ELLIPSIS "…"

static struct buffer escaped(const char *text)
{
    struct buffer html = {0};
    char *harmless = unicode_harmless_keeping(text, "\t\n");
    for (const char *next = harmless; *next; next++)
        if (*next == '<' || *next == '&' || *next == '"')
            buffer_printf(&html, "&#%d;", *next);
        else
            buffer_add_bytes(&html, next, 1);
    free(harmless);
    return html;
}

/* Not within a character, nor within a reference to one. */
static bool may_cut(const char *html, size_t at)
{
    size_t reach = at < strlen("&#60") ? at : strlen("&#60");
    return (html[at] & 0xc0) != 0x80 && !memchr(html + at - reach, '&', reach);
}

static void add_ends(struct buffer *page, const struct buffer *html, size_t start, size_t end)
{
    while (!may_cut(html->data, start))
        start--;
    while (!may_cut(html->data, html->length - end))
        end--;
    buffer_add_bytes(page, html->data, start);
    buffer_add(page, ELLIPSIS);
    buffer_add(page, html->data + html->length - end);
}

void html_add_part(struct buffer *page, const char *text, size_t most, enum html_keep keep)
{
    struct buffer html = escaped(text);
    size_t room = most > strlen(ELLIPSIS) ? most - strlen(ELLIPSIS) : 0;
    size_t start = keep == HTML_KEEP_BOTH_ENDS ? room / 2 : room;
    if (html.length <= most)
        buffer_add(page, buffer_text(&html));
    else if (keep == HTML_KEEP_END)
        add_ends(page, &html, 0, room);
    else
        add_ends(page, &html, start, room - start);
    buffer_free(&html);
}

void html_add_text(struct buffer *page, const char *text, size_t most)
{
    html_add_part(page, text, most, HTML_KEEP_START);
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
