#include "core/game.h"

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

bool game_open(struct game *game, const struct plugin *plugin, const struct gg_value *options,
               int seats, struct gg_error *error)
{
    const struct gg_narrator *narrator = plugin->exported->get(GG_NARRATOR);
    *game = (struct game){
        .plugin = plugin,
        .options = options,
        .seats = seats,
        .calls = plugin->game,
        .secrets = plugin->exported->get(GG_SECRETS),
        .outcomes = plugin->exported->get(GG_OUTCOMES),
        .parser = plugin->exported->get(GG_PARSER),
        .pointer = plugin->exported->get(GG_POINTER),
        .narrator = narrator ? *narrator : (struct gg_narrator){0},
    };
    game->rules = game->calls->open(options, seats, &game->shape, error);
    if (!game->rules)
        return false;
    if (!game->secrets)
        game->shape.view_size = game->shape.state_size;
    if (game->shape.state_size > 0 && game->shape.view_size > 0 && game->shape.max_moves > 0)
        return true;
    gg_say(&error->message, _("its open function left state_size, view_size or max_moves unset"));
    game_close(game);
    return false;
}

void game_close(struct game *game)
{
    if (game->rules)
        game->calls->close(game->rules);
    game->rules = NULL;
}

static int find_by_name(const struct game *game, const struct gg_turn *turn, const char *text)
{
    for (int i = 0; i < turn->count; i++) {
        char name[GG_NAME_SIZE];
        game->calls->name(game->rules, turn->view, turn->moves[i], name);
        if (text_same(name, text))
            return i;
    }
    return GG_NOT_A_MOVE;
}

static int list_legal_moves(const struct game *game, const struct gg_turn *turn,
                            struct gg_text *why)
{
    enum { MOST_SHOWN = 20 };
    struct gg_text names = {0};
    for (int i = 0; i < turn->count && i < MOST_SHOWN; i++) {
        char name[GG_NAME_SIZE];
        game->calls->name(game->rules, turn->view, turn->moves[i], name);
        gg_say(&names, "%s%s", i ? " " : "", name);
    }
    gg_say(&names, "%s", turn->count > MOST_SHOWN ? " ..." : "");
    gg_say(why, _("Choose one of these moves: %s"), names.data);
    return GG_NOT_A_MOVE;
}

/* For a game without a parser: reads "c 2", "2c", "3,2" and "(3, 2)" as the name "c2". */
static int find_by_cell(const struct game *game, const struct gg_turn *turn, const char *text)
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
    return text[strspn(text, ") ")] ? GG_NOT_A_MOVE : find_by_name(game, turn, name);
}

static int parse_loosely(const struct game *game, const struct gg_turn *turn, const char *text,
                         struct gg_text *why)
{
    if (!game->parser) {
        int index = find_by_cell(game, turn, text);
        return index != GG_NOT_A_MOVE ? index : list_legal_moves(game, turn, why);
    }
    gg_move move = 0;
    enum gg_reading reading = game->parser->parse(game->rules, turn->view, text, &move, why);
    if (reading == GG_READ_RANDOM)
        return GG_ANY_MOVE;
    for (int i = 0; reading == GG_READ_MOVE && i < turn->count; i++)
        if (turn->moves[i] == move)
            return i;
    return why->length > 0 ? GG_NOT_A_MOVE : list_legal_moves(game, turn, why);
}

int game_read_move(const struct game *game, const struct gg_turn *turn, const char *text,
                   struct gg_text *why)
{
    int move = find_by_name(game, turn, text);
    if (move != GG_NOT_A_MOVE)
        return move;
    char *tidy = unicode_tidy(text);
    move = find_by_name(game, turn, tidy);
    if (move == GG_NOT_A_MOVE)
        move = parse_loosely(game, turn, tidy, why);
    free(tidy);
    return move;
}

struct pointing game_point(const struct game *game, const struct gg_turn *turn, struct gg_point at,
                           int turns)
{
    struct pointing pointing = {.turns = 1};
    struct gg_aim *aim = &pointing.aim;
    if (turn->count == 1 && find_by_name(game, turn, "pass") == 0) {
        *aim = (struct gg_aim){.text = "pass"};
    } else if (game->pointer) {
        pointing.turns = game->pointer->aim(game->rules, turn->view, at, turns, aim);
    } else {
        *aim = (struct gg_aim){{(char)('A' + at.column)}, 1, {at}};
        if (find_by_name(game, turn, aim->text) == GG_NOT_A_MOVE)
            snprintf(aim->text + 1, sizeof aim->text - 1, "%d", at.row + 1);
    }
    pointing.move = game_read_move(game, turn, aim->text, &(struct gg_text){0});
    return pointing;
}
