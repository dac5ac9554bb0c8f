#include "referee/openings.h"

#include "base/grid_layout.h"
#include "base/i18n.h"
#include "base/lines.h"
#include "base/text.h"
#include "base/unicode.h"
#include "referee/position.h"
#include "referee/referee.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- Picking a game's opening ---- */

void openings_free(struct openings *openings)
{
    buffer_free(&openings->text);
    free(openings->starts);
}

/* Returns whether the game is still open. */
static bool play_at_random(struct referee *referee, int moves, uint64_t *random,
                           struct buffer *position)
{
    for (; moves > 0 && referee->mover != GG_NOBODY; moves--) {
        const struct gg_turn *turn = referee_turn(referee);
        int index = gg_random_below(random, turn->count);
        char name[GG_NAME_SIZE];
        buffer_add_item(position, " ", game_name_move(referee->game, turn, index, name));
        referee_play(referee, index);
    }
    return referee->mover != GG_NOBODY;
}

bool openings_pick(const struct openings *openings, struct referee *referee,
                   const struct deal *deal, uint64_t index, struct buffer *position)
{
    enum { ATTEMPTS = 1000 };
    if (openings->count > 0) {
        buffer_add(position, openings->text.data + openings->starts[index % openings->count]);
        return true;
    }
    uint64_t random = seed_derive(openings->seed, index + 1, SEED_OPENING);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        buffer_truncate(position, 0);
        referee_begin(referee,
                      &(struct deal){deal->seed, deal->number, deal->first, .set = deal->set});
        if (play_at_random(referee, openings->random_moves, &random, position))
            return true;
    }
    return false;
}

/* ---- Reading the openings ---- */

enum { MAX_FILE_MIB = 64, MAX_FILE = MAX_FILE_MIB << 20, MOST_RANDOM_MOVES = 1000 };

struct reader {
    struct openings *openings;
    struct opening_terms terms;
    struct referee referee;
    struct origin origin;
    struct active_grid board; /* known only for a file of offsets */
    struct problems *problems;
};

static struct deal first_deal(const struct reader *reader, int first)
{
    return (struct deal){reader->terms.seed, 1, first > 0 ? first : 0};
}

static bool check_position(struct reader *reader, const char *position, int first)
{
    struct deal deal = first_deal(reader, first);
    struct position_fault fault;
    const char *flag = reader->origin.file ? "" : "--from: ";
    referee_begin(&reader->referee, &deal);
    if (position_play(&reader->referee, position, false, &fault))
        return reader->referee.mover != GG_NOBODY ||
               add_error_at(reader->problems, reader->origin, "%s%s", flag,
                            _("the game is over in this position, so none can start from it"));
    struct gg_text text = {0};
    position_explain(&fault, &text);
    return add_error_at(reader->problems, reader->origin, "%s%s", flag, text.data);
}

static bool add_position(struct reader *reader, const char *position)
{
    int first = reader->terms.first;
    for (int seat = 0; seat < reader->terms.game->seats; seat++)
        if ((first < 0 || seat == first) && !check_position(reader, position, seat))
            return false;
    struct openings *openings = reader->openings;
    openings->starts = reserve(openings->starts, &openings->capacity, openings->count + 1,
                               sizeof *openings->starts);
    size_t start = openings->text.length;
    openings->starts[openings->count++] = start;
    for (size_t i = 0; i < reader->referee.steps; i++) {
        buffer_add(&openings->text, i > 0 ? " " : "");
        buffer_add(&openings->text, reader->referee.history[i].event.move);
    }
    buffer_add_bytes(&openings->text, "", 1);
    openings->hash =
        siphash(openings->hash, 0, openings->text.data + start, openings->text.length - start);
    return true;
}

static void find_board(struct reader *reader)
{
    struct deal deal = first_deal(reader, reader->terms.first);
    referee_begin(&reader->referee, &deal);
    game_find_active_grid(reader->terms.game, referee_turn(&reader->referee)->view, &reader->board);
}

/* Reads a number, and the commas and blanks after it. */
static bool scan_offset(char **text, long *offset)
{
    char *start = *text;
    *offset = strtol(start, text, 10);
    bool is_number = *text > start && (!**text || strchr(", ", **text));
    *text += strspn(*text, ", ");
    return is_number;
}

static bool name_offsets(struct reader *reader, char *text, struct buffer *position)
{
    struct gg_point size = {reader->board.columns, reader->board.rows};
    struct gg_point centre = {size.column / 2, size.row / 2};
    while (*text) {
        long x;
        long y;
        if (!scan_offset(&text, &x) || !scan_offset(&text, &y))
            return add_error_at(reader->problems, reader->origin,
                                _("offsets are pairs of numbers, as in 0,0, 1,-1"));
        if (x < -centre.column || x >= size.column - centre.column || y < -centre.row ||
            y >= size.row - centre.row)
            return add_error_at(reader->problems, reader->origin,
                                _("the offset %ld,%ld is off the board"), x, y);
        struct gg_point at = {centre.column + (int)x, centre.row + (int)y};
        buffer_printf(position, "%s ",
                      grid_layout_name(&reader->board.layout, at, (char[GG_NAME_SIZE]){0}));
    }
    return true;
}

