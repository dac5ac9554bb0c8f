#include "reports/web/web_page.h"

#include "base/i18n.h"
#include "referee/reasons.h"
#include "reports/figures.h"
#include "reports/web/html_tables.h"
#include "setup/titles.h"

#include <stdlib.h>

/* ---- A player's forfeits, by cause ---- */

/* Each kind of forfeit lists FEWEST_CAUSES, and one more for every CAUSE_SIZE bytes that it may
   take. */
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

/* The reasons that are one depth below `whole`, and how many of its games they do not cover. */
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

/* Adds the causes for one set of last words. If a few standard errors end in them, they may be
   different crashes, and each is listed. If many do, it is one crash after different logs. */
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
    buffer_printf(page, "<li><b>%ju × %s</b> ", (uintmax_t)games, reason_word(GG_TIMEOUT - kind));
}

static void add_errors(struct buffer *page, const char *errors, size_t size)
{
    buffer_add(page, "<pre>");
    html_add_part(page, errors, size, HTML_KEEP_END);
    buffer_add(page, "</pre>");
}

/* Adds one cause, in about `size` bytes. Room that one part does not use goes to the next. */
static void add_item(struct buffer *page, const struct page_games *games, int kind,
                     const struct cause *cause, size_t size)
{
    begin_item(page, kind, cause->games);
    size_t end = page->length + size;
    char *reason = page_games_reason(games, cause->detail);
    html_add_text(page, reason, size / 2);
    free(reason);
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

static void add_forfeit_kind(struct buffer *page, const struct page_games *shown, int kind,
                             uint64_t games, const struct causes *causes, size_t size_each)
{
    for (size_t i = 0; i < causes->count; i++) {
        add_item(page, shown, kind, &causes->items[i], size_each);
        games -= causes->items[i].games;
    }
    if (games > 0) {
        begin_item(page, kind, games);
        html_add_element(page, "i", _("for other reasons"));
    }
}

/* Adds nothing if there are none. Its reasons and standard error share `size` bytes. */
static void forfeit_list_add(struct buffer *page, const struct page_games *games,
                             const struct forfeits *forfeits, size_t size)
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
            add_forfeit_kind(page, games, kind, forfeits->kinds[kind].games, &causes[kind],
                             size / count);
        buffer_add(page, "</ul>\n");
    }
    for (int kind = 0; kind < FORFEIT_KINDS; kind++)
        free(causes[kind].items);
}

/* ---- One player's section ---- */

/* The bytes for all players' reasons and standard error, which they share equally. */
enum { FORFEITS_SIZE = 1000 * 1000 };

static void player_section_add(struct buffer *page, const struct page_games *games,
                               const struct standings_row *row)
{
    const struct standings *standings = games->standings;
    const struct page_name *names = games->names;
    const char *links = buffer_text(&games->links[row->player]);
    buffer_printf(page, "<details id=%s><summary><span>", names[row->player].id);
    figures_add_rank(page, row->rank);
    buffer_printf(page, "</span> <bdi>%s</bdi> <span>", names[row->player].html);
    if (!standings->is_solitaire)
        figures_add_share(page, row->overall, 1);
    else
        figures_add_estimate(page, row->points, 2, "±");
    buffer_add(page, "</span></summary>\n");
    forfeit_list_add(page, games, &row->totals->reasons,
                     FORFEITS_SIZE / (size_t)standings->tally->count);
    if (*links) {
        html_add_element(page, "h3", _("Games to watch"));
        buffer_printf(page, "<ul class=games>%s</ul>\n", links);
    }
    if (standings->have_met) {
        html_add_element(page, "h3", _("Results by opponent"));
        html_tables_add_opponents(page, standings, names, row->player);
    }
    buffer_add(page, "</details>\n");
}

/* ---- The page ---- */

/* The page stays under 10 MB. What is left over is for the headings that come with games. */
enum { PAGE_SIZE = 9900 * 1000 };

