/* Starts up, and hands over to a command. */
#include "base/i18n.h"
#include "base/signals.h"
#include "base/spelling.h"
#include "commands/commands.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "table/table.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ANY_COMMAND                                                                                \
    (FLAG_BIT(FLAG_CONFIG) | FLAG_BIT(FLAG_PLUGIN_DIR) | FLAG_BIT(FLAG_PLAIN) |                    \
     FLAG_BIT(FLAG_COLOR))
#define ANY_GAME                                                                                   \
    (FLAG_BIT(FLAG_PLAYER) | FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_RECORD) |                         \
     FLAG_BIT(FLAG_TIMEOUT) | FLAG_BIT(FLAG_LOG))
#define ANY_HOSTING                                                                                \
    (FLAG_BIT(FLAG_LISTEN) | FLAG_BIT(FLAG_CERT) | FLAG_BIT(FLAG_KEY) | FLAG_BIT(FLAG_URL))
#define ANY_BOTS                                                                                   \
    (FLAG_BIT(FLAG_ENTRANTS) | FLAG_BIT(FLAG_COMMAND) | FLAG_BIT(FLAG_SANDBOX) |                   \
     FLAG_BIT(FLAG_SHARE) | FLAG_BIT(FLAG_MEMORY))
#define ANY_RUN                                                                                    \
    (ANY_GAME | ANY_BOTS | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_JOBS) | FLAG_BIT(FLAG_JSON) |      \
     FLAG_BIT(FLAG_SPRT) | FLAG_BIT(FLAG_SHARD) | FLAG_BIT(FLAG_RESUME) | FLAG_BIT(FLAG_FROM) |    \
     FLAG_BIT(FLAG_PAIRED) | FLAG_BIT(FLAG_OPENINGS) | FLAG_BIT(FLAG_CLOCK) |                      \
     FLAG_BIT(FLAG_DETAILS) | FLAG_BIT(FLAG_NUMBER) | FLAG_BIT(FLAG_NAME))

static const struct command {
    const char *name;
    command_function *run;
    int min_operands, max_operands;
    uint64_t flags;
    const char *operands, *help;
} commands[] = {
    {"play", command_play, 1, INT_MAX, ANY_GAME | FLAG_BIT(FLAG_FROM), "GAME [KEY=VALUE]...",
     N_("play; the word \"play\" may be left out")},
    {"host", command_host, 1, INT_MAX,
     ANY_GAME | FLAG_BIT(FLAG_FROM) | ANY_HOSTING | FLAG_BIT(FLAG_WEB), "GAME [KEY=VALUE]...",
     N_("invite friends, at terminals or in browsers")},
    {"join", command_join, 0, INT_MAX, FLAG_BIT(FLAG_NAME) | FLAG_BIT(FLAG_RECORD), "[INVITATION]",
     N_("take a seat in a hosted game")},
    {"resume", command_resume, 0, 1,
     FLAG_BIT(FLAG_RECORD) | FLAG_BIT(FLAG_LOG) | ANY_HOSTING | FLAG_BIT(FLAG_WEB), "[FILE]",
     N_("go on with an unfinished game")},
    {"puzzle", command_puzzle, 1, INT_MAX,
     FLAG_BIT(FLAG_MOVES) | FLAG_BIT(FLAG_DAILY) | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_JSON) |
         FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_NAME),
     "GAME [KEY=VALUE]...", N_("find the forced win")},
    {"match", command_match, 1, INT_MAX, ANY_RUN, "GAME [KEY=VALUE]...",
     N_("many games, no boards, statistics")},
    {"tournament", command_tournament, 1, INT_MAX,
     ANY_RUN | FLAG_BIT(FLAG_GAUNTLET) | FLAG_BIT(FLAG_AGAINST), "GAME [KEY=VALUE]...",
     N_("all against all, or a gauntlet")},
    {"analyze", command_analyze, 1, INT_MAX,
     (ANY_GAME & ~FLAG_BIT(FLAG_RECORD)) | FLAG_BIT(FLAG_FROM) | FLAG_BIT(FLAG_JSON) |
         FLAG_BIT(FLAG_TOP) | FLAG_BIT(FLAG_NO_SEARCH),
     "GAME [KEY=VALUE]...", N_("positions in, moves and values out")},
    {"train", command_train, 1, INT_MAX,
     FLAG_BIT(FLAG_MINUTES) | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_JOBS) | FLAG_BIT(FLAG_SEED) |
         FLAG_BIT(FLAG_OUTPUT) | FLAG_BIT(FLAG_SIZE) | FLAG_BIT(FLAG_JSON),
     "GAME [KEY=VALUE]...", N_("the computer learns a game")},
    {"replay", command_replay, 0, INT_MAX,
     FLAG_BIT(FLAG_CHECK) | FLAG_BIT(FLAG_NUMBER) | FLAG_BIT(FLAG_PLAYER) | FLAG_BIT(FLAG_REVIEW),
     "[FILE]...", N_("show or check recorded games, or show your last")},
    {"report", command_report, 1, INT_MAX,
     FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_CSV) | FLAG_BIT(FLAG_HTML), "FILE...",
     N_("standings from records")},
    {"stats", command_stats, 0, 1, FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_NAME), "[GAME]",
     N_("your own results")},
    {"list", command_list, 0, 1, FLAG_BIT(FLAG_JSON), "[NAME]",
     N_("games and players, or the options of one")},
    {"check", command_check, 1, INT_MAX,
     (ANY_GAME & ~FLAG_BIT(FLAG_RECORD)) | ANY_BOTS | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_HAND_IN),
     "GAME [KEY=VALUE]...", N_("test a game plugin, or with -p a player")},
    {"config", command_config, 0, 0, 0, "", N_("the settings, and where each came from")},
};

