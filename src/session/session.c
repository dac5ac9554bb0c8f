#include "session/session.h"

#include "base/i18n.h"
#include "base/text.h"
#include "referee/move_reader.h"
#include "referee/position.h"
#include "session/commentary.h"
#include "session/record_writer.h"
#include "session/session_private.h"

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
    pool_free(&session->names.pool);
    free(session);
}

void session_swap(struct session *one, struct session *other)
{
    struct session spare = *one;
    *one = *other;
    *other = spare;
}

int session_seats(const struct session *session)
{
    return session->referee.game->seats;
}

bool session_has_secrets(const struct session *session)
{
    return session->referee.game->secrets != NULL;
}

bool session_has_advice(const struct session *session)
{
    const struct game *game = session->referee.game;
    return !game->secrets || game->secrets->sample || game->plugin->exported->get(GG_EXPERT);
}

void session_describe_rules(const struct session *session, struct gg_text *text)
{
    commentary_rules(session->referee.game, text);
}

bool session_binding(const struct session *session, int index, struct gg_binding *binding)
{
    const struct game *game = session->referee.game;
    if (!game->bindings || index > GG_KEY_ENTER || !game->bindings[index].move)
        return false;
    *binding = game->bindings[index];
    binding->label =
        binding->label ? i18n_plugin_text(game->plugin->exported, binding->label) : binding->move;
    return true;
}

const char *session_symbol(const struct session *session, int seat)
{
    const struct game *game = session->referee.game;
    return game->narrator.symbol ? game->narrator.symbol(game->rules, seat) : NULL;
}

static void name_seats(const struct session *session, struct seat_names *names)
{
    struct identity seats[GG_MAX_SEATS];
    for (int seat = 0; seat < session_seats(session); seat++) {
        const struct player *player = session->referee.deal.players[seat];
        seats[seat] = player ? player_identity(player) : session->absent[seat];
    }
    seat_names_set(names, session->referee.game, seats);
}

void session_begin(struct session *session, const struct deal *deal)
{
    for (int seat = 0; seat < session_seats(session); seat++)
        session->absent[seat] = (struct identity){.is_person = true};
    session->is_practice = false;
    session->helped = 0;
    referee_begin(&session->referee, deal);
    name_seats(session, &session->names);
}

void session_begin_record(struct session *session, const struct record *record)
{
    for (int seat = 0; seat < session_seats(session); seat++)
        session->absent[seat] = (struct identity){record->players[seat], .labelled = true};
    referee_begin(&session->referee,
                  &(struct deal){record->seed, record->number, record->first, .set = record->set});
    name_seats(session, &session->names);
}

bool session_play_opening(struct session *session, const char *position, struct problems *problems)
{
    struct position_fault fault;
    if (position_play(&session->referee, position, false, &fault))
        return true;
    struct gg_text text = {0};
    position_explain(&fault, &text);
    return add_error(problems, "--from: %s", text.data);
}

const struct gg_turn *session_turn(struct session *session)
{
    return referee_turn(&session->referee);
}

int session_take_answer(struct session *session, int answer, const struct gg_text *why)
{
    return referee_take_answer(&session->referee, answer, why);
}

void session_brief(const struct session *session, const struct player *player, int seat)
{
    referee_brief(&session->referee, player, seat);
}

void session_resign(struct session *session, int seat)
{
    text_clear(&session->referee.why);
    referee_concede(&session->referee,
                    result_of_giving_up(session_seats(session), seat, GG_RESIGN));
}

int session_read(struct session *session, const char *text, struct gg_text *why)
{
    struct referee *referee = &session->referee;
    return read_move(&(struct legal_moves){referee->game, referee_turn(referee)}, text, why);
}

int session_play(struct session *session, const char *text, struct gg_text *why)
{
    int move = session_read(session, text, why);
    if (move >= 0)
        referee_play(&session->referee, move);
    return move;
}

void session_play_any(struct session *session, uint64_t *random)
{
    referee_play(&session->referee,
                 gg_random_below(random, referee_turn(&session->referee)->count));
}

void session_explain_forfeit(const struct session *session, struct problems *problems)
{
    const struct referee *referee = &session->referee;
    struct problems found = {0};
    if (referee->result.end == END_FORFEIT && strchr(referee->why.data, '\n'))
        add_plugin_error(&found, referee->deal.players[referee->result.quitter]->name,
                         referee->why.data);
    add_as_warnings(problems, &found);
}

void session_mark_helped(struct session *session, unsigned seats)
{
    session->helped |= seats;
}

bool session_was_helped(const struct session *session, int seat)
{
    return session->helped >> seat & 1;
}

const struct deal *session_deal(const struct session *session)
{
    return &session->referee.deal;
}

const struct result *session_result(const struct session *session)
{
    return &session->referee.result;
}

const struct seat_names *session_names(const struct session *session)
{
    return &session->names;
}

void session_name_seats(const struct session *session, const struct identity *seats,
                        struct seat_names *names)
{
    name_seats(session, names);
    seat_names_set_familiar(names, session->referee.game, seats);
}

size_t session_length(const struct session *session)
{
    return session->referee.steps;
}

size_t session_opening(const struct session *session)
{
    return session->referee.opening;
}

int session_count_open_moves(const struct session *session, int seat)
{
    const struct referee *referee = &session->referee;
    int count = 0;
    for (size_t i = 0; i < referee->steps; i++)
        count += referee->history[i].event.seat == seat &&
                 (referee->history[i].disclosure & GG_MOVE_PUBLIC);
    return count > 0 ? count : referee->moves_made[seat];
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
    const struct gg_turn *turn = referee_turn(&session->referee);
    if (index < 0 || index >= turn->count)
        return false;
    game_name_move(session->referee.game, turn, index, name);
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
    if (session->is_practice)
        json_set_field(&more, "practice", json_true());
    json_t *helped = session->helped ? must(json_array()) : NULL;
    for (int seat = 0; seat < session_seats(session); seat++)
        if (session_was_helped(session, seat))
            json_array_append_new(helped, json_integer(seat + 1));
    json_set_field(&more, "helped", helped);
    record_writer_add(&writer, &session->referee, run, more, out);
    record_writer_free(&writer);
}

bool session_make_record(struct session *session, uint64_t run, struct record *record,
                         struct problems *problems)
{
    struct buffer line = {0};
    session_add_record(session, run, NULL, &line);
    json_t *json = json_loads(line.data, 0, NULL);
    buffer_free(&line);
    return record_decode(record, json, (struct origin){0}, problems);
}
