#include "selfplay.h"

#include "../deepening.h"
#include "../moves.h"
#include "../threats.h"
#include "arithmetic.h"

#include <stdlib.h>

const int TRAINING_SIZES[SIZES] = {15, 10, 20};

/* A search meets many positions after poor moves, so the games have some too. */
enum { MOVES_A_SLIP = 12, SLIP_RANKS = 8 };

/* A game is broken off when it has been level for so many moves. */
enum { LEVEL_SCORE = 24, LEVEL_MOVES = 12 };

enum { MOST_OPENING_TRIES = 12 };

/* How much of a position's share comes from the next position's, and not from its own search. */
static const float HINDSIGHT = 0.6F;

static void scatter(struct searcher *searcher, uint64_t *random)
{
    struct board *board = &searcher->board;
    int side = 4 + gg_random_below(random, 5);
    int left = gg_random_below(random, board->size - side + 1);
    int top = gg_random_below(random, board->size - side + 1);
    searcher_clear_board(searcher);
    for (int stones = 1 + gg_random_below(random, 7); board->stones < stones;) {
        int column = left + gg_random_below(random, side);
        int cell = board_cell((struct gg_point){column, top + gg_random_below(random, side)});
        if (board->owner[cell] == EMPTY)
            board_place(board, board->stones % 2, cell);
    }
}

/* Places random stones near each other, until a short search finds the position fairly even. */
static void open_fairly(struct searcher *searcher, int64_t work, uint64_t *random)
{
    int tries = 0;
    do
        scatter(searcher, random);
    while (++tries < MOST_OPENING_TRIES &&
           abs(deepen(searcher, searcher->board.stones % 2, work).score) > ODDS_UNIT);
}

static int slip(struct searcher *searcher, int seat, int best, uint64_t *random)
{
    struct moves moves;
    moves_list(&moves, searcher, seat);
    for (int ranks = 1 + gg_random_below(random, SLIP_RANKS); ranks > 0 && moves.count > 0; ranks--)
        best = moves_take(&moves, &(int){0});
    return best;
}

/* Blends each position's share with that of the next position. A position in which a deliberately
   poor move was played keeps its own share, since what followed says nothing of its best move. */
static void add_hindsight(struct game *game, const int *chosen)
{
    for (int i = game->count - 2; i >= 0; i--) {
        struct lesson *lesson = &game->lessons[i];
        if (lesson->played == chosen[i])
            lesson->share += (lesson->best ? HINDSIGHT : 1) * (1 - lesson[1].share - lesson->share);
    }
}

void selfplay_game(struct searcher *searcher, int64_t work, uint64_t seed, struct game *game)
{
    struct board *board = &searcher->board;
    int chosen[MOST_STONES] = {0};
    searcher_begin(searcher, gg_random(&seed));
    open_fairly(searcher, work / 4, &seed);
    for (game->count = 0; game->count < board->stones; game->count++)
        game->lessons[game->count] =
            (struct lesson){(uint16_t)board->placings[game->count + 1].cell};
    for (int level = 0; game->count < MOST_STONES && level < LEVEL_MOVES;) {
        int seat = game->count % 2;
        if (threats_outcome(board, seat) != SCORE_NONE)
            break;
        struct finding found = deepen(searcher, seat, work);
        bool is_forced = board_fours(board, 1 - seat)->fives > 0;
        bool slips = !is_forced && gg_random_below(&seed, MOVES_A_SLIP) == 0;
        int cell = slips ? slip(searcher, seat, found.cell, &seed) : found.cell;
        bool is_asked =
            !is_forced && threats_win_by_fours(board, seat, &(int){0}).score == SCORE_NONE;
        chosen[game->count] = found.cell;
        game->lessons[game->count++] =
            (struct lesson){(uint16_t)cell, (uint16_t)(is_asked ? found.cell : 0),
                            logistic((float)found.score / ODDS_UNIT)};
        level =
            abs(found.score) < LEVEL_SCORE && game->count > board_area(board) / 3 ? level + 1 : 0;
        board_place(board, seat, cell);
    }
    add_hindsight(game, chosen);
}
