/*
 * Which version of itself a player from -p is: a hash of the files that its command names, and of
 * its plugin unless that came with gridgames.
 *
 * A command may also name files that the bot writes. Nothing tells those from its input, but that
 * they change while it runs. So they are watched, and one that changes is noted in a file beside
 * the record file, with the hash that it had before. That hash then stands for it in later runs.
 */
#ifndef ARENA_BOT_FILES_H
#define ARENA_BOT_FILES_H

#include "arena/schedule.h"
#include "records/record_file.h"

struct bot_files {
    struct pool pool;
    const char *notes_path; /* NULL unless files are watched */
    struct watched_file *watched;
    size_t count, capacity;
    double looked_at;
};

/* Sets the schedule's `files`. */
void bot_files_open(struct bot_files *files, struct schedule *schedule,
                    const struct record_file *record_file);

/* Call it many times a second while the bots run. */
void bot_files_watch(struct bot_files *files, struct problems *problems);

/* Takes a last look, once the bots have ended. */
void bot_files_finish(struct bot_files *files, struct problems *problems);

void bot_files_free(struct bot_files *files);

#endif
