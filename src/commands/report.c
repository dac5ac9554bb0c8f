/* gridgames report FILE...: standings from records. It needs no plugin. */
#include "arena/openers.h"
#include "arena/standings.h"
#include "arena/waiting_games.h"
#include "base/i18n.h"
#include "commands/commands.h"
#include "display/print_problems.h"
#include "records/reader.h"
#include "records/rulesets.h"
#include "records/seen_games.h"
#include "setup/plan.h"

#include <stdlib.h>

struct count {
    struct tally tally;
    struct seen_games seen;
    struct rulesets rulesets;
    struct map unfinished; /* of struct map_key: the run and the number */
    uint64_t seed;
    bool seeds_differ;
};

static enum visit count_game(const struct record *record, void *context, struct problems *problems)
{
    struct count *count = context;
    if (record->result.end == END_UNFINISHED) {
        struct map_key key = {record->run, record->number};
        map_add(&count->unfinished, key, sizeof key);
        return VISIT_NEXT;
    }
    if (!seen_games_add(&count->seen, record, problems))
        return VISIT_NEXT;
    count->seeds_differ |= count->tally.games > 0 && record->seed != count->seed;
    count->seed = record->seed;
    rulesets_add(&count->rulesets, record);
    struct game_summary game;
    if (!tally_summarize(&count->tally, record, &game, problems))
        return VISIT_FAILED;
    tally_add(&count->tally, &game, 1);
    return VISIT_NEXT;
}

/* A game that was left, and finished after `resume`, is not left out. */
static void warn_of_unfinished(const struct count *count, struct problems *problems)
{
    const struct map_key *games = count->unfinished.entries;
    uint64_t left_out = 0;
    for (size_t i = 0; i < count->unfinished.count; i++)
        left_out += !seen_games_has(&count->seen, games[i].high, games[i].low);
    if (left_out > 0)
        add_warning(problems, _("unfinished games, left out: %ju"), (uintmax_t)left_out);
}

static enum visit find_uncounted(const struct record *record, void *seen, struct problems *problems)
{
    (void)problems;
    return seen_games_has(seen, record->run, record->number) ? VISIT_NEXT : VISIT_ENOUGH;
}

static void warn_of_waiting_games(struct seen_games *seen, const char *record_path,
                                  struct problems *problems)
{
    char *path = waiting_path(record_path);
    if (is_record_file(path) &&
        records_read_file(path, true, find_uncounted, seen, problems) == VISIT_ENOUGH)
        add_warning(problems, _("%s: more games wait there; resume the run, or name that file too"),
                    path);
    free(path);
}

static void conclude(const struct count *count, bool as_json, struct problems *problems)
{
    seen_games_warn_of_doubles(&count->seen, problems);
    seen_games_warn_of_gaps(&count->seen, problems);
    warn_of_unfinished(count, problems);
    rulesets_warn(&count->rulesets, problems);
    bool has_one_seed = count->tally.games > 0 && !count->seeds_differ;
    struct standings standings = {&count->tally, has_one_seed ? &count->seed : NULL, NULL};
    standings.unrated =
        !openers_allow_ratings(&count->tally, seen_games_has_gaps(&count->seen), problems);
    print_problems(problems);
    if (as_json)
        standings_print_json(&standings, stdout);
    else
        standings_print(&standings, stdout);
}

enum status command_report(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    (void)installation;
    struct count count = {0};
    tally_init(&count.tally, MAX_PLAYERS_A_RUN);
    enum visit outcome = VISIT_NEXT;
    for (int i = 0; outcome == VISIT_NEXT && i < arguments->operands.count; i++)
        outcome =
            records_read_file(arguments->operands.items[i], false, count_game, &count, problems);
    for (int i = 0; outcome == VISIT_NEXT && i < arguments->operands.count; i++)
        warn_of_waiting_games(&count.seen, arguments->operands.items[i], problems);
    if (outcome == VISIT_NEXT)
        conclude(&count, arguments_value(arguments, FLAG_JSON) != NULL, problems);
    tally_free(&count.tally);
    seen_games_free(&count.seen);
    rulesets_free(&count.rulesets);
    map_free(&count.unfinished);
    return outcome == VISIT_NEXT ? STATUS_DONE : STATUS_FAILED;
}
