/*
 * Battleship figures that a match cannot give, since they need to choose the hidden fleet.
 *
 * fleets all SIZE straight|diagonal LENGTH LENGTH: the expert's total shots over every fleet.
 * fleets placement GAMES SEED: a density shooter's mean shots at uniform and at expert fleets.
 */
#include "games/battleship/ai/counting.h"
#include "games/battleship/ai/placement.h"
#include "games/battleship/battleship.h"
#include "games/battleship/fleet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef int shooter(void *self, const struct view *view);

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

static struct rules *open_solitaire(int size, bool diagonal, const int *lengths, int ships)
{
    struct gg_value options[OPTION_TURN + 1] = {
        [OPTION_SIZE] = {.number = size},
        [OPTION_SHIPS] = {"", .count = ships, .numbers = lengths},
        [OPTION_DIAGONAL] = {.number = diagonal},
        [OPTION_TOUCH] = {.number = true},
    };
    struct rules *rules =
        battleship_game.open(options, 1, &(struct gg_shape){0}, &(struct gg_error){0});
    if (!rules)
        exit(EXIT_FAILURE);
    return rules;
}

static int count_shots(const struct rules *rules, const struct formation *formation, shooter *shoot,
                       void *self)
{
    struct state state = {0};
    struct view view;
    battleship_game.start(rules, &state, 0, 0);
    state.fleets[1] = fleet_from_formation(rules, formation);
    do
        battleship_secrets.observe(rules, &state, 0, &view);
    while (battleship_game.play(rules, &state, shoot(self, &view)) != GG_NOBODY);
    return state.battle.waters[1].shots;
}

static int shoot_as_expert(void *expert, const struct view *view)
{
    return battleship_expert.choose(expert, &(struct gg_turn){.view = view}, NULL);
}

static void sink_every_fleet(struct rules *rules)
{
    static struct formation formations[4096];
    static struct evidence evidence;
    evidence_gather(&evidence, rules, &(struct waters){0});
    int count = counting_list(&evidence, formations, sizeof formations / sizeof *formations);
    void *expert = battleship_expert.open(rules, GG_LEVEL_EXPERT, 0);
    int shots = 0;
    for (int i = 0; expert && i < count; i++) {
        battleship_expert.begin(expert, &(struct gg_seating){0, 1, 5});
        shots += count_shots(rules, &formations[i], shoot_as_expert, expert);
    }
    printf("%d/%d\n", shots, count);
    battleship_expert.close(expert);
    free(rules);
}

/* The cell that the most places of ships pass through. */
static int shoot_by_density(void *rules, const struct view *view)
{
    static struct evidence evidence;
    static struct odds odds;
    const struct waters *waters = battle_target(&view->battle);
    evidence_gather(&evidence, rules, waters);
    counting_estimate(&evidence, &odds);
    struct bits unshot = bits_without(evidence.rules->board, waters->shot);
    int best = bits_first(unshot);
    while (bits_any(unshot)) {
        int cell = bits_take(&unshot);
        if (odds.any[cell] > odds.any[best])
            best = cell;
    }
    return best;
}

static void measure_placement(int games, uint64_t random)
{
    static struct even_spread spread;
    struct rules *rules = open_solitaire(10, false, (const int[]){5, 4, 3, 3, 2}, 5);
    even_spread_fit(&spread, rules);
    for (int expert = 0; expert < 2; expert++) {
        struct placer placer;
        placer_init(&placer, rules, expert ? &spread : NULL, gg_random(&random));
        double sum = 0;
        double squares = 0;
        for (int game = 0; game < games; game++) {
            struct formation formation = placer_plan(&placer, (uint64_t)game, gg_random(&random));
            double shots = count_shots(rules, &formation, shoot_by_density, rules);
            sum += shots;
            squares += shots * shots;
        }
        printf("%s fleets: %.2f +/- %.2f shots\n", expert ? "expert" : "uniform", sum / games,
               sqrt((squares - sum * sum / games) / games / (games - 1)));
    }
    free(rules);
}

int main(int argc, char **argv)
{
    if (argc == 4 && strcmp(argv[1], "placement") == 0)
        measure_placement(number(argv[2]), (uint64_t)number(argv[3]));
    else if (argc == 6 && strcmp(argv[1], "all") == 0)
        sink_every_fleet(open_solitaire(number(argv[2]), strcmp(argv[3], "diagonal") == 0,
                                        (const int[]){number(argv[4]), number(argv[5])}, 2));
    else
        return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
