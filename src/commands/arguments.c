#include "commands/arguments.h"

#include "base/i18n.h"
#include "base/spelling.h"
#include "referee/deal.h"
#include "referee/position.h"
#include "setup/installation.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* getopt_long() gives an operand as 1, a short flag as its letter, and a long one as we say. */
enum { OPERAND = 1, FIRST_LONG_FLAG = 256 };

enum { MILLISECONDS_A_DAY = 86400000 };

static const struct flag_info {
    const char *name;
    char letter;
    int has_argument;
    const char *argument, *help;
} flags[FLAG_COUNT] = {
    [FLAG_PLAYER] = {"--player", 'p', required_argument, " PLAYER",
                     N_("take the next seat, as [LABEL=]NAME[:ARG]")},
    [FLAG_CONFIG] = {"--config", 'c', required_argument, " FILE",
                     N_("read FILE in place of your own configuration")},
    [FLAG_PLUGIN_DIR] = {"--plugin-dir", 0, required_argument, " DIR",
                         N_("look for plugins in DIR first")},
    [FLAG_SEED] = {"--seed", 0, required_argument, " N", N_("make all chance repeatable")},
    [FLAG_RECORD] = {"--record", 0, required_argument, " FILE",
                     N_("append a line of JSON for each game; - is stdout")},
    [FLAG_PLAIN] = {"--plain", 0, no_argument, "", N_("show the game line by line")},
    [FLAG_COLOR] = {"--color", 0, optional_argument, "[=WHEN]",
                    N_("use colour: auto, always or never")},
    [FLAG_GAMES] = {"--games", 'n', required_argument, " N", N_("games for each pairing (100)")},
    [FLAG_JOBS] = {"--jobs", 'j', required_argument, " N", N_("games played at once (1)")},
    [FLAG_TIMEOUT] = {"--timeout", 0, required_argument, " MS",
                      N_("a bot's time for a move (5000)")},
    [FLAG_SPRT] = {"--sprt", 0, required_argument, " ELO0,ELO1",
                   N_("stop a match once the test decides")},
    [FLAG_SHARD] = {"--shard", 0, required_argument, " I/N", N_("play only games I, I+N, I+2N...")},
    [FLAG_RESUME] = {"--resume", 0, no_argument, "",
                     N_("play only the games that the record lacks")},
    [FLAG_GAUNTLET] = {"--gauntlet", 0, no_argument, "",
                       N_("the first player meets all the others")},
    [FLAG_LOG] = {"--log", 0, required_argument, " FILE", N_("append all that bots hear and say")},
    [FLAG_FROM] = {"--from", 0, required_argument, " MOVES",
                   N_("start from the position after these moves")},
    [FLAG_PAIRED] = {"--paired", 0, no_argument, "",
                     N_("play each deal with the roles swapped too")},
    [FLAG_OPENINGS] = {"--openings", 0, required_argument, " SOURCE",
                       N_("--paired, from FILE, offsets:FILE or random:N")},
    [FLAG_CLOCK] = {"--clock", 0, required_argument, " S[+INC]",
                    N_("a bot's seconds for a whole game")},
    [FLAG_DETAILS] = {"--details", 0, no_argument, "", N_("record times, and what bots say")},
    [FLAG_ENTRANTS] = {"--entrants", 0, required_argument, " DIR|ZIP",
                       N_("every bot that was handed in plays")},
    [FLAG_AGAINST] = {"--against", 0, required_argument, " PLAYER",
                      N_("entrants meet only these players")},
    [FLAG_HAND_IN] = {"--hand-in", 0, required_argument, " FILE|DIR",
                      N_("check one bot as a contest would")},
    [FLAG_COMMAND] = {"--command", 0, required_argument, " COMMAND",
                      N_("how to start a hand-in that has no file \"run\"")},
    [FLAG_SANDBOX] = {"--sandbox", 0, optional_argument, "[=yes|no]",
                      N_("confine bots (yes with --entrants)")},
    [FLAG_SHARE] = {"--share", 0, required_argument, " DIR", N_("let the sandbox read DIR too")},
    [FLAG_MEMORY] = {"--memory", 0, required_argument, " MB",
                     N_("a bot's memory limit (512 in the sandbox)")},
    [FLAG_NUMBER] = {"--number", 0, required_argument, " N", N_("play only game N again")},
    [FLAG_REVIEW] = {"--review", 0, no_argument, "", N_("mark the mistakes in a replay")},
    [FLAG_LISTEN] = {"--listen", 0, required_argument, " ADDRESS",
                     N_("wait for guests at ADDRESS[:PORT]")},
    [FLAG_WEB] = {"--web", 0, no_argument, "", N_("let guests join from a browser too")},
    [FLAG_CERT] = {"--cert", 0, required_argument, " FILE",
                   N_("serve HTTPS with this certificate")},
    [FLAG_KEY] = {"--key", 0, required_argument, " FILE", N_("the certificate's private key")},
    [FLAG_URL] = {"--url", 0, required_argument, " URL",
                  N_("what the links start with, behind a proxy")},
    [FLAG_NAME] = {"--name", 0, required_argument, " NAME",
                   N_("with --number: the entrant who plays")},
    [FLAG_TOP] = {"--top", 0, required_argument, " N", N_("with --json: grade the best N moves")},
    [FLAG_NO_SEARCH] = {"--no-search", 0, no_argument, "",
                        N_("with --json: apply the rules, and no more")},
    [FLAG_MOVES] = {"--moves", 0, required_argument, " N", N_("puzzles that are won in N moves")},
    [FLAG_DAILY] = {"--daily", 0, optional_argument, "[=DATE]", N_("the puzzle of the day")},
    [FLAG_MINUTES] = {"--minutes", 0, required_argument, " M", N_("how long to train (5)")},
    [FLAG_OUTPUT] = {"--output", 0, required_argument, " FILE", N_("keep what is learned in FILE")},
    [FLAG_SIZE] = {"--size", 0, required_argument, " KB", N_("the learned file's size limit")},
    [FLAG_CHECK] = {"--check", 0, no_argument, "", N_("check records, and show no boards")},
    [FLAG_JSON] = {"--json", 0, no_argument, "", N_("print JSON for programs to read")},
    [FLAG_CSV] = {"--csv", 0, no_argument, "", N_("report in a table for spreadsheets")},
    [FLAG_HTML] = {"--html", 0, no_argument, "", N_("report in a web page, with games to watch")},
    [FLAG_HELP] = {"--help", 'h', no_argument, "", N_("show this help")},
    [FLAG_VERSION] = {"--version", 0, no_argument, "", N_("show the version")},
};