static bool add_offsets(struct reader *reader, const char *line)
{
    char *text = unicode_tidy(line);
    struct buffer position = {0};
    bool added =
        name_offsets(reader, text, &position) && add_position(reader, buffer_text(&position));
    buffer_free(&position);
    free(text);
    return added;
}

/* No move's name starts with a #. */
static const char *without_comment(char *line)
{
    char *mark = strchr(line, '#');
    while (mark && mark > line && !strchr(BLANKS, mark[-1]))
        mark = strchr(mark + 1, '#');
    if (mark)
        *mark = '\0';
    return text_trim(line);
}

static bool add_line(struct reader *reader, char *line, bool as_offsets)
{
    const char *text = without_comment(text_trim(line));
    if (!*text)
        return true;
    if (as_offsets)
        return add_offsets(reader, text);
    if (add_position(reader, text))
        return true;
    if (!text[strspn(text, DIGITS ",+-" BLANKS)] && strpbrk(text, "0-"))
        add_details(reader->problems,
                    _("For offsets from the centre, write --openings offsets:FILE."));
    return false;
}

static bool refuse_size(const struct reader *reader)
{
    return add_error_at(reader->problems, (struct origin){reader->origin.file},
                        _("the file is too large; the limit for openings is %d MiB"), MAX_FILE_MIB);
}

static bool add_lines(struct reader *reader, struct lines *lines, bool as_offsets)
{
    char *line;
    enum line_status status;
    if (as_offsets)
        find_board(reader);
    while ((status = lines_next(lines, &line)) == LINE_READ) {
        reader->origin.line = lines->number;
        if (lines->bytes_read > MAX_FILE)
            return refuse_size(reader);
        if (!add_line(reader, line, as_offsets))
            return false;
    }
    reader->origin.line = status == LINE_BINARY || status == LINE_TOO_LONG ? lines->number : 0;
    if (status == LINE_END)
        return reader->openings->count > 0 ||
               add_error_at(reader->problems, reader->origin, _("the file has no position"));
    struct gg_text why = {0};
    lines_explain(lines, status, &why);
    return add_error_at(reader->problems, reader->origin, "%s", why.data);
}

static bool add_file(struct reader *reader, const char *path, bool as_offsets)
{
    reader->origin.file = path;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        add_file_error(reader->problems, path);
        add_details(reader->problems, _("--openings takes FILE, offsets:FILE or random:N."));
        return false;
    }
    struct stat status;
    struct lines lines = lines_from_fd(fd, MAX_POSITION);
    bool added = fstat(fd, &status) == 0 && status.st_size > MAX_FILE
                     ? refuse_size(reader)
                     : add_lines(reader, &lines, as_offsets);
    lines_free(&lines);
    close(fd);
    return added;
}

static bool set_random_moves(struct reader *reader, const char *text)
{
    uint64_t moves;
    if (!text_to_number(text, MOST_RANDOM_MOVES, &moves))
        return add_error(reader->problems,
                         _("%s cannot be \"%s\"; it takes a number from %ju to %ju"), "random:N",
                         text, (uintmax_t)0, (uintmax_t)MOST_RANDOM_MOVES);
    reader->openings->random_moves = (int)moves;
    reader->openings->seed = reader->terms.seed;
    reader->openings->hash = moves;
    struct deal deal = first_deal(reader, reader->terms.first);
    struct buffer position = {0};
    bool is_open = openings_pick(reader->openings, &reader->referee, &deal, 0, &position);
    buffer_free(&position);
    return is_open ||
           add_error(reader->problems, _("so many random moves end the game; ask for fewer"));
}

bool openings_from_position(struct openings *openings, struct opening_terms terms,
                            const char *position, struct problems *problems)
{
    struct reader reader = {openings, terms, .problems = problems};
    referee_init(&reader.referee, terms.game, true);
    bool added = add_position(&reader, position);
    referee_free(&reader.referee);
    return added;
}

bool openings_from_source(struct openings *openings, struct opening_terms terms, const char *source,
                          struct problems *problems)
{
    struct reader reader = {openings, terms, .problems = problems};
    const char *moves = text_after(source, "random:");
    const char *offsets = text_after(source, "offsets:");
    referee_init(&reader.referee, terms.game, true);
    bool added = moves ? set_random_moves(&reader, moves)
                       : add_file(&reader, offsets ? offsets : source, offsets != NULL);
    referee_free(&reader.referee);
    return added;
}
