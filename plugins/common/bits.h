/* Sets of cells, as bitboards. */
#ifndef COMMON_BITS_H
#define COMMON_BITS_H

#include "common/cell.h"

#include <string.h>

struct bits {
    uint64_t low, high;
};

static inline struct bits bits_of(int cell)
{
    uint64_t bit = UINT64_C(1) << (cell & 63);
    return cell < 64 ? (struct bits){bit, 0} : (struct bits){0, bit};
}

static inline struct bits bits_or(struct bits a, struct bits b)
{
    return (struct bits){a.low | b.low, a.high | b.high};
}

static inline struct bits bits_and(struct bits a, struct bits b)
{
    return (struct bits){a.low & b.low, a.high & b.high};
}

static inline struct bits bits_without(struct bits a, struct bits b)
{
    return (struct bits){a.low & ~b.low, a.high & ~b.high};
}

static inline bool bits_any(struct bits set)
{
    return (set.low | set.high) != 0;
}

static inline bool bits_meet(struct bits a, struct bits b)
{
    return bits_any(bits_and(a, b));
}

static inline bool bits_within(struct bits part, struct bits whole)
{
    return !bits_any(bits_without(part, whole));
}

static inline bool bits_equal(struct bits a, struct bits b)
{
    return a.low == b.low && a.high == b.high;
}

static inline bool bits_has(struct bits set, int cell)
{
    return ((cell < 64 ? set.low : set.high) >> (cell & 63) & 1) != 0;
}

static inline void bits_add(struct bits *set, int cell)
{
    if (cell < 64)
        set->low |= bits_of(cell).low;
    else
        set->high |= bits_of(cell).high;
}

static inline void bits_remove(struct bits *set, int cell)
{
    if (cell < 64)
        set->low &= ~bits_of(cell).low;
    else
        set->high &= ~bits_of(cell).high;
}

/* The number of set bits. Compilers turn this into one instruction if the target CPU has it. On
   other targets __builtin_popcountll() would be a slower library call. */
static inline int count_ones(uint64_t word)
{
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(word * UINT64_C(0x0101010101010101) >> 56);
}

static inline int bits_count(struct bits set)
{
    return count_ones(set.low) + count_ones(set.high);
}

/* The first cell, in reading order, of a set that is not empty. */
static inline int bits_first(struct bits set)
{
    return set.low ? __builtin_ctzll(set.low) : 64 + __builtin_ctzll(set.high);
}

/* Removes the first cell and returns it. */
static inline int bits_take(struct bits *set)
{
    int cell = bits_first(*set);
    if (set->low)
        set->low &= set->low - 1;
    else
        set->high &= set->high - 1;
    return cell;
}

/* Writes the cells in reading order, and returns how many. */
static inline int bits_list(struct bits set, gg_move *cells)
{
    gg_move *next = cells;
    for (uint64_t word = set.low; word; word &= word - 1)
        *next++ = __builtin_ctzll(word);
    for (uint64_t word = set.high; word; word &= word - 1)
        *next++ = 64 + __builtin_ctzll(word);
    return (int)(next - cells);
}

/* Lists a word's cells four bits at a time, always writing four, which compilers make one store. */
static inline gg_move *list_word_in_fours(uint64_t word, gg_move base, gg_move *next)
{
    static const struct {
        gg_move offsets[4];
        size_t count;
    } nibbles[16] = {
        {{0}, 0},    {{0}, 1},       {{1}, 1},       {{0, 1}, 2},       {{2}, 1},    {{0, 2}, 2},
        {{1, 2}, 2}, {{0, 1, 2}, 3}, {{3}, 1},       {{0, 3}, 2},       {{1, 3}, 2}, {{0, 1, 3}, 3},
        {{2, 3}, 2}, {{0, 2, 3}, 3}, {{1, 2, 3}, 3}, {{0, 1, 2, 3}, 4},
    };
    int end = base == 0 ? 64 : BOARD_CELLS - 64;
#pragma GCC unroll 16
    for (int shift = 0; shift < end; shift += 4) {
        gg_move four[4];
        for (int i = 0; i < 4; i++)
            four[i] = base + shift + nibbles[word >> shift & 15].offsets[i];
        memcpy(next, four, sizeof four);
        next += nibbles[word >> shift & 15].count;
    }
    return next;
}

/* As bits_list(), and faster for large sets, but `cells` must have room for BOARD_CELLS. */
static inline int bits_list_many(struct bits set, gg_move *cells)
{
    return (int)(list_word_in_fours(set.high, 64, list_word_in_fours(set.low, 0, cells)) - cells);
}

/* A random cell of a set that is not empty. */
static inline int bits_pick(struct bits set, uint64_t *random)
{
    for (int skipped = gg_random_below(random, bits_count(set)); skipped > 0; skipped--)
        bits_take(&set);
    return bits_first(set);
}

static inline uint64_t bits_hash(uint64_t key, struct bits set)
{
    key ^= set.low;
    key = gg_random(&key) ^ set.high;
    return gg_random(&key);
}

/* `length` cells in a line, or none if the line leaves the board. */
static inline struct bits bits_line(int from, struct gg_point step, int length, int size)
{
    struct bits line = {0};
    if (cell_along(from, step, length - 1, size) != NO_CELL)
        for (int i = 0; i < length; i++)
            bits_add(&line, cell_along(from, step, i, size));
    return line;
}

/* The cells that are one step from any of these, along the first so many of AXES. */
static inline struct bits bits_neighbours(struct bits cells, int axes, int size)
{
    struct bits neighbours = {0};
    while (bits_any(cells)) {
        int cell = bits_take(&cells);
        for (int axis = 0; axis < axes; axis++)
            for (int way = -1; way <= 1; way += 2) {
                int neighbour = cell_along(cell, AXES[axis], way, size);
                if (neighbour != NO_CELL)
                    bits_add(&neighbours, neighbour);
            }
    }
    return neighbours;
}

static inline struct bits bits_board(int size)
{
    struct bits board = {0};
    for (int row = 0; row < size; row++)
        board = bits_or(board, bits_line(row * BOARD_SIDE, AXES[0], size, size));
    return board;
}

#endif
