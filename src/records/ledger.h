/* Which games of which runs have been seen. It takes little more than a bit for each. */
#ifndef RECORDS_LEDGER_H
#define RECORDS_LEDGER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start one zeroed. */
struct ledger {
    struct page *pages;
    size_t used, capacity;
};

void ledger_free(struct ledger *ledger);

/* False if the game was there already. */
bool ledger_add(struct ledger *ledger, uint64_t run, uint64_t number);
bool ledger_has(const struct ledger *ledger, uint64_t run, uint64_t number);

/* Warns of each run that lacks games below its highest number. */
void ledger_warn_of_gaps(const struct ledger *ledger);

#endif
