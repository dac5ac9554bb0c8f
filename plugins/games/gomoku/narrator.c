/* Gomoku's words for people. */
#include "common/i18n.h"
#include "interfaces.h"
#include "rules.h"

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

const struct gg_narrator gomoku_narrator = {
    .rules = explain_rules,
    .symbol = symbol,
    .status = status,
};
