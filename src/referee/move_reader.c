#include "referee/move_reader.h"

#include "base/cell_path.h"
#include "base/grid_layout.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

/* ---- Cells ---- */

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

/* Reads a column that is given by its number, from 1. That is off if the labels are numbers
   themselves. */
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

/* ---- Moves ---- */

static const char *name_of(const struct legal_moves *legal, int index, char spare[GG_NAME_SIZE])
{
    return legal->names ? legal->names[index]
                        : game_name_move(legal->game, legal->turn, index, spare);
}

int find_move(const struct legal_moves *legal, const char *text)
{
    for (int i = 0; i < legal->turn->count; i++) {
        char spare[GG_NAME_SIZE];
        if (text_same(name_of(legal, i, spare), text))
            return i;
    }
    return GG_NOT_A_MOVE;
}

static int list_legal_moves(const struct legal_moves *legal, struct gg_text *why)
{
    enum { MOST_SHOWN = 20 };
    struct gg_text names = {0};
    for (int i = 0; i < legal->turn->count && i < MOST_SHOWN; i++) {
        char spare[GG_NAME_SIZE];
        gg_say(&names, "%s%s", i ? " " : "", name_of(legal, i, spare));
    }
    gg_say(&names, "%s", legal->turn->count > MOST_SHOWN ? " ..." : "");
    gg_say(why, _("Choose one of these moves: %s"), names.data);
    return GG_NOT_A_MOVE;
}

void trace_move(const struct legal_moves *legal, const struct active_grid *grid, int index,
                struct gg_path *path)
{
    const struct game *game = legal->game;
    char spare[GG_NAME_SIZE];
    *path = (struct gg_path){0};
    if (game->tracer)
        game->tracer->trace(game->rules, legal->turn->view, legal->turn->moves[index], path);
    else if (!read_cells(&grid->layout, name_of(legal, index, spare), CELLS_BY_NAME, path))
        path->count = 0;
    if (!path_is_on_grid(path, grid->columns, grid->rows))
        path->count = 0;
}

/* The move that has this path, if just one has. */
static int find_by_path(const struct legal_moves *legal, const struct active_grid *grid,
                        const struct gg_path *wanted)
{
    int found = GG_NOT_A_MOVE;
    for (int i = 0; i < legal->turn->count; i++) {
        struct gg_path path;
        trace_move(legal, grid, i, &path);
        if (path.count != wanted->count || !path_starts_with(&path, wanted))
            continue;
        if (found != GG_NOT_A_MOVE)
            return GG_NOT_A_MOVE;
        found = i;
    }
    return found;
}

/* Answers as read_move() does, but for `why`. `*is_rejected` is set unless it has read a move. */
static int ask_parser(const struct legal_moves *legal, const char *text, bool *is_rejected,
                      struct gg_text *why)
{
    const struct game *game = legal->game;
    gg_move move = 0;
    enum gg_reading reading =
        game->parser ? game->parser->parse(game->rules, legal->turn->view, text, &move, why)
                     : GG_READ_REJECTED;
    *is_rejected = reading == GG_READ_REJECTED;
    for (int i = 0; reading == GG_READ_MOVE && i < legal->turn->count; i++)
        if (legal->turn->moves[i] == move)
            return i;
    return reading == GG_READ_RANDOM ? GG_ANY_MOVE : GG_NOT_A_MOVE;
}

static int ask_parser_quietly(const struct legal_moves *legal, const char *text)
{
    struct gg_text unheard;
    text_clear(&unheard);
    return ask_parser(legal, text, &(bool){0}, &unheard);
}

/* Whether the game's parser reads two numbers differently from us: row first, or counting from 0.
   If so, it has rejected another cell than the one that we found, and ours must not be played. To
   find out, the parser is given our cell in each of those ways, with the punctuation of the
   text. */
static bool parser_counts_otherwise(const struct legal_moves *legal, const char *text,
                                    struct gg_point at, int move)
{
    const int pairs[][2] = {{at.row + 1, at.column + 1}, {at.column, at.row}, {at.row, at.column}};
    int before = (int)strcspn(text, DIGITS);
    const char *gap = text + before + strspn(text + before, DIGITS);
    int between = (int)strcspn(gap, DIGITS);
    const char *after = gap + between + strspn(gap + between, DIGITS);
    for (size_t i = 0; i < COUNT(pairs); i++) {
        char other[2 * GG_NAME_SIZE];
        snprintf(other, sizeof other, "%.*s%d%.*s%d%s", before, text, pairs[i][0], between, gap,
                 pairs[i][1], after);
        if (ask_parser_quietly(legal, other) == move)
            return true;
    }
    return false;
}

/* Tries a cell's proper name, when it was typed in another way. If that is no move either, the
   parser's reason for the name replaces its reason for the typed text. */
static int read_as_name(const struct legal_moves *legal, const char *name, struct gg_text *why)
{
    int move = find_move(legal, name);
    if (move != GG_NOT_A_MOVE)
        return move;
    text_clear(why);
    return ask_parser(legal, name, &(bool){0}, why);
}

static int read_as_cells(const struct legal_moves *legal, const char *text, struct gg_text *why)
{
    const struct game *game = legal->game;
    struct active_grid grid;
    struct gg_path typed;
    char name[GG_NAME_SIZE];
    game_find_active_grid(game, legal->turn->view, &grid);
    if (!read_cells(&grid.layout, text, CELLS_AS_TYPED, &typed))
        return GG_NOT_A_MOVE;
    grid_layout_name(&grid.layout, typed.cells[0], name);
    int move = GG_NOT_A_MOVE;
    if (typed.count == 1 && !text_same(text, name))
        move = read_as_name(legal, text_fold(name), why);
    if (move == GG_NOT_A_MOVE && (game->tracer || (typed.count > 1 && !game->pointer)))
        move = find_by_path(legal, &grid, &typed);
    bool is_in_numbers = !strpbrk(text, LETTERS);
    return move >= 0 && is_in_numbers && parser_counts_otherwise(legal, text, typed.cells[0], move)
               ? GG_NOT_A_MOVE
               : move;
}

static int parse_loosely(const struct legal_moves *legal, const char *text, struct gg_text *why)
{
    bool is_rejected;
    int move = ask_parser(legal, text, &is_rejected, why);
    if (is_rejected)
        move = read_as_cells(legal, text, why);
    if (move != GG_NOT_A_MOVE)
        text_clear(why);
    return move != GG_NOT_A_MOVE || why->length > 0 ? move : list_legal_moves(legal, why);
}

int read_move(const struct legal_moves *legal, const char *text, struct gg_text *why)
{
    int move = find_move(legal, text);
    if (move != GG_NOT_A_MOVE)
        return move;
    char *tidy = unicode_tidy(text);
    move = find_move(legal, tidy);
    if (move == GG_NOT_A_MOVE)
        move = parse_loosely(legal, tidy, why);
    free(tidy);
    return move;
}
