/* What `play`, `resume` and the menu share. */
#ifndef COMMANDS_PLAY_H
#define COMMANDS_PLAY_H

#include "commands/commands.h"
#include "sitting/autosave.h"
#include "sitting/save.h"

enum status play_request(struct world *world, const struct arguments *arguments,
                         const struct request *request);

/* Goes on with a saved sitting. */
enum status resume_file(struct world *world, const struct arguments *arguments, const char *path);

/* `save` may be NULL. `autosave` is claimed only if the save came from it. */
enum status play_plan(struct world *world, const struct arguments *arguments,
                      const struct plan *plan, const struct save *save, struct autosave *autosave);

#endif
