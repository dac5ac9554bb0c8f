/*
 * A game and a player that offer every interface. Each of up to five seats hides a coin, and then
 * turns up a card. $FAULT names a function to crash in, as "gg_pointer.aim", or a rule to break.
 */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_SEATS = 5, HIDDEN = 9 };

#ifndef FIXED_OPENER
#define FIXED_OPENER true
#endif

struct state {
    int coins[MOST_SEATS];
    int cards[MOST_SEATS];
    int seats, played, mover, is_revealed, last;
};

static bool is(const char *fault)
{
    const char *wanted = getenv("FAULT");
    return wanted && strcmp(wanted, fault) == 0;
}

/* Returns true, so that it can stand in an expression. */
static bool enter(const char *function, ...)
{
    if (is(function))
        abort();
    return true;
}

/* The text, unless the fault is to give a wild pointer in its place. */
static const char *or_wild(const char *fault, const char *text)
{
    return is(fault) ? (const char *)(uintptr_t)8 : text; // NOLINT(performance-no-int-to-ptr)
}

static bool is_hiding(const struct state *state)
{
    return state->played < state->seats;
}

/* ---- The game ---- */

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    enter("gg_game.open", options, error);
    *shape = (struct gg_shape){sizeof(struct state), sizeof(struct state), 2, FIXED_OPENER};
    int *rules = malloc(sizeof *rules);
    if (rules)
        *rules = seats;
    return rules;
}

static void close_rules(void *rules)
{
    enter("gg_game.close");
    free(rules);
}

static int start(const void *rules, void *block, int first, uint64_t seed)
{
    enter("gg_game.start");
    struct state *state = block;
    state->seats = *(const int *)rules;
    for (int seat = 0; seat < state->seats; seat++)
        state->cards[seat] = gg_random_below(&seed, 2);
    return first;
}

static int play(const void *rules, void *block, gg_move move)
{
    enter("gg_game.play", rules);
    struct state *state = block;
    state->last = is_hiding(state) ? move : state->cards[state->mover];
    if (is_hiding(state))
        state->coins[state->mover] = move;
    state->mover = (state->mover + 1) % state->seats;
    if (is("fourth-seat") && state->mover == 3)
        abort();
    return ++state->played == 2 * state->seats ? GG_NOBODY : state->mover;
}

static int score(const void *rules, const void *block, int seat)
{
    const struct state *state = block;
    return enter("gg_game.score", rules) && state->coins[seat] == state->cards[seat];
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    enter("gg_game.moves", rules, view);
    moves[0] = 0;
    moves[1] = 1;
    return 2;
}

static void name_move(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    enter("gg_game.name", rules, view);
    snprintf(name, GG_NAME_SIZE, "%s", move ? "B1" : "A1");
}

static struct gg_grid make_grid(void)
{
    static const struct gg_role roles[][2] = {{{'.', "a"}, {',', "b"}},
                                              {{'.', "a"}, {'.', "b"}},
                                              {{'.', "a", "wet"}, {'.', "a", "dry"}},
                                              {{'.', "abc"}, {',', "b"}}};
    static const struct gg_cell cells[] = {{0}, {1}};
    int kind = is("one-code") + 2 * is("one-code-two-words") + 3 * is("too-wide");
    return (struct gg_grid){"main", NULL, GG_NOBODY, true, 2, 1, roles[kind], cells};
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    enter("gg_game.draw", rules, view);
    struct gg_grid grid = make_grid();
    canvas->grid(canvas, &grid);
}

/* ---- Secrets ---- */

static void observe(const void *rules, const void *state, int seat, void *block)
{
    enter("gg_secrets.observe", rules);
    struct state *view = memcpy(block, state, sizeof *view);
    for (int other = 0; other < view->seats && !view->is_revealed; other++) {
        if (other != seat && other < view->played)
            view->coins[other] = HIDDEN;
        if (view->seats + other >= view->played)
            view->cards[other] = HIDDEN;
    }
    view->last = 0;
}

