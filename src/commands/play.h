/* What `play`, `resume`, `join` and the menu share. */
#ifndef COMMANDS_PLAY_H
#define COMMANDS_PLAY_H

#include "base/lines.h"
#include "commands/commands.h"
#include "store/autosave.h"
#include "store/saved_game.h"

enum status play_request(const struct installation *installation, const struct arguments *arguments,
                         const struct request *request, struct problems *problems);

/* Goes on with a saved game. */
enum status resume_file(const struct installation *installation, const struct arguments *arguments,
                        const char *path, struct problems *problems);

/* Takes the seat that the text invites to. The name may be NULL. `keys` is standard input. */
enum status join_game(const struct installation *installation, const struct arguments *arguments,
                      const char *text, const char *name, struct lines *keys,
                      struct problems *problems);

/* `save` may be NULL. `autosave` is claimed only if the save came from it. */
enum status play_plan(const struct installation *installation, const struct arguments *arguments,
                      struct plan *plan, const struct saved_game *save, struct autosave *autosave,
                      struct problems *problems);

#endif
