/* What --help prints. */
#ifndef COMMANDS_HELP_H
#define COMMANDS_HELP_H

#include "commands/commands.h"

/* The commands, and the flags that all of them take. */
void help_print_overview(FILE *stream);

void help_print_command(const struct command *command, FILE *stream);

#endif
