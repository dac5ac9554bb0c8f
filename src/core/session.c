#include "core/session.h"

#include "base/i18n.h"
#include "core/commentary.h"
#include "core/move_reader.h"
#include "core/record_writer.h"
#include "core/session_private.h"

#include <stdlib.h>
#include <string.h>

struct session *session_open(const struct game *game)
{
    struct session *session = allocate(1, sizeof *session);
    referee_init(&session->referee, game, true);
    return session;
}

void session_close(struct session *session)
{
    if (!session)
        return;
    referee_free(&session->referee);
    pool_free(&session->name_pool);
    free(session);
}

int session_seats(const struct session *session)
{
    return session->referee.game->seats;
}

bool session_has_secrets(const struct session *session)
{
    return session->referee.game->secrets != NULL;
}

void session_describe_rules(const struct session *session, struct gg_text *text)
{
    commentary_rules(session->referee.game, text);
}

const char *session_symbol(const struct session *session, int seat)
{
    const struct game *game = session->referee.game;
    return game->narrator.symbol ? game->narrator.symbol(game->rules, seat) : NULL;
}

/* Where the caller makes a seat's moves, it does so for a person. */
static const struct player *player_or_caller(const struct player *player)
{
    static const struct player caller = {.traits = GG_TRAIT_PERSON};
    return player ? player : &caller;
}

static void name_seat(struct session *session, int seat, const struct player *player)
{
    session->names[seat] =
        commentary_name(&session->name_pool, session->referee.game, seat, player);
}

bool session_begin(struct session *session, const struct deal *deal)
{
    pool_free(&session->name_pool);
    for (int seat = 0; seat < session_seats(session); seat++)
        name_seat(session, seat, player_or_caller(deal->players[seat]));
    return referee_begin(&session->referee, deal);
}

void session_begin_record(struct session *session, const struct record *record)
{
    pool_free(&session->name_pool);
    for (int seat = 0; seat < session_seats(session); seat++)
        name_seat(session, seat, &(struct player){.name = record->players[seat], .labelled = true});
    referee_begin(&session->referee, &(struct deal){record->seed, record->number, record->first});
}

int session_step(struct session *session)
{
    return referee_step(&session->referee);
}

int session_play(struct session *session, const char *text, struct gg_text *why)
{
    struct referee *referee = &session->referee;
    int move = read_move(&(struct legal_moves){referee->game, referee_turn(referee)}, text, why);
    if (move >= 0)
        referee_play(referee, move);
    return move;
}

static unsigned traits_of(const struct referee *referee, int seat)
{
    return player_or_caller(referee->deal.players[seat])->traits;
}

/* A program chooses again at no cost. What somebody else has typed or scripted in secret is not
   the mover's to throw away. */
static bool is_anothers_secret(const struct referee *referee, const struct step *step)
{
    unsigned traits = traits_of(referee, step->event.seat);
    return step->event.seat != referee->mover && !(step->disclosure & GG_MOVE_PUBLIC) &&
           (traits & (GG_TRAIT_PERSON | GG_TRAIT_READS_STDIN));
}

/* NULL if the mover can go back, to the history of `*steps` steps; otherwise why not. */
static const char *undo_obstacle(const struct referee *referee, size_t *steps)
{
    for (int seat = 0; seat < referee->game->seats; seat++)
        if (traits_of(referee, seat) & GG_TRAIT_NO_UNDO)
            return _("You cannot undo against a bot: it has already been told the moves.");
    if (referee->moves_made[referee->mover] == 0)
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

void session_explain_stop(const struct session *session, struct problems *problems)
{
    const struct referee *referee = &session->referee;
    add_plugin_error(problems, referee->deal.players[referee->speaker]->name, referee->why.data);
}

void session_explain_forfeit(const struct session *session, struct problems *problems)
{
    struct problems found = {0};
    if (session_result(session)->end == END_FORFEIT && strchr(session->referee.why.data, '\n'))
        session_explain_stop(session, &found);
    add_as_warnings(problems, &found);
}

const struct deal *session_deal(const struct session *session)
{
    return &session->referee.deal;
}

const struct result *session_result(const struct session *session)
{
    return &session->referee.result;
}

const char *session_name(const struct session *session, int seat)
{
    return session->names[seat];
}

size_t session_length(const struct session *session)
{
    return session->referee.steps;
}

int session_mover(const struct session *session)
{
    return session->referee.mover;
}

bool session_mover_is_person(const struct session *session)
{
    int mover = session_mover(session);
    const struct player *player = mover == GG_NOBODY ? NULL : session_deal(session)->players[mover];
    return player && player_is_person(player);
}

bool session_name_move(struct session *session, int index, char name[GG_NAME_SIZE])
{
    if (session_mover(session) == GG_NOBODY)
        return false;
    const struct game *game = session->referee.game;
    const struct gg_turn *turn = referee_turn(&session->referee);
    if (index < 0 || index >= turn->count)
        return false;
    game->calls->name(game->rules, turn->view, turn->moves[index], name);
    return true;
}

bool session_turn_is_private(struct session *session)
{
    const struct game *game = session->referee.game;
    if (!game->secrets)
        return false;
    return !game->secrets->is_open_turn ||
           !game->secrets->is_open_turn(game->rules, referee_turn(&session->referee)->view);
}

bool session_continues_in_secret(const struct session *session)
{
    const struct referee *referee = &session->referee;
    const struct step *last = referee->steps > 0 ? &referee->history[referee->steps - 1] : NULL;
    return last && !(last->disclosure & GG_MOVE_PUBLIC) && last->event.seat == referee->mover;
}

void session_add_record(struct session *session, uint64_t run, json_t *more, struct buffer *out)
{
    struct record_writer writer = {0};
    record_writer_add(&writer, &session->referee, run, more, out);
    record_writer_free(&writer);
}
