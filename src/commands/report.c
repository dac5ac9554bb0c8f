/* gridgames report FILE...: standings from records. It needs no plugin. */
#include "arena/standings.h"
#include "base/i18n.h"
#include "commands/commands.h"
#include "records/ledger.h"
#include "records/reader.h"
#include "setup/plan.h"

struct count {
    struct tally tally;
    struct ledger ledger;
    uint64_t seed, repeats, unfinished;
    bool seeds_differ;
};

static enum visit count_game(const struct record *record, void *context)
{
    struct count *count = context;
    if (record->result.end == END_UNFINISHED) {
        count->unfinished++;
        return VISIT_NEXT;
    }
    if (!ledger_add(&count->ledger, record->run, record->number)) {
        count->repeats++;
        return VISIT_NEXT;
    }
    count->seeds_differ |= count->tally.games > 0 && record->seed != count->seed;
    count->seed = record->seed;
    struct game_summary game;
    if (!tally_summarize(&count->tally, record, &game))
        return VISIT_FAILED;
    tally_add(&count->tally, &game, 1);
    return VISIT_NEXT;
}

static void conclude(const struct count *count, bool as_json)
{
    ledger_warn_of_gaps(&count->ledger);
    if (count->repeats > 0)
        complain(_("repeated games, each counted once: %ju"), (uintmax_t)count->repeats);
    if (count->unfinished > 0)
        complain(_("unfinished games, left out: %ju"), (uintmax_t)count->unfinished);
    bool has_one_seed = count->tally.games > 0 && !count->seeds_differ;
    struct standings standings = {&count->tally, has_one_seed ? &count->seed : NULL, NULL};
    if (as_json)
        standings_print_json(&standings, stdout);
    else
        standings_print(&standings, stdout);
}

enum status command_report(struct world *world, const struct arguments *arguments)
{
    (void)world;
    struct count count = {0};
    tally_init(&count.tally, MAX_PLAYERS_A_RUN);
    enum visit outcome = VISIT_NEXT;
    for (int i = 0; outcome == VISIT_NEXT && i < arguments->operands.count; i++)
        outcome = records_read_file(arguments->operands.items[i], false, count_game, &count);
    if (outcome == VISIT_NEXT)
        conclude(&count, arguments_value(arguments, FLAG_JSON) != NULL);
    tally_free(&count.tally);
    ledger_free(&count.ledger);
    return outcome == VISIT_NEXT ? STATUS_DONE : STATUS_FAILED;
}
