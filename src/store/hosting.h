/* What a run with guests has beside its games. A saved game keeps it, so invitations stay good. */
#ifndef STORE_HOSTING_H
#define STORE_HOSTING_H

#include "base/json.h"
#include "net/web/access.h"
#include "setup/plan.h"

struct hosting {
    uint64_t seed; /* of the run. No guest learns it: each game has one of its own */
    struct address address;
    struct code codes[GG_MAX_SEATS]; /* "" where there is no guest */
    struct web_access web;
};

/* With a new code for each guest, and the usual address. */
bool hosting_make(struct hosting *hosting, const struct plan *plan, uint64_t seed,
                  struct problems *problems);

json_t *hosting_to_json(const struct hosting *hosting, int seats);
/* Marks the plan's guests. It borrows from the JSON, and is false if that is damaged. */
bool hosting_from_json(struct hosting *hosting, struct plan *plan, json_t *json);

/* The message that tells a guest whether it can come back to this game. */
const char *hosting_way_back(bool is_saved);

#endif
