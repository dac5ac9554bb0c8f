/* simulations SIZE LINE: searches tic-tac-toe's first move, and prints how many games that took. */
#include "games/tictactoe/rules.h"
#include "players/ai/search/tree.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    struct gg_value options[OPTION_SYMBOLS + 1] = {{.number = (int)strtol(argv[1], NULL, 10)},
                                                   {.number = (int)strtol(argv[2], NULL, 10)}};
    struct gg_table table = {.plugin = &GG_PLUGIN, .game = &tictactoe_game, .seats = 2};
    void *rules = tictactoe_game.open(options, 2, &table.shape, &(struct gg_error){0});
    table.rules = rules;
    struct evaluator evaluator = {&table};
    struct tree *search = rules ? tree_open(&evaluator) : NULL;
    if (!search)
        return EXIT_FAILURE;
    struct state state = {0};
    gg_move moves[BOARD_CELLS];
    tictactoe_game.start(rules, &state, 0, 0);
    struct gg_turn turn = {&state, moves, tictactoe_game.moves(rules, &state, moves)};
    struct query query = {&turn, 0, level_make(PLAIN_HARD, GG_USUAL_EFFORT), &(uint64_t){1}};
    printf("%d\n", tree_forecast(search, &query, &(struct gg_forecast){0}));
    tree_close(search);
    free(rules);
    return EXIT_SUCCESS;
}
