/* Battleship as a plugin: its options and its interfaces. */
#include "battleship.h"
#include "common/i18n.h"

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

static const struct gg_title titles[] = {
    {GG_TOPIC_PLUGIN, NULL, N_("Battleship"),
     N_("Hide your ships, and find and sink the enemy's.")},
    {GG_TOPIC_PRESET, "battleship-classic", N_("Classic battleship"),
     N_("A big sea and a whole fleet, as on paper.")},
    {GG_TOPIC_PRESET, "battleship-duel", N_("Battleship for two"),
     N_("Play a friend at this keyboard. Look away while the other hides ships!")},
    {GG_TOPIC_OPTION, "size", N_("Board size")},
    {GG_TOPIC_OPTION, "ships", N_("Ship lengths")},
    {GG_TOPIC_OPTION, "diagonal", N_("Diagonal ships")},
    {GG_TOPIC_OPTION, "touch", N_("Ships may touch")},
    {GG_TOPIC_OPTION, "hint", N_("Misses for a hint")},
    {GG_TOPIC_OPTION, "turn", N_("Shots in a turn")},
    {GG_TOPIC_CHOICE, "turn=single", N_("One"), N_("Take turns, one shot each.")},
    {GG_TOPIC_CHOICE, "turn=again", N_("Until you miss"), N_("Shoot again after a hit.")},
    {GG_TOPIC_CHOICE, "turn=salvo", N_("One for each ship"),
     N_("Shoot once for each of your ships afloat.")},
    {0},
};

static const void *get(const char *id)
{
    static const struct gg_offer offers[] = {
        {GG_GAME, &battleship_game},
        {GG_SECRETS, &battleship_secrets},
        {GG_OUTCOMES, &battleship_outcomes},
        {GG_PAPER, &battleship_paper},
        {GG_NARRATOR, &battleship_narrator},
        {GG_PARSER, &battleship_parser},
        {GG_POINTER, &battleship_pointer},
        {GG_EXPERT, &battleship_expert},
        {GG_EFFORT, &battleship_effort},
        {GG_FORECAST, &battleship_forecaster},
        {GG_SCENERY, &battleship_scenery},
        {GG_COMPANION, &battleship_companion},
        {GG_TITLES, titles},
        {0},
    };
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("hide your fleet, and sink the enemy's"),
    .text_domain = PACKAGE,
    .options = options,
    .get = get,
};
