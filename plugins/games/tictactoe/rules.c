#include "rules.h"

#include "common/plugin_helpers.h"

static void add_line(struct rules *rules, struct bits line)
{
    for (struct bits cells = line; bits_any(cells);) {
        struct crossing *crossing = &rules->through[bits_take(&cells)];
        crossing->lines[crossing->count++] = (uint16_t)rules->line_count;
    }
    rules->lines[rules->line_count++] = line;
}

static void find_lines(struct rules *rules)
{
    for (struct bits cells = rules->board; bits_any(cells);) {
        int from = bits_take(&cells);
        for (int axis = 0; axis < ALL_AXES; axis++) {
            struct bits line = bits_line(from, AXES[axis], rules->length, rules->size);
            if (bits_any(line))
                add_line(rules, line);
        }
    }
}

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    int size = options[OPTION_SIZE].number;
    int length = options[OPTION_LINE].number;
    if (length > size) {
        error->option = "line";
        gg_say(&error->message,
               _("%d in a row does not fit a board of size %d; use %d or less, or a larger size"),
               length, size, size);
        return NULL;
    }
    struct rules *rules = calloc(1, sizeof *rules);
    if (!rules)
        return refuse_for_memory(error);
    rules->size = size;
    rules->length = length;
    rules->seats = seats;
    rules->quiet_moves = (length - 1) * seats;
    rules->symbols = options[OPTION_SYMBOLS].symbols;
    rules->board = bits_board(size);
    find_lines(rules);
    shape->state_size = sizeof(struct state);
    shape->max_moves = size * size;
    return rules;
}

static int start(const void *self, void *block, int first, uint64_t seed)
{
    (void)seed;
    const struct rules *rules = self;
    struct state *state = block;
    state->empty = rules->board;
    state->winner = GG_NOBODY;
    state->last = NO_CELL;
    return state->mover = first;
}

static bool has_line_through(const struct rules *rules, struct bits marks, int cell)
{
    const struct crossing *crossing = &rules->through[cell];
    for (int i = 0; i < crossing->count; i++)
        if (bits_within(rules->lines[crossing->lines[i]], marks))
            return true;
    return false;
}

static int play(const void *self, void *block, gg_move cell)
{
    const struct rules *rules = self;
    struct state *state = block;
    int seat = state->mover;
    bits_add(&state->marks[seat], cell);
    bits_remove(&state->empty, cell);
    state->last = cell;
    if (state->played++ >= rules->quiet_moves &&
        has_line_through(rules, state->marks[seat], cell)) {
        state->winner = seat;
        return state->mover = GG_NOBODY;
    }
    if (!bits_any(state->empty))
        return state->mover = GG_NOBODY;
    return state->mover = seat + 1 < rules->seats ? seat + 1 : 0;
}

static int score(const void *self, const void *block, int seat)
{
    (void)self;
    const struct state *state = block;
    return state->winner == seat;
}

static int list_moves(const void *self, const void *view, gg_move *moves)
{
    (void)self;
    const struct state *state = view;
    return bits_list(state->empty, moves);
}

static void name_move(const void *self, const void *view, gg_move cell, char name[GG_NAME_SIZE])
{
    (void)self;
    (void)view;
    cell_name(cell, name);
}

bool rules_can_be_won(const struct rules *rules, const struct state *state)
{
    int empty = bits_count(state->empty);
    for (int wait = 0; wait < rules->seats; wait++) {
        int seat = (state->mover + wait) % rules->seats;
        int turns = (empty - wait + rules->seats - 1) / rules->seats;
        for (int i = 0; i < rules->line_count; i++)
            if (line_is_open(state, rules->lines[i], seat) &&
                bits_count(bits_and(rules->lines[i], state->empty)) <= turns)
                return true;
    }
    return false;
}

static enum gg_reading parse(const void *self, const void *view, const char *text, gg_move *move,
                             struct gg_text *why)
{
    const struct rules *rules = self;
    const struct state *state = view;
    *move = cell_parse(text, rules->size, why);
    if (*move == NO_CELL)
        return GG_READ_REJECTED;
    return bits_has(state->empty, *move) ? GG_READ_MOVE
                                         : point_refuse_as_taken(cell_point(*move), why);
}

/* ---- Drawing ---- */

static struct bits winning_cells(const struct rules *rules, const struct state *state)
{
    struct bits cells = {0};
    if (state->winner != GG_NOBODY)
        for (int i = 0; i < rules->line_count; i++)
            if (bits_within(rules->lines[i], state->marks[state->winner]))
                cells = bits_or(cells, rules->lines[i]);
    return cells;
}

static struct gg_cell *drawn_cell(struct gg_cell *cells, int cell, int size)
{
    struct gg_point point = cell_point(cell);
    return &cells[point.row * size + point.column];
}

static void draw_view(const void *self, const void *view, struct gg_canvas *canvas)
{
    const struct rules *rules = self;
    const struct state *state = view;
    struct gg_role roles[1 + MAX_PLAYERS] = {{'.', " ", N_("empty"), GG_TONE_EMPTY}};
    struct gg_cell cells[BOARD_CELLS] = {0};
    for (int seat = 0; seat < rules->seats; seat++) {
        roles[1 + seat] =
            (struct gg_role){(char)('1' + seat), rules->symbols[seat], NULL, GG_TONE_SEAT + seat};
        for (struct bits marks = state->marks[seat]; bits_any(marks);)
            drawn_cell(cells, bits_take(&marks), rules->size)->role = (uint8_t)(1 + seat);
    }
    for (struct bits line = winning_cells(rules, state); bits_any(line);)
        drawn_cell(cells, bits_take(&line), rules->size)->marks |= GG_MARK_WINNING;
    if (state->last != NO_CELL)
        drawn_cell(cells, state->last, rules->size)->marks |= GG_MARK_LAST;
    canvas->grid(canvas, &(struct gg_grid){.name = "main",
                                           .owner = GG_NOBODY,
                                           .active = true,
                                           .columns = rules->size,
                                           .rows = rules->size,
                                           .roles = roles,
                                           .cells = cells});
}

const struct gg_game tictactoe_game = {
    .min_seats = 2,
    .max_seats = MAX_PLAYERS,
    .open = open_rules,
    .close = free,
    .start = start,
    .play = play,
    .score = score,
    .moves = list_moves,
    .name = name_move,
    .draw = draw_view,
};

const struct gg_parser tictactoe_parser = {.parse = parse};
