/* The positions that the games of a run start from. */
#ifndef REFEREE_OPENINGS_H
#define REFEREE_OPENINGS_H

#include "referee/deal.h"

struct referee;

/* Start one zeroed. With neither positions nor random moves, games start at the start. */
struct openings {
    struct buffer text; /* the positions, as the game names their moves; each ends in a NUL */
    size_t *starts;
    size_t count, capacity;
    int random_moves;
    uint64_t seed; /* that they come from */
    uint64_t hash; /* the same for any way of writing the same positions; 0 for none */
};

/* What positions are checked against. */
struct opening_terms {
    const struct game *game;
    uint64_t seed;
    int first; /* the seat that opens; less than 0 if any may */
};

/* Reads --from. This and the next function check every position before any game is played, and
   refuse one that is illegal or in which the game is over. */
bool openings_from_position(struct openings *openings, struct opening_terms terms,
                            const char *position, struct problems *problems);

/* Reads --openings, whose `source` is FILE, offsets:FILE or random:N. */
bool openings_from_source(struct openings *openings, struct opening_terms terms, const char *source,
                          struct problems *problems);

void openings_free(struct openings *openings);

static inline bool openings_are_set(const struct openings *openings)
{
    return openings->count > 0 || openings->random_moves > 0;
}

/* Writes opening number `index`, from 0, into an empty buffer; a list starts over at its end. It
   plays on the referee, which must be begun again afterwards. False if all the random moves that it
   tried ended the game. */
bool openings_pick(const struct openings *openings, struct referee *referee,
                   const struct deal *deal, uint64_t index, struct buffer *position);

#endif
