/* 2048. It needs only gridgames.h, and so builds by itself as an example of a solitaire with dice,
   keys as moves, wide cells and a verdict. */
#include <gridgames.h>

#include <libintl.h>
#include <stdlib.h>
#include <string.h>

#define DOMAIN "gridgames"
#define _(msgid) dgettext(DOMAIN, msgid)
#define N_(msgid) msgid

/* A tile is kept as its power of two, and 0 is no tile. */
enum { SIDE = 4, CELLS = SIDE * SIDE, GOAL = 11, LARGEST = CELLS + 1 };

/* A move is the key that makes it. */
static const struct gg_binding bindings[] = {
    [GG_KEY_LEFT] = {GG_KEY_LEFT, "left", N_("left")},
    [GG_KEY_UP] = {GG_KEY_UP, "up", N_("up")},
    [GG_KEY_DOWN] = {GG_KEY_DOWN, "down", N_("down")},
    [GG_KEY_RIGHT] = {GG_KEY_RIGHT, "right", N_("right")},
    {0},
};

struct view {
    uint8_t tiles[CELLS];
    int32_t points, newest;
};

struct state {
    struct view view;
    uint64_t dice; /* the one secret */
};

/* ---- Sliding ---- */

/* The cell at this place of a line, counted from the wall that the tiles slide to. */
static int cell_of(gg_move move, int line, int place)
{
    if (move == GG_KEY_DOWN || move == GG_KEY_RIGHT)
        place = SIDE - 1 - place;
    return move == GG_KEY_LEFT || move == GG_KEY_RIGHT ? line * SIDE + place : place * SIDE + line;
}

/* A tile that two have merged into does not merge again. */
static void slide_line(struct view *view, gg_move move, int line)
{
    uint8_t slid[SIDE] = {0};
    int count = 0;
    bool may_merge = false;
    for (int place = 0; place < SIDE; place++) {
        uint8_t tile = view->tiles[cell_of(move, line, place)];
        if (!tile)
            continue;
        may_merge = !(may_merge && slid[count - 1] == tile);
        if (may_merge)
            slid[count++] = tile;
        else
            view->points += 1 << ++slid[count - 1];
    }
    for (int place = 0; place < SIDE; place++)
        view->tiles[cell_of(move, line, place)] = slid[place];
}

static bool can_slide(const struct view *view, gg_move move)
{
    for (int line = 0; line < SIDE; line++)
        for (int place = 1; place < SIDE; place++) {
            uint8_t tile = view->tiles[cell_of(move, line, place)];
            uint8_t ahead = view->tiles[cell_of(move, line, place - 1)];
            if (tile && (!ahead || ahead == tile))
                return true;
        }
    return false;
}

/* One in ten is a 4. */
static void add_tile(struct state *state)
{
    struct view *view = &state->view;
    do
        view->newest = gg_random_below(&state->dice, CELLS);
    while (view->tiles[view->newest]);
    view->tiles[view->newest] = gg_random_below(&state->dice, 10) == 0 ? 2 : 1;
}

/* ---- The game ---- */

/* There are no options, so anything will do as the rules. */
static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats;
    *shape = (struct gg_shape){
        .state_size = sizeof(struct state), .view_size = sizeof(struct view), .max_moves = 4};
    void *rules = malloc(1);
    if (!rules)
        gg_say(&error->message, _("out of memory"));
    return rules;
}

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules;
    struct state *state = block;
    state->dice = seed;
    add_tile(state);
    add_tile(state);
    return first;
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules;
    int count = 0;
    for (gg_move move = 0; bindings[move].move; move++)
        if (can_slide(view, move))
            moves[count++] = move;
    return count;
}

static int play(const void *rules, void *block, gg_move move)
{
    struct state *state = block;
    for (int line = 0; line < SIDE; line++)
        slide_line(&state->view, move, line);
    add_tile(state);
    return list_moves(rules, &state->view, (gg_move[4]){0}) > 0 ? 0 : GG_NOBODY;
}

static int score(const void *rules, const void *state, int seat)
{
    (void)rules, (void)seat;
    return ((const struct state *)state)->view.points;
}

/* The new tile, as in "2 at B3". */
static void tell_outcome(const void *rules, const void *state, char outcome[GG_OUTCOME_SIZE])
{
    (void)rules;
    const struct view *view = &((const struct state *)state)->view;
    snprintf(outcome, GG_OUTCOME_SIZE, "%d at %c%d", 1 << view->tiles[view->newest],
             'A' + view->newest % SIDE, 1 + view->newest / SIDE);
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    snprintf(name, GG_NAME_SIZE, "%s", bindings[move].move);
}

