/* The standings as tables for people. */
#include "base/i18n.h"
#include "base/unicode.h"
#include "display/output.h"
#include "reports/figures.h"
#include "reports/standings_print.h"

#include <math.h>
#include <stdlib.h>

static void add_estimate(struct buffer *text, struct estimate estimate, int decimals)
{
    figures_add_estimate(text, estimate, decimals, "+/-");
}

static void add_column(struct buffer *text, struct estimate estimate, int decimals)
{
    buffer_add(text, "\t");
    add_estimate(text, estimate, decimals);
}

static void add_share(struct buffer *text, struct score score, int decimals)
{
    buffer_add(text, "\t");
    figures_add_share(text, score, decimals);
}

static void add_name(struct buffer *text, const struct standings_row *row)
{
    figures_add_rank(text, row->rank);
    buffer_add(text, "\t");
    unicode_add_harmless(text, row->totals->name, "");
}

/* A solitaire has no columns for wins, draws and losses. */
static void add_headings(struct buffer *text, const struct standings *standings, bool with_elo)
{
    buffer_printf(text, "\t%s", _("Player"));
    if (!standings->is_solitaire)
        buffer_printf(text, "\t%s\t%s\t%s\t%s\t%s", _("Wins"), _("Draws"), _("Losses"),
                      _("Forfeits"), _("Score"));
    else
        buffer_printf(text, "\t%s\t%s", _("Games"), _("Forfeits"));
    if (standings->has_points)
        /* TRANSLATORS: a column with the game's own points; keep it short. */
        buffer_printf(text, "\t%s", _("Mean score"));
    buffer_printf(text, "\t%s%s\n", _("Moves"), with_elo ? "\tElo" : "");
}

static void add_table(struct buffer *text, struct standings_group group)
{
    const struct standings *standings = group.standings;
    bool with_elo = standings->tally->count > 2 && standings->rated && !standings->is_solitaire;
    add_headings(text, standings, with_elo);
    for (const struct standings_row *row = group.rows; row < group.end; row++) {
        struct score score = row->overall;
        add_name(text, row);
        if (!standings->is_solitaire) {
            buffer_printf(text, "\t%ju\t%ju\t%ju\t%ju", (uintmax_t)score.wins,
                          (uintmax_t)score.draws, (uintmax_t)score.losses,
                          (uintmax_t)row->totals->forfeits);
            add_share(text, score, 1);
        } else {
            buffer_printf(text, "\t%ju\t%ju", (uintmax_t)score_games(score),
                          (uintmax_t)row->totals->forfeits);
        }
        if (standings->has_points)
            add_column(text, row->points, 2);
        add_column(text, row->moves, 2);
        if (with_elo)
            add_column(text, row->rating, 0);
        buffer_add(text, "\n");
    }
}

static void add_opener_table(struct buffer *text, struct standings_group group)
{
    buffer_printf(text, "\n%s\n\t\t%s\t%s\n", _("The score by who opened:"), _("Itself"),
                  _("Another"));
    for (const struct standings_row *row = group.rows; row < group.end; row++) {
        add_name(text, row);
        add_share(text, row->as_opener, 1);
        add_share(text, row->as_follower, 1);
        buffer_add(text, "\n");
    }
}

/* The rank. Players who share one also get a letter, so that each column of the cross-table names
   one row. */
static void add_label(struct buffer *text, struct standings_group group,
                      const struct standings_row *row)
{
    enum { LETTER_COUNT = 26 };
    int place = 0;
    int equals = 0;
    for (const struct standings_row *other = group.rows; other < group.end; other++) {
        equals += other->rank == row->rank;
        place += other->rank == row->rank && other < row;
    }
    figures_add_rank(text, row->rank);
    if (place >= LETTER_COUNT)
        buffer_printf(text, "%c", 'a' + place / LETTER_COUNT - 1);
    if (equals > 1)
        buffer_printf(text, "%c", 'a' + place % LETTER_COUNT);
}

static void add_cross_table(struct buffer *text, struct standings_group group)
{
    const struct standings *standings = group.standings;
    buffer_printf(text, "\n%s\n\t", _("The score of each row against each column:"));
    for (const struct standings_row *column = group.rows; column < group.end; column++) {
        if (!standings_is_column(standings, column))
            continue;
        buffer_add(text, "\t");
        if (column->totals->is_reference)
            unicode_add_harmless(text, column->totals->name, "");
        else
            add_label(text, group, column);
    }
    for (const struct standings_row *row = group.rows; row < group.end; row++) {
        if (row->totals->is_reference)
            continue;
        buffer_add(text, "\n");
        if (standings->has_references)
            figures_add_rank(text, row->rank);
        else
            add_label(text, group, row);
        buffer_add(text, "\t");
        unicode_add_harmless(text, row->totals->name, "");
        for (const struct standings_row *column = group.rows; column < group.end; column++)
            if (standings_is_column(standings, column))
                add_share(text, tally_score(standings->tally, row->player, column->player), 0);
    }
    buffer_add(text, "\n");
}

