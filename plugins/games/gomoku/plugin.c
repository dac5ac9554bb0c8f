/* Gomoku as a plugin: its options and its interfaces. */
#include "common/plugin_helpers.h"
#include "interfaces.h"
#include "rules.h"

static const struct gg_option options[] = {
    [OPTION_SIZE] = {"size", GG_OPTION_NUMBER, "15", .min = FIVE, .max = FIVE_MAX_SIZE,
                     .help = N_("cells along each side of the board")},
    [OPTION_EXACT] = {"exact", GG_OPTION_SWITCH, "no",
                      .help = N_("six or more in a row do not win")},
    [OPTION_SYMBOLS] = {"symbols", GG_OPTION_SYMBOLS, "X,O", .help = N_("the seats' marks")},
    {0},
};

static const struct gg_title titles[] = {
    {GG_TOPIC_PLUGIN, NULL, N_("Gomoku"),
     N_("Five in a row on a big board: quick to learn, and deep.")},
    {GG_TOPIC_OPTION, "size", N_("Board size")},
    {GG_TOPIC_OPTION, "exact", N_("Exactly five")},
    {GG_TOPIC_OPTION, "symbols", N_("Marks"), N_("A letter or a sign for each player.")},
    {0},
};

static const void *get(const char *id)
{
    static const struct interface interfaces[] = {
        {GG_GAME, &gomoku_game},     {GG_NARRATOR, &gomoku_narrator},
        {GG_PARSER, &gomoku_parser}, {GG_EXPERT, &gomoku_expert},
        {GG_EFFORT, &gomoku_effort}, {GG_JUDGE, &gomoku_judge},
        {GG_TITLES, titles},         {0},
    };
    return interface_find(interfaces, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("get five in a row on a big board"),
    .text_domain = PACKAGE,
    .options = options,
    .get = get,
};
