#include "referee/referee.h"

#include "base/i18n.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void referee_init(struct referee *referee, const struct game *game, bool wants_history)
{
    *referee = (struct referee){
        .game = game,
        .mover = GG_NOBODY,
        .wants_history = wants_history,
        .state = allocate(1, game->shape.state_size),
        .view = allocate(1, game->shape.view_size),
        .spare_state = allocate(1, game->shape.state_size),
        .spare_view = allocate(1, game->shape.view_size),
        .moves = allocate((size_t)game->shape.max_moves, sizeof *referee->moves),
    };
    referee->turn.view = game->secrets ? referee->view : referee->state;
    referee->turn.moves = referee->moves;
}

void referee_free(struct referee *referee)
{
    free(referee->history);
    free(referee->state);
    free(referee->view);
    free(referee->spare_state);
    free(referee->spare_view);
    free(referee->moves);
}

static void set_up_state(struct referee *referee)
{
    const struct game *game = referee->game;
    const struct deal *deal = &referee->deal;
    memset(referee->state, 0, game->shape.state_size);
    memset(referee->moves_made, 0, sizeof referee->moves_made);
    referee->steps = referee->heard_by_others = 0;
    referee->trail = 1;
    referee->result = (struct result){END_UNFINISHED};
    referee->mover = game->calls->start(game->rules, referee->state, deal->first,
                                        seed_derive(deal->seed, deal_dice_number(deal), SEED_GAME));
}

static inline void begin_player(const struct player *player, const struct deal *deal, int seat)
{
    if (!player->calls->begin)
        return;
    uint64_t seed = seed_derive(deal->seed, deal->number, SEED_SEAT + seat);
    player->calls->begin(player->self, &(struct gg_seating){seat, deal->number, seed});
}

bool referee_begin(struct referee *referee, const struct deal *deal)
{
    int seats = referee->game->seats;
    referee->deal = *deal;
    referee->keeps_history = referee->wants_history;
    referee->running = NULL;
    referee->opening = 0;
    set_up_state(referee);
    text_clear(&referee->why);
    for (int seat = 0; seat < seats; seat++) {
        referee->speaker = seat;
        referee->running = deal->players[seat];
        if (deal->players[seat] && !player_prepare(deal->players[seat], &referee->why))
            return false;
    }
    for (int seat = 0; seat < seats; seat++) {
        const struct player *player = referee->running = deal->players[seat];
        if (player && player->listener)
            referee->keeps_history = true;
        if (player)
            begin_player(player, deal, seat);
    }
    referee->running = NULL;
    return true;
}

void referee_brief(const struct referee *referee, const struct player *player, int seat)
{
    begin_player(player, &referee->deal, seat);
    for (size_t i = 0; player->listener && i < referee->steps; i++) {
        struct gg_event event = step_as_seen(&referee->history[i], seat);
        player->listener->hear(player->self, &event);
    }
}

bool referee_seat_mover(struct referee *referee, const struct player *player)
{
    int seat = referee->speaker = referee->mover;
    text_clear(&referee->why);
    if (!player_prepare(player, &referee->why))
        return false;
    referee->deal.players[seat] = player;
    referee_brief(referee, player, seat);
    return true;
}

static inline void prepare_turn(struct referee *referee)
{
    const struct game *game = referee->game;
    if (game->secrets)
        game->secrets->observe(game->rules, referee->state, referee->mover, referee->view);
    referee->turn.count = game->calls->moves(game->rules, referee->turn.view, referee->moves);
}

const struct gg_turn *referee_turn(struct referee *referee)
{
    prepare_turn(referee);
    return &referee->turn;
}

struct gg_event step_as_seen(const struct step *step, int viewer)
{
    struct gg_event event = step->event;
    if (viewer != event.seat && !(step->disclosure & GG_MOVE_PUBLIC))
        strncpy(event.move, "?", sizeof event.move); /* and zeroes the rest of the name */
    return event;
}

static inline void advance(struct referee *referee, gg_move move)
{
    referee->moves_made[referee->mover]++;
    referee->trail = (referee->trail + (uint64_t)move) * UINT64_C(0x9e3779b97f4a7c15);
    referee->mover = referee->game->calls->play(referee->game->rules, referee->state, move);
}

