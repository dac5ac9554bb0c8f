/* Takes moves back, as far as that gives no secret away and misleads no bot. */
#include "base/i18n.h"
#include "session/session_private.h"

static unsigned traits_of(const struct referee *referee, int seat)
{
    const struct player *player = referee->deal.players[seat];
    return player ? player->traits : GG_TRAIT_PERSON;
}

static bool is_among(unsigned seats, int seat)
{
    return seats >> seat & 1;
}

/* A program chooses again at no cost. What somebody else has typed or scripted in secret is not the
   asker's to throw away. Where several could be asking, it may be any other's. */
static bool is_anothers_secret(const struct referee *referee, const struct step *step,
                               unsigned seats)
{
    return seats != 1U << step->event.seat && !(step->disclosure & GG_MOVE_PUBLIC) &&
           (traits_of(referee, step->event.seat) & (GG_TRAIT_PERSON | GG_TRAIT_READS_STDIN));
}

size_t session_given(const struct session *session)
{
    return session->is_practice ? session->given : session->referee.opening;
}

static bool find_latest_turn(const struct session *session, unsigned seats, struct undo *undo)
{
    const struct referee *referee = &session->referee;
    for (undo->length = referee->steps; undo->length-- > session_given(session);)
        if (is_among(seats, undo->seat = referee->history[undo->length].event.seat))
            return true;
    return false;
}

bool session_has_move_of(const struct session *session, unsigned seats)
{
    return find_latest_turn(session, seats, &(struct undo){0});
}

const char *session_reopening_obstacle(const struct session *session, size_t length)
{
    for (int seat = 0; seat < session_seats(session); seat++)
        if (traits_of(&session->referee, seat) & GG_TRAIT_NO_UNDO)
            return _("You cannot undo against a bot: it has already been told the moves.");
    return length < session_given(session) ? _("You cannot play on from here.") : NULL;
}

const char *session_undo_obstacle(const struct session *session, unsigned seats, struct undo *undo)
{
    const struct referee *referee = &session->referee;
    const struct result *result = &referee->result;
    const char *obstacle = session_reopening_obstacle(session, referee->steps);
    if (obstacle)
        return obstacle;
    undo->is_leap = false;
    if (result->end == END_RESIGN && is_among(seats, result->quitter))
        *undo = (struct undo){result->quitter, referee->steps};
    else if (!find_latest_turn(session, seats, undo))
        return _("There is no move of yours to undo.");
    /* The ending has shown everybody's secrets. */
    bool has_revealed =
        result->end != END_UNFINISHED && referee->game->secrets && referee->game->secrets->reveal;
    for (size_t i = referee->steps; !has_revealed && i-- > undo->length;) {
        has_revealed = !(referee->history[i].disclosure & GG_MOVE_REVERSIBLE);
        if (!has_revealed && is_anothers_secret(referee, &referee->history[i], seats))
            return _("You cannot undo now: it would take back another player's secret moves.");
    }
    return has_revealed ? _("You cannot undo past a move that revealed a secret.") : NULL;
}

void session_rewind(struct session *session, size_t length)
{
    struct referee *referee = &session->referee;
    referee_rewind(referee, length);
    if (session->is_practice && referee->opening > length)
        referee->opening = length;
}

void session_reopen(struct session *session, size_t length)
{
    struct referee *referee = &session->referee;
    session_mark_practice(session, session_given(session));
    referee_rewind(referee, length);
    referee->opening = length;
    for (int seat = 0; seat < referee->game->seats; seat++)
        if (referee->deal.players[seat])
            referee_brief(referee, referee->deal.players[seat], seat);
}

void session_mark_practice(struct session *session, size_t given)
{
    session->is_practice = true;
    session->given = given;
}

bool session_is_practice(const struct session *session)
{
    return session->is_practice;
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
