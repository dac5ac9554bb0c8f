/*
 * Each person's ladders, puzzles and dailies: $XDG_STATE_HOME/gridgames/progress.json. It is small
 * however much has been played. A person is a name, or "" for whoever has given none. `rules` are
 * as challenge_rules() gives them.
 */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "base/problems.h"
#include "setup/challenge.h"

enum { FIRST_PUZZLE_MOVES = 2, LONGEST_NAME = 64 /* bytes */ };

enum daily_end { DAILY_OPEN, DAILY_SOLVED, DAILY_GIVEN_UP };

/* A person's first try at a day's puzzle or deal. */
struct daily {
    bool is_begun;
    enum daily_end end;
    int misses, hints;
    struct par result, par; /* of a deal; otherwise zeroes */
};

/* Days in a row on which a daily was solved without help. */
struct streak {
    int days, longest;
    bool has_today;
};

/* ---- Reading ---- */

struct progress {
    json_t *json;
};

/* It is empty if there is no file, or with a warning if that cannot be read. */
struct progress progress_read(struct problems *problems);
void progress_free(struct progress *progress);

/* A name becomes a player's label, so it cannot have the signs that end one. */
bool progress_allows_name(const char *name);

/* Texts are valid until the progress is freed. */
const char *progress_latest_person(const struct progress *progress);
/* Whether anybody has ever said who plays. */
bool progress_has_person(const struct progress *progress);
/* Those who have names. */
struct strings progress_people(const struct progress *progress, struct pool *pool);
/* The name of the game or preset whose ladder the person last played on, or NULL. */
const char *progress_latest_ladder(const struct progress *progress, const char *person);

/* How many strengths the person has beaten. */
int progress_ladder(const struct progress *progress, const char *person, const char *rules);
int progress_puzzles_solved(const struct progress *progress, const char *person, const char *rules);
/* How long the person's next puzzle should be. */
int progress_puzzle_moves(const struct progress *progress, const char *person, const char *rules);
struct daily progress_daily(const struct progress *progress, const char *person, const char *rules,
                            struct day day);
struct streak progress_streak(const struct progress *progress, const char *person,
                              struct day today);

/* ---- Changing it ---- */

enum deed_kind {
    DEED_NAME,   /* the name is to be remembered */
    DEED_PERSON, /* and is that of who plays now */
    DEED_LADDER, /* the ladder of `name` is the latest; with a `game`, that was won */
    DEED_PUZZLE,
    DEED_DAILY
};

/* Something that a person has done. It is a change and not a state, so that two programs can add
   theirs in any order. */
struct deed {
    enum deed_kind kind;
    const char *person, *rules;
    const char *name; /* of a game or a preset */
    const char *game; /* tells a game of a ladder from all others, so that it counts once */
    int strength;     /* of the computer in it */
    bool is_solved;   /* a puzzle */
    int step;         /* 1 if the next should be harder, and -1 if easier */
    int most_moves;   /* unless 0, no longer puzzle could be found */
    struct day day;
    struct daily daily; /* its misses and hints are added to those that are there */
};

/* Deeds that the file has not taken yet. Start one zeroed. */
struct deeds {
    struct pool pool;
    struct deed *items;
    size_t count, capacity;
};

/* Adds a copy. */
void deeds_add(struct deeds *deeds, struct deed deed);
/* Moves them into the file. If that fails they all stay, and it returns false with a warning. */
bool deeds_store(struct deeds *deeds, struct problems *problems);
/* What the file holds, with the deeds. */
struct progress deeds_foresee(const struct deeds *deeds);
void deeds_free(struct deeds *deeds);

/* Stores one deed, or else forgets it. */
bool progress_add(struct deed deed, struct problems *problems);

/* The name as it is kept, which is a known one if they differ only in case. NULL, with an error, if
   the text cannot be a name. It belongs to the pool. */
const char *progress_read_name(const struct progress *progress, struct pool *pool, const char *text,
                               struct problems *problems);

#endif