static unsigned disclose(const void *rules, const void *view, gg_move move)
{
    enter("gg_secrets.disclose", rules, move);
    if (is_hiding(view))
        return GG_MOVE_REVERSIBLE;
    return GG_MOVE_PUBLIC | (is("reversible") || is("reversible-blind") ? GG_MOVE_REVERSIBLE : 0);
}

static bool is_open_turn(const void *rules, const void *view)
{
    return !enter("gg_secrets.is_open_turn", rules, view);
}

static void reveal(const void *rules, void *state)
{
    enter("gg_secrets.reveal", rules);
    ((struct state *)state)->is_revealed = true;
}

static bool sample(const void *rules, const void *view, uint64_t seed, void *block)
{
    enter("gg_secrets.sample", rules);
    struct state *state = memcpy(block, view, sizeof *state - is("sample-in-part"));
    for (int seat = 0; seat < state->seats; seat++) {
        if (state->coins[seat] == HIDDEN)
            state->coins[seat] = !is("sample-ignores-seed") && gg_random_below(&seed, 2);
        if (state->cards[seat] == HIDDEN)
            state->cards[seat] = !is("sample-ignores-seed") && gg_random_below(&seed, 2);
    }
    return !is("sample-fails");
}

static void tell_outcome(const void *rules, const void *block, char outcome[GG_OUTCOME_SIZE])
{
    enter("gg_outcomes.outcome", rules);
    const struct state *state = block;
    if (state->played > state->seats)
        snprintf(outcome, GG_OUTCOME_SIZE, "card %d", state->last);
    else if (is("telling-outcome"))
        snprintf(outcome, GG_OUTCOME_SIZE, "hidden at %s", state->last ? "b1" : "a1");
}

static bool suppose(const void *rules, void *state, gg_move move, const char *outcome,
                    struct gg_text *why)
{
    return enter("gg_paper.suppose", rules, state, move, outcome, why) && !is("no-paper");
}

/* ---- Words and pictures ---- */

static void status(const void *rules, const void *view, const char *const *names,
                   struct gg_text *text)
{
    enter("gg_narrator.status", rules, view, names, text);
}

static void rich_status(const void *rules, const void *view, const char *const *names,
                        struct gg_text *text)
{
    enter("gg_scenery.status", rules, view, names, text);
}

static void explain(const void *rules, struct gg_text *text)
{
    enter("gg_narrator.rules", rules, text);
}

static const char *symbol(const void *rules, int seat)
{
    return enter("gg_narrator.symbol", rules, seat) && !is("no-symbol")
               ? or_wild(seat == 3 ? "wild-symbol" : "none", "a")
               : NULL;
}

static void prompt(const void *rules, const void *view, struct gg_text *text)
{
    enter("gg_narrator.prompt", rules, view, text);
}

static void announce(const void *rules, const struct gg_event *event, const char *const *names,
                     struct gg_text *text)
{
    enter("gg_narrator.announce", rules, event, names, text);
}

static void announce_to(const void *rules, const struct gg_event *event, const char *const *names,
                        int you, struct gg_text *text)
{
    enter("gg_companion.announce", rules, event, names, you, text);
}

static void confirm(const void *rules, const void *view, int seat, struct gg_text *question)
{
    enter("gg_companion.confirm", rules, view, seat, question);
}

static void sum_up(const void *rules, const void *view, int seat, struct gg_text *text)
{
    enter("gg_companion.sum_up", rules, view, seat, text);
}

static void conclude(const void *rules, const void *view, const char *const *names, int you,
                     struct gg_text *text)
{
    enter("gg_herald.conclude", rules, view, names, you, text);
}

