/* The commands. Each gets the operands that follow its name. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/arguments.h"

typedef enum status command_function(const struct installation *installation,
                                     const struct arguments *arguments, struct problems *problems);

/* Every command takes these flags. */
#define COMMON_FLAGS                                                                               \
    (FLAG_BIT(FLAG_CONFIG) | FLAG_BIT(FLAG_PLUGIN_DIR) | FLAG_BIT(FLAG_PLAIN) |                    \
     FLAG_BIT(FLAG_COLOR) | FLAG_BIT(FLAG_HELP) | FLAG_BIT(FLAG_VERSION))

struct command {
    const char *name;
    command_function *run;
    const char *operands;
    int min_operands, max_operands;
    uint64_t flags; /* the FLAG_BITs of those that it takes besides */
    const char *summary, *example;
    const char *manuals;               /* the names of its man pages, between spaces */
    const char *flag_help[FLAG_COUNT]; /* where a flag's usual line would not fit this command */
};

/* They end with one that has no name. */
extern const struct command command_table[];

/* The home screen, which is what the program does without a command. */
extern const struct command menu_command;

/* NULL if there is none. */
const struct command *command_named(const char *name);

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
