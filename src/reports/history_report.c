#include "reports/history_report.h"

#include "base/i18n.h"
#include "base/siphash.h"
#include "base/unicode.h"
#include "display/typeset.h"
#include "reports/progress_report.h"
#include "setup/titles.h"
#include "store/history.h"
#include "store/history_note.h"
#include "store/seen_games.h"

#include <stdlib.h>

/* ---- Adding up each person's games ---- */

/* The best of the games that were won by the rules: the highest score, and then the fewest
   moves. */
struct best_game {
    char time[32]; /* "" if there is none */
    int score, moves;
};

/* How one person has done in one game, with the same rules and against the same opponents. */
struct own_result {
    struct map_key key; /* its high half is the same for one game and rules */
    const char *name, *plugin;
    json_t *options;
    int seats, seat; /* the person's, in the first of these games */
    struct identity *players;

    uint64_t games[STANDING_WIN + 1]; /* by enum standing */
    uint64_t helped_wins;
    uint64_t streak, best_streak; /* of wins without help */
    struct best_game best;
};

/* The key of the row for a game. Hashes are summed, so that the order of the options and of the
   opponents does not matter. */
static struct map_key make_key(const struct record *record, const struct history_note *note,
                               int person)
{
    struct map_key key = {siphash_text(siphash_text(0, note->name), record->game),
                          siphash_text(1, note->seats[person].name)};
    const char *option;
    key.high += record->seats == 1; /* a solitaire gets a table of its own */
    json_t *value;
    json_object_foreach (record->options, option, value)
        key.high += siphash_text(siphash_text(0, option), json_string_value(value));
    for (int seat = 0; seat < record->seats; seat++)
        key.low += seat == person ? 0 : siphash_text(0, note->seats[seat].name);
    return key;
}

static void start_row(struct own_result *row, struct pool *pool, const struct record *record,
                      const struct history_note *note, int person)
{
    row->name = pool_duplicate(pool, note->name);
    row->plugin = pool_duplicate(pool, record->game);
    row->options = json_incref(record->options);
    row->seats = record->seats;
    row->seat = person;
    row->players = pool_allocate(pool, (size_t)record->seats, sizeof *row->players);
    for (int seat = 0; seat < record->seats; seat++) {
        row->players[seat] = note->seats[seat];
        row->players[seat].name = pool_duplicate(pool, note->seats[seat].name);
    }
}

static void offer_best(struct best_game *best, int score, int moves, const char *time)
{
    if (*best->time && (score < best->score || (score == best->score && moves >= best->moves)))
        return;
    *best = (struct best_game){"", score, moves};
    snprintf(best->time, sizeof best->time, "%s", time);
}

/* As with a person's progress, case makes no difference. */
static bool is_same_person(const char *name, const char *other)
{
    char *tidy = unicode_tidy(name);
    char *other_tidy = unicode_tidy(other);
    bool is_same = unicode_same(tidy, other_tidy);
    free(tidy);
    free(other_tidy);
    return is_same;
}

/* Counts a finished game for each person in it, or only for the one with that name. */
static void own_results_add(struct own_results *results, const struct record *record,
                            const struct history_note *note, const char *person)
{
    for (int seat = 0; seat < record->seats; seat++) {
        if (!note->seats[seat].is_person ||
            (person && !is_same_person(person, note->seats[seat].name)))
            continue;
        struct own_result *row = map_add(&results->rows, make_key(record, note, seat), sizeof *row);
        if (!row->name)
            start_row(row, &results->pool, record, note, seat);
        enum standing standing = result_standing(&record->result, record->seats, seat);
        row->games[standing]++;
        bool was_helped = record->helped >> seat & 1;
        bool is_own_win = standing == STANDING_WIN && !was_helped;
        row->helped_wins += standing == STANDING_WIN && was_helped;
        row->streak = is_own_win ? row->streak + 1 : 0;
        if (row->streak > row->best_streak)
            row->best_streak = row->streak;
        if (is_own_win && record->result.end == END_RULES && record->opening == 0)
            offer_best(&row->best, record->result.scores[seat], note->moves[seat], note->time);
    }
}

