/*
 * Connect Four as a gridgames plugin. gridgames-plugin(3) goes through it step by step.
 *
 *     cc -shared -fPIC $(pkg-config --cflags gridgames) connectfour.c -o connectfour.so
 *     gridgames --plugin-dir . connectfour
 */
#include <gridgames.h>

#include <libintl.h>
#include <stdlib.h>
#include <string.h>

#define DOMAIN "connectfour"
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

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules;
    const struct state *state = view;
    canvas->grid(canvas, &(struct gg_grid){.name = "main",
                                           .owner = GG_NOBODY,
                                           .active = true,
                                           .columns = COLUMNS,
                                           .rows = ROWS,
                                           .roles = roles,
                                           .cells = (const struct gg_cell *)state->cells});
}

/* All above is required. The narrator is a courtesy. */

static void explain(const void *rules, struct gg_text *text)
{
    gg_say(text, _("Drop a disc by typing a column, A to G. %d in a row win."),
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
    static const struct gg_narrator narrator = {.rules = explain, .symbol = symbol};
    if (strcmp(id, GG_GAME) == 0)
        return &game;
    return strcmp(id, GG_NARRATOR) == 0 ? &narrator : NULL;
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("drop discs, and get four in a row"),
    .text_domain = DOMAIN,
    .options = option_table,
    .get = get,
};