/* The flag that getopt_long() means by this code, or -1. */
static int flag_of(int code)
{
    for (int flag = 0; code != 0 && flag < FLAG_COUNT; flag++)
        if (code == flags[flag].letter || code == FIRST_LONG_FLAG + flag)
            return flag;
    return -1;
}

static bool refuse_unknown(struct pool *pool, const char *word, struct problems *problems)
{
    struct spelling spelling = {.written = pool_copy(pool, word, strcspn(word, "="))};
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        spelling_offer(&spelling, flags[flag].name);
    bool near = spelling.nearest != NULL;
    const char *advice = pool_keep(pool, spelling_advice(&spelling));
    return add_error(problems, _("unknown option \"%s\"; %s"), spelling.written,
                     near ? advice : _("see --help; a game's option is written KEY=VALUE"));
}

static bool refuse_no_value(int flag, const char *word, struct problems *problems)
{
    return add_error(problems, _("%s needs a value, as in %s%s"), word, word, flags[flag].argument);
}

static bool refuse(struct pool *pool, int code, const char *word, struct problems *problems)
{
    int flag = flag_of(optopt);
    if (flag < 0)
        return refuse_unknown(pool, word, problems);
    if (code == ':')
        return refuse_no_value(flag, word, problems);
    return add_error(problems, _("%s takes no value"), flags[flag].name);
}

/* An abbreviation could come to mean another flag in a later release, so none is accepted. */
static bool is_abbreviated(int code, const char *word)
{
    return code >= FIRST_LONG_FLAG && !text_after(word, flags[flag_of(code)].name);
}