static void advance_and_tell(struct referee *referee, gg_move move)
{
    const struct game *game = referee->game;
    referee->history =
        reserve(referee->history, &referee->capacity, referee->steps + 1, sizeof *referee->history);
    struct step *step = &referee->history[referee->steps++];
    *step = (struct step){
        {.seat = referee->mover}, move, game_disclose(game, referee->turn.view, move)};
    game->calls->name(game->rules, referee->turn.view, move, step->event.move);
    advance(referee, move);
    if (game->outcomes)
        game->outcomes->outcome(game->rules, referee->state, step->event.outcome);
    for (int seat = 0; seat < game->seats; seat++) {
        const struct player *player = referee->deal.players[seat];
        if (player && player->listener &&
            (referee->steps > referee->heard_by_others || seat == step->event.seat)) {
            struct gg_event event = step_as_seen(step, seat);
            referee->running = player;
            player->listener->hear(player->self, &event);
            referee->running = NULL;
        }
    }
}

static inline void tell_result(struct referee *referee)
{
    for (int seat = 0; referee->keeps_history && seat < referee->game->seats; seat++) {
        const struct player *player = referee->running = referee->deal.players[seat];
        if (player && player->listener)
            player->listener->finish(player->self, referee->result.scores);
    }
    referee->running = NULL;
}

static void score(struct referee *referee)
{
    const struct game *game = referee->game;
    referee->result.end = END_RULES;
    for (int seat = 0; seat < game->seats; seat++)
        referee->result.scores[seat] = game->calls->score(game->rules, referee->state, seat);
    tell_result(referee);
}

static inline void make_move(struct referee *referee, gg_move move)
{
    if (referee->keeps_history)
        advance_and_tell(referee, move);
    else
        advance(referee, move);
    if (referee->mover == GG_NOBODY)
        score(referee);
}

void referee_play(struct referee *referee, int index)
{
    make_move(referee, referee->moves[index]);
}

bool referee_suppose(struct referee *referee, int index, const char *outcome, struct gg_text *why)
{
    const struct game *game = referee->game;
    if (!game->paper->suppose(game->rules, referee->state, referee->moves[index], outcome, why))
        return false;
    referee_play(referee, index);
    return true;
}

void referee_concede(struct referee *referee, struct result result)
{
    referee->result = result;
    referee->mover = GG_NOBODY;
    tell_result(referee);
}

void referee_give_up(struct referee *referee, int answer)
{
    referee_concede(referee, result_of_giving_up(referee->game->seats, referee->mover, answer));
}

/* Makes an enum gg_answer of whatever a player has said in place of a move. */
static int check_answer(struct referee *referee, int answer)
{
    referee->speaker = referee->mover;
    if (answer <= GG_RESIGN && answer >= GG_PROTOCOL)
        return answer;
    text_clear(&referee->why);
    gg_say(&referee->why, _("it answered %d, which is not an index into the legal moves"), answer);
    return GG_ILLEGAL;
}

static inline int ask(struct referee *referee)
{
    const struct player *player = referee->deal.players[referee->mover];
    prepare_turn(referee);
    text_clear(&referee->why);
    referee->running = player;
    int answer = player->calls->choose(player->self, &referee->turn, &referee->why);
    referee->running = NULL;
    return answer >= 0 && answer < referee->turn.count ? answer : check_answer(referee, answer);
}

int referee_ask(struct referee *referee)
{
    return ask(referee);
}

static inline int act_on(struct referee *referee, int answer)
{
    if (answer >= 0)
        make_move(referee, referee->moves[answer]);
    else if (answer == GG_RESIGN || forfeit_word(answer))
        referee_give_up(referee, answer);
    return answer;
}

static inline int step(struct referee *referee)
{
    return act_on(referee, ask(referee));
}

int referee_take_answer(struct referee *referee, int answer, const struct gg_text *why)
{
    prepare_turn(referee);
    referee->why = *why;
    return act_on(referee, answer >= 0 && answer < referee->turn.count
                               ? answer
                               : check_answer(referee, answer));
}

int referee_step(struct referee *referee)
{
    return step(referee);
}

bool referee_run(struct referee *referee)
{
    while (referee->mover != GG_NOBODY && step(referee) >= 0)
        continue;
    return referee->result.end != END_UNFINISHED;
}

void referee_rewind(struct referee *referee, size_t steps)
{
    set_up_state(referee);
    while (referee->steps < steps)
        advance(referee, referee->history[referee->steps++].move);
    for (int seat = 0; seat < referee->game->seats; seat++) {
        const struct player *player = referee->deal.players[seat];
        if (player && player->rewinder)
            player->rewinder->rewound(player->self);
    }
}

const void *referee_show(struct referee *referee, int viewer, bool revealed)
{
    const struct game *game = referee->game;
    if (!game->secrets)
        return referee->state;
    memcpy(referee->spare_state, referee->state, game->shape.state_size);
    if (revealed && game->secrets->reveal)
        game->secrets->reveal(game->rules, referee->spare_state);
    game->secrets->observe(game->rules, referee->spare_state, viewer, referee->spare_view);
    return referee->spare_view;
}
