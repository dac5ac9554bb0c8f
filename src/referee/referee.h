/*
 * The referee applies the rules, and alone holds the true state. Players get views, and answer with
 * an index into the legal moves, so they can neither see a secret nor make an illegal move.
 */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "referee/deal.h"
#include "referee/result.h"

/* A move in the history. */
struct step {
    struct gg_event event; /* with the move's name, even if that is secret */
    gg_move move;
    unsigned disclosure;
};

struct referee {
    const struct game *game;
    struct deal deal;
    int mover; /* GG_NOBODY once the game has a result */
    struct result result;
    int moves_made[GG_MAX_SEATS];
    size_t opening; /* how many of the moves were given, and not chosen by the players */
    uint64_t trail; /* a hash of the moves' codes, which costs next to nothing */
    /* Naming moves costs time, so there is a history only if asked for or a player listens. */
    bool wants_history; /* it may be changed between games */
    struct step *history;
    size_t steps;
    size_t heard_by_others; /* a second try at the steps below this is told to its own seat alone */
    /* What the latest player had to say in place of a move, and its seat. */
    struct gg_text why;
    int speaker;
    /* The player whose code is running, if any: the one to blame should the process die. */
    const struct player *running;
    /* The rest is private. */
    bool keeps_history;
    size_t capacity;
    void *state, *view, *spare_state, *spare_view;
    gg_move *moves;
    struct gg_turn turn;
};

void referee_init(struct referee *referee, const struct game *game, bool wants_history);
void referee_free(struct referee *referee);

/* Starts a game. False, with `why` and `speaker`, if a player is broken. */
bool referee_begin(struct referee *referee, const struct deal *deal);

/* Tells a player that the game has begun, and every move since, as the seat knows them. */
void referee_brief(const struct referee *referee, const struct player *player, int seat);

/* Seats a player in the mover's place for just this turn, and tells it the history. False as for
   referee_begin(). */
bool referee_seat_mover(struct referee *referee, const struct player *player);

/* Has the mover choose, and returns its answer as referee_step() would, but changes nothing. */
int referee_ask(struct referee *referee);

/* Has the mover choose, and acts on that. Returns the player's answer: after GG_UNDO, GG_QUIT and
   GG_FAILED nothing has changed. */
int referee_step(struct referee *referee);

/* The same for an answer that the mover has given elsewhere. */
int referee_take_answer(struct referee *referee, int answer, const struct gg_text *why);

/* Steps to the end of the game. False if a player stopped it short. */
bool referee_run(struct referee *referee);

/* The mover's view and moves, valid until the next move. */
const struct gg_turn *referee_turn(struct referee *referee);

/* Makes one of the moves of referee_turn() in the mover's place. */
void referee_play(struct referee *referee, int index);

/* The same in a game on paper, but the move gets this outcome. False, with `why`, if it cannot. */
bool referee_suppose(struct referee *referee, int index, const char *outcome, struct gg_text *why);

/* Ends the game with the mover's resignation or forfeit. */
void referee_give_up(struct referee *referee, int answer);

/* Ends the game with this result, in which seats have resigned or forfeited. */
void referee_concede(struct referee *referee, struct result result);

/* Goes back to where the history had this many steps. Listeners are not told. */
void referee_rewind(struct referee *referee, size_t steps);

/* What a seat or GG_NOBODY sees; with `revealed`, secrets too. Valid until the next call. */
const void *referee_show(struct referee *referee, int viewer, bool revealed);

/* The step as the viewer learns of it. */
struct gg_event step_as_seen(const struct step *step, int viewer);

#endif
