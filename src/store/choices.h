/*
 * What was last chosen on each game's setup page: $XDG_STATE_HOME/gridgames/choices.json. Only what
 * was changed is kept, so the rest follows the configuration. Losing the file loses nothing else.
 */
#ifndef STORE_CHOICES_H
#define STORE_CHOICES_H

#include "base/json.h"
#include "setup/plan.h"

/* One game's. */
struct choices {
    const char *game;
    bool has_guests;  /* such a game has choices of its own */
    json_t *settings; /* an object of strings, by key */
    json_t *players;  /* strings as for -p, for the first so many seats */
    bool has_web;     /* its guests may use browsers */
};

/* The name of the game that was last started, or NULL. It belongs to the pool. */
const char *choices_last_game(struct pool *pool);

/* The choices borrow the name. */
struct choices choices_load(const char *game, bool has_guests);
void choices_clear(struct choices *choices);
bool choices_are_made(const struct choices *choices);
/* Keeps them for the next time, if it can. */
void choices_store(const struct choices *choices);
void choices_free(struct choices *choices);

/* It belongs to the pool. */
struct request choices_request(const struct choices *choices, struct pool *pool);

#endif
