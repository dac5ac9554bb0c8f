#include "records/ledger.h"

#include "base/i18n.h"

enum { GAMES_A_PAGE = 16, RIVALS_NAMED = 3 };

struct page {
    struct map_key key;                  /* the run, and the number over GAMES_A_PAGE */
    uint32_t fingerprints[GAMES_A_PAGE]; /* 0 for a game that has not been seen */
};

struct run {
    struct map_key key;
    uint64_t count, highest;
};

void ledger_free(struct ledger *ledger)
{
    map_free(&ledger->pages);
    map_free(&ledger->runs);
    map_free(&ledger->rivals);
}

bool ledger_has(const struct ledger *ledger, uint64_t run, uint64_t number)
{
    const struct page *page =
        map_find(&ledger->pages, (struct map_key){run, number / GAMES_A_PAGE});
    return page && page->fingerprints[number % GAMES_A_PAGE];
}

static void count_in_run(struct ledger *ledger, const struct record *record)
{
    struct run *run = map_add(&ledger->runs, (struct map_key){record->run, 0}, sizeof *run);
    run->count++;
    if (record->number > run->highest)
        run->highest = record->number;
}

/* False if it is known already. */
static bool add_rival(struct ledger *ledger, const struct record *record, uint64_t fingerprint)
{
    struct map_key key = {record->run ^ fingerprint, record->number};
    if (map_find(&ledger->rivals, key))
        return false;
    map_add(&ledger->rivals, key, sizeof key);
    if (ledger->rivals.count <= RIVALS_NAMED)
        complain_at(record->origin, _("game %ju of run %016jx differs from an earlier game %ju"),
                    (uintmax_t)record->number, (uintmax_t)record->run, (uintmax_t)record->number);
    return true;
}

bool ledger_add(struct ledger *ledger, const struct record *record)
{
    struct map_key key = {record->run, record->number / GAMES_A_PAGE};
    struct page *page = map_add(&ledger->pages, key, sizeof *page);
    uint32_t *known = &page->fingerprints[record->number % GAMES_A_PAGE];
    uint64_t fingerprint = record_fingerprint(record) | 1;
    if (!*known) {
        *known = (uint32_t)fingerprint;
        count_in_run(ledger, record);
        return true;
    }
    bool is_new = *known != (uint32_t)fingerprint && add_rival(ledger, record, fingerprint);
    ledger->repeats += !is_new;
    return is_new;
}

bool ledger_has_gaps(const struct ledger *ledger)
{
    const struct run *runs = ledger->runs.entries;
    for (size_t i = 0; i < ledger->runs.count; i++)
        if (runs[i].count < runs[i].highest)
            return true;
    return false;
}

void ledger_warn_of_gaps(const struct ledger *ledger)
{
    const struct run *runs = ledger->runs.entries;
    for (size_t i = 0; i < ledger->runs.count; i++)
        if (runs[i].count < runs[i].highest)
            complain(_("run %016jx has gaps; games missing from its first %ju: %ju"),
                     (uintmax_t)runs[i].key.high, (uintmax_t)runs[i].highest,
                     (uintmax_t)(runs[i].highest - runs[i].count));
}

void ledger_warn_of_doubles(const struct ledger *ledger)
{
    if (ledger->repeats > 0)
        complain(_("repeated games, each counted once: %ju"), (uintmax_t)ledger->repeats);
    if (ledger->rivals.count == 0)
        return;
    complain(_("different games with the run and number of another, all counted: %ju"),
             (uintmax_t)ledger->rivals.count);
    complain_further(_("A bot may have changed between two runs with the same seed. Give each "
                       "version a label or a file of its own."));
}
