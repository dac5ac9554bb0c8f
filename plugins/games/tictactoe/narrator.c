/* Tic-tac-toe's words for people. */
#include "common/i18n.h"
#include "interfaces.h"
#include "rules.h"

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

const struct gg_narrator tictactoe_narrator = {
    .rules = explain_rules,
    .symbol = symbol,
    .status = status,
};
