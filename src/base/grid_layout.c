#include "base/grid_layout.h"

#include "base/text.h"

#include <string.h>

bool grid_layout_is_label(const char label[GG_LABEL_SIZE])
{
    return memchr(label, '\0', GG_LABEL_SIZE) && *label && !label[strspn(label, LETTERS DIGITS)];
}

static int within(int value, int min, int max)
{
    return value >= min && value <= max ? value : min;
}

static void write_number(char label[GG_LABEL_SIZE], int number)
{
    if (number >= 10)
        *label++ = (char)('0' + number / 10);
    *label++ = (char)('0' + number % 10);
    *label = '\0';
}

void grid_layout_complete(struct gg_layout *layout)
{
    int largest_block = layout->has_shifted_rows ? 0 : GG_MAX_SIDE;
    layout->cell_width = within(layout->cell_width, 1, GG_WIDEST_CELL);
    layout->block_columns = within(layout->block_columns, 0, largest_block);
    layout->block_rows = within(layout->block_rows, 0, largest_block);
    layout->has_no_lines |= layout->has_shifted_rows;
    for (int i = 0; i < GG_MAX_SIDE; i++) {
        if (!grid_layout_is_label(layout->column_labels[i]))
            memcpy(layout->column_labels[i], (const char[]){(char)('A' + i), '\0'}, 2);
        if (!grid_layout_is_label(layout->row_labels[i]))
            write_number(layout->row_labels[i], i + 1);
    }
}

bool grid_layout_has_dark(const struct gg_layout *layout)
{
    return memchr(layout->dark, true, sizeof layout->dark) != NULL;
}

int grid_layout_label_width(const char (*labels)[GG_LABEL_SIZE], int count)
{
    size_t width = 0;
    for (int i = 0; i < count; i++)
        if (strlen(labels[i]) > width)
            width = strlen(labels[i]);
    return (int)width;
}

const char *grid_layout_name(const struct gg_layout *layout, struct gg_point at,
                             char name[GG_NAME_SIZE])
{
    const char *row = layout->row_labels[at.row];
    char *end = stpcpy(name, layout->column_labels[at.column]);
    if (text_is_digit(end[-1]) && text_is_digit(*row))
        *end++ = ',';
    stpcpy(end, row);
    return name;
}
