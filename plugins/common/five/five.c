#include "five.h"

#include "board.h"
#include "deepening.h"
#include "forecast.h"

#include <stdlib.h>
#include <string.h>

/* ---- Proofs that a seat can never make five ---- */

/*
 * Erdos and Selfridge: count each run of five that is open to a seat as 1, halved for each stone
 * that it lacks. If that potential is under 1 after the seat has moved, the other can keep it so
 * for good, by always taking the cell that has the most of it.
 */

enum { CERTAIN = 1 << FIVE };

struct potential {
    int total;
    uint16_t at[PADDED_CELLS]; /* the part that lies on runs through each cell */
};

static int weigh_run(const struct board *board, int seat, int first, int step)
{
    int weight = 1;
    for (int i = 0; i < FIVE && weight > 0; i++) {
        int owner = board->owner[first + i * step];
        weight *= owner == seat ? 2 : owner == EMPTY;
    }
    return weight;
}

/* It stops at `most`, beyond which nothing can be proved. */
static struct potential weigh(const struct board *board, int seat, int most)
{
    struct potential potential = {0};
    for (int i = 0; i < board_area(board) && potential.total < most; i++)
        for (int axis = 0; axis < ALL_AXES; axis++) {
            int weight = weigh_run(board, seat, board->cells[i], AXIS_STEPS[axis]);
            potential.total += weight;
            for (int along = 0; along < FIVE; along++)
                potential.at[board->cells[i] + along * AXIS_STEPS[axis]] += (uint16_t)weight;
        }
    return potential;
}

/* Whether the seat, being to move, cannot win against good play. */
static bool can_never_win(const struct board *board, int seat)
{
    struct potential potential = weigh(board, seat, CERTAIN);
    for (int i = 0; i < board_area(board); i++) {
        int cell = board->cells[i];
        if (board->owner[cell] == EMPTY && potential.total + potential.at[cell] >= CERTAIN)
            return false;
    }
    return true;
}

static bool is_safe(struct board *board, int seat, int cell, const struct potential *others)
{
    if (board->owner[cell] != EMPTY || others->total - others->at[cell] >= CERTAIN)
        return false;
    board_place(board, seat, cell);
    bool safe = can_never_win(board, 1 - seat);
    board_take_back(board);
    return safe;
}

/* A move after which the other seat can never win: `preferred` if that is one. Or NO_CELL. */
static int find_safe_move(struct board *board, int seat, int preferred)
{
    struct potential others = weigh(board, 1 - seat, 4 * CERTAIN);
    if (is_safe(board, seat, preferred, &others))
        return preferred;
    for (int i = 0; i < board_area(board); i++)
        if (is_safe(board, seat, board->cells[i], &others))
            return board->cells[i];
    return NO_CELL;
}

/* ---- The engine ---- */

/* If good play can stop every win, the search only looks for traps, and its work is divided by
   this. */
enum { SHARE_WITHOUT_HOPE = 16 };

struct five {
    struct searcher searcher;
    int64_t work;
    uint64_t random;
    /* The latest position that was searched, since a judge and a player ask about the same. */
    struct five_position searched;
    struct choice choice;
};

struct five *five_open(int size, bool exact, int64_t work)
{
    struct five *five = aligned_alloc(_Alignof(struct five), sizeof *five);
    if (!five || !searcher_init(&five->searcher, &five_weights, size, exact, work)) {
        free(five);
        return NULL;
    }
    five->work = work;
    return five;
}

void five_close(struct five *five)
{
    if (five)
        searcher_free(&five->searcher);
    free(five);
}

void five_begin(struct five *five, uint64_t seed)
{
    five->random = seed;
    five->searched = (struct five_position){GG_NOBODY};
    searcher_begin(&five->searcher, gg_random(&five->random));
}

static void set_up(struct five *five, const struct five_position *position)
{
    searcher_clear_board(&five->searcher);
    for (int cell = 0; cell < FIVE_MAX_CELLS; cell++)
        if (position->stones[cell])
            board_place(&five->searcher.board, position->stones[cell] - 1,
                        board_cell(five_point(cell)));
}