static const struct command menu = {PACKAGE, command_menu, 0, 0,
                                    FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_RECORD) | ANY_HOSTING};

static enum status show_help(FILE *stream)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s\n\n%s\n", _("Usage: gridgames COMMAND [OPTION]..."), _("Commands:"));
    for (const struct command *command = commands; command < commands + COUNT(commands); command++)
        buffer_printf(&text, "  %s %s\t%s\n", command->name, command->operands, _(command->help));
    buffer_printf(&text, "\n%s\n", _("Options:"));
    arguments_describe(&text);
    buffer_printf(
        &text, "\n%s\n",
        _("On a terminal, gridgames alone opens a menu. \"man gridgames\" has the rest."));
    output_columns(stream, text.data, "");
    buffer_free(&text);
    return stream == stdout ? STATUS_DONE : STATUS_USAGE;
}

static const struct command *find_command(const char *name)
{
    for (size_t i = 0; i < COUNT(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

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
    for (size_t i = 0; i < COUNT(commands); i++)
        spelling_offer(&spelling, commands[i].name);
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
    return arguments_check(arguments, ANY_COMMAND | command->flags, command->name, problems);
}

/* Takes the command's name off the operands, if it is there. NULL with an error. */
static const struct command *pick_command(const struct installation *installation,
                                          struct arguments *arguments, struct problems *problems)
{
    const char *word = arguments->operands.items[0];
    if (!word)
        return &menu;
    const struct command *command = find_command(word);
    if (!command)
        return check_first_word(installation, word, problems) ? find_command("play") : NULL;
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

static enum status run(struct arguments *arguments, struct problems *problems)
{
    if (arguments_value(arguments, FLAG_HELP))
        return show_help(stdout);
    if (arguments_value(arguments, FLAG_VERSION)) {
        output_printf(stdout, "%s\n", PACKAGE_STRING);
        return STATUS_DONE;
    }
    bool on_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    return arguments->operands.count > 0 || on_terminal ? run_command(arguments, problems)
                                                        : show_help(stderr);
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