static const unsigned char style[] = {
#include "page-style.h"
};
static const unsigned char script[] = {
#include "page-script.h"
};

static void add_title(struct buffer *page, const struct web_page *source)
{
    struct pool pool = {0};
    struct buffer title = {0};
    for (int i = 0; i < source->totals->rulesets.count; i++) {
        const struct ruleset *rules = &source->totals->rulesets.named[i];
        buffer_add_item(
            &title, ", ",
            title_of_rules(&pool, source->installation, rules->game, rules->game, rules->options));
    }
    html_add_text(page, title.length > 0 ? title.data : PACKAGE, HTML_MESSAGE_SIZE);
    buffer_free(&title);
    pool_free(&pool);
}

static void add_head(struct buffer *page, const struct web_page *source)
{
    /* TRANSLATORS: the code of your language, for web browsers. */
    buffer_printf(page, "<!doctype html>\n<html lang=\"%s\">\n", _("en"));
    buffer_add(page, "<meta charset=utf-8>\n"
                     "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
                     "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n<title>");
    add_title(page, source);
    buffer_add(page, "</title>\n<style>\n");
    buffer_add_bytes(page, style, sizeof style);
    buffer_add(page, "</style>\n");
}

static void add_header(struct buffer *page, const struct web_page *source)
{
    const struct tally *tally = source->standings->tally;
    buffer_add(page, "<h1>");
    add_title(page, source);
    buffer_add(page, "</h1>\n<p class=note>");
    buffer_printf(page, PLURAL("%d player", "%d players", tally->count), tally->count);
    buffer_add(page, " · ");
    buffer_printf(page, PLURAL("%ju game", "%ju games", tally->games), (uintmax_t)tally->games);
    buffer_add(page, "</p>\n");
    html_add_element(page, "p id=gone class=alarm role=alert hidden",
                     _("The player or game that this link leads to is not on the page any more."));
    if (source->totals->is_unfinished || source->standings->is_partial)
        html_add_element(page, "p class=alarm", _("Some games are missing from these results."));
    if (source->standings->groups > 1)
        html_add_element(
            page, "p class=alarm",
            _("Some players have never met, not even through others. So each group is ranked by itself."));
}

/* What the table's columns do not say themselves. */
static void add_notes(struct buffer *page, const struct web_page *source,
                      struct standings_group group)
{
    int seats = source->totals->rulesets.named[0].seats;
    html_add_element(
        page, "p class=note",
        _("Moves are a player's own, on average over the games that were played out."));
    if (group.rows < group.end && group.rows->is_ranked_by_rating)
        html_add_element(page, "p class=note",
                         _("Ranks follow the ratings, since the opponents differ."));
    if (group.standings->has_references)
        html_add_element(page, "p class=note",
                         _("Everybody has met the players without a rank, and nobody else."));
    if (seats == 1)
        html_add_element(page, "p class=note",
                         _("Each plays alone. With equal scores, fewer moves rank higher."));
    if (seats > 2)
        html_add_element(page, "p class=note",
                         _("Three or more play each game. A shared first place is a draw, as "
                           "when somebody forfeits. Between two, it counts who did better."));
}

static void add_heading(struct buffer *page, struct standings_group group, const char *words)
{
    struct buffer heading = {0};
    if (group.standings->groups > 1) {
        buffer_printf(&heading, _("Group %d"), group.rows->group);
        buffer_add(&heading, " · ");
    }
    buffer_add(&heading, words);
    html_add_element(page, "h2", heading.data);
    buffer_free(&heading);
}

static void add_tables(struct buffer *page, const struct web_page *source,
                       struct standings_group group, const struct page_name *names)
{
    add_heading(page, group, _("Standings"));
    html_tables_add_standings(page, group, names);
    add_notes(page, source, group);
    if (!group.standings->have_met)
        return;
    if (group.standings->rated) {
        add_heading(page, group, _("Ratings"));
        html_tables_add_plot(page, group, names);
    }
    add_heading(page, group, _("Cross-table"));
    html_add_element(page, "p class=note", _("The score of each row against each column:"));
    html_tables_add_cross_table(page, group, names);
}

