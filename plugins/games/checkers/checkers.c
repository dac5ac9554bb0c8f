/* Checkers (English draughts). It needs only gridgames.h, and so builds by itself as an example of
   moves of several cells, a layout and an estimate. */
#include <gridgames.h>

#include <libintl.h>
#include <stdlib.h>

#define DOMAIN "gridgames"
#define _(msgid) dgettext(DOMAIN, msgid)
#define N_(msgid) msgid

enum { SIDE = 8, SQUARES = SIDE * SIDE, OFF_THE_BOARD = -1, MOST_MOVES = 128, LONGEST_CALM = 80 };

/* What is on a square. It is also the square's role. Red is seat 0, and starts at the bottom. */
enum { EMPTY, RED_MAN, BLUE_MAN, RED_KING, BLUE_KING };

struct state {
    uint8_t squares[SQUARES]; /* row by row, from the top left */
    gg_move last;
    int8_t mover, winner;
    uint8_t calm; /* moves since a man moved or a piece was taken */
};

static bool is_dark(int square)
{
    return (square / SIDE + square % SIDE) % 2 == 1;
}

static bool belongs_to(int piece, int seat)
{
    return piece != EMPTY && (piece - RED_MAN) % 2 == seat;
}

/* Directions 0 and 1 go up, and 2 and 3 down. */
static int neighbour(int square, int direction, int distance)
{
    int column = square % SIDE + (direction % 2 ? distance : -distance);
    int row = square / SIDE + (direction / 2 ? distance : -distance);
    return column >= 0 && column < SIDE && row >= 0 && row < SIDE ? row * SIDE + column
                                                                  : OFF_THE_BOARD;
}

/* ---- Moves ---- */

/* A move is bits: its first square, whether it jumps, how many legs it has, and the direction of
   each. */
enum { JUMPS = 1 << 6, LEGS_AT = 7, DIRECTIONS_AT = 11 };

static int legs_of(gg_move move)
{
    return move >> LEGS_AT & 15;
}

static gg_move with_leg(gg_move move, int direction)
{
    return (move | direction << (DIRECTIONS_AT + 2 * legs_of(move))) + (1 << LEGS_AT);
}

/* Where the piece is after so many legs. */
static int square_after(gg_move move, int legs)
{
    int square = move % SQUARES;
    for (int leg = 0; leg < legs; leg++)
        square = neighbour(square, move >> (DIRECTIONS_AT + 2 * leg) & 3, move & JUMPS ? 2 : 1);
    return square;
}

/* ---- The legal moves ---- */

struct finder {
    struct state state; /* without the piece that moves, and those that it has taken */
    int piece;
    gg_move *moves;
    int count, room;
};

static bool may_go(int piece, int direction)
{
    return piece >= RED_KING || direction / 2 == piece - RED_MAN;
}

static void add_move(struct finder *finder, gg_move move)
{
    if (finder->count < finder->room)
        finder->moves[finder->count++] = move;
}

static void find_steps(struct finder *finder, int from, gg_move move)
{
    for (int direction = 0; direction < 4; direction++) {
        int to = may_go(finder->piece, direction) ? neighbour(from, direction, 1) : OFF_THE_BOARD;
        if (to != OFF_THE_BOARD && finder->state.squares[to] == EMPTY)
            add_move(finder, with_leg(move, direction));
    }
}

/* A jump goes on for as long as it can. A man that reaches the far row cannot. */
static void find_jumps(struct finder *finder, int from, gg_move move)
{
    uint8_t *squares = finder->state.squares;
    bool goes_on = false;
    for (int direction = 0; direction < 4; direction++) {
        int to = may_go(finder->piece, direction) ? neighbour(from, direction, 2) : OFF_THE_BOARD;
        if (to == OFF_THE_BOARD || squares[to] != EMPTY)
            continue;
        uint8_t taken = squares[(from + to) / 2];
        if (!belongs_to(taken, 1 - finder->state.mover))
            continue;
        goes_on = true;
        squares[(from + to) / 2] = EMPTY;
        find_jumps(finder, to, with_leg(move | JUMPS, direction));
        squares[(from + to) / 2] = taken;
    }
    if (!goes_on && legs_of(move) > 0)
        add_move(finder, move);
}

/* Stops once it has `room` moves, and returns how many it has. */
static int find_all(const struct state *state, void (*find)(struct finder *, int, gg_move),
                    gg_move *moves, int room)
{
    struct finder finder = {*state, EMPTY, moves, 0, room};
    for (int square = 0; square < SQUARES && finder.count < room; square++) {
        finder.piece = state->squares[square];
        if (!belongs_to(finder.piece, state->mover))
            continue;
        finder.state.squares[square] = EMPTY;
        find(&finder, square, square);
        finder.state.squares[square] = state->squares[square];
    }
    return finder.count;
}

static bool must_jump(const void *rules, const void *state)
{
    (void)rules;
    return find_all(state, find_jumps, &(gg_move){0}, 1) > 0;
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules;
    int count = find_all(view, find_jumps, moves, MOST_MOVES);
    return count > 0 ? count : find_all(view, find_steps, moves, MOST_MOVES);
}

