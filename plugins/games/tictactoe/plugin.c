/* Tic-tac-toe as a plugin: its texts for people, its options and its interfaces. */
#include "common/plugin_helpers.h"
#include "rules.h"

/* ---- The narrator ---- */

static void explain_rules(const void *self, struct gg_text *text)
{
    const struct rules *rules = self;
    gg_say(text,
           _("Tic-tac-toe, on a board of %d by %d. Take turns to mark an empty cell. The first to "
             "have %d in a row, across, down or diagonally, wins. A full board is a draw."),
           rules->size, rules->size, rules->length);
    gg_say(text, "\n");
    cell_explain(text);
}

static const char *symbol(const void *self, int seat)
{
    const struct rules *rules = self;
    return rules->symbols[seat];
}

static void status(const void *self, const void *view, const char *const *names,
                   struct gg_text *text)
{
    (void)names;
    const struct state *state = view;
    if (state->mover != GG_NOBODY && !rules_can_be_won(self, state))
        gg_say(text, _("No line can be completed any more: this will be a draw."));
}

static const struct gg_narrator narrator = {
    .rules = explain_rules,
    .symbol = symbol,
    .status = status,
};

/* ---- Options, titles and the export ---- */

static const struct gg_option options[] = {
    [OPTION_SIZE] = {"size", GG_OPTION_NUMBER, "3", .min = 3, .max = BOARD_SIDE,
                     .help = N_("cells along each side of the board")},
    [OPTION_LINE] = {"line", GG_OPTION_NUMBER, "size", .min = 3, .max = BOARD_SIDE,
                     .help = N_("how many in a row win")},
    [OPTION_SYMBOLS] = {"symbols", GG_OPTION_SYMBOLS, "X,O,A", .help = N_("the seats' marks")},
    {0},
};

static const struct gg_title titles[] = {
    {GG_TOPIC_PLUGIN, NULL, N_("Tic-tac-toe"),
     N_("Get a line of your marks before anybody else does.")},
    {GG_TOPIC_PRESET, "tictactoe-trio", N_("Tic-tac-toe for three"),
     N_("Three players on the small board. If all take care, it is a draw.")},
    {GG_TOPIC_PRESET, "tictactoe-party", N_("Tic-tac-toe party"),
     N_("Three players on a big board, with room to win.")},
    {GG_TOPIC_OPTION, "size", N_("Board size")},
    {GG_TOPIC_OPTION, "line", N_("In a row to win")},
    {GG_TOPIC_OPTION, "symbols", N_("Marks"), N_("A letter or a sign for each player.")},
    {0},
};

static const void *get(const char *id)
{
    static const struct gg_offer offers[] = {
        {GG_GAME, &tictactoe_game},
        {GG_NARRATOR, &narrator},
        {GG_PARSER, &tictactoe_parser},
        {GG_EXPERT, &tictactoe_expert},
        {GG_EFFORT, &tictactoe_effort},
        {GG_JUDGE, &tictactoe_judge},
        {GG_FORECAST, &tictactoe_forecaster},
        {GG_TITLES, titles},
        {0},
    };
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("get a line of your marks before anybody else does"),
    .text_domain = PACKAGE,
    .options = options,
    .get = get,
};
