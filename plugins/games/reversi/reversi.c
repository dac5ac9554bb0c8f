/* Reversi. It needs only gridgames.h, and so builds by itself as an example of a pass, and of a
   scene that shows people more than bots are sent. */
#include <gridgames.h>

#include <libintl.h>
#include <string.h>

#define DOMAIN "gridgames"
#define _(msgid) dgettext(DOMAIN, msgid)
#define N_(msgid) msgid

/* A move is a cell, counted row by row from the top left, or PASS. */
enum { SIDE = 8, CELLS = SIDE * SIDE, PASS = CELLS };

/* Seat 0 is Black. A set of cells has a bit for each. */
struct state {
    uint64_t discs[2];
    uint64_t turned; /* by the last move */
    int32_t mover;
    gg_move last;
};

/* ---- Sets of cells ---- */

static int count(uint64_t cells)
{
    int found = 0;
    for (; cells; cells &= cells - 1)
        found++;
    return found;
}

/* The set must not be empty. */
static int first_of(uint64_t cells)
{
    return __builtin_ctzll(cells);
}

/* Moves each disc one step, in one of eight directions. */
static inline uint64_t step(uint64_t discs, int direction)
{
    const uint64_t not_first = UINT64_C(0xfefefefefefefefe);
    const uint64_t not_last = not_first >> 1;
    const uint64_t steps[] = {discs << 1 & not_first,
                              discs >> 1 & not_last,
                              discs << 8,
                              discs >> 8,
                              discs << 9 & not_first,
                              discs >> 9 & not_last,
                              discs << 7 & not_last,
                              discs >> 7 & not_first};
    return steps[direction];
}

/* The other seat's discs that follow these without a gap. */
static inline uint64_t run_from(uint64_t discs, uint64_t others, int direction)
{
    uint64_t run = step(discs, direction) & others;
    for (int i = 0; i < SIDE - 3; i++)
        run |= step(run, direction) & others;
    return run;
}

static uint64_t legal_cells(uint64_t own, uint64_t others)
{
    uint64_t cells = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; direction++)
        cells |= step(run_from(own, others, direction), direction);
    return cells & ~(own | others);
}

static uint64_t movers_cells(const struct state *state)
{
    return legal_cells(state->discs[state->mover], state->discs[1 - state->mover]);
}

/* ---- The game ---- */

/* There are no options, so anything will do as the rules. */
static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    static char no_rules;
    (void)options, (void)seats, (void)error;
    *shape = (struct gg_shape){sizeof(struct state), .max_moves = CELLS, .fixed_opener = true};
    return &no_rules;
}

static void close_rules(void *rules)
{
    (void)rules;
}

static int start(const void *rules, void *state, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    const uint64_t e4_and_d5 = UINT64_C(0x0810) << 3 * SIDE;
    const uint64_t d4_and_e5 = UINT64_C(0x1008) << 3 * SIDE;
    *(struct state *)state = (struct state){{e4_and_d5, d4_and_e5}, .last = PASS};
    return first;
}

static int play(const void *rules, void *block, gg_move move)
{
    (void)rules;
    struct state *state = block;
    uint64_t *own = &state->discs[state->mover];
    uint64_t *others = &state->discs[1 - state->mover];
    uint64_t placed = move == PASS ? 0 : UINT64_C(1) << move;
    uint64_t turned = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; direction++) {
        uint64_t run = run_from(placed, *others, direction);
        turned |= step(run, direction) & *own ? run : 0;
    }
    *own |= placed | turned;
    *others &= ~turned;
    state->turned = turned;
    state->last = move;
    state->mover = 1 - state->mover;
    return legal_cells(*others, *own) || legal_cells(*own, *others) ? state->mover : GG_NOBODY;
}

static int score(const void *rules, const void *state, int seat)
{
    (void)rules;
    return count(((const struct state *)state)->discs[seat]);
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules;
    int listed = 0;
    moves[0] = PASS;
    for (uint64_t cells = movers_cells(view); cells; cells &= cells - 1)
        moves[listed++] = first_of(cells);
    return listed > 0 ? listed : 1;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    /* Reading a position names every legal move, and snprintf() would take most of that time. */
    const char cell[] = {(char)('A' + move % SIDE), (char)('1' + move / SIDE), '\0'};
    const char *text = move == PASS ? "pass" : cell;
    memcpy(name, text, strlen(text) + 1);
}

/* It is here only to say why a move is refused. */
static enum gg_reading parse(const void *rules, const void *view, const char *text, gg_move *move,
                             struct gg_text *why)
{
    (void)rules;
    const struct state *state = view;
    uint64_t legal = movers_cells(state);
    if (*text < 'a' || *text >= 'a' + SIDE || text[1] < '1' || text[1] >= '1' + SIDE || text[2])
        return GG_READ_REJECTED;
    *move = (text[1] - '1') * SIDE + *text - 'a';
    if (legal >> *move & 1)
        return GG_READ_MOVE;
    if ((state->discs[0] | state->discs[1]) >> *move & 1)
        gg_say(why, _("That cell already has a disc."));
    else if (legal)
        gg_say(why, _("A disc there would turn none."));
    return GG_READ_REJECTED;
}

