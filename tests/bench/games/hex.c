/* Hex. Seat 1 joins the top to the bottom, and seat 2 the sides. The second move may be a swap. */
#include "two_seats.h"

enum { MOST_CELLS = GG_MAX_SIDE * GG_MAX_SIDE, SWAP = MOST_CELLS };

/* The cells follow it, and then for each a byte with the edges that its chain touches. */
struct state {
    struct standing standing;
    int16_t stones, latest;
    struct gg_cell cells[];
};

static int side_of(const void *rules)
{
    return *(const int *)rules;
}

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)seats, (void)error;
    int *side = malloc(sizeof *side);
    int cells = options->number * options->number;
    if (side)
        *side = options->number;
    *shape = (struct gg_shape){sizeof(struct state) + (size_t)cells * (sizeof(struct gg_cell) + 1),
                               .max_moves = cells + 1};
    return side;
}

static int start(const void *rules, void *state, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    return begin_with(state, first);
}

static uint8_t *edges_of(struct state *state, int side)
{
    return (uint8_t *)&state->cells[side * side];
}

/* Lists the cell's neighbours that have its colour. */
static int list_friends(const struct state *state, int side, int cell, int friends[6])
{
    static const struct gg_point steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}};
    int count = 0;
    for (int i = 0; i < 6; i++) {
        int column = cell % side + steps[i].column;
        int row = cell / side + steps[i].row;
        if (column >= 0 && column < side && row >= 0 && row < side &&
            state->cells[row * side + column].role == state->cells[cell].role)
            friends[count++] = row * side + column;
    }
    return count;
}

static void spread_edges(struct state *state, int side, int cell, int edges)
{
    int friends[6];
    if (edges_of(state, side)[cell] == edges)
        return;
    edges_of(state, side)[cell] = (uint8_t)edges;
    for (int i = list_friends(state, side, cell, friends) - 1; i >= 0; i--)
        spread_edges(state, side, friends[i], edges);
}

static int play(const void *rules, void *block, gg_move move)
{
    struct state *state = block;
    int side = side_of(rules);
    int friends[6];
    if (move == SWAP) {
        state->cells[state->latest].role = edges_of(state, side)[state->latest] = 0;
        move = state->latest % side * side + state->latest / side;
    }
    state->cells[move].role = (uint8_t)(1 + state->standing.mover);
    state->latest = (int16_t)(state->stones++ == 0 ? move : 0);
    int way = state->standing.mover == 0 ? move / side : move % side;
    int edges = (way == 0) + 2 * (way == side - 1);
    for (int i = list_friends(state, side, move, friends) - 1; i >= 0; i--)
        edges |= edges_of(state, side)[friends[i]];
    spread_edges(state, side, move, edges);
    return end_move(&state->standing, edges == 3);
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    const struct state *state = view;
    int count = 0;
    for (int cell = 0, cells = side_of(rules) * side_of(rules); cell < cells; cell++) {
        moves[count] = cell;
        count += state->cells[cell].role == 0;
    }
    moves[count] = SWAP;
    return count + (state->stones == 1);
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)view;
    if (move == SWAP)
        snprintf(name, GG_NAME_SIZE, "swap");
    else
        snprintf(name, GG_NAME_SIZE, "%c%d", 'A' + move % side_of(rules),
                 1 + move / side_of(rules));
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    draw_stones(canvas, ((const struct state *)view)->cells, side_of(rules));
}

static void arrange(const void *rules, const void *view, const char *grid, struct gg_layout *layout)
{
    (void)rules, (void)view, (void)grid;
    layout->has_shifted_rows = true;
}

static void paint(const void *rules, const void *view, const char *grid, struct gg_colors *colors)
{
    (void)rules, (void)view, (void)grid;
    colors->edges[GG_EDGE_TOP] = colors->edges[GG_EDGE_BOTTOM] = &stone_roles[1];
    colors->edges[GG_EDGE_LEFT] = colors->edges[GG_EDGE_RIGHT] = &stone_roles[2];
}

static const void *get(const char *id)
{
    static const struct gg_game game = {
        2, 2, open_rules, free, start, play, score_winner, list_moves, name_move, draw};
    static const struct gg_arranger arranger = {arrange};
    static const struct gg_painter painter = {paint};
    static const struct gg_offer offers[] = {
        {GG_GAME, &game}, {GG_LAYOUT, &arranger}, {GG_COLORS, &painter}, {0}};
    return gg_find_offer(offers, id);
}

static const struct gg_option options[] = {
    {"size", GG_OPTION_NUMBER, "11", 2, GG_MAX_SIDE, .help = "the cells along a side"}, {0}};

const struct gg_plugin GG_PLUGIN = {"join two edges", .options = options, .get = get};
