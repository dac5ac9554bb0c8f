#include "rules.h"

#include "common/plugin_helpers.h"

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)seats;
    struct rules *rules = malloc(sizeof *rules);
    if (!rules)
        return refuse_for_memory(error);
    *rules = (struct rules){options[OPTION_SIZE].number, options[OPTION_EXACT].number,
                            options[OPTION_SYMBOLS].symbols};
    shape->state_size = sizeof(struct state);
    shape->max_moves = rules->size * rules->size;
    return rules;
}

static int start(const void *self, void *block, int first, uint64_t seed)
{
    (void)self;
    (void)seed;
    struct state *state = block;
    state->winner = GG_NOBODY;
    state->last = NO_CELL;
    return state->position.mover = first;
}

/* Cells beyond a smaller board stay empty. */
static bool has_stone(const struct state *state, int seat, struct gg_point point)
{
    return point_on_board(point, FIVE_MAX_SIZE) &&
           state->position.stones[five_cell(point)] == 1 + seat;
}

struct chain rules_chain(const struct state *state, int seat, int cell, int axis)
{
    struct chain chain = {five_point(cell), 1};
    for (; has_stone(state, seat, point_along(chain.first, AXES[axis], -1)); chain.length++)
        chain.first = point_along(chain.first, AXES[axis], -1);
    while (has_stone(state, seat, point_along(chain.first, AXES[axis], chain.length)))
        chain.length++;
    return chain;
}

bool rules_wins_at(const struct rules *rules, const struct state *state, int seat, int cell)
{
    for (int axis = 0; axis < ALL_AXES; axis++)
        if (rules_is_winning(rules, rules_chain(state, seat, cell, axis)))
            return true;
    return false;
}

static int play(const void *self, void *block, gg_move cell)
{
    const struct rules *rules = self;
    struct state *state = block;
    int seat = state->position.mover;
    state->position.stones[cell] = (uint8_t)(1 + seat);
    state->last = cell;
    state->played++;
    if (rules_wins_at(rules, state, seat, cell))
        state->winner = seat;
    bool is_over = state->winner == seat || state->played == rules->size * rules->size;
    return state->position.mover = is_over ? GG_NOBODY : 1 - seat;
}

static int score(const void *self, const void *block, int seat)
{
    (void)self;
    const struct state *state = block;
    return state->winner == seat;
}

static int list_moves(const void *self, const void *view, gg_move *moves)
{
    const struct rules *rules = self;
    const struct state *state = view;
    int size = rules->size;
    int count = 0;
    for (int row = 0; row < size; row++)
        for (int cell = row * FIVE_MAX_SIZE; cell < row * FIVE_MAX_SIZE + size; cell++)
            if (!state->position.stones[cell])
                moves[count++] = cell;
    return count;
}

static void name_move(const void *self, const void *view, gg_move cell, char name[GG_NAME_SIZE])
{
    (void)self;
    (void)view;
    point_name(five_point(cell), name);
}

static bool can_fill(const struct rules *rules, const struct state *state, int seat,
                     struct gg_point first, struct gg_point step)
{
    if (!point_on_board(point_along(first, step, FIVE - 1), rules->size))
        return false;
    if (rules->exact && (has_stone(state, seat, point_along(first, step, -1)) ||
                         has_stone(state, seat, point_along(first, step, FIVE))))
        return false;
    int turns = (rules->size * rules->size - state->played + (seat == state->position.mover)) / 2;
    for (int i = 0; i < FIVE; i++) {
        if (has_stone(state, 1 - seat, point_along(first, step, i)))
            return false;
        turns -= !has_stone(state, seat, point_along(first, step, i));
    }
    return turns >= 0;
}

bool rules_can_be_won(const struct rules *rules, const struct state *state)
{
    for (int i = 0; i < rules->size * rules->size; i++) {
        struct gg_point first = {i % rules->size, i / rules->size};
        for (int axis = 0; axis < ALL_AXES; axis++)
            if (can_fill(rules, state, 0, first, AXES[axis]) ||
                can_fill(rules, state, 1, first, AXES[axis]))
                return true;
    }
    return false;
}

static enum gg_reading parse(const void *self, const void *view, const char *text, gg_move *move,
                             struct gg_text *why)
{
    const struct rules *rules = self;
    const struct state *state = view;
    struct gg_point point;
    if (!point_parse(text, rules->size, &point, why))
        return GG_READ_REJECTED;
    *move = five_cell(point);
    return state->position.stones[*move] ? point_refuse_as_taken(point, why) : GG_READ_MOVE;
}

const struct gg_game gomoku_game = {
    .min_seats = 2,
    .max_seats = 2,
    .open = open_rules,
    .close = free,
    .start = start,
    .play = play,
    .score = score,
    .moves = list_moves,
    .name = name_move,
    .draw = draw_view,
};

const struct gg_parser gomoku_parser = {.parse = parse};