/* An optional value must be joined to its flag; apart, it would be taken for an operand. */
static bool check_joined(struct pool *pool, const char *word, const char *next,
                         struct problems *problems)
{
    bool is_apart =
        next &&
        ((strcmp(word, flags[FLAG_COLOR].name) == 0 && installation_is_color_rule(pool, next)) ||
         (strcmp(word, flags[FLAG_DAILY].name) == 0 && day_read(&(struct day){0}, next)) ||
         (strcmp(word, flags[FLAG_SANDBOX].name) == 0 && text_to_switch(next) >= 0));
    return !is_apart || add_error(problems, _("join the value to its option: %s=%s"), word, next);
}

/* Whether the operands from here on are the words of an invitation. */
static bool is_joining(const struct arguments *arguments)
{
    return arguments->operands.count > 0 && strcmp(arguments->operands.items[0], "join") == 0;
}

/* If an invitation was wrapped in the middle of a code, the next word can start with a dash. No
   flag has a digit or a capital after its dash, so the two can be told apart. */
static bool is_rest_of_code(const struct arguments *arguments, const char *word)
{
    return is_joining(arguments) && arguments->operands.count > 1 && word && word[0] == '-' &&
           (text_is_digit(word[1]) || (word[1] >= 'A' && word[1] <= 'Z'));
}

/* Every user of the machine can read a command line, so an invitation is struck out of it. */
static void add_operand(struct arguments *arguments, char *word)
{
    bool is_secret = is_joining(arguments);
    arguments->operands.items[arguments->operands.count++] = pool_duplicate(&arguments->pool, word);
    if (!is_secret)
        return;
    memset(word, '*', strlen(word));
#if defined __FreeBSD__ || defined __DragonFly__
    setproctitle("join"); /* these kernels show a copy of their own */
#endif
}

static void add_value(struct arguments *arguments, int flag, const char *value)
{
    struct strings *values = &arguments->values[flag];
    values->items[values->count++] = value ? value : "";
}

static bool scan(struct arguments *arguments, int argc, char **argv, const char *letters,
                 const struct option *longs, struct problems *problems)
{
    opterr = 0;
    for (;;) {
        while (is_rest_of_code(arguments, argv[optind]))
            add_operand(arguments, argv[optind++]);
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, letters, longs, NULL);
        if (code == -1)
            break;
        if (code == '?' || code == ':')
            return refuse(&arguments->pool, code, word, problems);
        if (is_abbreviated(code, word))
            return refuse_unknown(&arguments->pool, word, problems);
        if (code != OPERAND && optarg && optarg == argv[optind - 1] &&
            strncmp(optarg, "--", 2) == 0)
            return refuse_no_value(flag_of(code), word, problems);
        if (!check_joined(&arguments->pool, word, argv[optind], problems))
            return false;
        if (code == OPERAND)
            add_operand(arguments, optarg);
        else
            add_value(arguments, flag_of(code), optarg);
    }
    while (optind < argc)
        add_operand(arguments, argv[optind++]);
    return true;
}

bool arguments_parse(struct arguments *arguments, int argc, char **argv, struct problems *problems)
{
    *arguments = (struct arguments){0};
    struct pool *pool = &arguments->pool;
    size_t most = 0; /* a word such as -hhh holds several flags */
    for (int i = 0; i < argc; i++)
        most += 1 + strlen(argv[i]);
    arguments->operands.items = pool_allocate(pool, most, sizeof(char *));
    struct option longs[FLAG_COUNT + 1] = {0};
    struct buffer letters = {0};
    buffer_add(&letters, "-:"); /* keep operands in place, and tell a missing value apart */
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        const struct flag_info *info = &flags[flag];
        longs[flag] =
            (struct option){info->name + 2, info->has_argument, NULL, FIRST_LONG_FLAG + flag};
        if (info->letter)
            buffer_printf(&letters, "%c%s", info->letter, info->has_argument ? ":" : "");
        arguments->values[flag].items = pool_allocate(pool, most, sizeof(char *));
    }
    return scan(arguments, argc, argv, pool_keep(pool, buffer_release(&letters)), longs, problems);
}

void arguments_free(struct arguments *arguments)
{
    pool_free(&arguments->pool);
}

const char *arguments_value(const struct arguments *arguments, enum flag flag)
{
    const struct strings *values = &arguments->values[flag];
    return values->count > 0 ? values->items[values->count - 1] : NULL;
}

const char *arguments_flag_name(enum flag flag)
{
    return flags[flag].name;
}

