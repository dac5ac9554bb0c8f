/* Adds up the games in record files, and warns of what would make the totals mislead. */
#ifndef REPORTS_RECORD_TOTALS_H
#define REPORTS_RECORD_TOTALS_H

#include "base/text.h"
#include "reports/stats/standings.h"
#include "store/seen_games.h"

enum { RULESETS_NAMED = 10 };

/* The different games and rules among the records. Their results do not belong in one table. */
struct rulesets {
    int count;
    struct ruleset {
        char *game;
        json_t *options;
        int seats;
        uint64_t games;
    } named[RULESETS_NAMED];
    uint64_t other_games;
};

/* Is told of each game that counts. */
typedef void game_watcher(const struct record *record, const struct game_summary *game,
                          void *context);

/* Start one zeroed, or as `{watcher, context}`. */
struct record_totals {
    game_watcher *watcher;
    void *context;
    struct tally tally;
    struct seen_games seen;
    struct rulesets rulesets;
    struct map unfinished;                  /* of struct map_key: the run and the number */
    struct map files;                       /* of each player's program, by its name */
    uint64_t outdated, of_earlier_contests; /* games that were left out */
    uint64_t seed;
    bool seeds_differ, has_entrants;
    bool is_unfinished; /* a contest has games left to play */
};

/* Free the totals even if this fails. */
bool record_totals_read(struct record_totals *totals, struct strings paths,
                        struct problems *problems);

/* Says what was left out, and what is missing or mixed. */
void record_totals_warn(struct record_totals *totals, struct strings paths,
                        struct problems *problems);

void record_totals_free(struct record_totals *totals);

/* The standings borrow from the totals. The caller frees them. */
struct standings record_totals_standings(const struct record_totals *totals,
                                         struct problems *problems);

#endif