void own_results_free(struct own_results *results)
{
    struct own_result *rows = results->rows.entries;
    for (size_t i = 0; i < results->rows.count; i++)
        json_decref(rows[i].options);
    map_free(&results->rows);
    pool_free(&results->pool);
}

/* ---- Reading the history, and reporting on it ---- */

enum { WIDEST_PLAYERS = 25 }; /* so that a table fits a box in 80 columns */

struct counting {
    struct own_results *results;
    const char *game, *person;
    struct seen_games seen;
    size_t without_note; /* games without the field "history", whose people are not known */
};

static enum visit count_game(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct counting *counting = context;
    struct history_note note;
    if (!history_read_note(record, &note)) {
        counting->without_note++;
        return VISIT_NEXT;
    }
    if (record->result.end == END_UNFINISHED ||
        (counting->game && !text_same(counting->game, note.name) &&
         !text_same(counting->game, record->game)))
        return VISIT_NEXT;
    if (seen_games_add(&counting->seen, record, NULL))
        own_results_add(counting->results, record, &note, counting->person);
    return VISIT_NEXT;
}

bool history_report_read(struct own_results *results, const char *game, const char *person,
                         struct problems *problems)
{
    *results = (struct own_results){0};
    struct counting counting = {results, game, person};
    bool read = history_read(count_game, &counting, problems);
    seen_games_free(&counting.seen);
    if (counting.without_note > 0)
        add_warning(problems,
                    _("games that do not count, for want of a valid field \"history\": %zu"),
                    counting.without_note);
    return read;
}

static const char *describe_players(struct pool *pool, const struct installation *installation,
                                    const struct own_result *row)
{
    const char *person = title_of_seat(pool, installation, row->players, row->seats, row->seat);
    struct strings others = {.items = pool_allocate(pool, (size_t)row->seats, sizeof(char *))};
    for (int seat = 0; seat < row->seats; seat++)
        if (seat != row->seat)
            others.items[others.count++] =
                title_of_seat(pool, installation, row->players, row->seats, seat);
    if (others.count == 0)
        return person;
    if (!row->players[row->seat].labelled &&
        identities_lone_person(row->players, row->seats) == row->seat)
        return pool_printf(pool, _("Against %s"), strings_join(pool, others, ", "));
    return pool_printf(pool, _("%s against %s"), person, strings_join(pool, others, ", "));
}

static const char *describe_best(struct pool *pool, const struct best_game *best)
{
    return *best->time ? progress_describe_par(pool, (struct par){best->score, best->moves}) : "-";
}

/* TRANSLATORS: columns of "gridgames stats"; keep them short. A streak is wins in a row. */
static const char *const headings[] = {N_("Wins"),   N_("Draws"),   N_("Losses"),
                                       N_("Streak"), N_("Longest"), N_("Best game")};
/* A solitaire gets other headings, since finishing it is not the same as winning it. */
static const char *const solitaire_headings[COUNT(headings)] = {
    N_("Finished"), NULL, N_("Given up"), NULL, NULL, N_("Best game")};

/* NULL for a column that the game has no use for. */
static const char *heading_of(const struct own_result *row, size_t column)
{
    const char *heading = (row->seats == 1 ? solitaire_headings : headings)[column];
    return heading ? _(heading) : NULL;
}

