/* Reversi, written from gridgames-plugin(3) and gridgames.h alone. */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

enum { SEATS = 2, MAX_SIZE = 8, MAX_CELLS = MAX_SIZE * MAX_SIZE };
enum { PASS = -1 };          /* any other move is a cell: row * size + column */
enum { EMPTY, DARK, LIGHT }; /* what a cell holds, and its index in `roles` */
enum { OPTION_SIZE };

struct rules {
    int size;
};

struct state {
    uint8_t cells[MAX_CELLS];
    int seat;     /* to move */
    gg_move last; /* PASS at the start */
    int flipped;  /* by the last move */
};

static const struct gg_role roles[] = {
    [EMPTY] = {'.', NULL, "empty", GG_TONE_EMPTY},
    [DARK] = {'X', "X", "dark", GG_TONE_SEAT},
    [LIGHT] = {'O', "O", "light", GG_TONE_SEAT + 1},
};

static const struct gg_point directions[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                             {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
enum { DIRECTIONS = sizeof directions / sizeof *directions };

/* ---- The board ---- */

static int size_of(const void *rules)
{
    return ((const struct rules *)rules)->size;
}

static uint8_t disc_of(int seat)
{
    return seat == 0 ? DARK : LIGHT;
}

/* Beyond the edge, all is empty. */
static uint8_t disc_at(int size, const struct state *board, int column, int row)
{
    bool inside = column >= 0 && column < size && row >= 0 && row < size;
    return inside ? board->cells[(row * size) + column] : EMPTY;
}

/* How many discs `seat` would flip in one direction by playing at `cell`. */
static int enclosed(int size, const struct state *board, int seat, int cell, struct gg_point step)
{
    int column = cell % size;
    int row = cell / size;
    for (int count = 0;; count++) {
        column += step.column;
        row += step.row;
        uint8_t disc = disc_at(size, board, column, row);
        if (disc != disc_of(1 - seat))
            return disc == EMPTY ? 0 : count;
    }
}

static bool is_legal(int size, const struct state *board, int seat, int cell)
{
    if (board->cells[cell] != EMPTY)
        return false;
    for (int i = 0; i < DIRECTIONS; i++)
        if (enclosed(size, board, seat, cell, directions[i]) > 0)
            return true;
    return false;
}

static bool can_place(int size, const struct state *board, int seat)
{
    for (int cell = 0; cell < size * size; cell++)
        if (is_legal(size, board, seat, cell))
            return true;
    return false;
}

/* Places a disc for the seat to move, and returns how many it flips. */
static int place(int size, struct state *board, int cell)
{
    int flipped = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        int stride = (directions[i].row * size) + directions[i].column;
        int count = enclosed(size, board, board->seat, cell, directions[i]);
        for (int distance = 1; distance <= count; distance++)
            board->cells[cell + (distance * stride)] = disc_of(board->seat);
        flipped += count;
    }
    board->cells[cell] = disc_of(board->seat);
    return flipped;
}

/* ---- The game ---- */

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)seats;
    int size = options[OPTION_SIZE].number;
    if (size % 2 != 0) {
        error->option = "size";
        gg_say(&error->message, "it must be 4, 6 or 8, not %d", size);
        return NULL;
    }
    struct rules *rules = malloc(sizeof *rules);
    if (!rules) {
        gg_say(&error->message, "out of memory");
        return NULL;
    }
    rules->size = size;
    shape->state_size = sizeof(struct state);
    shape->max_moves = size * size;
    shape->fixed_opener = true;
    return rules;
}

static int start(const void *rules, void *state, int first, uint64_t seed)
{
    (void)seed;
    struct state *board = state;
    int size = size_of(rules);
    int corner = ((size / 2) - 1) * (size + 1); /* the top left of the four centre cells */
    board->cells[corner] = board->cells[corner + size + 1] = LIGHT;
    board->cells[corner + 1] = board->cells[corner + size] = DARK;
    board->seat = first;
    board->last = PASS;
    return first;
}

static int play(const void *rules, void *state, gg_move move)
{
    struct state *board = state;
    int size = size_of(rules);
    board->flipped = move == PASS ? 0 : place(size, board, move);
    board->last = move;
    board->seat = 1 - board->seat;
    bool goes_on = can_place(size, board, board->seat) || can_place(size, board, 1 - board->seat);
    return goes_on ? board->seat : GG_NOBODY;
}

