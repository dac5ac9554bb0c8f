/*
 * lines SEAT SEED: plays the expert against every line of play in four in a row on 5x5, and prints
 * how many it lost. Mirror images count once. A line ends early where the expert has proved a win,
 * or where the theorem of Erdos and Selfridge shows that it can no longer lose.
 */
#include "games/tictactoe/rules.h"

#include <stdlib.h>

enum { SIZE = 5, LINE = 4, SEEN_SLOTS = 1 << 20 };

struct walk {
    const struct rules *rules;
    const struct gg_expert *calls;
    void *expert;
    int seat;
    uint64_t *seen; /* an open hash table of key_of() */
    long positions, losses;
};

static uint64_t image_of(struct bits cells, int symmetry)
{
    uint64_t image = 0;
    while (bits_any(cells)) {
        int cell = cell_mirror(bits_take(&cells), symmetry, SIZE);
        image |= UINT64_C(1) << (cell / BOARD_SIDE * SIZE + cell % BOARD_SIDE);
    }
    return image;
}

/* The same for all mirror images, and never 0. */
static uint64_t key_of(const struct state *state)
{
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < SYMMETRIES; i++) {
        uint64_t key = image_of(state->marks[0], i) << 32 | image_of(state->marks[1], i);
        least = key < least ? key : least;
    }
    return least + 1;
}

static bool is_new(struct walk *walk, const struct state *state)
{
    uint64_t key = key_of(state);
    size_t slot = gg_random(&(uint64_t){key}) % SEEN_SLOTS;
    for (; walk->seen[slot]; slot = (slot + 1) % SEEN_SLOTS)
        if (walk->seen[slot] == key)
            return false;
    if (++walk->positions == SEEN_SLOTS)
        abort();
    walk->seen[slot] = key;
    return true;
}

/* Each line that is open to the opponent counts 1/2 to the power of the marks that it lacks. */
static bool is_potential_below_one(const struct walk *walk, const struct state *state)
{
    int sum = 0;
    for (int i = 0; i < walk->rules->line_count; i++) {
        struct bits line = walk->rules->lines[i];
        if (line_is_open(state, line, 1 - walk->seat))
            sum += 1 << bits_count(bits_without(line, state->empty));
    }
    return sum < 1 << LINE;
}

static void let_expert_move(struct walk *walk, struct state state);

static void try_every_reply(struct walk *walk, const struct state *state)
{
    for (struct bits cells = state->empty; bits_any(cells);) {
        struct state next = *state;
        if (tictactoe_game.play(walk->rules, &next, bits_take(&cells)) == GG_NOBODY)
            walk->losses += next.winner != GG_NOBODY;
        else if (!is_potential_below_one(walk, &next) && is_new(walk, &next))
            let_expert_move(walk, next);
    }
}

static void let_expert_move(struct walk *walk, struct state state)
{
    struct gg_advice advice = {0};
    gg_move cell = walk->calls->choose(walk->expert, &(struct gg_turn){.view = &state}, &advice);
    if (tictactoe_game.play(walk->rules, &state, cell) != GG_NOBODY &&
        !strstr(advice.reason.data, "forces a win"))
        try_every_reply(walk, &state);
}

static void report(struct walk *walk, uint64_t seed)
{
    struct state state = {0};
    tictactoe_game.start(walk->rules, &state, 0, 0);
    walk->calls->begin(walk->expert, &(struct gg_seating){walk->seat, 1, seed});
    if (walk->seat == 0)
        let_expert_move(walk, state);
    else
        try_every_reply(walk, &state);
    printf("%ld positions, %ld lines lost\n", walk->positions, walk->losses);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    struct gg_value options[OPTION_SYMBOLS + 1] = {{.number = SIZE}, {.number = LINE}};
    void *rules = tictactoe_game.open(options, 2, &(struct gg_shape){0}, &(struct gg_error){0});
    struct walk walk = {rules, GG_PLUGIN.get(GG_EXPERT), .seat = strcmp(argv[1], "2") == 0};
    walk.expert = rules ? walk.calls->open(rules, GG_LEVEL_EXPERT, 0) : NULL;
    walk.seen = calloc(SEEN_SLOTS, sizeof *walk.seen);
    bool is_ready = walk.expert && walk.seen;
    if (is_ready)
        report(&walk, strtoull(argv[2], NULL, 10));
    free(walk.seen);
    walk.calls->close(walk.expert);
    free(rules);
    return is_ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
