/* What a stone on an empty cell would do along one line. */
#ifndef FIVE_PATTERNS_H
#define FIVE_PATTERNS_H

#include "five.h"

/*
 * A seat's *side* is what it sees from a cell in one direction, as far as the edge, the other
 * seat's stone or its reach. It has a bit for each cell, nearest first, which is set for the seat's
 * stones, and then a 1 to mark the end. So 1 is a side with no room, and 0b1001 is a stone and two
 * empty cells.
 */
enum { SIDE_CODES = 2 << FIVE };

/* A *line* is the side before a cell, times SIDE_CODES, plus the side after it. */
enum { LINE_CODES = SIDE_CODES * SIDE_CODES };

/* A cell's threat is the sum of these over its four lines. A four counts once for each cell that
   would complete it, so an open four is as good as two fours on different lines. */
enum { THREAT_THREE = 1, THREAT_FOUR = 8, THREAT_DOUBLE = 2 * THREAT_FOUR, THREAT_FIVE = 128 };

/* The network has a feature for each pair of sides of four cells. A line with no stone, or no room
   for five, has the feature 0, which counts for nothing. */
enum { FEATURES = 31 * 32 / 2 };

struct pattern {
    uint16_t feature;
    uint8_t threat;
    uint8_t gaps[2]; /* how far, before and after, the cell is that would complete a four; or 0 */
};

struct feature_change {
    uint16_t lost, gained;
};

/* What a new stone does to a line. */
struct line_change {
    uint16_t line;
    int16_t threat; /* to add */
    struct feature_change features;
};

struct patterns {
    int reach; /* the fifth cell matters only if six in a row do not win */
    struct pattern of[LINE_CODES];
    /* By the stone's distance less 1, its side, and whether it is the seat's own. */
    struct line_change changes[LINE_CODES][FIVE][2][2];
};

void patterns_init(struct patterns *patterns, bool exact);

#endif
