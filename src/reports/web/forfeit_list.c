#include "reports/web/forfeit_list.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "reports/web/html.h"

#include <stdlib.h>

/* Each kind may have a few causes, and one more for each time that there is room for one. */
enum { FEWEST_CAUSES = 3, CAUSE_SIZE = 1000, MOST_VARIANTS = 3 };

struct cause {
    uint64_t games;
    const char *detail;
    const char *errors;  /* which all those games had; NULL if they had various others */
    const char *example; /* the whole standard error of one, if it differs between them; or NULL */
    size_t order;
};

struct causes {
    struct cause *items;
    size_t count, capacity;
};

static void add_cause(struct causes *causes, struct cause cause)
{
    causes->items = reserve(causes->items, &causes->capacity, causes->count + 1, sizeof cause);
    cause.order = causes->count;
    causes->items[causes->count++] = cause;
}

/* Those of the reasons that divide `whole`, and how many of its games they leave over. */
struct parts {
    const struct reason *items[REASONS_KEPT];
    size_t count;
    uint64_t rest;
};

static struct parts find_parts(const struct reasons *reasons, const struct reason *whole)
{
    struct parts parts = {.rest = whole->games};
    for (size_t i = 0; i < reasons->count; i++) {
        if (reasons->items[i].parent == whole->hash) {
            parts.items[parts.count++] = &reasons->items[i];
            parts.rest -= reasons->items[i].games;
        }
    }
    return parts;
}

/* A few texts that end alike may be different crashes. Many are one crash after different logs. */
static void add_last_words(struct causes *causes, const struct forfeit_kind *kind,
                           const struct reason *words)
{
    struct parts parts = find_parts(&kind->commonest[BY_ERRORS], words);
    if (parts.rest > 0 || parts.count > MOST_VARIANTS) {
        add_cause(causes, (struct cause){words->games, words->detail, words->errors,
                                         parts.count > 0 ? parts.items[0]->errors : NULL});
        return;
    }
    for (size_t i = 0; i < parts.count; i++)
        add_cause(causes,
                  (struct cause){parts.items[i]->games, words->detail, parts.items[i]->errors});
}

static void add_detail(struct causes *causes, const struct forfeit_kind *kind,
                       const struct reason *detail)
{
    struct parts parts = find_parts(&kind->commonest[BY_LAST_WORDS], detail);
    for (size_t i = 0; i < parts.count; i++)
        add_last_words(causes, kind, parts.items[i]);
    if (parts.rest > 0)
        add_cause(causes, (struct cause){parts.rest, detail->detail});
}

static int compare_causes(const void *one, const void *other)
{
    const struct cause *a = one;
    const struct cause *b = other;
    return (a->games != b->games ? a->games > b->games : a->order < b->order) ? -1 : 1;
}

/* The most common ones, in that order. */
static struct causes find_causes(const struct forfeit_kind *kind, size_t most)
{
    struct causes causes = {0};
    for (size_t i = 0; i < kind->commonest[BY_DETAIL].count; i++)
        add_detail(&causes, kind, &kind->commonest[BY_DETAIL].items[i]);
    if (causes.count > 1)
        qsort(causes.items, causes.count, sizeof *causes.items, compare_causes);
    causes.count = causes.count < most ? causes.count : most;
    return causes;
}

static void begin_item(struct buffer *page, int kind, uint64_t games)
{
    buffer_printf(page, "<li><b>%ju × %s</b> ", (uintmax_t)games, forfeits_kind_word(kind));
}

static void add_errors(struct buffer *page, const char *errors, size_t size)
{
    buffer_add(page, "<pre>");
    html_add_part(page, errors, size, HTML_KEEP_END);
    buffer_add(page, "</pre>");
}

/* What one part leaves of `size` goes to the next. */
static void add_item(struct buffer *page, int kind, const struct cause *cause, size_t size)
{
    begin_item(page, kind, cause->games);
    size_t end = page->length + size;
    html_add_text(page, cause->detail, size / 2);
    if (!cause->errors) {
        html_add_element(page, "p class=note", _("Their standard error varies, and is not shown."));
        return;
    }
    if (*cause->errors)
        add_errors(page, cause->errors, end - page->length);
    if (!cause->example || page->length + CAUSE_SIZE > end)
        return;
    char *before = must(strndup(cause->example, strlen(cause->example) - strlen(cause->errors)));
    if (*before) {
        size_t room = end - page->length;
        html_add_element(page, "p class=note", _("In one of these games, that came after:"));
        add_errors(page, before, room);
    }
    free(before);
}

static void add_kind(struct buffer *page, int kind, uint64_t games, const struct causes *causes,
                     size_t size_each)
{
    for (size_t i = 0; i < causes->count; i++) {
        add_item(page, kind, &causes->items[i], size_each);
        games -= causes->items[i].games;
    }
    if (games > 0) {
        begin_item(page, kind, games);
        html_add_element(page, "i", _("for other reasons"));
    }
}

void forfeit_list_add(struct buffer *page, const struct forfeits *forfeits, size_t size)
{
    struct causes causes[FORFEIT_KINDS];
    size_t count = 0;
    for (int kind = 0; kind < FORFEIT_KINDS; kind++) {
        causes[kind] =
            find_causes(&forfeits->kinds[kind], FEWEST_CAUSES + size / FORFEIT_KINDS / CAUSE_SIZE);
        count += causes[kind].count;
    }
    if (count > 0) {
        html_add_element(page, "h3", _("Forfeits"));
        buffer_add(page, "<ul class=forfeits>");
        for (int kind = 0; kind < FORFEIT_KINDS; kind++)
            add_kind(page, kind, forfeits->kinds[kind].games, &causes[kind], size / count);
        buffer_add(page, "</ul>\n");
    }
    for (int kind = 0; kind < FORFEIT_KINDS; kind++)
        free(causes[kind].items);
}
