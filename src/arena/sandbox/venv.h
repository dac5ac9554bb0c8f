/*
 * A virtual environment of Python holds the path at which it was made, and that is never where a
 * sandbox has it. So the sandbox shows the files that hold the path with the right one.
 */
#ifndef ARENA_SANDBOX_VENV_H
#define ARENA_SANDBOX_VENV_H

#include "arena/sandbox/view.h"

/* For each one in the bot's own folder. A file that cannot be mended stays as it is. */
void venvs_move(struct view *view, struct bot_folder own);

#endif