static void add_sections(struct buffer *page, struct standings_group group,
                         const struct page_games *games)
{
    add_heading(page, group, _("Each player"));
    if (games->some_failed)
        html_add_element(page, "p class=note",
                         _("Games are shown only if their plugin could play them again."));
    for (const struct standings_row *row = group.rows; row < group.end; row++)
        player_section_add(page, games, row);
}

static void add_button(struct buffer *page, const char *id, const char *label, const char *path)
{
    buffer_printf(page, "<button id=%s title=\"", id);
    html_add_text(page, label, HTML_MESSAGE_SIZE);
    buffer_printf(page, "\"><svg viewBox=\"0 0 24 24\"><path d=\"%s\"/></svg></button>\n", path);
}

/* page.js fills it in. */
static void add_viewer(struct buffer *page)
{
    buffer_add(page, "<dialog id=viewer aria-labelledby=seats><header><h2 id=seats></h2>\n");
    add_button(page, "close", _("Close"), "M6 6L18 18M18 6L6 18");
    buffer_add(
        page,
        "</header><div id=position><div id=grids></div>\n"
        "<div aria-live=polite><p id=event></p><p id=note dir=auto></p><p id=result></p></div>\n"
        "<p id=status></p></div><footer>\n");
    add_button(page, "first", _("To the start"), "M7 5V19M18 5L11 12L18 19");
    add_button(page, "back", _("One move back"), "M15 5L8 12L15 19");
    add_button(page, "play", _("Play or pause"), "M8 5V19L19 12Z");
    add_button(page, "forward", _("One move on"), "M9 5L16 12L9 19");
    add_button(page, "last", _("To the end"), "M17 5V19M6 5L13 12L6 19");
    buffer_add(page, "<label><input id=slider type=range min=0></label><a id=count title=\"");
    html_add_text(page, _("A link to this move"), HTML_MESSAGE_SIZE);
    buffer_add(page, "\"></a>\n</footer></dialog>\n<script type=module>\n");
    buffer_add_bytes(page, script, sizeof script);
    buffer_add(page, "</script>\n");
}

/* page.js shows it. */
static void add_search(struct buffer *page)
{
    buffer_add(page, "<label id=finder hidden>");
    html_add_element(page, "span", _("Find a name"));
    buffer_add(page, "<input id=search type=search autocomplete=off></label>\n");
    html_add_element(page, "p id=nobody class=note role=status hidden",
                     _("No player has such a name."));
}

static void add_page(struct buffer *page, const struct web_page *source,
                     const struct page_games *games)
{
    add_head(page, source);
    buffer_add(page, "<main>\n");
    add_header(page, source);
    add_search(page);
    struct standings_group group = standings_first_group(source->standings);
    do {
        add_tables(page, source, group, games->names);
        add_sections(page, group, games);
    } while (standings_next_group(&group));
    buffer_add(page, "</main>\n");
    add_viewer(page);
    buffer_add(page, buffer_text(&games->data));
}

void web_page_print(const struct web_page *source, FILE *out, struct problems *problems)
{
    struct buffer page = {0};
    struct pool pool = {0};
    struct page_games games = {source->installation, source->standings,
                               page_names(&pool, source->standings->tally)};
    /* The games get the room that a page without them leaves. */
    add_page(&page, source, &games);
    games.room = page.length < PAGE_SIZE ? PAGE_SIZE - page.length : 0;
    page_games_add(&games, source->picks, problems);
    buffer_truncate(&page, 0);
    add_page(&page, source, &games);
    fputs(page.data, out);
    page_games_free(&games);
    pool_free(&pool);
    buffer_free(&page);
}
