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
    struct gg_words *words;
    struct gg_seating seating;
    struct move_input input;
    struct ai_backend *adviser; /* opened by the game's first `suggest` */
};

static void show_help(const struct keyboard *keyboard)
{
    struct gg_text text = {0};
    gg_say(&text, "%s\n", _("Type a move, or one of these words:"));
    keyboard->words->list(keyboard->words, &text);
    keyboard->console->tell(keyboard->console, text.data);
}

static void suggest(struct keyboard *keyboard, const struct gg_turn *turn)
{
    struct gg_console *console = keyboard->console;
    if (!keyboard->adviser) {
        keyboard->adviser = ai_backend_open(keyboard->table, AI_EXPERT, GG_USUAL_EFFORT, false);
        if (keyboard->adviser)
            ai_backend_begin(keyboard->adviser, &keyboard->seating);
    }
    if (!keyboard->adviser || ai_backend_is_blind(keyboard->adviser)) {
        console->tell(console, _("There is no advice to be had in this game."));
        return;
    }
    struct gg_advice advice = {0};
    struct gg_text why = {0};
    int move = ai_backend_choose(keyboard->adviser, turn, &advice, &why);
    if (move < 0) {
        console->tell(console, why.data);
        return;
    }
    ai_backend_add_outlook(keyboard->adviser, turn, move, &advice.reason);
    console->show_advice(console, move, &advice);
}

static bool may_be_meant_as_word(const struct keyboard *keyboard, const char *line)
{
    for (const struct gg_binding *each = keyboard->table->plugin->get(GG_KEYS); each && each->move;
         each++)
        if (strcmp(line, each->move) == 0)
            return false;
    return !strpbrk(line, "0123456789");
}

static int take_move(struct keyboard *keyboard, const struct gg_turn *turn, const char *line)
{
    struct gg_text why = {0};
    int move = move_input_read(&keyboard->input, turn, line, &why);
    if (move != GG_NOT_A_MOVE)
        return move;
    if (may_be_meant_as_word(keyboard, line))
        gg_say(&why, " %s", _("Type help at any time to see what else you can type."));
    keyboard->console->tell(keyboard->console, why.data);
    return ASK_AGAIN;
}

/* A game may have had a move of that name before the word came. */
static int obey_later_word(struct keyboard *keyboard, const struct gg_turn *turn, const char *line,
                           enum gg_word word)
{
    int move = move_input_read(&keyboard->input, turn, line, &(struct gg_text){0});
    if (move != GG_NOT_A_MOVE)
        return move;
    if (word == GG_WORD_HINT)
        suggest(keyboard, turn);
    else
        keyboard->console->tell(keyboard->console, _("There is nothing to shade now."));
    return ASK_AGAIN;
}

/* Returns a move, an enum gg_answer or ASK_AGAIN. */
static int obey(struct keyboard *keyboard, const struct gg_turn *turn, const char *line)
{
    struct gg_console *console = keyboard->console;
    const char *argument;
    enum gg_word word = keyboard->words->read(keyboard->words, line, &argument);
    switch (word) {
    case GG_WORD_HELP:
        show_help(keyboard);
        return ASK_AGAIN;
    case GG_WORD_RULES:
        console->show_rules(console);
        return ASK_AGAIN;
    case GG_WORD_BOARD:
        console->show_board(console);
        return ASK_AGAIN;
    case GG_WORD_SUGGEST:
        suggest(keyboard, turn);
        return ASK_AGAIN;
    case GG_WORD_HINT:
    case GG_WORD_SHADE:
        return obey_later_word(keyboard, turn, line, word);
    case GG_WORD_SAVE:
        console->save(console, argument);
        return ASK_AGAIN;
    case GG_WORD_UNDO:
        return GG_UNDO;
    case GG_WORD_RESIGN:
        return GG_RESIGN;
    case GG_WORD_QUIT:
        return GG_QUIT;
    default:
        return take_move(keyboard, turn, line);
    }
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
    do {
        const char *line = keyboard->console->ask(keyboard->console, question.data, why);
        if (!line)
            return keyboard->host->interrupted() ? GG_QUIT : GG_FAILED;
        answer = obey(keyboard, turn, line);
    } while (answer == ASK_AGAIN);
    return answer;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct keyboard *keyboard = self;
    keyboard->console = keyboard->host->get(keyboard->host, GG_CONSOLE);
    keyboard->words = keyboard->host->get(keyboard->host, GG_WORDS);
    keyboard->seating = *seating;
    move_input_begin(&keyboard->input, keyboard->host, seating->seed);
    ai_backend_close(keyboard->adviser);
    keyboard->adviser = NULL;
}

/* Whoever takes back moves that chance made wants to be asked again. */
static void rewound(void *self)
{
    move_input_forget(&((struct keyboard *)self)->input);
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

static const struct gg_title titles[] = {
    {GG_TOPIC_PLUGIN, NULL, N_("Person"), N_("You, or a friend at this keyboard.")},
    {0},
};

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_player, .close = close_player, .begin = begin, .choose = choose};
    static const struct gg_rewinder rewinder = {rewound};
    static const struct interface interfaces[] = {
        {GG_PLAYER, &player}, {GG_REWINDER, &rewinder}, {GG_TITLES, titles}, {0}};
    return interface_find(interfaces, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("a person at the terminal"),
    .text_domain = PACKAGE,
    .get = get,
};
