/*
 * Reads the games of several files that count: all but those that are marked as set aside. A
 * contest marks its file whenever it runs, but shards may be of different ages, and files of
 * release 1.1 have no marks. So of a file's contests only the last counts, of a player's versions
 * the latest, and of the tries at a game the chosen one. That shows only at the end, so such files
 * are read twice.
 */
#ifndef STORE_CURRENT_GAMES_H
#define STORE_CURRENT_GAMES_H

#include "base/map.h"
#include "base/text.h"
#include "session/record.h"
#include "store/reader.h"
#include "store/seen_games.h"

/* Start one zeroed. */
struct versions {
    struct pool pool;
    struct map latest;    /* by contest and name */
    struct map known;     /* every version of each */
    struct map revisions; /* the numbers that those have had */
};

void versions_free(struct versions *versions);

/* These two are for a record with a contest's note. */
void versions_add(struct versions *versions, const struct record *record);

/* The revision that a version has had, or else the next one. */
uint64_t versions_revision(const struct versions *versions, uint64_t contest, const char *name,
                           uint64_t id);

/* Start one as `{visit, context, seen}`. */
struct current_games {
    record_visitor *visit;
    void *context;
    struct seen_games *seen;      /* is offered the contests' games, for the visitor to add them */
    uint64_t outdated;            /* how many games were left out */
    uint64_t of_earlier_contests; /* the same for those */
    /* The rest is private. */
    struct versions versions;
    struct contest_file *files;
    size_t count, capacity;
};

/* Visits those games of a file that are of no contest. "-" is standard input. The path is borrowed.
 */
bool current_games_read(struct current_games *games, const char *path, struct problems *problems);

/* After the last file: the players of the contests that count, by name. They belong to `games`. */
struct words current_games_entrants(struct current_games *games);

/* After the last file: visits the contests' games that count. */
bool current_games_finish(struct current_games *games, struct problems *problems);

void current_games_free(struct current_games *games);

#endif
