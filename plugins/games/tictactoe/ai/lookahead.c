/*
 * Alpha-beta over the few weightiest moves, ending in a count of open lines. Forced replies are
 * always followed. A draw is of little use to us, so our own lines count for more than the
 * opponent's.
 */
#include "lookahead.h"

enum { WON = 1 << 28, WIDTH = 6, DEPTH = 3, OWN_UNIT = 2 * LOOKAHEAD_UNIT, GAIN_A_MARK = 4 };

struct lookahead {
    const struct geometry *geometry;
    int seat; /* ours */
};

static int count_lines(const struct lookahead *lookahead, const struct threats *position, int seat)
{
    const struct geometry *geometry = lookahead->geometry;
    int sum = 0;
    for (int lack = 2; lack < geometry->rules->length; lack++) {
        sum *= GAIN_A_MARK;
        for (int word = 0; word < geometry->words; word++)
            sum += count_ones(position->lacking[lack][seat].words[word]);
    }
    return sum;
}

static int evaluate(const struct lookahead *lookahead, const struct threats *position, int mover)
{
    int value = OWN_UNIT * count_lines(lookahead, position, lookahead->seat) -
                LOOKAHEAD_UNIT * count_lines(lookahead, position, 1 - lookahead->seat);
    return mover == lookahead->seat ? value : -value;
}

/* The value for `mover`, who is to move. */
static int search(const struct lookahead *lookahead, const struct threats *position, int mover,
                  int depth, int alpha, int beta)
{
    const struct geometry *geometry = lookahead->geometry;
    if (bits_any(threats_cells(position, geometry, mover, 1)))
        return WON;
    struct threats next;
    struct bits blocks = threats_cells(position, geometry, 1 - mover, 1);
    if (bits_any(blocks)) {
        threats_mark(&next, position, geometry, mover, bits_first(blocks));
        return -search(lookahead, &next, 1 - mover, depth - 1, -beta, -alpha);
    }
    if ((depth <= 0 && mover == lookahead->seat) || !bits_any(position->empty))
        return evaluate(lookahead, position, mover);
    struct ranking ranking;
    struct bits busy =
        bits_or(threats_cells(position, geometry, 0, 3), threats_cells(position, geometry, 1, 3));
    ranking_start(&ranking, position, geometry, mover, bits_any(busy) ? busy : position->empty);
    for (int tried = 0; tried < WIDTH && ranking.count > 0 && alpha < beta; tried++) {
        threats_mark(&next, position, geometry, mover, ranking_take(&ranking));
        int value = -search(lookahead, &next, 1 - mover, depth - 1, -beta, -alpha);
        if (value > alpha)
            alpha = value;
    }
    return alpha;
}

int lookahead_after(const struct geometry *geometry, const struct threats *position, int seat,
                    int cell)
{
    struct threats next;
    threats_mark(&next, position, geometry, seat, cell);
    return -search(&(struct lookahead){geometry, seat}, &next, 1 - seat, DEPTH, -WON, WON);
}