/* The start of a name will do. */
static enum gg_reading parse(const void *rules, const void *view, const char *text, gg_move *move,
                             struct gg_text *why)
{
    (void)rules;
    for (*move = 0; *text && bindings[*move].move; ++*move) {
        if (strncmp(text, bindings[*move].move, strlen(text)) != 0)
            continue;
        if (can_slide(view, *move))
            return GG_READ_MOVE;
        gg_say(why, _("Nothing can slide that way."));
        break;
    }
    return GG_READ_REJECTED;
}

/* ---- The dice ---- */

static void observe(const void *rules, const void *state, int seat, void *view)
{
    (void)rules, (void)seat;
    memcpy(view, &((const struct state *)state)->view, sizeof(struct view));
}

/* It shows where the next tile comes, so it cannot be taken back. */
static unsigned disclose(const void *rules, const void *view, gg_move move)
{
    (void)rules, (void)view, (void)move;
    return GG_MOVE_PUBLIC;
}

static bool is_open_turn(const void *rules, const void *view)
{
    (void)rules, (void)view;
    return true;
}

static bool sample(const void *rules, const void *view, uint64_t seed, void *state)
{
    (void)rules;
    *(struct state *)state = (struct state){*(const struct view *)view, seed};
    return true;
}

/* ---- Drawing ---- */

/* Each tile has a tone of its own. */
#define TONE(power) (GG_TONE_SEAT + (power)-1)

/* Bots get the power as a digit, and from 10 as a letter. */
static const struct gg_role roles[LARGEST + 1] = {
    {'.', " ", N_("empty"), GG_TONE_EMPTY},
    {'1', "2", NULL, TONE(1)},
    {'2', "4", NULL, TONE(2)},
    {'3', "8", NULL, TONE(3)},
    {'4', "16", NULL, TONE(4)},
    {'5', "32", NULL, TONE(5)},
    {'6', "64", NULL, TONE(6)},
    {'7', "128", NULL, TONE(7)},
    {'8', "256", NULL, TONE(8)},
    {'9', "512", NULL, TONE(9)},
    {'a', "1024", NULL, TONE(10)},
    {'b', "2048", NULL, TONE(11)},
    {'c', "4096", NULL, TONE(12)},
    {'d', "8192", NULL, TONE(13)},
    {'e', "16384", NULL, TONE(14)},
    {'f', "32768", NULL, TONE(15)},
    {'g', "65536", NULL, TONE(16)},
    {'h', "131072", NULL, TONE(17)},
};