/* ---- Drawing ---- */

enum { EMPTY, BLACK, WHITE, LEGAL };

static const struct gg_role roles[] = {
    [EMPTY] = {'.', " ", N_("empty"), GG_TONE_EMPTY},
    [BLACK] = {'1', "X", N_("black"), GG_TONE_SEAT},
    [WHITE] = {'2', "O", N_("white"), GG_TONE_SEAT + 1},
    [LEGAL] = {'+', NULL, N_("legal move"), GG_TONE_HINT},
};

static struct gg_grid make_grid(const struct state *state, struct gg_cell cells[CELLS])
{
    memset(cells, 0, CELLS * sizeof *cells);
    for (int seat = 0; seat < 2; seat++)
        for (uint64_t left = state->discs[seat]; left; left &= left - 1)
            cells[first_of(left)].role = (uint8_t)(BLACK + seat);
    for (uint64_t left = state->turned; left; left &= left - 1)
        cells[first_of(left)].marks = GG_MARK_CHANGED;
    if (state->last != PASS)
        cells[state->last].marks = GG_MARK_LAST;
    return (struct gg_grid){"main", NULL, GG_NOBODY, true, SIDE, SIDE, roles, cells};
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    struct gg_cell cells[CELLS];
    struct gg_grid grid = make_grid(view, cells);
    canvas->grid(canvas, &grid);
}

/* Only people are shown the legal cells. Bots get a list, and "train" would be slowed down. */
static void draw_scene(const void *rules, const void *view, struct gg_scene_canvas *canvas)
{
    (void)rules;
    static const enum gg_figure figures[] = {
        [BLACK] = GG_FIGURE_STONE, [WHITE] = GG_FIGURE_STONE, [LEGAL] = GG_FIGURE_SYMBOL};
    struct gg_cell cells[CELLS];
    struct gg_scene scene = {make_grid(view, cells), .figures = figures};
    for (uint64_t left = movers_cells(view); left; left &= left - 1)
        cells[first_of(left)].role = LEGAL;
    canvas->scene(canvas, &scene);
}

static void paint(const void *rules, const void *view, const char *grid, struct gg_colors *colors)
{
    (void)rules, (void)view, (void)grid;
    *colors = (struct gg_colors){
        .squares = {0x14822c, 0x107634},
        .tones = {[GG_TONE_HINT] = 0xffffff, [GG_TONE_SEAT] = 0x080808, 0xffffff}};
}

/* ---- Words ---- */

static void explain(const void *rules, struct gg_text *text)
{
    (void)rules;
    gg_say(
        text, "%s\n%s\n",
        _("Place a disc to enclose a line of the other colour between two of yours. The line turns over."),
        _("If you cannot, pass. When nobody can, the most discs win."));
}

static const char *symbol(const void *rules, int seat)
{
    (void)rules;
    return roles[BLACK + seat].symbol;
}

static void prompt(const void *rules, const void *view, struct gg_text *text)
{
    (void)rules;
    /* TRANSLATORS: keep "pass": it is what must be typed. */
    gg_say(text, "%s", movers_cells(view) ? _("Which cell?") : _("You have no move. Type pass."));
}

static void status(const void *rules, const void *view, const char *const *names,
                   struct gg_text *text)
{
    (void)names;
    gg_say(text, _("%d black, %d white"), score(rules, view, 0), score(rules, view, 1));
}

static const void *get(const char *id)
{
    static const struct gg_game game = {
        .min_seats = 2,
        .max_seats = 2,
        .open = open_rules,
        .close = close_rules,
        .start = start,
        .play = play,
        .score = score,
        .moves = list_moves,
        .name = name_move,
        .draw = draw,
    };
    static const struct gg_parser parser = {parse};
    static const struct gg_scenery scenery = {.draw = draw_scene};
    static const struct gg_painter painter = {paint};
    static const struct gg_narrator narrator = {
        .rules = explain, .symbol = symbol, .prompt = prompt, .status = status};
    static const struct gg_title titles[] = {
        {GG_TOPIC_PLUGIN, NULL, N_("Reversi"),
         N_("Turn the other side's discs over, and go for the corners.")},
        {0}};
    static const struct gg_offer offers[] = {{GG_GAME, &game},
                                             {GG_PARSER, &parser},
                                             {GG_SCENERY, &scenery},
                                             {GG_COLORS, &painter},
                                             {GG_NARRATOR, &narrator},
                                             {GG_TITLES, titles},
                                             {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("enclose the other side's discs, to turn them to your colour"),
    .text_domain = DOMAIN,
    .get = get,
};
