/* Games that are set up for a purpose: a step on a ladder, a day's deal, or practice. */
#ifndef SETUP_CHALLENGE_H
#define SETUP_CHALLENGE_H

#include "base/day.h"
#include "base/json.h"
#include "referee/game.h"
#include "setup/installation.h"

enum { LADDER_TOP = 10 };

enum challenge_kind {
    CHALLENGE_NONE,
    CHALLENGE_LADDER,
    CHALLENGE_DAILY,  /* a solitaire that is dealt alike to everybody */
    CHALLENGE_REPEAT, /* the same, but it is not that day's first try, so it does not count */
    CHALLENGE_PRACTICE
};

/* How the computer did in a solitaire, with the deal that the person gets. */
struct par {
    int score, moves;
};

struct challenge {
    enum challenge_kind kind;
    int strength;   /* of the computer */
    struct day day; /* of a daily */
    uint64_t seed;  /* of a solitaire; it and the par are for game 1 */
    struct par par;
};

static inline bool challenge_is_daily(const struct challenge *challenge)
{
    return challenge->kind == CHALLENGE_DAILY || challenge->kind == CHALLENGE_REPEAT;
}

/* NULL for CHALLENGE_NONE. What cannot be read is that, too. */
json_t *challenge_to_json(const struct challenge *challenge);
struct challenge challenge_from_json(json_t *json);

/* A few words on what it is for, or NULL. They belong to the pool. */
const char *challenge_title(struct pool *pool, const struct challenge *challenge);

/* Has the computer play the challenge's solitaire. False after an error or a request to stop. */
bool challenge_find_par(struct challenge *challenge, const struct installation *installation,
                        const struct game *game, struct problems *problems);

/* Whether the result is as good as the par: by its score, or else by its moves. */
bool par_is_met(struct par par, struct par result);

/* The strength that a level of `ai` stands for, or 0. */
int challenge_strength_of(const char *level);

/* What tells one ladder or one kind of puzzle from another: the plugin, the seats, and the options
   that are not the usual ones, apart from symbols. It belongs to the pool. */
const char *challenge_rules(struct pool *pool, const struct game *game);
uint64_t challenge_daily_seed(const struct game *game, struct day day);

/* Whether the plugin's daily is a deal for one seat, and not a puzzle. */
bool challenge_has_daily_deal(const struct plugin *plugin);

#endif