static void draw(const void *rules, const void *block, struct gg_canvas *canvas)
{
    (void)rules;
    const struct view *view = block;
    struct gg_cell cells[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        cells[cell] = (struct gg_cell){view->tiles[cell], cell == view->newest ? GG_MARK_LAST : 0};
    canvas->grid(canvas, &(struct gg_grid){.name = "main",
                                           .owner = GG_NOBODY,
                                           .active = true,
                                           .columns = SIDE,
                                           .rows = SIDE,
                                           .roles = roles,
                                           .cells = cells});
}

static void arrange(const void *rules, const void *view, const char *grid, struct gg_layout *layout)
{
    (void)rules, (void)view, (void)grid;
    layout->cell_width = (int)strlen(roles[LARGEST].symbol);
    layout->has_no_labels = true;
}

/* From pale through warm to cool, so that tiles which could merge next differ clearly. */
static void paint(const void *rules, const void *view, const char *grid, struct gg_colors *colors)
{
    (void)rules, (void)view, (void)grid;
    static const gg_color tiles[LARGEST] = {
        0xeeeeee, 0xffd7af, 0xffaf5f, 0xff875f, 0xd75f5f, 0xd70000, 0xffd700, 0xafd75f, 0x00af5f,
        0x00afd7, 0x005fd7, 0x875fd7, 0xaf00af, 0xff87d7, 0x008787, 0x5f5f00, 0x000087};
    colors->squares[0] = 0x303030;
    colors->tones[GG_TONE_EMPTY] = 0x4e4e4e;
    memcpy(&colors->tones[TONE(1)], tiles, sizeof tiles);
}

/* ---- Words ---- */

static int largest_tile(const struct view *view)
{
    int largest = 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (view->tiles[cell] > largest)
            largest = view->tiles[cell];
    return largest;
}

static void explain(const void *rules, struct gg_text *text)
{
    (void)rules;
    gg_say(
        text, "%s\n%s\n",
        _("Slide all the tiles left, up, down or right. Two that are alike merge, and score their sum. Then a new one comes."),
        _("Make a tile of 2048, and go on until nothing can slide."));
}

static void prompt(const void *rules, const void *view, struct gg_text *text)
{
    (void)rules, (void)view;
    gg_say(text, _("Which way?"));
}

/* An outcome is for programs, so people get it in their own language. */
static void announce(const void *rules, const struct gg_event *event, const char *const *names,
                     int you, struct gg_text *text)
{
    (void)rules, (void)names, (void)you;
    static const char *const slides[] = {[GG_KEY_LEFT] = N_("The tiles slide left."),
                                         [GG_KEY_UP] = N_("The tiles slide up."),
                                         [GG_KEY_DOWN] = N_("The tiles slide down."),
                                         [GG_KEY_RIGHT] = N_("The tiles slide right.")};
    for (gg_move move = 0; bindings[move].move; move++)
        if (strcmp(event->move, bindings[move].move) == 0)
            gg_say(text, "%s ", _(slides[move]));
    const char *cell = strrchr(event->outcome, ' ');
    if (cell)
        /* TRANSLATORS: a tile, 2 or 4, and its cell. */
        gg_say(text, _("A new %c is at %s."), *event->outcome, cell + 1);
}

static void status(const void *rules, const void *block, const char *const *names,
                   struct gg_text *text)
{
    (void)rules, (void)names;
    const struct view *view = block;
    gg_say(text, _("Points: %d"), view->points);
    if (largest_tile(view) >= GOAL)
        gg_say(text, "\n%s", _("2048 is made!"));
}

static void conclude(const void *rules, const void *block, const char *const *names, int you,
                     struct gg_text *text)
{
    (void)rules, (void)names, (void)you;
    const struct view *view = block;
    if (largest_tile(view) >= GOAL)
        gg_say(text, _("Won, with a tile of %d and %d points!"), 1 << largest_tile(view),
               view->points);
    else
        gg_say(text, _("Stuck, with a tile of %d and %d points."), 1 << largest_tile(view),
               view->points);
}

/* ---- The estimate ---- */

/* A line is good if it has room, has tiles that can merge, and only rises or only falls. */
static int promise_of_line(const struct view *view, gg_move move, int line)
{
    int room = 0;
    int rise = 0;
    int fall = 0;
    for (int place = 0, before = 0; place < SIDE; place++) {
        int tile = view->tiles[cell_of(move, line, place)];
        int step = tile * tile * tile - before * before * before;
        room += !tile || tile == before;
        if (place > 0)
            *(step > 0 ? &rise : &fall) += abs(step);
        before = tile;
    }
    return 60 * room - 2 * (rise < fall ? rise : fall);
}

static int estimate(const void *rules, const void *state, int seat)
{
    enum { STILL_TO_COME = 4000 };
    const struct view *view = &((const struct state *)state)->view;
    int promise = STILL_TO_COME;
    for (int line = 0; line < SIDE; line++)
        promise +=
            promise_of_line(view, GG_KEY_LEFT, line) + promise_of_line(view, GG_KEY_UP, line);
    return score(rules, state, seat) + (promise > 0 ? promise : 0);
}

static const void *get(const char *id)
{
    static const struct gg_game game = {
        .min_seats = 1,
        .max_seats = 1,
        .open = open_rules,
        .close = free,
        .start = start,
        .play = play,
        .score = score,
        .moves = list_moves,
        .name = name_move,
        .draw = draw,
    };
    static const struct gg_secrets secrets = {
        .observe = observe, .disclose = disclose, .is_open_turn = is_open_turn, .sample = sample};
    static const struct gg_outcomes outcomes = {tell_outcome};
    static const struct gg_parser parser = {parse};
    static const struct gg_arranger arranger = {arrange};
    static const struct gg_narrator narrator = {
        .rules = explain, .prompt = prompt, .status = status};
    static const struct gg_companion companion = {.announce = announce};
    static const struct gg_herald herald = {conclude};
    static const struct gg_estimator estimator = {.estimate = estimate};
    static const struct gg_painter painter = {paint};
    static const struct gg_briefing briefing = {.has_status = true}; /* for the points */
    static const struct gg_title titles[] = {
        {GG_TOPIC_PLUGIN, NULL, "2048", N_("Slide and merge the tiles. How far can you get?")},
        {0}};
    static const struct gg_offer offers[] = {{GG_GAME, &game},           {GG_SECRETS, &secrets},
                                             {GG_OUTCOMES, &outcomes},   {GG_KEYS, bindings},
                                             {GG_PARSER, &parser},       {GG_LAYOUT, &arranger},
                                             {GG_NARRATOR, &narrator},   {GG_VERDICT, &herald},
                                             {GG_ESTIMATE, &estimator},  {GG_COLORS, &painter},
                                             {GG_COMPANION, &companion}, {GG_BRIEFING, &briefing},
                                             {GG_TITLES, titles},        {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("slide and merge tiles, until one shows 2048"),
    .text_domain = DOMAIN,
    .get = get,
};