/* ---- The game ---- */

/* There are no options, so anything will do as the rules. */
static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats;
    *shape = (struct gg_shape){
        .state_size = sizeof(struct state), .max_moves = MOST_MOVES, .fixed_opener = true};
    void *rules = malloc(1);
    if (!rules)
        gg_say(&error->message, _("out of memory"));
    return rules;
}

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    struct state *state = block;
    for (int square = 0; square < 3 * SIDE; square++) {
        state->squares[square] = is_dark(square) ? BLUE_MAN : EMPTY;
        state->squares[SQUARES - 1 - square] = is_dark(square) ? RED_MAN : EMPTY;
    }
    state->winner = GG_NOBODY;
    return first;
}

static int play(const void *rules, void *block, gg_move move)
{
    struct state *state = block;
    int from = square_after(move, 0);
    int to = square_after(move, legs_of(move));
    int piece = state->squares[from];
    for (int leg = 0; (move & JUMPS) && leg < legs_of(move); leg++)
        state->squares[(square_after(move, leg) + square_after(move, leg + 1)) / 2] = EMPTY;
    state->calm = piece >= RED_KING && !(move & JUMPS) ? state->calm + 1 : 0;
    state->squares[from] = EMPTY;
    state->squares[to] =
        (uint8_t)(to < SIDE || to >= SQUARES - SIDE ? RED_KING + state->mover : piece);
    state->last = move;
    state->mover = (int8_t)(1 - state->mover);
    if (find_all(state, find_steps, &(gg_move){0}, 1) == 0 && !must_jump(rules, state))
        state->winner = (int8_t)(1 - state->mover);
    return state->winner != GG_NOBODY || state->calm == LONGEST_CALM ? GG_NOBODY : state->mover;
}

static int score(const void *rules, const void *state, int seat)
{
    (void)rules;
    return ((const struct state *)state)->winner == seat;
}

/* As in c3-d4 and c3xe5xg7. The longest, of nine jumps, has 29 characters. */
static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    for (int leg = 0; leg <= legs_of(move); leg++) {
        int square = square_after(move, leg);
        *name++ = (char)('a' + square % SIDE);
        *name++ = (char)('0' + SIDE - square / SIDE);
        *name++ = move & JUMPS ? 'x' : '-';
    }
    name[-1] = '\0';
}

/* The host could read these cells from the names, but could not from names such as 11-15. */
static void trace(const void *rules, const void *view, gg_move move, struct gg_path *path)
{
    (void)rules, (void)view;
    for (; path->count <= legs_of(move); path->count++) {
        int square = square_after(move, path->count);
        path->cells[path->count] = (struct gg_point){square % SIDE, square / SIDE};
    }
}

/* ---- Drawing ---- */

static const struct gg_role roles[] = {
    [EMPTY] = {'.', " ", N_("empty"), GG_TONE_EMPTY},
    [RED_MAN] = {'r', NULL, N_("red man"), GG_TONE_SEAT},
    [BLUE_MAN] = {'b', NULL, N_("blue man"), GG_TONE_SEAT + 1},
    [RED_KING] = {'R', NULL, N_("red king"), GG_TONE_SEAT},
    [BLUE_KING] = {'B', NULL, N_("blue king"), GG_TONE_SEAT + 1},
};

static struct gg_grid make_grid(const struct state *state, struct gg_cell cells[SQUARES])
{
    for (int square = 0; square < SQUARES; square++)
        cells[square] = (struct gg_cell){state->squares[square], 0};
    for (int leg = 0; state->last && leg <= legs_of(state->last); leg++)
        cells[square_after(state->last, leg)].marks = GG_MARK_LAST;
    return (struct gg_grid){.name = "main",
                            .owner = GG_NOBODY,
                            .active = true,
                            .columns = SIDE,
                            .rows = SIDE,
                            .roles = roles,
                            .cells = cells};
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    struct gg_cell cells[SQUARES];
    struct gg_grid grid = make_grid(view, cells);
    canvas->grid(canvas, &grid);
}

static void draw_scene(const void *rules, const void *view, struct gg_scene_canvas *canvas)
{
    (void)rules;
    static const enum gg_figure figures[] = {GG_FIGURE_USUAL, GG_FIGURE_STONE, GG_FIGURE_STONE,
                                             GG_FIGURE_CROWN, GG_FIGURE_CROWN};
    struct gg_cell cells[SQUARES];
    canvas->scene(canvas, &(struct gg_scene){.grid = make_grid(view, cells), .figures = figures});
}

static void arrange(const void *rules, const void *view, const char *grid, struct gg_layout *layout)
{
    (void)rules, (void)view, (void)grid;
    layout->has_no_lines = true;
    for (int i = 0; i < SIDE; i++) {
        layout->column_labels[i][0] = (char)('a' + i);
        layout->row_labels[i][0] = (char)('0' + SIDE - i);
    }
    for (int square = 0; square < SQUARES; square++)
        layout->dark[square] = is_dark(square);
}

