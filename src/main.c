/* Starts up, and hands over to a command. */
#include "base/i18n.h"
#include "base/signals.h"
#include "base/spelling.h"
#include "commands/commands.h"
#include "commands/help.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "table/table.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* A first word that is no command should be a game, but it may be a misspelling of either. */
static bool check_first_word(const struct installation *installation, const char *word,
                             struct problems *problems)
{
    if (lookup_knows(installation, SECTION_GAME, word))
        return true;
    if (text_same(word, "help"))
        return add_error(problems, _("there is no command \"help\"; write: gridgames --help"));
    struct spelling spelling = {.written = word};
    lookup_offer_names(installation, SECTION_GAME, &spelling);
    for (const struct command *command = command_table; command->name; command++)
        spelling_offer(&spelling, command->name);
    char *advice = spelling_advice(&spelling);
    lookup_warn_of_broken(installation, problems);
    add_error(problems, _("unknown game or command \"%s\"; %s"), word, advice);
    free(advice);
    return false;
}

static bool check_usage(const struct command *command, const struct arguments *arguments,
                        struct problems *problems)
{
    int count = arguments->operands.count;
    if (count < command->min_operands)
        return add_error(problems, _("something is missing; write: gridgames %s %s"), command->name,
                         command->operands);
    if (count > command->max_operands)
        return add_error(problems, _("\"%s\" is one word too many; write: gridgames %s %s"),
                         arguments->operands.items[command->max_operands], command->name,
                         command->operands);
    return arguments_check(arguments, COMMON_FLAGS | command->flags, command->name, problems);
}

/* Takes the command's name off the operands, if it is there. NULL with an error. */
static const struct command *pick_command(const struct installation *installation,
                                          struct arguments *arguments, struct problems *problems)
{
    const char *word = arguments->operands.items[0];
    if (!word)
        return &menu_command;
    const struct command *command = command_named(word);
    if (!command)
        return check_first_word(installation, word, problems) ? command_named("play") : NULL;
    arguments->operands = arguments_after(arguments, 1);
    return command;
}

static enum status run_command(struct arguments *arguments, struct problems *problems)
{
    const char *color = arguments_value(arguments, FLAG_COLOR);
    struct overrides overrides = {
        .config_file = arguments_value(arguments, FLAG_CONFIG),
        .display = arguments_value(arguments, FLAG_PLAIN) ? "plain" : NULL,
        .color = color && !*color ? "always" : color,
        .plugin_dirs = arguments->values[FLAG_PLUGIN_DIR],
    };
    struct installation installation;
    const struct command *command = installation_load(&installation, &overrides, problems)
                                        ? pick_command(&installation, arguments, problems)
                                        : NULL;
    enum status status = STATUS_USAGE;
    if (command && check_usage(command, arguments, problems))
        status = command->run(&installation, arguments, problems);
    print_problems(problems);
    installation_free(&installation);
    return status;
}

/* It reads no configuration, so a first word that is no command is taken for a game. */
static void print_help(const char *first_word)
{
    const struct command *command = first_word ? command_named(first_word) : NULL;
    if (first_word)
        help_print_command(command ? command : command_named("play"), stdout);
    else
        help_print_overview(stdout);
}

static enum status run(struct arguments *arguments, struct problems *problems)
{
    if (arguments_value(arguments, FLAG_HELP)) {
        print_help(arguments->operands.items[0]);
        return STATUS_DONE;
    }
    if (arguments_value(arguments, FLAG_VERSION)) {
        output_printf(stdout, "%s\n", PACKAGE_STRING);
        return STATUS_DONE;
    }
    if (arguments->operands.count > 0 || (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)))
        return run_command(arguments, problems);
    help_print_overview(stderr);
    return STATUS_USAGE;
}

/* If one of them came closed, the next file that is opened would take its place and get its text.
   Opened the wrong way round, it still fails as it should. */
static void occupy_standard_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
    occupy_standard_descriptors();
    signals_start();
    i18n_start();
    services_lend_words(words_service());
    struct problems problems = {0};
    struct arguments arguments;
    enum status status = arguments_parse(&arguments, argc, argv, &problems)
                             ? run(&arguments, &problems)
                             : STATUS_USAGE;
    arguments_free(&arguments);
    if (!output_finish(&problems) && status == STATUS_DONE)
        status = STATUS_FAILED;
    print_problems(&problems);
    signals_finish();
    return (int)status;
}