static void draw_scene(const void *rules, const void *view, struct gg_scene_canvas *canvas)
{
    enter("gg_scenery.draw", rules, view);
    struct gg_scene scene = {
        make_grid(), .piece_count = 1,
        .pieces = &(struct gg_piece){or_wild("wild-piece", "coin"), .word = "", .length = 1}};
    struct gg_role roles[] = {{'.', ".", or_wild("wild-word", "bare"), GG_TONE_EMPTY}};
    scene.grid.title = or_wild("wild-grid-title", NULL);
    scene.grid.roles = is("wild-word") ? roles : scene.grid.roles;
    canvas->scene(canvas, &scene);
}

static void shade(const void *rules, const void *view, bool *cells, struct gg_text *why)
{
    enter("gg_scenery.shade", rules, view, cells, why);
}

static void arrange(const void *rules, const void *view, const char *grid, struct gg_layout *layout)
{
    enter("gg_arranger.arrange", rules, view, grid);
    layout->cell_width = is("cell-width") ? GG_WIDEST_CELL + 1 : 2;
    layout->column_labels[0][0] = 'A';
    layout->column_labels[1][0] = is("same-labels") ? 'a' : 'B';
}

static void paint(const void *rules, const void *view, const char *grid, struct gg_colors *colors)
{
    static const struct gg_role edge = {'/'};
    enter("gg_painter.paint", rules, view, grid);
    colors->edges[GG_EDGE_LEFT] = is("edge") ? &edge : NULL;
}

/* ---- Input ---- */

static enum gg_reading parse(const void *rules, const void *view, const char *text, gg_move *move,
                             struct gg_text *why)
{
    enter("gg_parser.parse", rules, view, text, move, why);
    return GG_READ_REJECTED;
}

static int aim_at(const void *rules, const void *view, struct gg_point at, int turns,
                  struct gg_aim *aim)
{
    if (at.column == 1 && turns == 1)
        enter("gg_pointer.aim", rules, view, aim);
    return is("no-turns") ? 0 : 2;
}

static void trace(const void *rules, const void *view, gg_move move, struct gg_path *path)
{
    enter("gg_tracer.trace", rules, view);
    *path = (struct gg_path){1, {{is("mirrored-path") ? 1 - move : move + is("path"), 0}}};
}

/* ---- Thinking ---- */

static int estimate(const void *rules, const void *state, int seat)
{
    return enter("gg_estimator.estimate", rules, state, seat);
}

static bool is_unsettled(const void *rules, const void *state)
{
    return enter("gg_estimator.is_unsettled", rules, state);
}

static void *open_expert(const void *rules, enum gg_level level, uint64_t key)
{
    enter("gg_expert.open", rules, level, key);
    return malloc(1);
}

static void *open_with_effort(const void *rules, enum gg_level level, uint64_t key, int effort)
{
    enter("gg_effort.open", rules, level, key, effort);
    return malloc(1);
}

static void close_expert(void *expert)
{
    enter("gg_expert.close");
    free(expert);
}

static void begin_expert(void *expert, const struct gg_seating *seating)
{
    enter("gg_expert.begin", expert, seating);
}

static gg_move choose_as_expert(void *expert, const struct gg_turn *turn, struct gg_advice *advice)
{
    enter("gg_expert.choose", expert, turn, advice);
    return is("expert-move") ? 2 : 0;
}

static enum gg_worth judge_position(void *expert, const struct gg_turn *turn)
{
    enter("gg_judge.position", expert, turn);
    return GG_WORTH_DRAW;
}

static enum gg_worth judge_move(void *expert, const struct gg_turn *turn, gg_move move)
{
    enter("gg_judge.move", expert, turn, move);
    return is("judge") ? GG_WORTH_WIN : GG_WORTH_UNKNOWN;
}

static bool forecast(void *expert, const struct gg_turn *turn, struct gg_forecast *found)
{
    *found = (struct gg_forecast){0.5, 1, {turn->moves[0] + is("forecast-move")}};
    return enter("gg_forecaster.forecast", expert);
}