bool arguments_number(const struct arguments *arguments, enum flag flag, uint64_t min, uint64_t max,
                      uint64_t *number, struct problems *problems)
{
    const char *text = arguments_value(arguments, flag);
    return !text || (text_to_number(text, max, number) && *number >= min) ||
           add_error(problems, _("%s cannot be \"%s\"; it takes a number from %ju to %ju"),
                     flags[flag].name, text, (uintmax_t)min, (uintmax_t)max);
}

bool arguments_seed(const struct arguments *arguments, uint64_t *seed, struct problems *problems)
{
    if (!arguments_value(arguments, FLAG_SEED))
        return seed_from_system(seed, problems);
    return arguments_number(arguments, FLAG_SEED, 0, UINT64_MAX, seed, problems);
}

standings_printer *arguments_standings_printer(const struct arguments *arguments)
{
    if (arguments_value(arguments, FLAG_CSV))
        return standings_print_csv;
    return arguments_value(arguments, FLAG_JSON) ? standings_print_json : standings_print_text;
}

/* Reads seconds, such as 0.5, from the start of the text. Returns what follows, or NULL. */
static const char *scan_seconds(const char *text, int *milliseconds)
{
    char *end;
    double value = round(1000 * strtod(text, &end));
    if (end == text || end > text + strspn(text, DIGITS ".") || value > MILLISECONDS_A_DAY)
        return NULL;
    *milliseconds = (int)value;
    return end;
}

static bool read_clock(const char *text, struct gg_clock *clock, struct problems *problems)
{
    const char *rest = scan_seconds(text, &clock->start);
    if (rest && *rest == '+')
        rest = scan_seconds(rest + 1, &clock->increment);
    return (rest && !*rest && clock->start > 0) ||
           add_error(
               problems,
               _("--clock cannot be \"%s\"; it takes seconds, from 0.001 to 86400, as in 60 or 10+0.1"),
               text);
}

bool arguments_request(const struct arguments *arguments, enum plan_kind kind,
                       struct request *request, struct problems *problems)
{
    const char *clock = arguments_value(arguments, FLAG_CLOCK);
    uint64_t timeout = 0;
    *request = (struct request){kind,
                                arguments->operands.items[0],
                                arguments_after(arguments, 1),
                                arguments->values[FLAG_PLAYER],
                                arguments->values[FLAG_AGAINST],
                                .timeout = arguments_value(arguments, FLAG_TIMEOUT),
                                .from = arguments_value(arguments, FLAG_FROM),
                                .paired = arguments_value(arguments, FLAG_PAIRED) ||
                                          arguments_value(arguments, FLAG_OPENINGS)};
    if (request->from && strlen(request->from) > MAX_POSITION)
        return add_error(problems, _("--from is too long; the limit is %d bytes"), MAX_POSITION);
    if (!arguments_number(arguments, FLAG_TIMEOUT, 1, MILLISECONDS_A_DAY, &timeout, problems))
        return false;
    request->clock.most = (int)timeout;
    return !clock || read_clock(clock, &request->clock, problems);
}

static bool check_one_format(const struct arguments *arguments, struct problems *problems)
{
    for (int one = FLAG_JSON; one <= FLAG_HTML; one++)
        for (int other = one + 1; other <= FLAG_HTML; other++)
            if (arguments->values[one].count > 0 && arguments->values[other].count > 0)
                return add_error(problems, _("%s cannot go with %s"), flags[one].name,
                                 flags[other].name);
    return true;
}

bool arguments_check(const struct arguments *arguments, uint64_t allowed, const char *command,
                     struct problems *problems)
{
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments->values[flag].count > 0 && !(allowed & FLAG_BIT(flag)))
            return add_error(problems, _("%s does not apply to \"%s\"; see --help"),
                             flags[flag].name, command);
    return check_one_format(arguments, problems);
}

struct strings arguments_after(const struct arguments *arguments, int count)
{
    return (struct strings){arguments->operands.count - count, arguments->operands.items + count};
}

void arguments_describe(struct buffer *text, enum flag flag, const char *help)
{
    const struct flag_info *info = &flags[flag];
    if (info->letter)
        buffer_printf(text, "  -%c, ", info->letter);
    else
        buffer_add(text, "      ");
    buffer_printf(text, "%s%s\t%s\n", info->name, info->argument, _(help ? help : info->help));
}
