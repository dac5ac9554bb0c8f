#include "core/move_reader.h"

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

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

/* For a game without a parser: reads "c 2", "2c", "3,2" and "(3, 2)" as the name "c2". */
static int find_by_cell(const struct legal_moves *legal, const char *text)
{
    char parts[2][3] = {""};
    for (int i = 0; i < 2; i++) {
        text += strspn(text, "(, ");
        size_t length = *text >= 'a' && *text <= 'z' ? 1 : strspn(text, "0123456789");
        if (length < 1 || length >= sizeof parts[i])
            return GG_NOT_A_MOVE;
        memcpy(parts[i], text, length);
        text += length;
    }
    const char *column = parts[*parts[1] >= 'a'];
    const char *row = parts[*parts[1] < 'a'];
    uint64_t number;
    char name[GG_NAME_SIZE];
    snprintf(name, sizeof name, "%c%s",
             text_to_number(column, GG_MAX_SIDE, &number) ? 'a' - 1 + (int)number : *column, row);
    return text[strspn(text, ") ")] ? GG_NOT_A_MOVE : find_move(legal, name);
}

static int parse_loosely(const struct legal_moves *legal, const char *text, struct gg_text *why)
{
    const struct game *game = legal->game;
    if (!game->parser) {
        int index = find_by_cell(legal, text);
        return index != GG_NOT_A_MOVE ? index : list_legal_moves(legal, why);
    }
    gg_move move = 0;
    enum gg_reading reading = game->parser->parse(game->rules, legal->turn->view, text, &move, why);
    if (reading == GG_READ_RANDOM)
        return GG_ANY_MOVE;
    for (int i = 0; reading == GG_READ_MOVE && i < legal->turn->count; i++)
        if (legal->turn->moves[i] == move)
            return i;
    return why->length > 0 ? GG_NOT_A_MOVE : list_legal_moves(legal, why);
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
