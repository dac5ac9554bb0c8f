#include "common/choice.h"

#include "common/i18n.h"

void choice_explain(struct choice choice, struct gg_text *text)
{
    static const char *const reasons[] = {
        [REASON_WINS] = N_("It wins."),
        [REASON_BLOCKS] = N_("It blocks a line that is about to be completed."),
        [REASON_DEFENDS] = N_("It holds off an attack that the obvious move would allow."),
        [REASON_PARRIES] = N_("It stops a threat that would win the game."),
        [REASON_THREATENS] = N_("It makes four, which must be blocked."),
        [REASON_BUILDS] = N_("It does much for your lines and against your opponent's."),
        [REASON_TRIALS] = N_("It did best in trial games."),
        [REASON_SOLVED] = N_("No move is sure of more."),
    };
    if (choice.reason == REASON_FORCES)
        gg_say(text,
               PLURAL("It forces a win in %d move.", "It forces a win in %d moves.", choice.moves),
               choice.moves);
    else
        gg_say(text, "%s", _(reasons[choice.reason]));
    if (choice.worth == GG_WORTH_WIN && choice.reason != REASON_WINS &&
        choice.reason != REASON_FORCES)
        gg_say(text, " %s", _("It forces a win."));
}
