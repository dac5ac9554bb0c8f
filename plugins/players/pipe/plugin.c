/* Moves from another program: a bot that speaks the protocol, or a script of bare moves. */
#include "bot.h"
#include "common/move_input.h"
#include "common/plugin_helpers.h"

/* ---- A script: bare moves from standard input ---- */

/* Reads the first word of a line of several moves, and leaves the others for whoever moves next. */
static int read_first_word(struct gg_host *host, struct move_input *input,
                           const struct gg_turn *turn, const char *line)
{
    size_t length = strcspn(line, " \t");
    const char *rest = line + length;
    if (length > 1 && strchr(",;", line[length - 1]))
        length--;
    char word[2 * GG_NAME_SIZE];
    if (length >= sizeof word)
        return GG_NOT_A_MOVE;
    snprintf(word, sizeof word, "%.*s", (int)length, line);
    int move = move_input_read(input, turn, word, &(struct gg_text){0});
    struct gg_put_back *put_back = host->get(host, GG_PUT_BACK);
    if (move != GG_NOT_A_MOVE && *rest)
        put_back->words(put_back, rest);
    return move;
}

/* As a player's `choose`. Anything but a legal move is GG_FAILED: a script cannot try again. */
static int script_choose(struct gg_host *host, struct move_input *input, const struct gg_turn *turn,
                         struct gg_text *why)
{
    int move = move_input_repeat(input, turn);
    if (move != GG_NOT_A_MOVE)
        return move;
    struct gg_stdin *lines = host->get(host, GG_STDIN);
    uint64_t number;
    const char *line;
    do
        line = lines->line(lines, &number, why);
    while (line && (!*line || *line == '#'));
    if (!line)
        return host->interrupted() ? GG_QUIT : GG_FAILED;
    struct gg_text reason = {0};
    move = move_input_read(input, turn, line, &reason);
    if (move == GG_NOT_A_MOVE)
        move = read_first_word(host, input, turn, line);
    if (move != GG_NOT_A_MOVE)
        return move;
    gg_say(why, _("standard input, line %ju: \"%.60s\" is not a legal move. %s"), (uintmax_t)number,
           line, reason.data);
    gg_say(why, "\n%s", _("A program that needs to see the replies can play as pipe:COMMAND."));
    return GG_FAILED;
}

/* ---- The plugin ---- */

enum { OPTION_COMMAND, OPTION_TIMEOUT, OPTION_STARTUP };

static const struct gg_option pipe_options[] = {
    [OPTION_COMMAND] = {"command", GG_OPTION_COMMAND,
                        .help = N_("the bot to run; - for one on standard input and output")},
    [OPTION_TIMEOUT] = {"timeout", GG_OPTION_NUMBER, "5000", .min = 1, .max = 86400000,
                        .help = N_("milliseconds for each move")},
    [OPTION_STARTUP] = {"startup", GG_OPTION_NUMBER, "10000", .min = 1, .max = 86400000,
                        .help =
                            N_("milliseconds to say ready; if left alone, at least the timeout")},
    {0},
};

struct pipe_player {
    struct gg_host *host;
    bool is_bot;
    struct bot bot;
    struct move_input input;
};

static int startup_of(const struct gg_value *options)
{
    const struct gg_value *startup = &options[OPTION_STARTUP];
    int timeout = options[OPTION_TIMEOUT].number;
    bool is_default = strcmp(startup->text, pipe_options[OPTION_STARTUP].fallback) == 0;
    return is_default && timeout > startup->number ? timeout : startup->number;
}

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    struct pipe_player *player = calloc(1, sizeof *player);
    if (!player)
        return refuse_for_memory(error);
    const char *command = options[OPTION_COMMAND].text;
    bool on_stdio = strcmp(command, "-") == 0;
    player->host = host;
    player->is_bot = *command != '\0';
    player->bot.table = table;
    player->bot.command = on_stdio ? NULL : command;
    player->bot.launcher = host->get(host, GG_LAUNCHER);
    player->bot.timeout = options[OPTION_TIMEOUT].number;
    player->bot.startup = startup_of(options);
    player->bot.clock.terms = host->get(host, GG_CLOCK);
    player->bot.channel.host = host;
    player->bot.channel.transcript.name = table->player_name;
    player->bot.channel.may_block = on_stdio;
    *traits = player->is_bot ? GG_TRAIT_NO_UNDO : GG_TRAIT_READS_STDIN;
    if (on_stdio)
        *traits |= GG_TRAIT_OWNS_STDIO;
    return player;
}

static void close_player(void *self)
{
    struct pipe_player *player = self;
    bot_close(&player->bot);
    free(player);
}

static bool prepare(void *self, struct gg_text *why)
{
    struct pipe_player *player = self;
    return !player->is_bot || bot_prepare(&player->bot, why);
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct pipe_player *player = self;
    if (player->is_bot)
        bot_begin(&player->bot, seating);
    else
        move_input_begin(&player->input, player->host, seating->seed);
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    struct pipe_player *player = self;
    return player->is_bot ? bot_choose(&player->bot, turn, why)
                          : script_choose(player->host, &player->input, turn, why);
}

static void hear(void *self, const struct gg_event *event)
{
    struct pipe_player *player = self;
    if (player->is_bot)
        bot_hear(&player->bot, event);
}

static void finish(void *self, const int *scores)
{
    struct pipe_player *player = self;
    bot_finish(&player->bot, scores);
}

static const char *note(void *self)
{
    const struct bot *bot = &((struct pipe_player *)self)->bot;
    return *bot->note ? bot->note : NULL;
}

static const char *errors(void *self)
{
    return ((struct pipe_player *)self)->bot.errors.data;
}

static const void *get(const char *id)
{
    static const struct gg_player player = {open_player, close_player, prepare, begin, choose};
    static const struct gg_listener listener = {hear, finish};
    static const struct gg_details details = {note, errors};
    static const struct gg_offer offers[] = {
        {GG_PLAYER, &player}, {GG_LISTENER, &listener}, {GG_DETAILS, &details}, {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("moves from standard input, or from a program"),
    .text_domain = PACKAGE,
    .options = pipe_options,
    .get = get,
};
