/* Something for people to copy or to scan, such as an invitation. */
#ifndef DISPLAY_NOTICE_H
#define DISPLAY_NOTICE_H

#include <stdbool.h>

/* In modules. The standard's margin is 4, but then no code would fit into 24 rows. */
enum { MAX_QR_SIDE = 61, QR_MARGIN = 2 };

struct qr_code {
    int side;
    bool is_dark[MAX_QR_SIDE * MAX_QR_SIDE]; /* row by row */
};

struct notice {
    const char *heading;
    const char *lines;          /* to be copied */
    const struct qr_code *code; /* or NULL */
};

struct notices {
    int count;
    const struct notice *items;
};

/* These count the light margin too. Anything beyond it is light as well. */
static inline int qr_code_extent(const struct qr_code *code)
{
    return code->side + 2 * QR_MARGIN;
}

static inline bool qr_code_is_dark(const struct qr_code *code, int x, int y)
{
    x -= QR_MARGIN;
    y -= QR_MARGIN;
    return x >= 0 && y >= 0 && x < code->side && y < code->side &&
           code->is_dark[y * code->side + x];
}

/* The character for the modules at `y` and below it. Half blocks make them square. Its ink stands
   for the light ones, so that it is right on a dark background even without colours. */
static inline const char *qr_code_block(const struct qr_code *code, int x, int y)
{
    static const char *const blocks[] = {"█", "▄", "▀", " "};
    return blocks[qr_code_is_dark(code, x, y) + 2 * qr_code_is_dark(code, x, y + 1)];
}

#endif
