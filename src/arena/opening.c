#include "arena/opening.h"

#include "base/i18n.h"
#include "referee/position.h"

/* The position was checked only with the dice of game 1, so it may be illegal in this game. */
static enum message_kind begin_at(struct referee *referee, const struct deal *deal,
                                  const char *position)
{
    struct position_fault fault;
    if (!referee_begin(referee, deal))
        return MESSAGE_BROKEN;
    if (position_play(referee, position, false, &fault))
        return MESSAGE_GAME;
    position_explain(&fault, &referee->why);
    return MESSAGE_NO_OPENING;
}

enum message_kind opening_begin(const struct schedule *schedule, struct referee *referee,
                                const struct fixture *fixture)
{
    const struct deal *deal = &fixture->deal;
    struct buffer position = {0};
    enum message_kind kind = MESSAGE_NO_OPENING;
    if (openings_pick(&schedule->plan->openings, referee, deal, fixture->opening, &position))
        kind = begin_at(referee, deal, buffer_text(&position));
    else
        gg_say(&referee->why, _("so many random moves end the game; ask for fewer"));
    buffer_free(&position);
    return kind;
}
