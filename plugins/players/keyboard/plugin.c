/* A person: the dialogue of one turn, held through the console that the host lends. */
#include "common/ai_backend.h"
#include "common/move_input.h"
#include "common/plugin_helpers.h"

/* Not a move, nor any enum gg_answer. */
enum { ASK_AGAIN = -100 };

struct keyboard {
    struct gg_host *host;
    const struct gg_table *table;
    struct gg_console *console;
    struct gg_seating seating;
    struct move_input input;
    struct ai_backend *adviser; /* opened by the game's first `suggest` */
    const struct gg_turn *turn;
    const char *argument; /* what follows the word that is being obeyed */
};

/* A word that works at every prompt. `run` returns an enum gg_answer or ASK_AGAIN. */
struct word {
    const char *name;
    const char *help;
    int (*run)(struct keyboard *keyboard);
    const char *argument; /* how help shows it; NULL if the word takes none */
};

static int show_help(struct keyboard *keyboard);

static int show_rules(struct keyboard *keyboard)
{
    keyboard->console->show_rules(keyboard->console);
    return ASK_AGAIN;
}

static int show_board(struct keyboard *keyboard)
{
    keyboard->console->show_board(keyboard->console);
    return ASK_AGAIN;
}

static int suggest(struct keyboard *keyboard)
{
    struct gg_console *console = keyboard->console;
    if (!keyboard->adviser) {
        keyboard->adviser = ai_backend_open(keyboard->table, GG_LEVEL_EXPERT, false);
        if (keyboard->adviser)
            ai_backend_begin(keyboard->adviser, &keyboard->seating);
    }
    if (!keyboard->adviser || ai_backend_is_blind(keyboard->adviser)) {
        console->tell(console, _("There is no advice to be had in this game."));
        return ASK_AGAIN;
    }
    struct gg_advice advice = {0};
    struct gg_text why = {0};
    int move = ai_backend_choose(keyboard->adviser, keyboard->turn, &advice, &why);
    if (move >= 0)
        console->show_advice(console, move, &advice);
    else
        console->tell(console, why.data);
    return ASK_AGAIN;
}

static int undo(struct keyboard *keyboard)
{
    (void)keyboard;
    return GG_UNDO;
}

static int save(struct keyboard *keyboard)
{
    keyboard->console->save(keyboard->console, keyboard->argument);
    return ASK_AGAIN;
}

static int resign(struct keyboard *keyboard)
{
    (void)keyboard;
    return GG_RESIGN;
}

static int quit(struct keyboard *keyboard)
{
    (void)keyboard;
    return GG_QUIT;
}

static const struct word words[] = {
    /* TRANSLATORS: help, rules, board, suggest, undo, save, resign and quit are typed at the
       prompt. Each must be one word, and all must differ. */
    {N_("help"), N_("show this list"), show_help},
    {N_("rules"), N_("show the rules, and how to type a move"), show_rules},
    {N_("board"), N_("show the board again"), show_board},
    {N_("suggest"), N_("ask the computer for a move"), suggest},
    {N_("undo"), N_("go back to your previous turn"), undo},
    {N_("save"), N_("keep the game, for \"gridgames resume\""), save, N_("[FILE]")},
    {N_("resign"), N_("give this game up"), resign},
    {N_("quit"), N_("leave"), quit},
    {0},
};

static int show_help(struct keyboard *keyboard)
{
    struct gg_text text = {0};
    gg_say(&text, "%s\n", _("Type a move, or one of these words:"));
    for (const struct word *word = words; word->name; word++)
        gg_say(&text, "%s %s\t%s\n", _(word->name), word->argument ? _(word->argument) : "",
               _(word->help));
    keyboard->console->tell(keyboard->console, text.data);
    return ASK_AGAIN;
}

static bool says(struct keyboard *keyboard, const char *line, const char *word, bool takes_argument)
{
    keyboard->argument = keyboard->console->match(line, word);
    return keyboard->argument && (takes_argument || !*keyboard->argument);
}

static int obey(struct keyboard *keyboard, const char *line)
{
    if (says(keyboard, line, "?", false))
        return show_help(keyboard);
    for (const struct word *word = words; word->name; word++)
        if (says(keyboard, line, word->name, word->argument) ||
            says(keyboard, line, _(word->name), word->argument))
            return word->run(keyboard);
    struct gg_text why = {0};
    int move = move_input_read(&keyboard->input, keyboard->turn, line, &why);
    if (move != GG_NOT_A_MOVE)
        return move;
    if (!strpbrk(line, "0123456789")) /* it may have been meant as a word */
        gg_say(&why, " %s", _("Type help at any time to see what else you can type."));
    keyboard->console->tell(keyboard->console, why.data);
    return ASK_AGAIN;
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    struct keyboard *keyboard = self;
    int answer = move_input_repeat(&keyboard->input, turn);
    if (answer != GG_NOT_A_MOVE)
        return answer;
    const struct gg_narrator *narrator = keyboard->table->plugin->get(GG_NARRATOR);
    struct gg_text question = {0};
    if (narrator && narrator->prompt)
        narrator->prompt(keyboard->table->rules, turn->view, &question);
    else
        gg_say(&question, _("Where do you want to move?"));
    keyboard->turn = turn;
    do {
        const char *line = keyboard->console->ask(keyboard->console, question.data, why);
        if (!line)
            return keyboard->host->interrupted() ? GG_QUIT : GG_FAILED;
        answer = obey(keyboard, line);
    } while (answer == ASK_AGAIN);
    return answer;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct keyboard *keyboard = self;
    keyboard->console = keyboard->host->get(keyboard->host, GG_CONSOLE);
    keyboard->seating = *seating;
    move_input_begin(&keyboard->input, keyboard->host, seating->seed);
    ai_backend_close(keyboard->adviser);
    keyboard->adviser = NULL;
}

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)options;
    struct keyboard *keyboard = calloc(1, sizeof *keyboard);
    if (!keyboard)
        return refuse_for_memory(error);
    keyboard->host = host;
    keyboard->table = table;
    *traits = GG_TRAIT_PERSON;
    return keyboard;
}

static void close_player(void *self)
{
    struct keyboard *keyboard = self;
    ai_backend_close(keyboard->adviser);
    free(keyboard);
}

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_player, .close = close_player, .begin = begin, .choose = choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("a person at the terminal"),
    .text_domain = PACKAGE,
    .get = get,
};
