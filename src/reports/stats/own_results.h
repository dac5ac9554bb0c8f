/* How each person has done in the games of the history, by game, rules and opponents. */
#ifndef REPORTS_STATS_OWN_RESULTS_H
#define REPORTS_STATS_OWN_RESULTS_H

#include "base/map.h"
#include "base/memory.h"
#include "store/history_note.h"

/* The win by the rules with the highest score, and then the fewest moves. */
struct best_game {
    char time[32]; /* "" if there is none */
    int score, moves;
};

struct own_result {
    struct map_key key; /* its high half is the same for one game and rules */
    const char *name, *plugin;
    json_t *options;
    int seats, seat; /* the person's, in the first of these games */
    struct identity *players;

    uint64_t games[STANDING_WIN + 1]; /* by enum standing */
    uint64_t streak, best_streak;     /* of wins */
    struct best_game best;
};

/* Start one zeroed. */
struct own_results {
    struct pool pool;
    struct map rows; /* of struct own_result, in the order of their first games */
};

/* Counts a finished game for each person in it. */
void own_results_add(struct own_results *results, const struct record *record,
                     const struct history_note *note);
void own_results_free(struct own_results *results);

#endif
