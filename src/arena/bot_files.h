/*
 * Notices when a bot that was given with -p has changed, so that its old games stop counting. Its
 * version is a hash of the files that its command names, and of its plugin unless that came with
 * gridgames.
 *
 * A command may also name files that the bot writes, and those must not count. Nothing shows
 * whether the bot or its author has changed a file. So when a data file is new or has changed, the
 * bot plays trial games before the run, and a file that changes in each of them, and only then, is
 * taken for its output. An output keeps the hash that it had before. RECORD.bot-files, beside the
 * record file, remembers the hashes and the outputs.
 */
#ifndef ARENA_BOT_FILES_H
#define ARENA_BOT_FILES_H

#include "arena/work.h"
#include "store/record_file.h"

/* Hashes each player's files into `work->schedule->files`. It may play trial games, but for a new
   record file only if the run `resumes`. Returns the paths of the bots' known outputs, which belong
   to the pool. */
struct strings bot_files_hash(const struct work *work, const struct record_file *record_file,
                              bool resumes, struct pool *pool, struct problems *problems);

/* After the games: notes which data files have changed meanwhile, and how the bots have left the
   programs that they build. The next run then knows what their authors have changed. */
void bot_files_finish(const struct work *work, const struct record_file *record_file,
                      struct problems *problems);

#endif
