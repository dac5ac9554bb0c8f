#include "board.h"

#include "gridgames.h"

static void add_line(struct board *board, int x, int y, int dx, int dy)
{
    int end_x = x + dx * (board->length - 1);
    int end_y = y + dy * (board->length - 1);
    if (end_x < 0 || end_x >= board->size || end_y >= board->size)
        return;
    struct line line = {y * board->size + x, dy * board->size + dx};
    for (int i = 0; i < board->length; i++) {
        int cell = line.first + i * line.step;
        board->through[cell][board->crossings[cell]++] = board->lines;
    }
    board->line[board->lines++] = line;
}

void board_init(struct board *board, int size, int length)
{
    *board = (struct board){size, length, size * size};
    for (int cell = 0; cell < board->cells; cell++) {
        board->owner[cell] = VACANT;
        add_line(board, cell % size, cell / size, 1, 0);
        for (int dx = -1; dx <= 1; dx++)
            add_line(board, cell % size, cell / size, dx, 1);
    }
}

static bool line_lacks(const struct board *board, const struct line *line, int seat, int marks)
{
    return line->marks[1 - seat] == 0 && line->marks[seat] == board->length - marks;
}

static void count_mark(struct board *board, int cell, int change)
{
    for (int i = 0; i < board->crossings[cell]; i++) {
        struct line *line = &board->line[board->through[cell][i]];
        for (int seat = 0; seat < 2; seat++)
            board->nearly_full[seat] -= line_lacks(board, line, seat, 1);
        line->marks[board->owner[cell]] += change;
        for (int seat = 0; seat < 2; seat++)
            board->nearly_full[seat] += line_lacks(board, line, seat, 1);
    }
}

void board_play(struct board *board, int cell)
{
    board->owner[cell] = board_mover(board);
    board->moves[board->played++] = cell;
    count_mark(board, cell, 1);
}

void board_undo(struct board *board)
{
    int cell = board->moves[--board->played];
    count_mark(board, cell, -1);
    board->owner[cell] = VACANT;
}

bool board_lacks(const struct board *board, int seat, int cell, int marks)
{
    for (int i = 0; board->owner[cell] == VACANT && i < board->crossings[cell]; i++)
        if (line_lacks(board, &board->line[board->through[cell][i]], seat, marks))
            return true;
    return false;
}

double board_potential(const struct board *board, int seat)
{
    int sum = 0;
    for (const struct line *line = board->line; line < board->line + board->lines; line++)
        if (line->marks[1 - seat] == 0)
            sum += 1 << line->marks[seat];
    return (double)sum / (1 << board->length);
}

uint64_t board_hash(const struct board *board, int mirror)
{
    uint64_t hash = 0;
    for (int i = 0; i < board->played; i++) {
        int x = board->moves[i] % board->size;
        int y = board->moves[i] / board->size;
        x = mirror & 1 ? board->size - 1 - x : x;
        y = mirror & 2 ? board->size - 1 - y : y;
        int cell = mirror & 4 ? x * board->size + y : y * board->size + x;
        hash ^= gg_random(&(uint64_t){(uint64_t)(2 * cell + i % 2)});
    }
    return hash;
}