static int count_discs(const void *rules, const void *state, int seat)
{
    const struct state *board = state;
    int size = size_of(rules);
    int count = 0;
    for (int cell = 0; cell < size * size; cell++)
        count += board->cells[cell] == disc_of(seat);
    return count;
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    const struct state *board = view;
    int size = size_of(rules);
    int count = 0;
    for (int cell = 0; cell < size * size; cell++)
        if (is_legal(size, board, board->seat, cell))
            moves[count++] = cell;
    if (count == 0)
        moves[count++] = PASS;
    return count;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)view;
    int size = size_of(rules);
    if (move == PASS)
        (void)snprintf(name, GG_NAME_SIZE, "pass");
    else
        (void)snprintf(name, GG_NAME_SIZE, "%c%d", 'A' + (move % size), 1 + (move / size));
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    const struct state *board = view;
    int size = size_of(rules);
    struct gg_cell cells[MAX_CELLS];
    for (int cell = 0; cell < size * size; cell++)
        cells[cell] = (struct gg_cell){board->cells[cell], cell == board->last ? GG_MARK_LAST : 0};
    const struct gg_grid grid = {
        .name = "board",
        .owner = GG_NOBODY,
        .active = true,
        .columns = size,
        .rows = size,
        .roles = roles,
        .cells = cells,
    };
    canvas->grid(canvas, &grid);
}

/* A pass has no outcome. */
static void write_outcome(const void *rules, const void *state, char outcome[GG_OUTCOME_SIZE])
{
    (void)rules;
    const struct state *board = state;
    if (board->last != PASS)
        (void)snprintf(outcome, GG_OUTCOME_SIZE, "flips %d", board->flipped);
}

/* ---- The narrator ---- */

static void tell_rules(const void *rules, struct gg_text *text)
{
    int size = size_of(rules);
    gg_say(text, "Reversi on %d by %d cells. X moves first.\n", size, size);
    gg_say(text, "Place a disc so that it and another of yours enclose a straight line of your "
                 "opponent's discs. Every such line flips to your side.\n");
    gg_say(text, "When neither player can place a disc, the one with more discs wins.\n");
    gg_say(text, "Type a cell, such as D3, or pass if you cannot place a disc.\n");
}

static const char *symbol_of(const void *rules, int seat)
{
    (void)rules;
    return roles[disc_of(seat)].symbol;
}

static void prompt(const void *rules, const void *view, struct gg_text *text)
{
    const struct state *board = view;
    bool stuck = !can_place(size_of(rules), board, board->seat);
    gg_say(text, "%s %s", symbol_of(rules, board->seat),
           stuck ? "cannot place a disc: type pass" : "to move");
}

static void tell_score(const void *rules, const void *view, const char *const *names,
                       struct gg_text *text)
{
    gg_say(text, "Discs: %s %d, %s %d\n", names[0], count_discs(rules, view, 0), names[1],
           count_discs(rules, view, 1));
}

static void announce(const void *rules, const struct gg_event *event, const char *const *names,
                     struct gg_text *text)
{
    (void)rules;
    if (strcmp(event->move, "pass") == 0)
        gg_say(text, "%s passes.", names[event->seat]);
    else
        gg_say(text, "%s plays %s and %s.", names[event->seat], event->move, event->outcome);
}

/* ---- The export ---- */

static const struct gg_game game = {
    .min_seats = SEATS,
    .max_seats = SEATS,
    .open = open_rules,
    .close = free,
    .start = start,
    .play = play,
    .score = count_discs,
    .moves = list_moves,
    .name = name_move,
    .draw = draw,
};

static const struct gg_outcomes outcomes = {.outcome = write_outcome};

static const struct gg_narrator narrator = {
    .rules = tell_rules,
    .symbol = symbol_of,
    .prompt = prompt,
    .status = tell_score,
    .announce = announce,
};

static const struct gg_option options[] = {
    [OPTION_SIZE] = {.name = "size",
                     .type = GG_OPTION_NUMBER,
                     .fallback = "8",
                     .min = 4,
                     .max = MAX_SIZE,
                     .help = "cells along a side: 4, 6 or 8"},
    {0},
};

static const void *get(const char *id)
{
    if (strcmp(id, GG_GAME) == 0)
        return &game;
    if (strcmp(id, GG_OUTCOMES) == 0)
        return &outcomes;
    if (strcmp(id, GG_NARRATOR) == 0)
        return &narrator;
    return NULL;
}

const struct gg_plugin GG_PLUGIN = {
    .summary = "enclose your opponent's discs to flip them",
    .options = options,
    .get = get,
};
