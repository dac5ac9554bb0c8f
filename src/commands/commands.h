/* The commands. Each gets the operands that follow its name. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/arguments.h"

enum status command_play(struct world *world, const struct arguments *arguments);
enum status command_menu(struct world *world, const struct arguments *arguments);
enum status command_resume(struct world *world, const struct arguments *arguments);
enum status command_match(struct world *world, const struct arguments *arguments);
enum status command_tournament(struct world *world, const struct arguments *arguments);
enum status command_replay(struct world *world, const struct arguments *arguments);
enum status command_report(struct world *world, const struct arguments *arguments);
enum status command_check(struct world *world, const struct arguments *arguments);
enum status command_list(struct world *world, const struct arguments *arguments);
enum status command_config(struct world *world, const struct arguments *arguments);

#endif