static void add_row(struct buffer *out, struct pool *pool, const struct installation *installation,
                    const struct own_result *first, const struct own_result *row)
{
    const uint64_t counts[] = {row->games[STANDING_WIN], row->games[STANDING_DRAW],
                               row->games[STANDING_LOSS], row->streak, row->best_streak};
    const char *players = describe_players(pool, installation, row);
    if (installation->display != DISPLAY_WORDS)
        players = strings_join(pool, typeset_lines(pool, players, "", WIDEST_PLAYERS), "\t\n");
    buffer_add(out, players);
    for (size_t i = 0; i < COUNT(headings); i++) {
        if (!heading_of(first, i))
            continue;
        const char *value = i < COUNT(counts) ? pool_printf(pool, "%ju", (uintmax_t)counts[i])
                                              : describe_best(pool, &row->best);
        if (installation->display == DISPLAY_WORDS)
            buffer_printf(out, "; %s %s", heading_of(first, i), value);
        else
            buffer_printf(out, "\t%s", value);
    }
    buffer_add(out, "\n");
}

static void add_game(struct buffer *out, const struct installation *installation,
                     const struct own_result *first, const struct own_result *end)
{
    struct pool pool = {0};
    buffer_printf(out, "%s\n",
                  title_of_rules(&pool, installation, first->name, first->plugin, first->options));
    for (size_t i = 0; installation->display != DISPLAY_WORDS && i < COUNT(headings); i++)
        if (heading_of(first, i))
            buffer_printf(out, "\t%s%s", heading_of(first, i), i + 1 < COUNT(headings) ? "" : "\n");
    for (const struct own_result *row = first; row < end; row++)
        if (row->key.high == first->key.high)
            add_row(out, &pool, installation, first, row);
    for (const struct own_result *row = first; row < end; row++)
        if (row->key.high == first->key.high && row->helped_wins > 0)
            buffer_printf(out, _("Wins with help: %ju (%s)\n"), (uintmax_t)row->helped_wins,
                          describe_players(&pool, installation, row));
    pool_free(&pool);
}

void history_report_text(struct buffer *out, const struct own_results *results,
                         const struct installation *installation)
{
    const struct own_result *rows = results->rows.entries;
    struct map shown = {0};
    for (size_t i = 0; i < results->rows.count; i++) {
        if (!map_add_key(&shown, (struct map_key){rows[i].key.high}))
            continue;
        buffer_add(out, i > 0 ? "\n" : "");
        add_game(out, installation, &rows[i], rows + results->rows.count);
    }
    map_free(&shown);
    if (!installation->keeps_history)
        buffer_printf(out, "%s\n",
                      _("New games are not counted, since the history is switched off."));
    else if (results->rows.count == 0)
        buffer_printf(out, "%s\n",
                      _("There are no results yet. Finish a game, and it will be here."));
}

static json_t *encode_row(const struct own_result *row)
{
    json_t *opponents = json_array();
    for (int seat = 0; seat < row->seats; seat++)
        if (seat != row->seat)
            json_array_append_new(opponents, json_text(row->players[seat].name));
    const struct best_game *best = &row->best;
    /* clang-format off */
    return json_pack("{so so sO so so sI sI sI sI sI sI so}",
        "name", json_text(row->name),
        "game", json_text(row->plugin),
        "options", row->options,
        "player", json_text(row->players[row->seat].name),
        "opponents", opponents,
        "wins", (json_int_t)row->games[STANDING_WIN],
        "helped_wins", (json_int_t)row->helped_wins,
        "draws", (json_int_t)row->games[STANDING_DRAW],
        "losses", (json_int_t)row->games[STANDING_LOSS],
        "streak", (json_int_t)row->streak,
        "longest_streak", (json_int_t)row->best_streak,
        "best", *best->time ? json_pack("{si si so}", "score", best->score, "moves", best->moves,
                                        "time", json_text(best->time)) : json_null());
    /* clang-format on */
}

json_t *history_report_json(const struct own_results *results)
{
    const struct own_result *rows = results->rows.entries;
    json_t *list = json_array();
    for (size_t i = 0; i < results->rows.count; i++)
        json_array_append_new(list, encode_row(&rows[i]));
    return json_pack("{so}", "results", list);
}
