/*
 * Each empty cell adds up the weights of its four lines, as each seat sees them, and clips the
 * sums. A channel that passes its threshold only when two lines are good stands for a fork. The
 * totals over the board go through one hidden layer to give the value. That layer also says what
 * each channel is worth just now, which gives each cell its merit as a move.
 *
 * A stone changes one line of at most 40 cells, so only their sums are worked out again. All is in
 * integers, and the loops have fixed lengths for the compiler to turn into vector instructions.
 */
#include "network.h"

#include "score.h"

#include <string.h>

#if defined __x86_64__ || defined __i386__
#define WITH_AVX2 __attribute__((target("avx2"), flatten))
#define CPU_HAS_AVX2 __builtin_cpu_supports("avx2")
#else
#define WITH_AVX2
#define CPU_HAS_AVX2 false
#endif

void network_init(struct network *network, const struct weights *weights, const struct board *board)
{
    network->weights = weights;
    network->board = board;
    network->has_avx2 = CPU_HAS_AVX2;
    network->stones = 0;
    memset(network->totals[0], 0, sizeof network->totals[0]);
    for (int i = 0; i < board_area(board); i++)
        for (int seat = 0; seat < 2; seat++)
            memcpy(&network->sums[i][seat * CHANNELS], weights->threshold,
                   sizeof weights->threshold);
}

static inline int16_t clip(int16_t sum)
{
    int16_t floored = (int16_t)(sum > 0 ? sum : 0);
    return (int16_t)(floored < CHANNEL_MOST ? floored : CHANNEL_MOST);
}

static inline int clamp(int number, int least, int most)
{
    return number < least ? least : number > most ? most : number;
}

static inline int32_t dot(const int16_t *one, const int16_t *other, int count)
{
    int32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += one[i] * other[i];
    return sum;
}

static inline void follow_outlook(const struct weights *weights, const struct outlook *outlook,
                                  int seat, const int16_t *restrict old, int16_t *restrict fresh,
                                  uint16_t *restrict total)
{
    const int16_t *own_lost = weights->lines[outlook->changes[seat].lost][0];
    const int16_t *own_gained = weights->lines[outlook->changes[seat].gained][0];
    const int16_t *other_lost = weights->lines[outlook->changes[1 - seat].lost][1];
    const int16_t *other_gained = weights->lines[outlook->changes[1 - seat].gained][1];
    for (int i = 0; i < CHANNELS; i++) {
        fresh[i] =
            (int16_t)(old[i] + own_gained[i] - own_lost[i] + other_gained[i] - other_lost[i]);
        total[i] = (uint16_t)(total[i] + clip(fresh[i]) - clip(old[i]));
    }
}

static inline void follow_stone(struct network *network)
{
    const struct board *board = network->board;
    const struct placing *placing = &board->placings[network->stones + 1];
    uint16_t totals[2][CHANNELS];
    for (int seat = 0; seat < 2; seat++) {
        const uint16_t *earlier = network->totals[network->stones][seat];
        const int16_t *covered = &network->sums[board->latest[placing->cell]][seat * CHANNELS];
        for (int i = 0; i < CHANNELS; i++)
            totals[seat][i] = (uint16_t)(earlier[i] - clip(covered[i]));
    }
    for (int i = placing[-1].outlooks; i < placing->outlooks; i++) {
        const struct outlook *outlook = &board->outlooks[i];
#pragma GCC unroll 2
        for (int seat = 0; seat < 2; seat++)
            follow_outlook(network->weights, outlook, seat,
                           &network->sums[outlook->previous][seat * CHANNELS],
                           &network->sums[i][seat * CHANNELS], totals[seat]);
    }
    memcpy(network->totals[++network->stones], totals, sizeof totals);
}

static inline void find_hidden(struct network *network, int seat, int16_t *hidden)
{
    const struct weights *weights = network->weights;
    while (network->stones < network->board->stones)
        follow_stone(network);
    int16_t inputs[BOTH_CHANNELS];
    for (int view = 0; view < 2; view++) {
        const uint16_t *totals = network->totals[network->stones][seat ^ view];
        for (int i = 0; i < CHANNELS; i++)
            inputs[view * CHANNELS + i] =
                (int16_t)(totals[i] < TOTAL_MOST ? totals[i] : TOTAL_MOST);
    }
    int32_t sums[HIDDEN];
    for (int i = 0; i < HIDDEN; i++)
        sums[i] = dot(inputs, weights->hidden[i], BOTH_CHANNELS);
    for (int i = 0; i < HIDDEN; i++)
        hidden[i] = (int16_t)clamp((sums[i] + weights->hidden_bias[i] * TOTAL_UNIT) /
                                       (TOTAL_UNIT * WEIGHT_UNIT / HIDDEN_UNIT),
                                   0, HIDDEN_MOST);
}

static inline int find_value(struct network *network, int seat)
{
    int16_t hidden[HIDDEN];
    find_hidden(network, seat, hidden);
    int value =
        dot(hidden, network->weights->value, HIDDEN) / (HIDDEN_UNIT * WEIGHT_UNIT / ODDS_UNIT);
    return clamp(value, -SCORE_ESTIMATE, SCORE_ESTIMATE);
}

static inline void find_policy(struct network *network, int seat, const uint16_t *cells, int count,
                               int32_t *merits)
{
    const struct weights *weights = network->weights;
    int16_t hidden[HIDDEN];
    int32_t products[BOTH_CHANNELS];
    int16_t worths[BOTH_CHANNELS]; /* by seat, in ODDS_UNIT */
    find_hidden(network, seat, hidden);
    for (int i = 0; i < BOTH_CHANNELS; i++)
        products[i] = dot(hidden, weights->policy[i], HIDDEN);
    for (int view = 0; view < 2; view++) {
        int first = (seat ^ view) * CHANNELS;
        for (int i = 0; i < CHANNELS; i++) {
            int sum = products[first + i] + weights->policy_bias[first + i] * HIDDEN_UNIT;
            worths[view * CHANNELS + i] =
                (int16_t)clamp(sum / (HIDDEN_UNIT * WEIGHT_UNIT / ODDS_UNIT), INT16_MIN, INT16_MAX);
        }
    }
    for (int n = 0; n < count; n++) {
        const int16_t *sums = network->sums[network->board->latest[cells[n]]];
        int32_t merit = 0;
        for (int i = 0; i < BOTH_CHANNELS; i++)
            merit += clip(sums[i]) * worths[i];
        merits[n] = merit / CHANNEL_UNIT;
    }
}

WITH_AVX2 static int find_value_with_avx2(struct network *network, int seat)
{
    return find_value(network, seat);
}

WITH_AVX2 static void find_policy_with_avx2(struct network *network, int seat,
                                            const uint16_t *cells, int count, int32_t *merits)
{
    find_policy(network, seat, cells, count, merits);
}

int network_value(struct network *network, int seat)
{
    return network->has_avx2 ? find_value_with_avx2(network, seat) : find_value(network, seat);
}

void network_policy(struct network *network, int seat, const uint16_t *cells, int count,
                    int32_t *merits)
{
    (network->has_avx2 ? find_policy_with_avx2 : find_policy)(network, seat, cells, count, merits);
}