/* ---- Words ---- */

static void explain(const void *rules, struct gg_text *text)
{
    (void)rules;
    gg_say(
        text, "%s\n%s\n%s\n",
        _("Men step diagonally forwards, and on the far row become kings, which go both ways."),
        _("Jump over a piece to take it. If you can jump, you must, and go on while you can."),
        _("Whoever cannot move loses. Forty moves each in which only kings move, and nothing is taken, are a draw. Type a move as c3-d4, or c3xe5xg7."));
}

static const char *symbol(const void *rules, int seat)
{
    (void)rules;
    return seat == 0 ? "r" : "b";
}

static void prompt(const void *rules, const void *view, struct gg_text *text)
{
    gg_say(text, "%s",
           must_jump(rules, view) ? _("You must jump. Which way?") : _("What is your move?"));
}

static int count_pieces(const struct state *state, int seat)
{
    int count = 0;
    for (int square = 0; square < SQUARES; square++)
        count += belongs_to(state->squares[square], seat);
    return count;
}

static void status(const void *rules, const void *view, const char *const *names,
                   struct gg_text *text)
{
    (void)rules, (void)names;
    gg_say(text, _("%d red, %d blue"), count_pieces(view, 0), count_pieces(view, 1));
}

/* For a win, the host's words will do. */
static void conclude(const void *rules, const void *view, const char *const *names, int you,
                     struct gg_text *text)
{
    (void)rules, (void)names, (void)you;
    if (((const struct state *)view)->winner == GG_NOBODY)
        gg_say(text, _("A draw: forty moves each, and nothing has changed."));
}

/* ---- The estimate ---- */

/* A man gains as it advances, but on its home row it keeps the others from being crowned. */
static int worth_of(int piece, int square)
{
    static const int by_advance[SIDE] = {108, 100, 101, 103, 105, 108, 112, 0};
    int row = square / SIDE;
    int column = square % SIDE;
    int centre = column >= 2 && column < SIDE - 2 && row >= 2 && row < SIDE - 2 ? 4 : 0;
    return centre + (piece >= RED_KING ? 140 : by_advance[piece == RED_MAN ? SIDE - 1 - row : row]);
}

/* How far the seat's kings are, in all, from the nearest piece that they could take. */
static int distance_of_kings(const struct state *state, int seat)
{
    int sum = 0;
    for (int king = 0; king < SQUARES; king++) {
        if (state->squares[king] != RED_KING + seat)
            continue;
        int nearest = 2 * SIDE;
        for (int other = 0; other < SQUARES; other++) {
            int distance = abs(king / SIDE - other / SIDE) + abs(king % SIDE - other % SIDE);
            if (belongs_to(state->squares[other], 1 - seat) && distance < nearest)
                nearest = distance;
        }
        sum += nearest;
    }
    return sum;
}

/* Whoever is ahead gains by an exchange, and by closing in. */
static int estimate(const void *rules, const void *block, int seat)
{
    (void)rules;
    const struct state *state = block;
    int lead = 0;
    int pieces = 0;
    for (int square = 0; square < SQUARES; square++) {
        int piece = state->squares[square];
        if (piece != EMPTY) {
            lead += belongs_to(piece, seat) ? worth_of(piece, square) : -worth_of(piece, square);
            pieces++;
        }
    }
    if (abs(lead) > GG_CLEAR_LEAD / 2)
        lead += lead > 0 ? -distance_of_kings(state, seat) : distance_of_kings(state, 1 - seat);
    return lead + lead * (24 - pieces) / 24;
}

static const void *get(const char *id)
{
    static const struct gg_game game = {
        .min_seats = 2,
        .max_seats = 2,
        .open = open_rules,
        .close = free,
        .start = start,
        .play = play,
        .score = score,
        .moves = list_moves,
        .name = name_move,
        .draw = draw,
    };
    static const struct gg_tracer tracer = {trace};
    static const struct gg_arranger arranger = {arrange};
    static const struct gg_scenery scenery = {.draw = draw_scene};
    static const struct gg_narrator narrator = {
        .rules = explain, .symbol = symbol, .prompt = prompt, .status = status};
    static const struct gg_herald herald = {conclude};
    static const struct gg_estimator estimator = {estimate, must_jump};
    static const struct gg_title titles[] = {
        {GG_TOPIC_PLUGIN, NULL, N_("Checkers"),
         N_("Jump over the other side's pieces, and crown your kings.")},
        {0}};
    static const struct gg_offer offers[] = {
        {GG_GAME, &game},          {GG_PATHS, &tracer},      {GG_LAYOUT, &arranger},
        {GG_SCENERY, &scenery},    {GG_NARRATOR, &narrator}, {GG_VERDICT, &herald},
        {GG_ESTIMATE, &estimator}, {GG_TITLES, titles},      {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("jump over the other side's pieces, until it cannot move"),
    .text_domain = DOMAIN,
    .get = get,
};
