/* How a game ended, and what that means for each seat. */
#ifndef REFEREE_RESULT_H
#define REFEREE_RESULT_H

#include "gridgames.h"

enum end { END_UNFINISHED, END_RULES, END_RESIGN, END_FORFEIT };

struct result {
    enum end end;
    int scores[GG_MAX_SEATS];
    /* After END_RESIGN and END_FORFEIT: who gave up first, and its enum gg_answer. */
    int quitter, answer;
};

enum standing { STANDING_LOSS, STANDING_DRAW, STANDING_WIN };

/* The seat loses, and the others share first place. */
struct result result_of_giving_up(int seats, int seat, int answer);

/* Whether the seat resigned or forfeited. Several may have, if they could not start. */
static inline bool result_gave_up(const struct result *result, int seat)
{
    return result->end >= END_RESIGN && result->scores[seat] == 0;
}

/* How the detail of a forfeit begins if a program could not be started. */
#define NO_START "did not start"

/* The detail of a forfeit in a game that a contest did not play, since a bot hangs. */
enum { HANGING_GAMES = 3 };
#define NOT_PLAYED                                                                                 \
    "not played, since it ran out of time on its first move in each of the first 3 games"

bool result_is_no_start(const struct result *result, const char *detail);

/* Whether it is either of those. A contest tries such a game again in its next run. */
bool result_is_provisional(const struct result *result, const char *detail);

/* The sole best score wins, a shared best draws, and the rest lose. */
enum standing result_standing(const struct result *result, int seats, int seat);

/* The seat that won, or GG_NOBODY. */
int result_winner(const struct result *result, int seats);

/* How records spell it. */
const char *end_word(enum end end);

/* "timeout", "illegal", "crash" or "protocol"; NULL if the answer is no forfeit. */
const char *forfeit_word(int answer);

#endif
