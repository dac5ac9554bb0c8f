/*
 * Reads record files, and visits only the games that count.
 *
 * A game that is marked as set aside never counts. But the marks are not enough: shards may be of
 * different ages, and files of release 1.1 have none. So only the last contest in a file counts,
 * only the latest version of each player, and only the chosen try at each game (see seen_games.h).
 * All that is known only at the end, so files with contests are read twice.
 */
#ifndef STORE_CURRENT_GAMES_H
#define STORE_CURRENT_GAMES_H

#include "base/text.h"
#include "store/reader.h"
#include "store/seen_games.h"

/* The versions in which the players of contests have played. Start one zeroed. */
struct versions {
    struct pool pool;
    struct map latest;    /* by contest and name */
    struct map known;     /* every version of each */
    struct map revisions; /* the numbers that those have had */
};

void versions_free(struct versions *versions);

/* Notes the versions in a contest's record. */
void versions_add(struct versions *versions, const struct record *record);

/* The revision that a version has had, or else the next one. */
uint64_t versions_revision(const struct versions *versions, uint64_t contest, const char *name,
                           uint64_t id);

/* Start one as `{visit, context, seen}`. */
struct current_games {
    record_visitor *visit;
    void *context;
    struct seen_games *seen;      /* it is offered the contests' games; `visit` must add them */
    uint64_t outdated;            /* how many games were left out */
    uint64_t of_earlier_contests; /* how many were left out as part of an earlier contest */
    /* The rest is private. */
    struct versions versions;
    struct contest_file *files;
    size_t count, capacity;
};

/* Reads a file for the first time, and visits the games that belong to no contest. "-" is standard
   input. The path is borrowed. */
bool current_games_read(struct current_games *games, const char *path, struct problems *problems);

/* After the last file: the players of the contests that count, by name. They belong to `games`. */
struct strings current_games_entrants(struct current_games *games);

/* After the last file: visits the contests' games that count. */
bool current_games_finish(struct current_games *games, struct problems *problems);

void current_games_free(struct current_games *games);

#endif
