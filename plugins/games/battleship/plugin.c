/* Battleship as a plugin: its options and its interfaces. */
#include "common/plugin_helpers.h"
#include "interfaces.h"
#include "rules.h"

static const struct gg_option options[] = {
    [OPTION_SIZE] = {"size", GG_OPTION_NUMBER, "5", .min = 3, .max = BOARD_SIDE,
                     .help = N_("cells along each side of the board")},
    [OPTION_SHIPS] = {"ships", GG_OPTION_NUMBERS, "3,4", .min = 1, .max = BOARD_SIDE,
                      .help = N_("the lengths of up to 10 ships, in the order of placing")},
    [OPTION_DIAGONAL] = {"diagonal", GG_OPTION_SWITCH, "yes",
                         .help = N_("ships may lie at 45 degrees")},
    [OPTION_TOUCH] = {"touch", GG_OPTION_SWITCH, "yes",
                      .help = N_("ships may meet, at a side or a corner")},
    [OPTION_HINT] = {"hint", GG_OPTION_NUMBER, "3", .min = 0, .max = BOARD_CELLS,
                     .help = N_("misses in a row that earn a hint; 0 is off")},
    [OPTION_TURN] = {"turn", GG_OPTION_CHOICE, "single", .choices = "single,again,salvo",
                     .help = N_("one shot a turn, another after a hit, or one per ship afloat")},
    {0},
};

static const void *get(const char *id)
{
    static const struct interface interfaces[] = {
        {GG_GAME, &battleship_game},         {GG_SECRETS, &battleship_secrets},
        {GG_OUTCOMES, &battleship_outcomes}, {GG_NARRATOR, &battleship_narrator},
        {GG_PARSER, &battleship_parser},     {GG_POINTER, &battleship_pointer},
        {GG_EXPERT, &battleship_expert},     {0},
    };
    return interface_find(interfaces, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("hide your fleet, and sink the enemy's"),
    .text_domain = PACKAGE,
    .options = options,
    .get = get,
};
