#include "moves.h"

#include "threats.h"

/* Cells that see no stone are all alike to the network, and are hardly ever worth a move. */
static int list_near_cells(const struct board *board, uint16_t *cells)
{
    int count = 0;
    for (int i = 0; i < board_area(board); i++) {
        int cell = cells[count] = board->cells[i];
        count += (board->owner[cell] == EMPTY) & board_is_near_stones(board, cell);
    }
    return count;
}

void moves_list(struct moves *moves, struct searcher *searcher, int seat)
{
    const struct board *board = &searcher->board;
    int count = board_is_threatened(board, seat) ? threats_defences(board, seat, moves->cells)
                                                 : list_near_cells(board, moves->cells);
    network_policy(&searcher->network, seat, moves->cells, count, moves->merits);
    history_add_bonuses(&searcher->histories[seat], board, moves->cells, count, moves->merits);
    searcher->work += WORK_A_LISTING + count / CELLS_A_WORK;
    int top = count > 0 ? moves->merits[0] : 0;
    for (int i = 0; i < count; i++)
        top = moves->merits[i] > top ? moves->merits[i] : top;
    moves->count = count;
    moves->top = top;
}

void moves_narrow(struct moves *moves, int gap)
{
    int count = moves->count;
    int least = moves->top - gap;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int merit = moves->merits[kept] = moves->merits[i];
        moves->cells[kept] = moves->cells[i];
        kept += merit >= least;
    }
    moves->count = kept;
}

int moves_take(struct moves *moves, int *gap)
{
    int best = 0;
    int merit = moves->merits[0];
    for (int i = 1; i < moves->count; i++) {
        best = moves->merits[i] > merit ? i : best;
        merit = moves->merits[i] > merit ? moves->merits[i] : merit;
    }
    int cell = moves->cells[best];
    *gap = moves->top - merit;
    moves->cells[best] = moves->cells[--moves->count];
    moves->merits[best] = moves->merits[moves->count];
    return cell;
}
