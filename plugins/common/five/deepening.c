#include "deepening.h"

#include "moves.h"
#include "search.h"
#include "threats.h"

#include <stdlib.h>

enum { DEEPEST = 60 * PLY, STEP = PLY * 3 / 2, WINDOW = 24, MOST_OVERRUN = 3 };

/* If the move is forced, or a win is already proved, the work is divided by this. */
enum { SMALL_SHARE = 32 };

/* A narrow window round the last score makes the search quicker, and is widened if it misses. */
static int search_near(struct searcher *searcher, int seat, int depth, int guess)
{
    int below = abs(guess) > SCORE_ESTIMATE ? 2 * SCORE_WON : WINDOW;
    int above = below;
    for (;;) {
        int alpha = guess - below > -SCORE_WON ? guess - below : -SCORE_WON;
        int beta = guess + above < SCORE_WON ? guess + above : SCORE_WON;
        int score = search_position(searcher, seat, depth, alpha, beta);
        if (searcher_is_spent(searcher) || (score > alpha && score < beta))
            return score;
        if (score <= alpha)
            below = 2 * (guess - score);
        else
            above = 2 * (score - guess);
    }
}

/* The move to make if there is no work for a search. */
static int first_choice(struct searcher *searcher, int seat)
{
    const struct fours *others = board_fours(&searcher->board, 1 - seat);
    if (others->fives > 0)
        return others->best;
    struct moves moves;
    moves_list(&moves, searcher, seat);
    return moves.count > 0 ? moves_take(&moves, &(int){0}) : others->best;
}

/* Extra work to allow, in sixteenths of the usual amount. A search gets more while its best move
   keeps changing or its score drops. */
static int unrest_after(int unrest, struct finding old, struct finding fresh)
{
    enum { FOR_A_NEW_MOVE = 12, FOR_A_DROP = 6, DROP = 40 };
    return unrest / 2 + (fresh.cell != old.cell ? FOR_A_NEW_MOVE : 0) +
           (fresh.score < old.score - DROP ? FOR_A_DROP : 0);
}

/* A search that was broken off may not have tried every move, so it proves no loss. */
static struct finding partial_finding(const struct searcher *searcher, struct finding old)
{
    struct finding best = searcher->best;
    if (best.cell == old.cell && best.score < SCORE_PROVED)
        return old;
    return (struct finding){best.cell,
                            best.score + (best.score <= -SCORE_PROVED ? SCORE_DOUBT : 0)};
}

/* Returns at the first proof, or once about so much work is done. */
static struct finding find_best(struct searcher *searcher, int seat, int64_t work)
{
    struct finding found = searcher->best;
    int unrest = 0;
    for (int depth = PLY; depth <= DEEPEST; depth += STEP) {
        int score = search_near(searcher, seat, depth, found.score);
        if (searcher_is_spent(searcher))
            return partial_finding(searcher, found);
        struct finding fresh = {searcher->best.cell, score};
        unrest = unrest_after(unrest, found, fresh);
        found = fresh;
        /* The next round would take longer than all so far. */
        if (abs(score) >= SCORE_PROVED || searcher->work >= work * 5 / 8 * (16 + unrest) / 16)
            break;
    }
    return found;
}

static struct finding find_quicker_win(struct searcher *searcher, int seat, struct finding win,
                                       int64_t work)
{
    searcher->best = win;
    searcher->limit = searcher->work + work;
    for (int depth = PLY; depth <= DEEPEST && !searcher_is_spent(searcher); depth += PLY) {
        int stones_to_win = SCORE_WON - searcher->best.score - searcher->board.stones;
        if (depth >= stones_to_win * PLY)
            break;
        search_position(searcher, seat, depth, searcher->best.score, SCORE_WON);
    }
    return searcher->best;
}

struct finding deepen(struct searcher *searcher, int seat, int64_t work)
{
    const struct board *board = &searcher->board;
    int outcome = threats_outcome(board, seat);
    if (outcome != SCORE_NONE)
        return (struct finding){board_fours(board, outcome > 0 ? seat : 1 - seat)->best, outcome};
    bool is_forced = board_fours(board, 1 - seat)->fives > 0;
    searcher_start(searcher, is_forced ? work / SMALL_SHARE : work * MOST_OVERRUN);
    searcher->best = (struct finding){first_choice(searcher, seat)};
    struct finding found = find_best(searcher, seat, work);
    return found.score >= SCORE_PROVED && !is_forced
               ? find_quicker_win(searcher, seat, found, work / SMALL_SHARE)
               : found;
}
