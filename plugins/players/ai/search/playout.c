#include "playout.h"

#include "evaluator.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_A_SAMPLE = 6000 };

bool playout_init(struct playout *playout, const struct gg_table *table)
{
    playout->table = table;
    playout->secrets = table->plugin->get(GG_SECRETS);
    playout->state = malloc(table->shape.state_size);
    playout->view = playout->secrets ? malloc(table->shape.view_size) : playout->state;
    playout->moves = calloc((size_t)table->shape.max_moves, sizeof *playout->moves);
    playout->habits = calloc((size_t)table->seats * MOVE_SLOTS, sizeof *playout->habits);
    return playout->state && playout->view && playout->moves && playout->habits;
}

void playout_free(struct playout *playout)
{
    if (playout->secrets)
        free(playout->view);
    free(playout->state);
    free(playout->moves);
    free(playout->habits);
}

void playout_forget(struct playout *playout, uint64_t seed)
{
    memset(playout->habits, 0, (size_t)playout->table->seats * MOVE_SLOTS * sizeof(struct habit));
    playout->random = seed;
    playout->work = 0;
}

bool playout_start(struct playout *playout, const void *view, int mover)
{
    playout->mover = mover;
    playout->length = 0;
    if (!playout->secrets) {
        memcpy(playout->state, view, playout->table->shape.state_size);
        return true;
    }
    playout->work += WORK_A_SAMPLE;
    return invent_state(playout->table, playout->secrets, view, &playout->random, playout->state);
}

void playout_observe(struct playout *playout)
{
    if (playout->secrets)
        playout->secrets->observe(playout->table->rules, playout->state, playout->mover,
                                  playout->view);
}

/* Listing is charged as `max_moves`, since most games test every possible move. */
int playout_list_moves(struct playout *playout)
{
    const struct gg_table *table = playout->table;
    playout->work += table->shape.max_moves;
    return table->game->moves(table->rules, playout->view, playout->moves);
}

void playout_play(struct playout *playout, gg_move move)
{
    playout->played[playout->length++] =
        (struct played){move, (uint16_t)playout->mover, move_slot(move)};
    playout->mover = playout->table->game->play(playout->table->rules, playout->state, move);
    playout->work += WORK_A_MOVE;
}

static struct habit *habit_of(const struct playout *playout, int index)
{
    return playout_habit(playout, playout->played[index].seat, playout->played[index].slot);
}

/* A reply is of no use where the move before it is a secret, or there is nobody to reply to. */
static bool has_replies(const struct playout *playout)
{
    return !playout->secrets && playout->table->seats > 1;
}

static bool is_among(const gg_move *moves, int count, gg_move move)
{
    for (int i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return false;
}

/* Without a division, which would take as long as a move of a simple game. */
static gg_move draw_move(struct playout *playout, int count)
{
    return playout->moves[(gg_random(&playout->random) >> 32) * (uint64_t)count >> 32];
}

void playout_finish(struct playout *playout)
{
    bool replies = has_replies(playout);
    while (playout->mover != GG_NOBODY && playout->length < PLAYOUT_LIMIT) {
        playout_observe(playout);
        int count = playout_list_moves(playout);
        const struct habit *last =
            replies && playout->length > 0 ? habit_of(playout, playout->length - 1) : NULL;
        playout_play(playout,
                     last && last->has_reply && is_among(playout->moves, count, last->reply)
                         ? last->reply
                         : draw_move(playout, count));
    }
}

void playout_learn(struct playout *playout, const float *rewards)
{
    float even = 1 / (float)playout->table->seats;
    for (int i = 0; i < playout->length; i++) {
        const struct played *played = &playout->played[i];
        struct habit *habit = habit_of(playout, i);
        float reward = rewards[played->seat];
        habit->games++;
        habit->share += (reward - even - habit->share) / (habit->games + 1);
        struct habit *before = i > 0 ? habit_of(playout, i - 1) : NULL;
        if (before && reward > even) {
            before->reply = played->move;
            before->has_reply = true;
        } else if (before && before->reply == played->move) {
            before->has_reply = false;
        }
    }
}
