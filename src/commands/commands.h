/* The commands. Each gets the operands that follow its name. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/arguments.h"

enum status command_play(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems);
enum status command_menu(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems);
enum status command_resume(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems);
enum status command_match(const struct installation *installation,
                          const struct arguments *arguments, struct problems *problems);
enum status command_tournament(const struct installation *installation,
                               const struct arguments *arguments, struct problems *problems);
enum status command_replay(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems);
enum status command_report(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems);
enum status command_check(const struct installation *installation,
                          const struct arguments *arguments, struct problems *problems);
enum status command_list(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems);
enum status command_config(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems);

#endif
