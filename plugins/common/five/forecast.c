#include "forecast.h"

#include "deepening.h"
#include "moves.h"
#include "search.h"
#include "threats.h"

#include <math.h>
#include <stdlib.h>

enum { SHORTLIST = 6 };

/* The odds are e to the power of the score, here by arithmetic that is the same everywhere. */
static double chance_of(int score)
{
    double odds = 1 + fmin(abs(score), SCORE_ESTIMATE) / ODDS_UNIT / 1024;
    for (int i = 0; i < 10; i++)
        odds *= odds;
    return (score >= 0 ? odds : 1) / (1 + odds);
}

static void take_back(struct searcher *searcher)
{
    board_take_back(&searcher->board);
    network_take_back(&searcher->network);
}

static bool ends_game(const struct board *board, int seat, int cell)
{
    return board_threat(board, seat, cell) >= THREAT_FIVE || board->stones + 1 == board_area(board);
}

/* The score of making the move, and the best reply if there is one. */
static struct finding try_cell(struct searcher *searcher, int seat, int cell, int64_t work)
{
    struct board *board = &searcher->board;
    if (ends_game(board, seat, cell))
        return (struct finding){NO_CELL,
                                board_threat(board, seat, cell) >= THREAT_FIVE ? SCORE_WON : 0};
    board_place(board, seat, cell);
    struct finding reply = deepen(searcher, 1 - seat, work);
    take_back(searcher);
    return (struct finding){reply.cell, -reply.score};
}

/* Fills in the few of the cells that look best at first sight, and returns how many. */
static int shortlist(struct searcher *searcher, int seat, const gg_move *cells, int count,
                     int chosen[SHORTLIST])
{
    const struct board *board = &searcher->board;
    struct moves moves = {count};
    for (int i = 0; i < count; i++)
        moves.cells[i] = (uint16_t)board_cell(five_point(cells[i]));
    network_policy(&searcher->network, seat, moves.cells, count, moves.merits);
    for (int i = 0; i < count; i++) {
        struct gg_point at = board_point(moves.cells[i]);
        int off_centre = abs(2 * at.column + 1 - board->size) + abs(2 * at.row + 1 - board->size);
        if (board_threat(board, seat, moves.cells[i]) >= THREAT_FIVE)
            moves.merits[i] = SCORE_WON;
        else if (board_threat(board, 1 - seat, moves.cells[i]) >= THREAT_FIVE)
            moves.merits[i] = SCORE_PROVED;
        else if (!board_is_near_stones(board, moves.cells[i]))
            moves.merits[i] = -SCORE_WON - off_centre;
    }
    int taken = 0;
    while (taken < SHORTLIST && moves.count > 0)
        chosen[taken++] = moves_take(&moves, &(int){0});
    return taken;
}

static int pick_cell(struct searcher *searcher, int seat, int64_t work, const gg_move *cells,
                     int count)
{
    int chosen[SHORTLIST] = {0};
    int taken = shortlist(searcher, seat, cells, count, chosen);
    struct finding best = {chosen[0], SCORE_NONE};
    for (int i = 0; i < taken && taken > 1; i++) {
        int score = try_cell(searcher, seat, chosen[i], work / SHORTLIST / 2).score;
        best = score > best.score ? (struct finding){chosen[i], score} : best;
    }
    return best.cell;
}

/* A five, a block, or what the search found best; or NO_CELL. */
static int likely_cell(struct searcher *searcher, int seat)
{
    const struct board *board = &searcher->board;
    if (board_fours(board, seat)->fives > 0)
        return board_fours(board, seat)->best;
    if (board_fours(board, 1 - seat)->fives > 0)
        return board_fours(board, 1 - seat)->best;
    if (threats_outcome(board, seat) > 0)
        return board_fours(board, seat)->best;
    return search_recall_move(searcher, seat);
}

static void trace_line(struct searcher *searcher, int seat, int cell, int reply,
                       struct gg_forecast *forecast)
{
    struct board *board = &searcher->board;
    int stones = board->stones;
    while (cell > 0 && board->owner[cell] == EMPTY && forecast->length < GG_LONGEST_LINE) {
        forecast->line[forecast->length++] = five_cell(board_point(cell));
        if (ends_game(board, seat, cell))
            break;
        board_place(board, seat, cell);
        seat = 1 - seat;
        cell = forecast->length == 1 ? reply : likely_cell(searcher, seat);
    }
    while (board->stones > stones)
        take_back(searcher);
}

void forecast_best(struct searcher *searcher, int seat, int64_t work, const gg_move *cells,
                   int count, struct gg_forecast *forecast)
{
    int cell = pick_cell(searcher, seat, work, cells, count);
    struct finding found = try_cell(searcher, seat, cell, work);
    *forecast = (struct gg_forecast){chance_of(found.score)};
    trace_line(searcher, seat, cell, found.cell, forecast);
}
