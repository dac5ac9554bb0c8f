#include "moves.h"

#include "threats.h"

/* ---- The history: a move that was good in one position is often good in similar ones ---- */

enum { MOST_BONUS = 650, REPEAT_BONUS = 128 };

/* Each update moves a cell's bonus a fraction of the way to plus or minus MOST_BONUS. The fraction
   is in 1024ths, and is larger after a deeper search. */
enum { WHOLE_WAY = 1024, LEAST_PART = 86, MOST_PART = 512 };

void history_note(struct history *history, const struct board *board, const uint16_t *cells,
                  int count, int depth)
{
    int part = LEAST_PART + depth < MOST_PART ? LEAST_PART + depth : MOST_PART;
    for (int i = 0; i < count; i++) {
        int16_t *bonus = &history->bonuses[cells[i]];
        int bound = i == count - 1 ? MOST_BONUS : -MOST_BONUS;
        *bonus = (int16_t)(*bonus + (bound - *bonus) * part / WHOLE_WAY);
    }
    history->at_depth[board->stones] = history->replies[board->placings[board->stones].cell] =
        cells[count - 1];
}

static void history_add_bonuses(const struct history *history, const struct board *board,
                                const uint16_t *cells, int count, int32_t *merits)
{
    int at_depth = history->at_depth[board->stones];
    int reply = history->replies[board->placings[board->stones].cell];
    for (int i = 0; i < count; i++)
        merits[i] += history->bonuses[cells[i]] +
                     REPEAT_BONUS * ((cells[i] == at_depth) + (cells[i] == reply));
}

/* ---- Listing moves ---- */

/* Lists the empty cells that are in line with a nearby stone. The others all look alike to the
   network, and are hardly ever worth a move. */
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
