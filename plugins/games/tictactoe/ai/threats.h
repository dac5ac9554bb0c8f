/* A position of two seats, held as what each still needs to complete each line. */
#ifndef TICTACTOE_AI_THREATS_H
#define TICTACTOE_AI_THREATS_H

#include "../rules.h"

enum { LINE_WORDS = (MAX_LINES + 63) / 64, CERTAIN = 1 << BOARD_SIDE };

struct line_set {
    uint64_t words[LINE_WORDS];
};

/* What is worked out once for the rules. */
struct geometry {
    const struct rules *rules;
    int words; /* of a line_set that are in use */
    struct line_set through[BOARD_CELLS];
    uint64_t keys[2][BOARD_CELLS];
};

struct threats {
    struct bits empty;
    uint64_t key;
    /* lacking[n][seat]: the lines that are open to the seat and lack n of its marks */
    struct line_set lacking[BOARD_SIDE + 1][2];
};

void geometry_init(struct geometry *geometry, const struct rules *rules);

void threats_from_state(struct threats *threats, const struct geometry *geometry,
                        const struct state *state);

/* `after` may be `before`. */
void threats_mark(struct threats *after, const struct threats *before,
                  const struct geometry *geometry, int seat, int cell);

/* The empty cells of the seat's open lines that lack at most `most` marks. With 1, its wins. */
struct bits threats_cells(const struct threats *threats, const struct geometry *geometry, int seat,
                          int most);

/* The Erdos-Selfridge potential: each open line counts CERTAIN, halved for each mark it lacks. */
int threats_potential(const struct threats *threats, const struct geometry *geometry, int seat);

/* The part of that potential that lies on lines through the cell. */
int threats_potential_at(const struct threats *threats, const struct geometry *geometry, int seat,
                         int cell);

/* Hands out cells from the weightiest down, without sorting those that are never asked for. */
struct ranking {
    int count;
    int cells[BOARD_CELLS], weights[BOARD_CELLS];
};

void ranking_start(struct ranking *ranking, const struct threats *threats,
                   const struct geometry *geometry, int seat, struct bits cells);
int ranking_take(struct ranking *ranking);

/* How much the cell does for the seat's lines and against the other's. */
int threats_weigh(const struct threats *threats, const struct geometry *geometry, int seat,
                  int cell);

#endif
