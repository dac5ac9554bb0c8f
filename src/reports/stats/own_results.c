#include "reports/stats/own_results.h"

#include "base/siphash.h"

#include <string.h>

/* Sums, so that the order of the options and of the opponents does not matter. */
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

void own_results_add(struct own_results *results, const struct record *record,
                     const struct history_note *note)
{
    for (int seat = 0; seat < record->seats; seat++) {
        if (!note->seats[seat].is_person)
            continue;
        struct own_result *row = map_add(&results->rows, make_key(record, note, seat), sizeof *row);
        if (!row->name)
            start_row(row, &results->pool, record, note, seat);
        enum standing standing = result_standing(&record->result, record->seats, seat);
        row->games[standing]++;
        row->streak = standing == STANDING_WIN ? row->streak + 1 : 0;
        if (row->streak > row->best_streak)
            row->best_streak = row->streak;
        if (standing == STANDING_WIN && record->result.end == END_RULES && record->opening == 0)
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
