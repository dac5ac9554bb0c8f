#include "records/seen_games.h"

#include "base/i18n.h"

enum { GAMES_A_PAGE = 16, CONFLICTS_NAMED = 3, GAPS_NAMED = 10 };

struct page {
    struct map_key key;                  /* the run, and the number over GAMES_A_PAGE */
    uint32_t fingerprints[GAMES_A_PAGE]; /* 0 for a game that has not been seen */
};

struct run {
    struct map_key key;
    uint64_t count, highest;
};

void seen_games_free(struct seen_games *seen)
{
    map_free(&seen->pages);
    map_free(&seen->runs);
    map_free(&seen->conflicts);
}

bool seen_games_has(const struct seen_games *seen, uint64_t run, uint64_t number)
{
    const struct page *page = map_find(&seen->pages, (struct map_key){run, number / GAMES_A_PAGE});
    return page && page->fingerprints[number % GAMES_A_PAGE];
}

static void count_in_run(struct seen_games *seen, const struct record *record)
{
    struct run *run = map_add(&seen->runs, (struct map_key){record->run, 0}, sizeof *run);
    run->count++;
    if (record->number > run->highest)
        run->highest = record->number;
}

/* False if it is known already. */
static bool add_conflict(struct seen_games *seen, const struct record *record, uint64_t fingerprint,
                         struct problems *problems)
{
    struct map_key key = {record->run ^ fingerprint, record->number};
    if (map_find(&seen->conflicts, key))
        return false;
    map_add(&seen->conflicts, key, sizeof key);
    if (seen->conflicts.count <= CONFLICTS_NAMED)
        add_warning_at(
            problems, record->origin, _("game %ju of run %016jx differs from an earlier game %ju"),
            (uintmax_t)record->number, (uintmax_t)record->run, (uintmax_t)record->number);
    return true;
}

bool seen_games_add(struct seen_games *seen, const struct record *record, struct problems *problems)
{
    struct map_key key = {record->run, record->number / GAMES_A_PAGE};
    struct page *page = map_add(&seen->pages, key, sizeof *page);
    uint32_t *known = &page->fingerprints[record->number % GAMES_A_PAGE];
    uint64_t fingerprint = record_fingerprint(record) | 1;
    if (!*known) {
        *known = (uint32_t)fingerprint;
        count_in_run(seen, record);
        return true;
    }
    bool is_new =
        *known != (uint32_t)fingerprint && add_conflict(seen, record, fingerprint, problems);
    seen->repeats += !is_new;
    return is_new;
}

bool seen_games_has_gaps(const struct seen_games *seen)
{
    const struct run *runs = seen->runs.entries;
    for (size_t i = 0; i < seen->runs.count; i++)
        if (runs[i].count < runs[i].highest)
            return true;
    return false;
}

void seen_games_warn_of_gaps(const struct seen_games *seen, struct problems *problems)
{
    const struct run *runs = seen->runs.entries;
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
    if (seen->conflicts.count == 0)
        return;
    add_warning(problems, _("different games with the run and number of another, all counted: %ju"),
                (uintmax_t)seen->conflicts.count);
    add_details(problems, _("A bot may have changed between two runs with the same seed. Give each "
                            "version a label or a file of its own."));
}
