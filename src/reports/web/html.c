#include "reports/web/html.h"

#include "base/siphash.h"
#include "base/text.h"
#include "base/unicode.h"

#include <stdlib.h>

/* ---- Text ---- */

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

/* Text may not be cut inside a UTF-8 character, or inside an escape such as &#60;. */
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

/* ---- The names of players ---- */

/* The bytes for all brief names together. Up to about 100 players, they are as long as any. */
enum { BRIEF_NAMES_SIZE = 36 * MAX_PLAYERS_A_RUN * MAX_PLAYERS_A_RUN };

static const char *cut(struct pool *pool, const char *name, size_t size, const char *tag)
{
    struct buffer html = {0};
    html_add_part(&html, name, size - strlen(tag), HTML_KEEP_BOTH_ENDS);
    buffer_add(&html, tag);
    return pool_keep(pool, buffer_release(&html));
}

/* Names that differ only in what is cut out are told apart by the start of their ids. */
static void cut_all(struct pool *pool, const struct tally *tally, size_t size, const char **names)
{
    const char *untagged[MAX_PLAYERS_A_RUN];
    for (int i = 0; i < tally->count; i++)
        names[i] = untagged[i] = cut(pool, tally->players[i].name, size, "");
    for (int i = 0; i < tally->count; i++) {
        if (!text_is_repeated(untagged, tally->count, i))
            continue;
        const char *name = tally->players[i].name;
        const char *tag = pool_printf(pool, " #%08jx", (uintmax_t)(siphash_text(0, name) >> 32));
        names[i] = cut(pool, name, size, tag);
    }
}

const struct page_name *page_names(struct pool *pool, const struct tally *tally)
{
    size_t count = (size_t)tally->count;
    size_t brief_size = count > 0 ? BRIEF_NAMES_SIZE / count / count : 0;
    const char *html[MAX_PLAYERS_A_RUN];
    const char *brief[MAX_PLAYERS_A_RUN];
    cut_all(pool, tally, PAGE_NAME_SIZE, html);
    cut_all(pool, tally, brief_size < PAGE_NAME_SIZE ? brief_size : PAGE_NAME_SIZE, brief);
    struct page_name *names = pool_allocate(pool, count, sizeof *names);
    for (int i = 0; i < tally->count; i++) {
        char *id = formatted("player-%016jx", (uintmax_t)siphash_text(0, tally->players[i].name));
        names[i] = (struct page_name){html[i], brief[i], pool_keep(pool, id)};
    }
    return names;
}
