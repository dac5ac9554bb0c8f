#include "reports/web/names.h"

#include "base/siphash.h"
#include "base/text.h"
#include "reports/web/html.h"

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
        const char *tag =
            pool_keep(pool, formatted(" #%08jx", (uintmax_t)(siphash_text(0, name) >> 32)));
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
