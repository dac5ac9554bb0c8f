/* The different games and rules among records, whose results do not belong in one table. */
#ifndef STORE_RULESETS_H
#define STORE_RULESETS_H

#include "session/record.h"

enum { RULESETS_NAMED = 10 };

/* Start one zeroed. */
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

void rulesets_add(struct rulesets *rulesets, const struct record *record);

/* Names them, if there are several. */
void rulesets_warn(const struct rulesets *rulesets, struct problems *problems);

void rulesets_free(struct rulesets *rulesets);

#endif
