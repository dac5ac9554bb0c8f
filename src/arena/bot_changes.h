/*
 * Notices when a bot is changed during a run, so that no game counts for a version that did not
 * play it. A worker looks at the files of a game's bots before and after that game. Once they
 * differ, its records say that the bot's files are unknown, and a run that goes on plays those
 * games again.
 *
 * Outside a sandbox a bot may write data, so there only its programs are watched in this way.
 * For the data of a bot from -p, see data_edits.h.
 */
#ifndef ARENA_BOT_CHANGES_H
#define ARENA_BOT_CHANGES_H

#include "arena/schedule.h"

struct bot_changes;

/* Notes how the files of the run's bots are now, and sets each entrant's entry in `schedule->files`
   to a hash of the shares that it uses. `outputs` are files that bots are known to write. A worker
   gets its own copy through fork(). */
struct bot_changes *bot_changes_open(struct schedule *schedule, struct strings outputs);
void bot_changes_close(struct bot_changes *changes);

/* For a worker: from here on, each fork() is taken for a start of the bot of `*running`. */
void bot_changes_watch_starts(struct bot_changes *changes, const struct player *const *running);

/* For a worker, before a game and when it has ended: sets `schedule->files` to FILES_UNKNOWN for
   each of these players that has changed. */
void bot_changes_look(struct bot_changes *changes, const struct deal *deal, bool has_ended);

/* After the games: whether a worker has seen this player change, or it is an entrant that is no
   longer as it was. */
bool bot_changes_found(struct bot_changes *changes, int player);

/* After the games: a data file of this player's that was written meanwhile, or NULL. */
const char *bot_changes_written_data(const struct bot_changes *changes, int player);

#endif
