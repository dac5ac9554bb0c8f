/* Tic-tac-toe as a plugin: its options and its interfaces. */
#include "common/plugin_helpers.h"
#include "interfaces.h"
#include "rules.h"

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
    static const struct interface interfaces[] = {
        {GG_GAME, &tictactoe_game},
        {GG_NARRATOR, &tictactoe_narrator},
        {GG_PARSER, &tictactoe_parser},
        {GG_EXPERT, &tictactoe_expert},
        {GG_EFFORT, &tictactoe_effort},
        {GG_JUDGE, &tictactoe_judge},
        {GG_TITLES, titles},
        {0},
    };
    return interface_find(interfaces, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("get a line of your marks before anybody else does"),
    .text_domain = PACKAGE,
    .options = options,
    .get = get,
};
