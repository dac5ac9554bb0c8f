/* The commands. Each gets the operands that follow its name. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/arguments.h"

typedef enum status command_function(const struct installation *installation,
                                     const struct arguments *arguments, struct problems *problems);

command_function command_play;
command_function command_host;
command_function command_join;
command_function command_menu;
command_function command_resume;
command_function command_match;
command_function command_tournament;
command_function command_analyze;
command_function command_train;
command_function command_puzzle;
command_function command_replay;
command_function command_report;
command_function command_stats;
command_function command_check;
command_function command_list;
command_function command_config;

#endif
