/* Which games of which runs have been seen. It takes about six bytes for each. */
#ifndef RECORDS_LEDGER_H
#define RECORDS_LEDGER_H

#include "base/map.h"
#include "records/record.h"

/* Start one zeroed. */
struct ledger {
    struct map pages;  /* the fingerprints of games with neighbouring numbers */
    struct map runs;   /* a summary of each */
    struct map rivals; /* further games that have the run and the number of one in the pages */
    uint64_t repeats;
};

void ledger_free(struct ledger *ledger);

/* False if the game was there already. Another game with its run and number is warned of. */
bool ledger_add(struct ledger *ledger, const struct record *record);

bool ledger_has(const struct ledger *ledger, uint64_t run, uint64_t number);

/* Whether a run lacks games below its highest number. */
bool ledger_has_gaps(const struct ledger *ledger);

void ledger_warn_of_gaps(const struct ledger *ledger);

/* Says how many games came twice, and how many shared a number with another. */
void ledger_warn_of_doubles(const struct ledger *ledger);

#endif
