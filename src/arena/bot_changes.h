/*
 * Notices when a bot is changed during a run, so that no game counts for a version that did not
 * play it. Each worker looks at the files of a game's bots before and after that game.
 *
 * A bot from -p may be edited while it runs, so its files are looked at only when it has been
 * started. Outside a sandbox a bot may write data or build itself. So there its source code is
 * watched, and its other programs only if its command shows that it builds nothing.
 */
#ifndef ARENA_BOT_CHANGES_H
#define ARENA_BOT_CHANGES_H

#include "setup/lineup.h"

struct bot_changes;

/* Notes how the files of the line-up's bots are now. A worker gets its own copy through fork(). */
struct bot_changes *bot_changes_open(const struct plan *plan, const struct lineup *lineup);
void bot_changes_close(struct bot_changes *changes);

/* From here on, each fork() in this process is taken for a start of the bot of `*running`. */
void bot_changes_watch_starts(struct bot_changes *changes, const struct player *const *running);

/* Whether the player with this index may by now be playing with other files. */
bool bot_changes_found(struct bot_changes *changes, int player);

#endif
