/* simulations SIZE LINE: searches tic-tac-toe's first move, and prints how many games that took. */
#include "games/tictactoe/rules.h"
#include "players/ai/search.h"

#include <stdlib.h>

enum { WORK = 3000000 }; /* as for ai:hard */

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    struct gg_value options[OPTION_SYMBOLS + 1] = {{.number = (int)strtol(argv[1], NULL, 10)},
                                                   {.number = (int)strtol(argv[2], NULL, 10)}};
    struct gg_table table = {.plugin = &GG_PLUGIN, .game = &tictactoe_game, .seats = 2};
    void *rules = tictactoe_game.open(options, 2, &table.shape, &(struct gg_error){0});
    table.rules = rules;
    struct search *search = rules ? search_open(&table, WORK) : NULL;
    if (!search)
        return EXIT_FAILURE;
    struct state state = {0};
    gg_move moves[BOARD_CELLS];
    tictactoe_game.start(rules, &state, 0, 0);
    struct gg_turn turn = {&state, moves, tictactoe_game.moves(rules, &state, moves)};
    printf("%d\n", search_choose(search, &turn, 0, &(uint64_t){1}).simulations);
    search_close(search);
    free(rules);
    return EXIT_SUCCESS;
}
