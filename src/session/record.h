/* One recorded game, in format 1. */
#ifndef SESSION_RECORD_H
#define SESSION_RECORD_H

#include "base/problems.h"
#include "referee/result.h"

#include <jansson.h>

enum { RECORD_FORMAT = 1, MAX_RECORD_LINE = 1 << 20, MAX_PLAYERS_A_RUN = 256 };
#define MAX_GAME_NUMBER (UINT64_C(1) << 53)

/* Which version of a player took part in a contest's game. */
struct version {
    uint64_t id;
    uint64_t revision; /* counts its versions in a file, from 1 */
};

/* The field "contest". Each pairing of a contest has a run id and a seed of its own, and this ties
   them together. */
struct contest_note {
    bool is_there;
    uint64_t id, seed;
    struct version versions[GG_MAX_SEATS];
    bool is_reference[GG_MAX_SEATS];
    const char *ids[GG_MAX_SEATS]; /* from the course site; borrowed, or NULL */
};

/* It borrows from the JSON that it was decoded from. */
struct record {
    struct origin origin;
    json_t *json; /* all of it */
    const char *game;
    json_t *options; /* an object of strings */
    int seats;
    const char *players[GG_MAX_SEATS];
    uint64_t run, seed, number;
    int first;
    json_t *moves;
    size_t opening; /* how many of them were given */
    uint64_t set;   /* its "deal", or 0 */
    int moves_made[GG_MAX_SEATS];
    struct result result;
    const char *detail; /* of a forfeit, or "" */
    const char *errors; /* the standard error that goes with it, or NULL */
    uint64_t sandbox;   /* a hash of what the sandbox showed at that forfeit, or 0 */
    struct contest_note contest;
    bool has_files;
    uint64_t files[GG_MAX_SEATS];   /* a hash of those that each seat's program was made of, or 0 */
    uint64_t learned[GG_MAX_SEATS]; /* the hash of each seat's learned file, or 0 */
    json_t *terms;                  /* an object of strings, in a run's first game; or NULL */
    bool is_practice;               /* it went on from a game that was over, whose result stands */
    unsigned helped; /* a bit for each seat that had a move suggested or taken back */
    bool is_aside;   /* it is marked as a game that no longer counts */
};

/* Whether the game is provisional: a contest's game that was forfeited because a bot did not start,
   or hangs. The next run plays it again. */
bool record_is_provisional(const struct record *record);

struct recorded_fault {
    const char *detail, *errors; /* both NULL if the record does not say why the seat forfeited */
};

struct recorded_fault record_fault(const struct record *record, int seat);

/* The seed of the whole run or contest, as in --seed. */
static inline uint64_t record_given_seed(const struct record *record)
{
    return record->contest.is_there ? record->contest.seed : record->seed;
}

/* The value of the field "contest". */
json_t *record_encode_contest(const struct contest_note *note, int seats);

/* The value of the field "fault". Only the first line of `detail` goes into it. */
json_t *record_encode_fault(int seat, int answer, const char *detail);

/* The detail of its forfeit, and why a move was illegal. The caller frees it. */
char *record_whole_detail(const struct record *record);

/* The value of "files" or "learned". NULL if no seat has any, unless `even_if_none`. */
json_t *record_encode_files(const uint64_t *files, int seats, bool even_if_none);

/* Reads a record out of JSON, and checks it as far as that is possible without its game. An error
   is put at `origin`. */
bool record_decode(struct record *record, json_t *json, struct origin origin,
                   struct problems *problems);

struct recorded_move {
    int seat;
    const char *name, *outcome; /* "" for no outcome */
};

/* How many moves it has. */
size_t record_length(const struct record *record);
struct recorded_move record_move(const struct record *record, size_t index);

/* What the player said of this move under --details, without the word "info"; or NULL. */
const char *record_note(const struct record *record, size_t index);

/* A hash of who played and what happened, however the record is laid out. */
uint64_t record_fingerprint(const struct record *record);

#endif
