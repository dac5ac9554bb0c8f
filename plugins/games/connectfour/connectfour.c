/* Connect Four. It needs only gridgames.h, and so builds by itself as an example of an option, a
   parser and colours. */
#include <gridgames.h>

#include <libintl.h>
#include <stdlib.h>

#define DOMAIN "gridgames"
#define _(msgid) dgettext(DOMAIN, msgid)
#define N_(msgid) msgid

enum { COLUMNS = 7, ROWS = 6, EMPTY = 0 };

struct rules {
    int line;
};

/* Flat, and without pointers. With no secrets, it is also every seat's view. A move is a column. */
struct state {
    struct gg_cell cells[ROWS][COLUMNS]; /* the role is EMPTY, or 1 + the seat */
    int8_t heights[COLUMNS];
    int8_t mover, winner, discs, last_column;
};

enum { OPTION_LINE };

static const struct gg_option option_table[] = {
    [OPTION_LINE] = {.name = "line",
                     .type = GG_OPTION_NUMBER,
                     .fallback = "4",
                     .min = 3,
                     .max = ROWS,
                     .help = N_("how many in a row win")},
    {.name = NULL},
};

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)seats;
    struct rules *rules = malloc(sizeof *rules);
    if (!rules) {
        gg_say(&error->message, _("out of memory"));
        return NULL;
    }
    rules->line = options[OPTION_LINE].number;
    shape->state_size = sizeof(struct state);
    shape->max_moves = COLUMNS;
    return rules;
}

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    struct state *state = block;
    state->winner = GG_NOBODY;
    state->mover = (int8_t)first;
    return first;
}

/* How many more of the same discs follow one, going by `step`. */
static int run_length(const struct state *state, struct gg_point at, struct gg_point step)
{
    int role = state->cells[at.row][at.column].role;
    for (int length = 0;; length++) {
        at = (struct gg_point){at.column + step.column, at.row + step.row};
        if (at.column < 0 || at.column >= COLUMNS || at.row < 0 || at.row >= ROWS ||
            state->cells[at.row][at.column].role != role)
            return length;
    }
}

/* Marks any winning lines through the disc, and returns whether there are any. */
static bool mark_lines(const struct rules *rules, struct state *state, struct gg_point at)
{
    static const struct gg_point steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (const struct gg_point *step = steps; step < steps + 4; step++) {
        int ahead = run_length(state, at, *step);
        int behind = run_length(state, at, (struct gg_point){-step->column, -step->row});
        for (int i = -behind; behind + 1 + ahead >= rules->line && i <= ahead; i++)
            state->cells[at.row + i * step->row][at.column + i * step->column].marks |=
                GG_MARK_WINNING;
    }
    return state->cells[at.row][at.column].marks & GG_MARK_WINNING;
}

static int play(const void *rules, void *block, gg_move column)
{
    struct state *state = block;
    if (state->discs++ > 0)
        state->cells[ROWS - state->heights[state->last_column]][state->last_column].marks = 0;
    struct gg_point at = {column, ROWS - ++state->heights[column]};
    state->cells[at.row][at.column] = (struct gg_cell){(uint8_t)(1 + state->mover), GG_MARK_LAST};
    state->last_column = (int8_t)column;
    if (mark_lines(rules, state, at))
        state->winner = state->mover;
    state->mover = (int8_t)(1 - state->mover);
    return state->winner != GG_NOBODY || state->discs == ROWS * COLUMNS ? GG_NOBODY : state->mover;
}

static int score(const void *rules, const void *state, int seat)
{
    (void)rules;
    return ((const struct state *)state)->winner == seat;
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules;
    const struct state *state = view;
    int count = 0;
    for (int column = 0; column < COLUMNS; column++)
        if (state->heights[column] < ROWS)
            moves[count++] = column;
    return count;
}

static void name_move(const void *rules, const void *view, gg_move column, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    snprintf(name, GG_NAME_SIZE, "%c", 'A' + column);
}

static const struct gg_role roles[] = {
    {'.', " ", N_("empty"), GG_TONE_EMPTY},
    {'1', "X", NULL, GG_TONE_SEAT},
    {'2', "O", NULL, GG_TONE_SEAT + 1},
};

static struct gg_grid make_grid(const void *view)
{
    const struct state *state = view;
    return (struct gg_grid){.name = "main",
                            .owner = GG_NOBODY,
                            .active = true,
                            .columns = COLUMNS,
                            .rows = ROWS,
                            .roles = roles,
                            .cells = (const struct gg_cell *)state->cells};
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    struct gg_grid grid = make_grid(view);
    canvas->grid(canvas, &grid);
}

/* ---- All above is required, and the rest is for people. ---- */

/* An empty cell is a round hole in the frame. */
static void draw_scene(const void *rules, const void *view, struct gg_scene_canvas *canvas)
{
    (void)rules;
    static const enum gg_figure figures[] = {GG_FIGURE_STONE, GG_FIGURE_STONE, GG_FIGURE_STONE};
    canvas->scene(canvas, &(struct gg_scene){.grid = make_grid(view), .figures = figures});
}

static void paint(const void *rules, const void *view, const char *grid, struct gg_colors *colors)
{
    (void)rules, (void)view, (void)grid;
    colors->squares[0] = 0x005fd7;
    colors->tones[GG_TONE_EMPTY] = 0x121212;
    colors->tones[GG_TONE_SEAT] = 0xff0000;
    colors->tones[GG_TONE_SEAT + 1] = 0xffd700;
}

/* It is here only to say why a column is refused. */
static enum gg_reading parse(const void *rules, const void *view, const char *text, gg_move *move,
                             struct gg_text *why)
{
    (void)rules;
    *move = *text - 'a';
    if (*move < 0 || *move >= COLUMNS || text[1] != '\0')
        return GG_READ_REJECTED;
    if (((const struct state *)view)->heights[*move] < ROWS)
        return GG_READ_MOVE;
    gg_say(why, _("Column %c is full."), 'A' + *move);
    return GG_READ_REJECTED;
}

static void explain(const void *rules, struct gg_text *text)
{
    gg_say(text, "%s\n",
           _("Drop a disc into a column, A to G. It falls to the lowest empty cell."));
    /* TRANSLATORS: the number is from 3 to 6. */
    gg_say(text, _("%d of your discs in a row win: across, down or diagonally."),
           ((const struct rules *)rules)->line);
}

static const char *symbol(const void *rules, int seat)
{
    (void)rules;
    return roles[1 + seat].symbol;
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
    static const struct gg_scenery scenery = {.draw = draw_scene};
    static const struct gg_painter painter = {paint};
    static const struct gg_parser parser = {parse};
    static const struct gg_narrator narrator = {.rules = explain, .symbol = symbol};
    static const struct gg_title titles[] = {
        {GG_TOPIC_PLUGIN, NULL, N_("Connect Four"),
         N_("Drop your discs, and be first to get four in a row.")},
        {GG_TOPIC_OPTION, "line", N_("Discs in a row")},
        {0}};
    static const struct gg_offer offers[] = {{GG_GAME, &game},
                                             {GG_SCENERY, &scenery},
                                             {GG_COLORS, &painter},
                                             {GG_PARSER, &parser},
                                             {GG_NARRATOR, &narrator},
                                             {GG_TITLES, titles},
                                             {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("drop discs, and get four in a row"),
    .text_domain = DOMAIN,
    .options = option_table,
    .get = get,
};
