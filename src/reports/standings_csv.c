/* The standings as a table for spreadsheets: RFC 4180, in UTF-8. Excel takes it for that only if
   it starts with a byte order mark. */
#include "base/unicode.h"
#include "reports/standings_print.h"

#include <math.h>
#include <stdlib.h>

/* Whether a spreadsheet would run the text as a formula. They skip blanks, and take full-width
   signs for plain ones. */
static bool looks_like_formula(const char *text)
{
    char *tidy = unicode_tidy(text);
    bool looks_so = *tidy && strchr("=+-@", *tidy);
    free(tidy);
    return looks_so;
}

/* A semicolon is quoted too, since in much of the world spreadsheets split there. */
static void add_text(struct buffer *text, const char *words)
{
    char *harmless = unicode_harmless(words);
    const char *quote = strpbrk(harmless, ",;\"") ? "\"" : "";
    buffer_printf(text, ",%s%s", quote, looks_like_formula(words) ? "'" : "");
    for (const char *next = harmless; *next; next++)
        buffer_repeat(text, *next, *next == '"' ? 2 : 1);
    buffer_add(text, quote);
    free(harmless);
}

static void add_number(struct buffer *text, double value, int decimals)
{
    double scale = pow(10, decimals);
    buffer_add(text, ",");
    if (isfinite(value))
        buffer_printf(text, "%.*f", decimals, round(value * scale) / scale + 0.0);
}

static void add_share(struct buffer *text, struct score score)
{
    add_number(text, score_games(score) > 0 ? score_share(score) : (double)NAN, 6);
}

static void add_row(struct buffer *text, const struct standings *standings,
                    const struct standings_row *row)
{
    struct score score = row->overall;
    char *reason = forfeits_main_reason(&row->totals->reasons);
    bool has_played = row->rank > 0;
    if (has_played)
        buffer_printf(text, "%d", row->rank);
    add_text(text, row->totals->name);
    buffer_printf(text, ",%ju,%ju,%ju,%ju", (uintmax_t)score.wins, (uintmax_t)score.draws,
                  (uintmax_t)score.losses, (uintmax_t)row->totals->forfeits);
    add_share(text, score);
    add_number(text, row->rating.value, 2);
    add_number(text, row->rating.error, 2);
    add_number(text, row->points.value, 6);
    add_text(text, reason ? reason : "");
    add_text(text, row->totals->id ? row->totals->id : "");
    for (int other = 0; other < standings->tally->count; other++)
        if (standings->tally->players[other].is_reference)
            add_share(text, tally_score(standings->tally, row->player, other));
    if (standings->groups > 1)
        add_number(text, has_played ? row->group : (double)NAN, 0);
    buffer_add(text, "\r\n");
    free(reason);
}

static void add_headings(struct buffer *text, const struct standings *standings)
{
    buffer_add(text, "\xef\xbb\xbf"
                     "rank,name,wins,draws,losses,forfeits,score,elo,margin,score_mean,reason,id");
    for (int i = 0; i < standings->tally->count; i++) {
        char *heading = formatted("vs %s", standings->tally->players[i].name);
        if (standings->tally->players[i].is_reference)
            add_text(text, heading);
        free(heading);
    }
    buffer_add(text, standings->groups > 1 ? ",group\r\n" : "\r\n");
}

void standings_print_csv(const struct standings *standings, FILE *out)
{
    struct buffer text = {0};
    add_headings(&text, standings);
    for (int place = 0; place < standings->tally->count; place++)
        if (!standings->ranked[place].totals->is_reference)
            add_row(&text, standings, &standings->ranked[place]);
    fputs(text.data, out);
    buffer_free(&text);
}