/* The network has nothing to go by on an empty board. */
static int near_centre(int size, uint64_t *random)
{
    int first = size / 2 - 1;
    int side = 2 + size % 2;
    int column = first + gg_random_below(random, side);
    return board_cell((struct gg_point){column, first + gg_random_below(random, side)});
}

static enum reason reason_for(const struct board *board, int seat, struct finding found)
{
    if (found.score >= SCORE_PROVED)
        return board_fours(board, seat)->fives > 0 ? REASON_WINS : REASON_FORCES;
    if (board_fours(board, 1 - seat)->fives > 0)
        return REASON_BLOCKS;
    if (board_threat(board, seat, found.cell) >= THREAT_FOUR)
        return REASON_THREATENS;
    return board_is_threatened(board, seat) ? REASON_PARRIES : REASON_BUILDS;
}

/* Searches for a move. Unless that proves a win, a move that is proved not to lose is preferred. */
static struct choice decide(struct five *five, int seat)
{
    struct board *board = &five->searcher.board;
    bool has_hope = !can_never_win(board, seat);
    struct finding found =
        board->stones == 0
            ? (struct finding){near_centre(board->size, &five->random)}
            : deepen(&five->searcher, seat, five->work / (has_hope ? 1 : SHARE_WITHOUT_HOPE));
    struct choice choice = {.worth =
                                found.score <= -SCORE_PROVED ? GG_WORTH_LOSS : GG_WORTH_UNKNOWN};
    if (found.score >= SCORE_PROVED) {
        choice.worth = GG_WORTH_WIN;
        choice.moves = (SCORE_WON - found.score - board->stones + 1) / 2;
    } else {
        int safe = find_safe_move(board, seat, found.cell);
        found.cell = safe == NO_CELL ? found.cell : safe;
        choice.worth = safe == NO_CELL || has_hope ? choice.worth : GG_WORTH_DRAW;
    }
    choice.cell = five_cell(board_point(found.cell));
    choice.reason = reason_for(board, seat, found);
    if (choice.reason == REASON_BUILDS && choice.worth == GG_WORTH_DRAW)
        choice.reason = REASON_SOLVED;
    return choice;
}

struct choice five_choose(struct five *five, const struct five_position *position)
{
    if (memcmp(position, &five->searched, sizeof *position) != 0) {
        set_up(five, position);
        five->choice = decide(five, position->mover);
        five->searched = *position;
    }
    return five->choice;
}

/* five_choose() spends little work on a forced block, so this searches the position after it. */
struct choice five_judge(struct five *five, const struct five_position *position)
{
    struct choice choice = five_choose(five, position);
    if (choice.reason == REASON_BLOCKS && choice.worth == GG_WORTH_UNKNOWN)
        choice.worth = five_judge_move(five, position, choice.cell);
    return choice;
}

void five_forecast(struct five *five, const struct five_position *position, const gg_move *cells,
                   int count, struct gg_forecast *forecast)
{
    set_up(five, position);
    forecast_best(&five->searcher, position->mover, five->work, cells, count, forecast);
}

enum gg_worth five_judge_move(struct five *five, const struct five_position *position, int cell)
{
    static const enum gg_worth opposites[] = {[GG_WORTH_UNKNOWN] = GG_WORTH_UNKNOWN,
                                              [GG_WORTH_LOSS] = GG_WORTH_WIN,
                                              [GG_WORTH_DRAW] = GG_WORTH_DRAW,
                                              [GG_WORTH_WIN] = GG_WORTH_LOSS};
    const struct board *board = &five->searcher.board;
    set_up(five, position);
    if (board_threat(board, position->mover, board_cell(five_point(cell))) >= THREAT_FIVE)
        return GG_WORTH_WIN;
    if (board->stones + 1 == board_area(board))
        return GG_WORTH_DRAW;
    struct five_position next = *position;
    next.stones[cell] = (uint8_t)(1 + position->mover);
    next.mover = 1 - position->mover;
    return opposites[five_judge(five, &next).worth];
}
