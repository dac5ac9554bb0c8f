/*
 * Simultaneous moves: for three rounds, each seat bids in secret, and then all bids are
 * shown and added up. $SHOWS says how: in the "view" or the "outcome"; or "early", as soon as the
 * second seat has bid; or "late", which is early only in the last round.
 */
#include <gridgames.h>

#include <libintl.h>
#include <stdlib.h>

enum { MOST_SEATS = 3, ROUNDS = 3, BIDS = 500 };

struct state {
    int32_t bids[MOST_SEATS], totals[MOST_SEATS];
    int32_t seats, played, mover, last;
};

static bool shows(const char *way)
{
    const char *wanted = getenv("SHOWS");
    return strcmp(wanted ? wanted : "view", way) == 0;
}

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    (void)options, (void)error;
    *shape = (struct gg_shape){sizeof(struct state), sizeof(struct state), BIDS};
    int *rules = malloc(sizeof *rules);
    if (rules)
        *rules = seats;
    return rules;
}

static int start(const void *rules, void *state, int first, uint64_t seed)
{
    (void)seed;
    *(struct state *)state = (struct state){.seats = *(const int *)rules, .mover = first};
    return first;
}

static int play(const void *rules, void *block, gg_move bid)
{
    (void)rules;
    struct state *state = block;
    state->last = state->bids[state->mover] = bid;
    state->mover = (state->mover + 1) % state->seats;
    int made = ++state->played % state->seats;
    bool is_last_round = state->played > (ROUNDS - 1) * state->seats;
    bool is_shown = made == 0 || (made == 2 && shows("early")) || (is_last_round && shows("late"));
    for (int seat = 0; is_shown && seat < state->seats; seat++) {
        state->totals[seat] += state->bids[seat];
        state->bids[seat] = 0;
    }
    return state->played < ROUNDS * state->seats ? state->mover : GG_NOBODY;
}

static int score(const void *rules, const void *state, int seat)
{
    (void)rules;
    return ((const struct state *)state)->totals[seat];
}

static int list_moves(const void *rules, const void *view, gg_move *moves)
{
    (void)rules, (void)view;
    for (int i = 0; i < BIDS; i++)
        moves[i] = 1 + i;
    return BIDS;
}

static void name_move(const void *rules, const void *view, gg_move bid, char name[GG_NAME_SIZE])
{
    (void)rules, (void)view;
    snprintf(name, GG_NAME_SIZE, "bid%d", bid);
}

static void draw(const void *rules, const void *view, struct gg_canvas *canvas)
{
    (void)rules, (void)view;
    canvas->grid(canvas, &(struct gg_grid){"main", NULL, GG_NOBODY, true, 1, 1,
                                           &(struct gg_role){'.'}, &(struct gg_cell){0}});
}

static void observe(const void *rules, const void *state, int seat, void *block)
{
    (void)rules;
    struct state *view = memcpy(block, state, sizeof *view);
    view->last = 0;
    for (int other = 0; other < MOST_SEATS; other++)
        view->bids[other] = other == seat ? view->bids[other] : 0;
}

static void tell_outcome(const void *rules, const void *block, char outcome[GG_OUTCOME_SIZE])
{
    (void)rules;
    const struct state *state = block;
    if (shows("outcome") && state->played % state->seats == 0)
        snprintf(outcome, GG_OUTCOME_SIZE, "closed by bid%d", state->last);
}

/* "empty" is in the host's catalogs. A line must never pass for one of the protocol. */
static void status(const void *rules, const void *block, const char *const *names,
                   struct gg_text *text)
{
    (void)rules;
    const struct state *view = block;
    gg_say(text, "%s: %d, hiding %d\n\n%s\rgo", names[0], view->totals[0], view->bids[0],
           dgettext("gridgames", "empty"));
}

static const void *get(const char *id)
{
    static const struct gg_game game = {2,    MOST_SEATS, open_rules, free,      start,
                                        play, score,      list_moves, name_move, draw};
    static const struct gg_secrets secrets = {observe};
    static const struct gg_outcomes outcomes = {tell_outcome};
    static const struct gg_narrator narrator = {.status = status};
    static const struct gg_briefing briefing = {true};
    static const struct gg_offer offers[] = {{GG_GAME, &game},         {GG_SECRETS, &secrets},
                                             {GG_OUTCOMES, &outcomes}, {GG_NARRATOR, &narrator},
                                             {GG_BRIEFING, &briefing}, {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {"bid in secret", .get = get};
