/* Which games of which runs have been seen. It takes about six bytes for each. */
#ifndef STORE_SEEN_GAMES_H
#define STORE_SEEN_GAMES_H

#include "base/map.h"
#include "session/record.h"

/* Start one zeroed. */
struct seen_games {
    struct map pages;     /* the fingerprints of games with neighbouring numbers */
    struct map runs;      /* a summary of each */
    struct map conflicts; /* further games that have the run and the number of one in the pages */
    uint64_t repeats;
};

/* It is left empty. */
void seen_games_free(struct seen_games *seen);

/* A contest's game may have been played several times, and only one try counts. Offer every try
   before any game is added. The last try is chosen, except that a provisional one never replaces a
   final one. */
void seen_games_offer(struct seen_games *seen, const struct record *record);

/* Whether the chosen try at the game is a provisional one. */
bool seen_games_is_provisional(const struct seen_games *seen, uint64_t run, uint64_t number);

/* Whether it is the chosen try, or a copy of that. */
bool seen_games_is_chosen(const struct seen_games *seen, const struct record *record);

/* Whether it is the chosen try, and no copy of it has been claimed yet. It is then claimed, until
   seen_games_forget_claims(). */
bool seen_games_claim(struct seen_games *seen, const struct record *record);
void seen_games_forget_claims(struct seen_games *seen);

/* False if the game was there already. Another game with its run and number is warned of. */
bool seen_games_add(struct seen_games *seen, const struct record *record,
                    struct problems *problems);

/* Whether it has been added. */
bool seen_games_has(const struct seen_games *seen, uint64_t run, uint64_t number);

/* Whether a run lacks games below its highest number. */
bool seen_games_has_gaps(const struct seen_games *seen);

void seen_games_warn_of_gaps(const struct seen_games *seen, struct problems *problems);

/* Says how many games came twice, and how many shared a number with another. */
void seen_games_warn_of_doubles(const struct seen_games *seen, struct problems *problems);

#endif
