/* Gomoku as a plugin: its texts for people, its options and its interfaces. */
#include "common/plugin_helpers.h"
#include "rules.h"

/* ---- The narrator ---- */

static void explain_rules(const void *self, struct gg_text *text)
{
    const struct rules *rules = self;
    gg_say(
        text,
        _("Gomoku, on a board of %d by %d. Take turns to put a stone on an empty cell. The first to "
          "have five in a row, across, down or diagonally, wins. A full board is a draw."),
        rules->size, rules->size);
    gg_say(text, "\n%s\n",
           rules->exact ? _("It must be exactly five: six or more in a row do not win.")
                        : _("Six or more in a row win too."));
    gg_say(text, "%s\n",
           _("Four in a row with room at both ends cannot be stopped, so block a three in time."));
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
    if (state->position.mover != GG_NOBODY && !rules_can_be_won(self, state))
        gg_say(text, _("No line can be completed any more: this will be a draw."));
}

static const struct gg_narrator narrator = {
    .rules = explain_rules,
    .symbol = symbol,
    .status = status,
};

/* ---- Options, titles and the export ---- */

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
    static const struct gg_offer offers[] = {
        {GG_GAME, &gomoku_game},
        {GG_NARRATOR, &narrator},
        {GG_PARSER, &gomoku_parser},
        {GG_EXPERT, &gomoku_expert},
        {GG_EFFORT, &gomoku_effort},
        {GG_JUDGE, &gomoku_judge},
        {GG_FORECAST, &gomoku_forecaster},
        {GG_SIEVE, &gomoku_sieve},
        {GG_SCENERY, &gomoku_scenery},
        {GG_COLORS, &gomoku_painter},
        {GG_TITLES, titles},
        {0},
    };
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("get five in a row on a big board"),
    .text_domain = PACKAGE,
    .options = options,
    .get = get,
};