static void add_pairs(struct buffer *text, const struct pairs *pairs)
{
    buffer_printf(text, "\n%s", _("Pairs in which the former scored 0, 0.5, 1, 1.5 and 2:"));
    for (int i = 0; i < PAIR_RESULTS; i++)
        buffer_printf(text, "%s %ju", i > 0 ? "," : "", (uintmax_t)pairs->by_half_points[i]);
}

static void add_comparison(struct buffer *text, const struct standings *standings)
{
    static const char *const verdicts[] = {
        [VERDICT_OPEN] = N_("undecided"),
        [VERDICT_H0] = N_("H0 accepted"),
        [VERDICT_H1] = N_("H1 accepted"),
    };
    const struct tally *tally = standings->tally;
    const struct sprt *sprt = standings->sprt;
    char *first = unicode_harmless(tally->players[0].name);
    char *second = unicode_harmless(tally->players[1].name);
    buffer_add(text, "\n");
    buffer_printf(text, _("%s against %s:"), first, second);
    buffer_add(text, " Elo ");
    add_estimate(text, standings->elo, 2);
    if (standings->los > 0.999) /* no number of games makes it certain */
        buffer_add(text, ", LOS >99.9%");
    else if (standings->los < 0.001)
        buffer_add(text, ", LOS <0.1%");
    else if (isfinite(standings->los))
        buffer_printf(text, ", LOS %.1f%%", 100 * standings->los);
    if (tally->pairs.are_played)
        add_pairs(text, &tally->pairs);
    if (sprt)
        buffer_printf(text, "\nSPRT [%g, %g]: LLR %.2f (+/-%.2f), %s", sprt->elo0, sprt->elo1,
                      standings->llr, SPRT_BOUND, _(verdicts[standings->verdict]));
    if (sprt && isfinite(standings->games_to_go)) {
        uint64_t games = (uint64_t)fmin(standings->games_to_go, 1e18);
        buffer_add(text, "\n");
        buffer_printf(
            text, PLURAL("It needs about %ju more game.", "It needs about %ju more games.", games),
            (uintmax_t)games);
    }
    free(first);
    free(second);
}

/* Not in columns, since a reason is long. */
static void print_reasons(const struct standings *standings, FILE *out)
{
    const char *heading = _("The main reason for the forfeits of each:");
    for (int place = 0; place < standings->tally->count; place++) {
        const struct totals *totals = standings->ranked[place].totals;
        char *reason = forfeits_main_reason(&totals->reasons);
        if (!reason)
            continue;
        if (heading)
            output_printf(out, "\n%s\n", heading);
        heading = NULL;
        char *name = unicode_harmless(totals->name);
        output_printf(out, "  %s: %s\n", name, reason);
        free(name);
        free(reason);
    }
}

static void add_group(struct buffer *text, struct standings_group group)
{
    const struct standings *standings = group.standings;
    buffer_add(text, "\n");
    if (standings->groups > 1) {
        buffer_printf(text, _("Group %d"), group.rows->group);
        buffer_add(text, "\n\n");
    }
    add_table(text, group);
    if (group.rows < group.end && group.rows->is_ranked_by_rating)
        buffer_printf(text, "\n%s\n", _("Ranks follow the ratings, since the opponents differ."));
    if (standings->have_met)
        add_opener_table(text, group);
    if (standings->have_met && standings->tally->count == 2 && standings->rated)
        add_comparison(text, standings);
    else if (standings->have_met && standings->tally->count > 2)
        add_cross_table(text, group);
}

void standings_print_text(const struct standings *standings, FILE *out)
{
    const struct tally *tally = standings->tally;
    struct buffer text = {0};
    buffer_printf(&text, PLURAL("%ju game", "%ju games", tally->games), (uintmax_t)tally->games);
    if (standings->seed)
        buffer_printf(&text, _(", seed %ju"), (uintmax_t)*standings->seed);
    buffer_add(&text, "\n");
    struct standings_group group = standings_first_group(standings);
    do
        add_group(&text, group);
    while (standings_next_group(&group));
    struct buffer sides = {0};
    buffer_add(&sides, "rl");
    buffer_repeat(&sides, 'r', tally->count + 8);
    output_columns(out, text.data, sides.data);
    if (standings->has_entrants)
        print_reasons(standings, out);
    buffer_free(&sides);
    buffer_free(&text);
}
