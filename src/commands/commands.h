/* The commands. Each gets the operands that follow its name. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/arguments.h"

enum status command_play(struct installation *installation, const struct arguments *arguments,
                         struct problems *problems);
enum status command_menu(struct installation *installation, const struct arguments *arguments,
                         struct problems *problems);
enum status command_resume(struct installation *installation, const struct arguments *arguments,
                           struct problems *problems);
enum status command_match(struct installation *installation, const struct arguments *arguments,
                          struct problems *problems);
enum status command_tournament(struct installation *installation, const struct arguments *arguments,
                               struct problems *problems);
enum status command_replay(struct installation *installation, const struct arguments *arguments,
                           struct problems *problems);
enum status command_report(struct installation *installation, const struct arguments *arguments,
                           struct problems *problems);
enum status command_check(struct installation *installation, const struct arguments *arguments,
                          struct problems *problems);
enum status command_list(struct installation *installation, const struct arguments *arguments,
                         struct problems *problems);
enum status command_config(struct installation *installation, const struct arguments *arguments,
                           struct problems *problems);

#endif
