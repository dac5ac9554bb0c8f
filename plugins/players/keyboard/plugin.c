/* A person: asks for a move through the console that the host lends, until it gets a legal one. */
#include "common/move_input.h"
#include "common/plugin_helpers.h"

struct keyboard {
    struct gg_host *host;
    const struct gg_table *table;
    struct gg_console *console;
    struct move_input input;
};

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
    return GG_NOT_A_MOVE;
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
        answer = take_move(keyboard, turn, line);
    } while (answer == GG_NOT_A_MOVE);
    return answer;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct keyboard *keyboard = self;
    keyboard->console = keyboard->host->get(keyboard->host, GG_CONSOLE);
    move_input_begin(&keyboard->input, keyboard->host, seating->seed);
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

static const struct gg_title titles[] = {
    {GG_TOPIC_PLUGIN, NULL, N_("Person"), N_("You, or a friend at this keyboard.")},
    {0},
};

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_player, .close = free, .begin = begin, .choose = choose};
    static const struct gg_rewinder rewinder = {rewound};
    static const struct gg_offer offers[] = {
        {GG_PLAYER, &player}, {GG_REWINDER, &rewinder}, {GG_TITLES, titles}, {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("a person at the terminal"),
    .text_domain = PACKAGE,
    .get = get,
};
