/* Takes moves back, as far as that gives no secret away and misleads no bot. */
#include "base/i18n.h"
#include "session/session_private.h"

static unsigned traits_of(const struct referee *referee, int seat)
{
    const struct player *player = referee->deal.players[seat];
    return player ? player->traits : GG_TRAIT_PERSON;
}

/* A program chooses again at no cost. What somebody else has typed or scripted in secret is not
   the mover's to throw away. */
static bool is_anothers_secret(const struct referee *referee, const struct step *step)
{
    unsigned traits = traits_of(referee, step->event.seat);
    return step->event.seat != referee->mover && !(step->disclosure & GG_MOVE_PUBLIC) &&
           (traits & (GG_TRAIT_PERSON | GG_TRAIT_READS_STDIN));
}

static bool has_chosen_a_move(const struct referee *referee)
{
    for (size_t i = referee->opening; i < referee->steps; i++)
        if (referee->history[i].event.seat == referee->mover)
            return true;
    return false;
}

/* NULL if the mover can go back, to the history of `*steps` steps; otherwise why not. */
static const char *undo_obstacle(const struct referee *referee, size_t *steps)
{
    for (int seat = 0; seat < referee->game->seats; seat++)
        if (traits_of(referee, seat) & GG_TRAIT_NO_UNDO)
            return _("You cannot undo against a bot: it has already been told the moves.");
    if (!has_chosen_a_move(referee))
        return _("There is no move of yours to undo.");
    for (*steps = referee->steps - 1;; --*steps) {
        const struct step *step = &referee->history[*steps];
        if (!(step->disclosure & GG_MOVE_REVERSIBLE))
            return _("You cannot undo past a move that revealed a secret.");
        if (is_anothers_secret(referee, step))
            return _("You cannot undo now: it would take back another player's secret moves.");
        if (step->event.seat == referee->mover)
            return NULL;
    }
}

bool session_can_undo(const struct session *session)
{
    return !undo_obstacle(&session->referee, &(size_t){0});
}

const char *session_undo(struct session *session)
{
    size_t steps = 0;
    const char *obstacle = undo_obstacle(&session->referee, &steps);
    if (!obstacle)
        session_rewind(session, steps);
    return obstacle;
}

void session_rewind(struct session *session, size_t length)
{
    referee_rewind(&session->referee, length);
}

/* Where the latest moves start that one seat has made in secret, and that may be taken back. */
static size_t start_of_secret_run(const struct referee *referee)
{
    size_t start = referee->steps;
    while (
        start > referee->opening && referee->history[start - 1].disclosure == GG_MOVE_REVERSIBLE &&
        referee->history[start - 1].event.seat == referee->history[referee->steps - 1].event.seat)
        start--;
    return start;
}

int session_offer_second_try(struct session *session, struct gg_text *question)
{
    struct referee *referee = &session->referee;
    const struct game *game = referee->game;
    if (!game->companion.confirm || referee->mover == GG_NOBODY ||
        start_of_secret_run(referee) == referee->steps)
        return GG_NOBODY;
    int seat = referee->history[referee->steps - 1].event.seat;
    if ((traits_of(referee, seat) & (GG_TRAIT_PERSON | GG_TRAIT_NO_UNDO)) == GG_TRAIT_PERSON)
        game->companion.confirm(game->rules, referee_show(referee, seat, false), seat, question);
    return question->length > 0 ? seat : GG_NOBODY;
}

void session_start_second_try(struct session *session)
{
    struct referee *referee = &session->referee;
    size_t heard = referee->steps;
    referee_rewind(referee, start_of_secret_run(referee));
    referee->heard_by_others = heard;
}
