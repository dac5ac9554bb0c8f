/*
 * A game of four seats with secrets, and a player. Built with -DFAULT='"name"', it breaks one rule.
 * Each seat hides a coin. Then each guesses its neighbour's, and scores if it is right.
 */
#include <gridgames.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef FAULT
#define FAULT ""
#endif
#ifndef SEATS
#define SEATS 4
#endif

enum { HIDDEN = 9 };

struct state {
    int coins[SEATS], guesses[SEATS];
    int played, mover, tampered;
};

static bool is(const char *fault)
{
    return strcmp(FAULT, fault) == 0;
}

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)seats, (void)error;
    if (is("open-crashes"))
        abort();
    *shape = (struct gg_shape){sizeof(struct state), sizeof(struct state), 2, false};
    if (is("state-size"))
        shape->state_size -= sizeof(int);
    return malloc(1);
}

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    (void)rules, (void)seed;
    struct state *state = block;
    if (is("state-size"))
        state->tampered = 1;
    return state->mover = is("opener") ? 0 : first;
}

static int play(const void *rules, void *block, gg_move move)
{
    (void)rules;
    static int calls;
    struct state *state = block;
    if (state->played == 2 && is("crash"))
        abort();
    while (state->played == 2 && is("hang"))
        pause();
    if (is("global"))
        state->tampered = ++calls;
    (state->played < SEATS ? state->coins : state->guesses)[state->mover] = move;
    state->mover = (state->mover + 1) % SEATS;
    if (++state->played == 2 * SEATS && !is("endless"))
        return GG_NOBODY;
    return is("seat") ? SEATS : state->mover;
}

static int score(const void *rules, const void *block, int seat)
{
    (void)rules;
    static int calls;
    const struct state *state = block;
    return is("score") ? ++calls : state->guesses[seat] == state->coins[(seat + 1) % SEATS];
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules, (void)view;
    for (int i = 0; i < 2 + is("max-moves"); i++)
        moves[i] = i;
    return is("no-moves") ? 0 : 2;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    const char *second = strncmp(FAULT, "name:", 5) == 0 ? strchr(FAULT, ':') + 1 : "tails";
    snprintf(name, GG_NAME_SIZE, "%s", move ? second : "heads");
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules, (void)view;
    struct gg_role role = {is("code") ? '/' : '.', is("symbol") ? "ab" : NULL, NULL, GG_TONE_EMPTY};
    struct gg_grid grid = {is("grid-name") ? "a b" : "main",
                           NULL,
                           GG_NOBODY,
                           true,
                           !is("grid-size"),
                           1,
                           &role,
                           &(struct gg_cell){0}};
    if (!is("no-grid"))
        canvas->grid(canvas, &grid);
}

static void observe(const void *rules, const void *state, int seat, void *block)
{
    (void)rules;
    struct state *view = memcpy(block, state, sizeof *view - is("padding"));
    for (int other = 0; other < SEATS && !is("leak"); other++)
        if (other != seat)
            view->coins[other] = view->guesses[other] = HIDDEN;
}

static bool sample(const void *rules, const void *view, uint64_t seed, void *block)
{
    (void)rules;
    struct state *state = memcpy(block, view, sizeof *state);
    for (int seat = 0; seat < SEATS; seat++)
        if (state->coins[seat] == HIDDEN || is("sample")) {
            state->coins[seat] = gg_random_below(&seed, 2);
            state->guesses[seat] = gg_random_below(&seed, 2);
        }
    return true;
}

static void tell_outcome(const void *rules, const void *state, char outcome[GG_OUTCOME_SIZE])
{
    (void)rules, (void)state;
    snprintf(outcome, GG_OUTCOME_SIZE, "%s", is("outcome") ? "two\nlines" : "");
}

static enum gg_reading parse(const void *rules, const void *view, const char *text, gg_move *move,
                             struct gg_text *why)
{
    (void)rules, (void)view, (void)text, (void)why;
    *move = 0;
    return is("parser") ? GG_READ_MOVE : GG_READ_REJECTED;
}

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)host, (void)options, (void)table, (void)traits, (void)error;
    return malloc(1);
}

static int choose(void *player, const struct gg_turn *turn, struct gg_text *why)
{
    (void)player, (void)why;
    while (is("player-hangs"))
        pause();
    if (is("player-crashes"))
        abort();
    if (is("player-quits"))
        return GG_QUIT;
    return is("player-index") ? turn->count : 0;
}

#ifdef UNRESOLVED
void missing_function(void);
#endif

static const void *get(const char *id)
{
    static const struct gg_game game = {SEATS, SEATS, open_rules, free,      start,
                                        play,  score, list_moves, name_move, draw};
    static const struct gg_secrets secrets = {.observe = observe, .sample = sample};
    static const struct gg_secrets blind = {.observe = observe};
    static const struct gg_outcomes outcomes = {tell_outcome};
    static const struct gg_parser parser = {parse};
    static const struct gg_player player = {.open = open_player, .close = free, .choose = choose};
    static const struct gg_player incomplete = {.open = open_player};
#ifdef UNRESOLVED
    if (!*id)
        missing_function();
#endif
    if (is("no-interface"))
        return NULL;
    if (strcmp(id, GG_GAME) == 0)
        return &game;
    if (strcmp(id, GG_SECRETS) == 0)
        return is("no-sample") ? &blind : &secrets;
    if (strcmp(id, GG_OUTCOMES) == 0)
        return &outcomes;
    if (strcmp(id, GG_PLAYER) == 0)
        return is("incomplete") ? &incomplete : &player;
    return strcmp(id, GG_PARSER) == 0 ? &parser : NULL;
}

#ifndef DEFAULT
#define DEFAULT "1"
#endif
static const struct gg_option option_table[] = {
    {"stake", GG_OPTION_NUMBER, "1", 1, 9}, {"limit", GG_OPTION_NUMBER, DEFAULT, 1, 5}, {0}};

const struct gg_plugin GG_PLUGIN = {
    .summary = "guess the coin", .options = option_table, .get = get};