/* ---- The player ---- */

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    enter("gg_player.open", host, options, traits, error);
    return open_rules(options, table->seats, &(struct gg_shape){0}, error);
}

static void close_player(void *player)
{
    enter("gg_player.close");
    free(player);
}

static bool prepare(void *player, struct gg_text *why)
{
    return enter("gg_player.prepare", player, why);
}

static void begin(void *player, const struct gg_seating *seating)
{
    enter("gg_player.begin", player, seating);
}

static int choose(void *player, const struct gg_turn *turn, struct gg_text *why)
{
    enter("gg_player.choose", turn, why);
    return is("player-of-three") && *(int *)player == 3 ? turn->count : 0;
}

static void hear(void *player, const struct gg_event *event)
{
    enter("gg_listener.hear", player, event);
}

static void finish(void *player, const int *scores)
{
    enter("gg_listener.finish", player, scores);
}

static void rewound(void *player)
{
    enter("gg_rewinder.rewound", player);
}

static const char *note(void *player)
{
    return enter("gg_details.note", player) ? or_wild("wild-note", "") : NULL;
}

static const char *errors(void *player)
{
    return enter("gg_details.errors", player) ? "" : NULL;
}

static enum gg_worth worth(void *player, const struct gg_turn *turn)
{
    enter("gg_analyst.worth", player, turn);
    return GG_WORTH_UNKNOWN;
}

static void advise(void *player, const struct gg_turn *turn, struct gg_advice *advice)
{
    enter("gg_analyst.advise", player, turn, advice);
}

static int review(void *player, const struct gg_turn *turn, int move, struct gg_text *why)
{
    return -enter("gg_analyst.review", player, turn, move, why);
}

static int suggest(void *player, const struct gg_turn *turn, struct gg_advice *advice)
{
    return -enter("gg_adviser.suggest", player, turn, advice);
}

static int grade(void *player, const struct gg_turn *turn, struct gg_grade *grades, int most)
{
    return !enter("gg_grader.grade", player, turn, grades, most);
}

static int sift(const void *rules, const void *state, struct gg_goal goal, gg_move *moves)
{
    enter("gg_sieve.sift", rules, state, &goal);
    moves[0] = -1;
    return is("sieve") ? 1 : list_moves(rules, state, moves);
}

static bool compose(void *player, const struct gg_turn *start, struct gg_puzzle_terms terms,
                    gg_pulse *goes_on, struct gg_puzzle *puzzle)
{
    return enter("gg_composer.compose", player, start, &terms, puzzle) && goes_on();
}

static struct gg_attempt examine(void *player, const struct gg_turn *turn, struct gg_goal goal)
{
    return (struct gg_attempt){0, enter("gg_composer.examine", player, turn, &goal)};
}

static void *open_training(void *player, uint64_t seed, struct gg_text *why)
{
    return enter("gg_trainer.open", seed, why) ? player : NULL;
}

static void close_training(void *training)
{
    enter("gg_trainer.close", training);
}

static bool practise(void *training, uint64_t number, gg_pulse *goes_on, struct gg_text *why)
{
    return enter("gg_trainer.practise", training, number, why) && goes_on();
}

static struct gg_progress take_stock(void *training)
{
    return (struct gg_progress){enter("gg_trainer.take_stock", training)};
}

static void *encode(void *training, struct gg_file_terms terms, size_t *size)
{
    return calloc(*size = 1, enter("gg_trainer.encode", training, &terms));
}

