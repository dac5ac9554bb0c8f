/* Totals over games. They are whole numbers, so the order of the games does not matter. */
#ifndef REPORTS_STATS_TALLY_H
#define REPORTS_STATS_TALLY_H

#include "base/map.h"
#include "reports/stats/forfeits.h"
#include "session/record.h"

#include <stdbool.h>

enum { PAIR_RESULTS = 5 };

/* A pair is two games that two players play on one deal, with their roles swapped. */
struct pairs {
    bool are_played;
    uint64_t by_half_points[PAIR_RESULTS]; /* pairs, by the first player's half points */
    struct map halves;                     /* games whose other half is still to come */
};

/* What the two games of a pair have in common. It is never 0. */
uint64_t pairs_key(uint64_t run, uint64_t set);

/* Adds one game of a pair, given the first player's seat and half points. */
void pairs_add(struct pairs *pairs, uint64_t key, int seat, int half_points);

uint64_t pairs_count(const struct pairs *pairs);
void pairs_free(struct pairs *pairs);

/*
 * The variety of a run is how many of its first games differ, in who sat where, who opened or the
 * moves. The outcomes of moves count only in solitaire, where chance is the opponent. Elsewhere
 * they would make a game look new though the same moves decided it. Provisional games were never
 * played, and are left out.
 */
enum { VARIETY_GAMES = 10000 }; /* only games with numbers up to this are looked at */

struct variety {
    size_t games, distinct;
    uint64_t *hashes; /* a table of their own, which costs the quickest games less than a map */
};

/* To hash a game, call the first for each move, and then the second with the players by seat. */
uint64_t variety_hash_move(uint64_t hash, int seats, const char *name, const char *outcome);
uint64_t variety_hash_game(uint64_t hash, const uint8_t players[GG_MAX_SEATS], int first);

/* A hash of 0 stands for no game. */
void variety_add(struct variety *variety, uint64_t hash);

/* One player's totals. */
struct totals {
    char *name;
    char *id;          /* from a course site, or NULL */
    bool is_reference; /* others are measured against it, and it has no rank */
    uint64_t by_standing[STANDING_WIN + 1];
    uint64_t as_opener[STANDING_WIN + 1]; /* those of them in which it moved first */
    uint64_t forfeits;
    bool has_played; /* it has made a move of its own, or been in a game that nobody forfeited */
    struct forfeits reasons; /* tally_add() leaves these to its caller */
    /* Over games that ended by the rules: */
    uint64_t full_games, moves, moves_squared;
    int64_t points;        /* the game's own scores */
    double points_squared; /* exact below 2^53 */
};

static inline uint64_t totals_games(const struct totals *totals)
{
    const uint64_t *games = totals->by_standing;
    return games[STANDING_WIN] + games[STANDING_DRAW] + games[STANDING_LOSS];
}

/* One player's results against one other. */
struct score {
    uint64_t wins, draws, losses;
};

enum { PLACE_GAVE_UP = GG_MAX_SEATS + 1 };

/* Games in which the same players finished in the same order. */
struct finish {
    union {
        struct map_key key;
        struct {
            uint8_t players[GG_MAX_SEATS]; /* by seat */
            uint8_t places[GG_MAX_SEATS];  /* from 1, and shared by equal scores; 0 for no seat */
        };
    };
    uint64_t games;
};

struct tally {
    uint64_t games;
    int fewest_points, most_points; /* of any seat in any game; at most 0, and at least 1 */
    int count, capacity;
    struct totals *players;
    uint64_t *wins, *draws; /* of the row's player against the column's */
    uint64_t *both_lost;    /* games that the two have both forfeited */
    uint64_t *first_moves;  /* by the row's player in games with the column's */
    struct map finishes;    /* of struct finish */
    struct pairs pairs;     /* while there are just two players */
    struct variety variety; /* tally_add() leaves this to its caller */
};

/* One finished game. */
struct game_summary {
    int seats;
    uint8_t players[GG_MAX_SEATS]; /* by seat: the index in the tally */
    int moves_made[GG_MAX_SEATS];
    struct result result;
    int first;       /* the seat that opened */
    uint64_t pair;   /* its pairs_key(), or 0 */
    unsigned movers; /* after a forfeit: a bit for each seat that has made a move of its own */
};

void tally_init(struct tally *tally, int capacity);
void tally_free(struct tally *tally);

/* The index of the player with this name, who is added if new; -1 if the tally is full. */
int tally_player(struct tally *tally, const char *name);

/* `id` is copied, and may be NULL. */
void tally_describe(struct tally *tally, int player, const char *id, bool is_reference);

/* Adds a game `times` times. With three or more seats, it also counts as a game between every
   two. */
void tally_add(struct tally *tally, const struct game_summary *game, uint64_t times);

/* Adds the record's players, its variety and a forfeit's reason, but not its result. False, with an
 * error, if it has one player too many. */
bool tally_summarize(struct tally *tally, const struct record *record, struct game_summary *game,
                     struct problems *problems);

/* Call it after the last game. A player that has forfeited, and has never made a move, has won only
   those games in which its opponent failed first. They become forfeits of its own too. */
void tally_close(struct tally *tally);

struct score tally_score(const struct tally *tally, int player, int opponent);

/* The same without the games that both have forfeited, which do not tell who is stronger. */
struct score tally_contested(const struct tally *tally, int player, int opponent);

/* In how many of the games between these two the player moved first. */
uint64_t tally_first_moves(const struct tally *tally, int player, int opponent);

#endif
