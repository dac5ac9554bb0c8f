#include "referee/cell_reader.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define WITHIN_A_CELL ", "
#define BETWEEN_CELLS "-xX:>,; "

/* Each of these takes text or NULL, and returns what follows the thing that it reads, or NULL. */

static const char *skip(const char *text, const char *marks)
{
    return text ? text + strspn(text, marks) : NULL;
}

/* The longest label wins, and a number is never cut in two. */
static const char *scan_label(const char *text, const char (*labels)[GG_LABEL_SIZE], int *index)
{
    const char *longest = NULL;
    for (int i = 0; text && i < GG_MAX_SIDE; i++) {
        const char *rest = text_after(text, labels[i]);
        if (rest && !(text_is_digit(rest[-1]) && text_is_digit(*rest)) &&
            (!longest || rest > longest)) {
            longest = rest;
            *index = i;
        }
    }
    return longest;
}

/* Columns that have numbers for labels are not also counted. */
static const char *scan_column_number(const struct gg_layout *layout, const char *text, int *column)
{
    size_t digits = text_is_digit(*layout->column_labels[0]) ? 0 : strspn(text, DIGITS);
    long number = digits == 1 || digits == 2 ? strtol(text, NULL, 10) : 0;
    *column = (int)number - 1;
    return number >= 1 && number <= GG_MAX_SIDE ? text + digits : NULL;
}

static const char *scan_cell(const struct gg_layout *layout, const char *text,
                             enum cell_spelling spelling, struct gg_point *at)
{
    const char *rest = scan_label(text, layout->column_labels, &at->column);
    rest = scan_label(skip(rest, WITHIN_A_CELL), layout->row_labels, &at->row);
    if (rest || spelling == CELLS_BY_NAME)
        return rest;
    rest = scan_label(skip(scan_column_number(layout, text, &at->column), WITHIN_A_CELL),
                      layout->row_labels, &at->row);
    if (rest)
        return rest;
    rest = scan_label(text, layout->row_labels, &at->row);
    return scan_label(skip(rest, WITHIN_A_CELL), layout->column_labels, &at->column);
}

bool read_cells(const struct gg_layout *layout, const char *text, enum cell_spelling spelling,
                struct gg_path *path)
{
    for (path->count = 0; path->count < GG_MAX_SIDE;) {
        struct gg_point *at = &path->cells[path->count];
        const char *rest;
        /* An x may be a column, or stand between two cells. */
        while (!(rest = scan_cell(layout, skip(text, "( "), spelling, at))) {
            if (path->count == 0 || !*text || !strchr(BETWEEN_CELLS, *text))
                return false;
            text++;
        }
        path->count++;
        text = skip(rest, ") ");
        if (!*text)
            return true;
    }
    return false;
}