static const void *get(const char *id)
{
    static const struct gg_game game = {1,    MOST_SEATS, open_rules, close_rules, start,
                                        play, score,      list_moves, name_move,   draw};
    static const struct gg_secrets secrets = {observe, disclose, is_open_turn, reveal, sample};
    static const struct gg_secrets blind = {observe, disclose};
    static const struct gg_outcomes outcomes = {tell_outcome};
    static const struct gg_paper paper = {suppose};
    static const struct gg_narrator narrator = {explain, symbol, prompt, status, announce};
    static const struct gg_scenery scenery = {draw_scene, rich_status, shade};
    static const struct gg_painter painter = {paint};
    static const struct gg_arranger arranger = {arrange};
    static const struct gg_companion companion = {announce_to, confirm, sum_up};
    static const struct gg_herald herald = {conclude};
    static const struct gg_parser parser = {parse};
    static const struct gg_pointer pointer = {aim_at};
    static const struct gg_tracer tracer = {trace};
    static const struct gg_estimator estimator = {estimate, is_unsettled};
    static const struct gg_expert expert = {open_expert, close_expert, begin_expert,
                                            choose_as_expert};
    static const struct gg_effort effort = {open_with_effort};
    static const struct gg_judge judge = {judge_position, judge_move};
    static const struct gg_player player = {open_player, close_player, prepare, begin, choose};
    static const struct gg_listener listener = {hear, finish};
    static const struct gg_rewinder rewinder = {rewound};
    static const struct gg_details details = {note, errors};
    static const struct gg_analyst analyst = {worth, advise, review};
    static const struct gg_adviser adviser = {suggest};
    static const struct gg_forecaster forecaster = {forecast};
    static const struct gg_grader grader = {grade};
    static const struct gg_sieve sieve = {sift};
    static const struct gg_composer composer = {compose, examine};
    static const struct gg_trainer trainer = {open_training, close_training, practise, take_stock,
                                              encode};
    static const struct gg_binding bindings[] = {{GG_KEY_UP, "A1"}, {GG_KEY_UP, "B1"}, {0}};
    static const struct gg_title titles[] = {{GG_TOPIC_OPTION, NULL, "Lost"}, {0}};
    static struct gg_title wild_titles[] = {{GG_TOPIC_PLUGIN, NULL, "All"}, {0}};
    static struct gg_binding wild_bindings[] = {{GG_KEY_UP, "A1"}, {0}};
    wild_titles->description = or_wild("wild-title", NULL);
    wild_bindings->label = or_wild("wild-label", NULL);
    const struct gg_offer offers[] = {{is("wild-title") ? GG_TITLES : "", wild_titles},
                                      {is("wild-label") ? GG_KEYS : "", wild_bindings},
                                      {GG_COLORS, &painter},
                                      {GG_GAME, &game},
                                      {GG_SECRETS, is("reversible-blind") ? &blind : &secrets},
                                      {GG_OUTCOMES, &outcomes},
                                      {GG_PAPER, &paper},
                                      {GG_NARRATOR, &narrator},
                                      {GG_SCENERY, &scenery},
                                      {GG_LAYOUT, &arranger},
                                      {GG_COMPANION, &companion},
                                      {GG_VERDICT, &herald},
                                      {GG_PARSER, &parser},
                                      {GG_POINTER, &pointer},
                                      {GG_PATHS, &tracer},
                                      {GG_ESTIMATE, &estimator},
                                      {GG_EXPERT, &expert},
                                      {GG_EFFORT, &effort},
                                      {GG_JUDGE, &judge},
                                      {GG_PLAYER, &player},
                                      {GG_LISTENER, &listener},
                                      {GG_REWINDER, &rewinder},
                                      {GG_DETAILS, &details},
                                      {GG_ANALYST, &analyst},
                                      {GG_ADVISER, &adviser},
                                      {GG_FORECAST, &forecaster},
                                      {GG_GRADER, &grader},
                                      {GG_SIEVE, &sieve},
                                      {GG_COMPOSER, &composer},
                                      {GG_TRAINER, &trainer},
                                      {GG_KEYS, is("keys") ? bindings : bindings + 1},
                                      {GG_TITLES, is("title") ? titles : titles + 1},
                                      {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {.summary = "offers everything", .get = get};
