/*
 * Reads the games of several files, without those of a contest's earlier versions. Which version is
 * the latest shows only at the end, so files with a contest's games are read twice.
 */
#ifndef RECORDS_CURRENT_GAMES_H
#define RECORDS_CURRENT_GAMES_H

#include "records/reader.h"
#include "records/versions.h"

/* Start one as `{visit, context}`. */
struct current_games {
    record_visitor *visit;
    void *context;
    struct versions versions;
    uint64_t outdated; /* how many games were left out */
    /* The rest is private. */
    struct contest_file *files;
    size_t count, capacity;
};

/* Visits those games of a file that are of no contest. "-" is standard input. The path is borrowed.
 */
bool current_games_read(struct current_games *games, const char *path, struct problems *problems);

/* After the last file: visits the contests' games that count. */
bool current_games_finish(struct current_games *games, struct problems *problems);

void current_games_free(struct current_games *games);

#endif
