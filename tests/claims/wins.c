#include "wins.h"

#include <stddef.h>

enum { MEMO_SIZE = 1 << 20 };

/* Positions that are settled, by their hash with the moves that are left. */
static uint64_t won[MEMO_SIZE];
static uint64_t no_win_by_threats[MEMO_SIZE];

static bool wins(struct expert *expert, struct board *board, int moves);

/* The defender is to move. Only against a line that is about to be completed is it spared a move,
   since all but a block lose at once. */
static bool beats_every_defence(struct expert *expert, struct board *board, int moves)
{
    int attacker = 1 - board_mover(board);
    if (board->nearly_full[1 - attacker] > 0 || board->played == board->cells)
        return false;
    bool must_block = board->nearly_full[attacker] > 0;
    bool beaten = true;
    for (int cell = 0; beaten && cell < board->cells; cell++) {
        if (must_block ? !board_lacks(board, attacker, cell, 1) : board->owner[cell] != VACANT)
            continue;
        board_play(board, cell);
        beaten = wins(expert, board, moves);
        board_undo(board);
    }
    return beaten;
}

static bool wins_by(struct expert *expert, struct board *board, int cell, int moves)
{
    board_play(board, cell);
    bool beaten = beats_every_defence(expert, board, moves - 1);
    board_undo(board);
    return beaten;
}

/* By threatening to complete a line at every move. */
static bool wins_by_threats(struct board *board, int moves)
{
    for (int cell = 0; cell < board->cells; cell++)
        if (board_lacks(board, board_mover(board), cell, 2) && wins_by(NULL, board, cell, moves))
            return true;
    return false;
}

/* The attacker is to move. Without an expert, only threats are tried. */
static bool wins(struct expert *expert, struct board *board, int moves)
{
    if (board->nearly_full[board_mover(board)] > 0)
        return moves > 0;
    if (moves < 2 || board->played == board->cells)
        return false;
    uint64_t key = board_hash(board, 0) + (uint64_t)moves;
    size_t slot = key % MEMO_SIZE;
    bool is_won =
        won[slot] == key || (no_win_by_threats[slot] != key && wins_by_threats(board, moves));
    if (!is_won) {
        no_win_by_threats[slot] = key;
        is_won = expert && wins_by(expert, board, expert_ask(expert, board).cell, moves);
    }
    if (is_won)
        won[slot] = key;
    return is_won;
}

bool win_holds(struct expert *expert, struct board *board, struct answer answer)
{
    return board->owner[answer.cell] == VACANT &&
           wins_by(expert, board, answer.cell, answer.wins_in);
}
