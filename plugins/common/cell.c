#include "common/cell.h"

#include "common/i18n.h"

#include <string.h>

const struct gg_point AXES[ALL_AXES] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

int cell_along(int cell, struct gg_point step, int steps, int size)
{
    struct gg_point point = point_along(cell_point(cell), step, steps);
    return point_on_board(point, size) ? cell_at(point) : NO_CELL;
}

int cell_mirror(int cell, int symmetry, int size)
{
    struct gg_point point = cell_point(cell);
    if (symmetry & 1)
        point.column = size - 1 - point.column;
    if (symmetry & 2)
        point.row = size - 1 - point.row;
    return cell_at(symmetry & 4 ? (struct gg_point){point.row, point.column} : point);
}

char *point_name(struct gg_point point, char *name)
{
    int number = point.row + 1;
    *name++ = (char)('A' + point.column);
    if (number >= 10)
        *name++ = (char)('0' + number / 10);
    *name++ = (char)('0' + number % 10);
    *name = '\0';
    return name;
}

static bool is_letter(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* A lone letter or a number: half of a cell's name. */
struct coordinate {
    bool is_letter;
    int index;
};

static const char *scan_coordinate(const char *text, struct coordinate *coordinate)
{
    enum { FAR_OFF_THE_BOARD = 1000 };
    if (is_letter(text[0]) && !is_letter(text[1])) {
        *coordinate = (struct coordinate){true, text[0] - 'a'};
        return text + 1;
    }
    if (!is_digit(*text))
        return NULL;
    int number = 0;
    for (; is_digit(*text); text++)
        if (number < FAR_OFF_THE_BOARD)
            number = number * 10 + (*text - '0');
    *coordinate = (struct coordinate){false, number - 1};
    return text;
}

/* Skips blanks, with at most one `mark` among them. */
static const char *skip(const char *text, char mark)
{
    text += strspn(text, " ");
    return *text == mark ? text + 1 + strspn(text + 1, " ") : text;
}

const char *cell_scan(const char *text, struct gg_point *point)
{
    struct coordinate first;
    struct coordinate second;
    text = scan_coordinate(skip(text, '('), &first);
    if (text)
        text = scan_coordinate(skip(text, ','), &second);
    if (!text || (first.is_letter && second.is_letter))
        return NULL;
    *point = second.is_letter ? (struct gg_point){second.index, first.index}
                              : (struct gg_point){first.index, second.index};
    return skip(text, ')');
}

bool cell_check(struct gg_point point, int size, struct gg_text *why)
{
    if (point_on_board(point, size))
        return true;
    gg_say(why, _("That is off the board: columns run from A to %c, and rows from 1 to %d."),
           'A' + size - 1, size);
    return false;
}

bool point_parse(const char *text, int size, struct gg_point *point, struct gg_text *why)
{
    const char *rest = cell_scan(text, point);
    if (rest && !*rest)
        return cell_check(*point, size, why);
    gg_say(why, _("That is not a cell: type a column and a row, such as B2 or 3,2."));
    return false;
}

int cell_parse(const char *text, int size, struct gg_text *why)
{
    struct gg_point point;
    return point_parse(text, size, &point, why) ? cell_at(point) : NO_CELL;
}

enum gg_reading point_refuse_as_taken(struct gg_point point, struct gg_text *why)
{
    char name[CELL_NAME_SIZE];
    point_name(point, name);
    gg_say(why, _("%s is already taken: choose an empty cell."), name);
    return GG_READ_REJECTED;
}

void cell_explain(struct gg_text *text)
{
    gg_say(text, "%s\n",
           _("Name a cell by its column and then its row: C2, or 3,2. A1 is at the top left."));
}
