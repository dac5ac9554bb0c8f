/*
 * A whole game for gridgames, to be changed into your own. gridgames-plugin(3) goes through it.
 *
 * Two players take turns to put a stone on the board, but never beside one of the other's. Whoever
 * has no cell left loses.
 */
#include <gridgames.h>

#include <libintl.h>
#include <stdlib.h>

#ifndef NAME /* the Makefile gives it */
#define NAME "mygame"
#endif

/* _() translates a text. N_() marks one that the host will translate. */
#define _(text) dgettext(NAME, text)
#define N_(text) text

enum { LARGEST = 9, EMPTY = 0 };

/* ---- The options, and the rules that they fix for all games ---- */

enum { OPTION_SIZE };

static const struct gg_option options[] = {
    [OPTION_SIZE] = {"size", GG_OPTION_NUMBER, "5", .min = 3, .max = LARGEST,
                     .help = N_("cells along each side")},
    {0},
};

struct rules {
    int size;
};

/* One position: flat, without pointers, and with all that the rules depend on. */
struct state {
    uint8_t cells[LARGEST * LARGEST]; /* row by row: EMPTY, or 1 + the seat */
    int8_t mover, winner;
    int8_t last; /* the cell of the last move, or -1 */
};

static void *open_rules(const struct gg_value *values, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)seats;
    struct rules *rules = malloc(sizeof *rules);
    if (!rules) {
        gg_say(&error->message, "%s", _("out of memory"));
        return NULL;
    }
    rules->size = values[OPTION_SIZE].number;
    shape->state_size = sizeof(struct state);
    shape->max_moves = rules->size * rules->size;
    return rules;
}

static int size_of(const void *rules)
{
    return ((const struct rules *)rules)->size;
}

/* ---- Playing. A move is a cell: row * size + column. ---- */

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    struct state *state = block;
    state->mover = (int8_t)first;
    state->winner = GG_NOBODY;
    state->last = -1;
    return first;
}

/* What is on a cell. Beyond the edge, all is empty. */
static int stone_at(int size, const struct state *state, int column, int row)
{
    bool is_inside = column >= 0 && column < size && row >= 0 && row < size;
    return is_inside ? state->cells[row * size + column] : EMPTY;
}

static bool is_legal(int size, const struct state *state, int cell)
{
    int column = cell % size;
    int row = cell / size;
    int other = 1 + (1 - state->mover);
    return state->cells[cell] == EMPTY && stone_at(size, state, column - 1, row) != other &&
           stone_at(size, state, column + 1, row) != other &&
           stone_at(size, state, column, row - 1) != other &&
           stone_at(size, state, column, row + 1) != other;
}

static int list_moves(const void *rules, const void *state, gg_move *moves)
{
    int size = size_of(rules);
    int count = 0;
    for (int cell = 0; cell < size * size; cell++)
        if (is_legal(size, state, cell))
            moves[count++] = cell;
    return count;
}

/* Returns who moves next, or GG_NOBODY if the game is over. */
static int play(const void *rules, void *block, gg_move cell)
{
    struct state *state = block;
    int8_t mover = state->mover;
    gg_move replies[LARGEST * LARGEST];
    state->cells[cell] = (uint8_t)(1 + mover);
    state->last = (int8_t)cell;
    state->mover = (int8_t)(1 - mover);
    if (list_moves(rules, state, replies) > 0)
        return state->mover;
    state->winner = mover;
    return GG_NOBODY;
}

/* The highest score wins, and equal ones are a draw. */
static int score(const void *rules, const void *state, int seat)
{
    (void)rules;
    return ((const struct state *)state)->winner == seat;
}

/* With a name such as C2, the cursor and the mouse work too. */
static void name_move(const void *rules, const void *state, gg_move cell, char name[GG_NAME_SIZE])
{
    (void)state;
    snprintf(name, GG_NAME_SIZE, "%c%d", 'A' + cell % size_of(rules), 1 + cell / size_of(rules));
}

/* ---- Drawing ---- */

/* What a cell can show: a letter for bots, a symbol for people, a word for screen readers, and a
   tone. */
static const struct gg_role roles[] = {
    [EMPTY] = {'.', " ", N_("empty"), GG_TONE_EMPTY},
    {'1', "X", NULL, GG_TONE_SEAT},
    {'2', "O", NULL, GG_TONE_SEAT + 1},
};

static void draw(const void *rules, const void *block, struct gg_canvas *canvas)
{
    const struct state *state = block;
    int size = size_of(rules);
    struct gg_cell cells[LARGEST * LARGEST];
    for (int cell = 0; cell < size * size; cell++)
        cells[cell] = (struct gg_cell){state->cells[cell], cell == state->last ? GG_MARK_LAST : 0};
    canvas->grid(canvas, &(struct gg_grid){.name = "main",
                                           .owner = GG_NOBODY,
                                           .active = true,
                                           .columns = size,
                                           .rows = size,
                                           .roles = roles,
                                           .cells = cells});
}

/* ---- Words. These are optional. ---- */

static void explain(const void *rules, struct gg_text *text)
{
    (void)rules;
    gg_say(
        text, "%s\n%s\n",
        _("Put a stone on an empty cell, but not beside one of the other side's. Diagonals do not count."),
        _("Whoever has no cell left loses."));
}

static const char *symbol(const void *rules, int seat)
{
    (void)rules;
    return roles[1 + seat].symbol;
}

static const struct gg_title titles[] = {
    {GG_TOPIC_PLUGIN, NULL, N_("Elbow room")},
    {GG_TOPIC_OPTION, "size", N_("Board size")},
    {GG_TOPIC_PRESET, NAME "-big", N_("Elbow room, on a big board")},
    {0},
};

/* ---- What the host looks for ---- */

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
    static const struct gg_offer offers[] = {
        {GG_GAME, &game}, {GG_NARRATOR, &narrator}, {GG_TITLES, titles}, {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("place stones, until the other side has no room"),
    .text_domain = NAME,
    .options = options,
    .get = get,
};
