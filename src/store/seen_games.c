#include "store/seen_games.h"

#include "base/i18n.h"

enum { GAMES_A_PAGE = 16, CONFLICTS_NAMED = 3, GAPS_NAMED = 10 };

/* The low bits of a slot. The rest are those of the game's fingerprint. */
enum { IS_ADDED = 1, IS_FINAL = 2, IS_USED = 4, IS_CLAIMED = 8, FLAGS = 15 };

struct page {
    struct map_key key;           /* the run, and the number over GAMES_A_PAGE */
    uint32_t slots[GAMES_A_PAGE]; /* 0 for a game that has not been seen */
};

struct run_summary {
    struct map_key key;
    uint64_t count, highest;
};

void seen_games_free(struct seen_games *seen)
{
    map_free(&seen->pages);
    map_free(&seen->runs);
    map_free(&seen->conflicts);
    *seen = (struct seen_games){0};
}

static uint32_t read_slot(const struct seen_games *seen, uint64_t run, uint64_t number)
{
    const struct page *page = map_find(&seen->pages, (struct map_key){run, number / GAMES_A_PAGE});
    return page ? page->slots[number % GAMES_A_PAGE] : 0;
}

static uint32_t *make_slot(struct seen_games *seen, const struct record *record)
{
    struct map_key key = {record->run, record->number / GAMES_A_PAGE};
    struct page *page = map_add(&seen->pages, key, sizeof *page);
    return &page->slots[record->number % GAMES_A_PAGE];
}

static uint32_t slot_for(const struct record *record)
{
    return ((uint32_t)record_fingerprint(record) & ~(uint32_t)FLAGS) | IS_USED |
           (record_is_provisional(record) ? 0 : IS_FINAL);
}

bool seen_games_has(const struct seen_games *seen, uint64_t run, uint64_t number)
{
    return (read_slot(seen, run, number) & IS_ADDED) != 0;
}

void seen_games_offer(struct seen_games *seen, const struct record *record)
{
    uint32_t *slot = make_slot(seen, record);
    uint32_t offered = slot_for(record);
    if ((offered & IS_FINAL) || !(*slot & IS_FINAL))
        *slot = offered;
}

bool seen_games_is_provisional(const struct seen_games *seen, uint64_t run, uint64_t number)
{
    return (read_slot(seen, run, number) & (IS_USED | IS_FINAL)) == IS_USED;
}

static bool holds(uint32_t slot, const struct record *record)
{
    return (slot & ~(uint32_t)(IS_ADDED | IS_CLAIMED)) == slot_for(record);
}

bool seen_games_is_chosen(const struct seen_games *seen, const struct record *record)
{
    return holds(read_slot(seen, record->run, record->number), record);
}

bool seen_games_claim(struct seen_games *seen, const struct record *record)
{
    uint32_t *slot = make_slot(seen, record);
    bool is_first = !(*slot & IS_CLAIMED) && holds(*slot, record);
    *slot |= is_first ? IS_CLAIMED : 0;
    return is_first;
}

void seen_games_forget_claims(struct seen_games *seen)
{
    struct page *pages = seen->pages.entries;
    for (size_t i = 0; i < seen->pages.count; i++)
        for (int game = 0; game < GAMES_A_PAGE; game++)
            pages[i].slots[game] &= ~(uint32_t)IS_CLAIMED;
}

static void count_in_run(struct seen_games *seen, const struct record *record)
{
    struct run_summary *run = map_add(&seen->runs, (struct map_key){record->run, 0}, sizeof *run);
    run->count++;
    if (record->number > run->highest)
        run->highest = record->number;
}

/* False if it is known already. */
static bool add_conflict(struct seen_games *seen, const struct record *record,
                         struct problems *problems)
{
    struct map_key key = {record->run ^ record_fingerprint(record), record->number};
    if (!map_add_key(&seen->conflicts, key))
        return false;
    if (seen->conflicts.count <= CONFLICTS_NAMED)
        add_warning_at(
            problems, record->origin, _("game %ju of run %016jx differs from an earlier game %ju"),
            (uintmax_t)record->number, (uintmax_t)record->run, (uintmax_t)record->number);
    return true;
}

bool seen_games_add(struct seen_games *seen, const struct record *record, struct problems *problems)
{
    uint32_t *slot = make_slot(seen, record);
    if (!(*slot & IS_ADDED)) {
        *slot = (*slot ? *slot : slot_for(record)) | IS_ADDED;
        count_in_run(seen, record);
        return true;
    }
    bool is_new = !holds(*slot, record) && add_conflict(seen, record, problems);
    seen->repeats += !is_new;
    return is_new;
}

bool seen_games_has_gaps(const struct seen_games *seen)
{
    const struct run_summary *runs = seen->runs.entries;
    for (size_t i = 0; i < seen->runs.count; i++)
        if (runs[i].count < runs[i].highest)
            return true;
    return false;
}

void seen_games_warn_of_gaps(const struct seen_games *seen, struct problems *problems)
{
    const struct run_summary *runs = seen->runs.entries;
    size_t count = 0;
    for (size_t i = 0; i < seen->runs.count; i++)
        if (runs[i].count < runs[i].highest && ++count <= GAPS_NAMED)
            add_warning(problems, _("run %016jx has gaps; games missing from its first %ju: %ju"),
                        (uintmax_t)runs[i].key.high, (uintmax_t)runs[i].highest,
                        (uintmax_t)(runs[i].highest - runs[i].count));
    if (count > GAPS_NAMED)
        add_warning(problems, _("further runs with gaps: %zu"), count - GAPS_NAMED);
}

void seen_games_warn_of_doubles(const struct seen_games *seen, struct problems *problems)
{
    if (seen->repeats > 0)
        add_warning(problems, _("repeated games, each counted once: %ju"),
                    (uintmax_t)seen->repeats);
    if (seen->conflicts.count > 0)
        add_warning(problems,
                    _("different games with the run and number of another, all counted: %ju"),
                    (uintmax_t)seen->conflicts.count);
}
