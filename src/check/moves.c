/* How people get at a game's moves: by their names, a parser, the cursor and keys. */
#include "base/cell_path.h"
#include "base/i18n.h"
#include "base/text.h"
#include "check/checks.h"
#include "picture/picture.h"
#include "referee/move_reader.h"
#include "table/table.h"

#include <stdlib.h>
#include <string.h>

static bool is_reserved(const char *name)
{
    return *name == '#' || words_reserve(name);
}

static bool check_name(struct game_check *check, gg_move move, char kept[GG_NAME_SIZE])
{
    const struct game *game = check->game;
    char name[GG_NAME_SIZE + GUARD_SIZE];
    memset(name, GUARD_BYTE, sizeof name);
    game->calls->name(game->rules, check->view, move, name);
    if (!memchr(name, '\0', GG_NAME_SIZE) || !text_is_ascii_word(name))
        return watchdog_fail(
            check->watchdog,
            _("the name of move %d must be one word of ASCII that fits GG_NAME_SIZE"), move);
    memcpy(kept, text_fold(name), GG_NAME_SIZE);
    return !is_reserved(name) ||
           watchdog_fail(check->watchdog, _("the name \"%s\" is reserved for the host"), name);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

static enum gg_reading try_parser(struct game_check *check, const char *text, gg_move *move)
{
    const struct game *game = check->game;
    struct gg_text why;
    text_clear(&why);
    watchdog_call(check->watchdog, "parse");
    return game->parser ? game->parser->parse(game->rules, check->view, text, move, &why)
                        : GG_READ_REJECTED;
}

/* A parser need not read a name, but must not take it for another move, nor crash on a slip. */
static bool check_parser(struct game_check *check, gg_move move, const char *name)
{
    static const char *const slips[] = {"",   "a",           "z99",   "a0",   "3,2",
                                        "-1", "99999999999", "a1-z9", "%s%n", "é"};
    gg_move parsed = move;
    for (size_t i = 0; is_first_game(check) && i < COUNT(slips); i++)
        try_parser(check, slips[i], &(gg_move){0});
    return try_parser(check, name, &parsed) != GG_READ_MOVE || parsed == move ||
           watchdog_fail(check->watchdog, _("it reads \"%s\" as another move"), name);
}

bool check_names(struct game_check *check)
{
    int count = check->turn.count;
    char(*names)[GG_NAME_SIZE] = allocate((size_t)count, sizeof *names);
    bool sound = true;
    watchdog_call(check->watchdog, "name");
    for (int i = 0; sound && i < count; i++)
        sound = check_name(check, check->moves[i], names[i]);
    int tried = gg_random_below(&check->random, count);
    sound = sound && check_parser(check, check->moves[tried], names[tried]);
    watchdog_call(check->watchdog, "name");
    qsort(names, (size_t)count, sizeof *names, compare_names);
    for (int i = 1; sound && i < count; i++)
        if (strcmp(names[i - 1], names[i]) == 0)
            sound = watchdog_fail(check->watchdog, _("two moves are named \"%s\""), names[i]);
    free(names);
    return sound;
}

static void check_aims(struct game_check *check, struct gg_point at)
{
    const struct game *game = check->game;
    for (int rotation = 0, count = 1; rotation < count && rotation < MOST_TURNS; rotation++) {
        struct gg_aim aim = {0};
        watchdog_call(check->watchdog, "aim");
        count = game->pointer->aim(game->rules, check->view, at, rotation, &aim);
        if (count < 1 || aim.count < 0 || aim.count > GG_MAX_SIDE ||
            !memchr(aim.text, '\0', sizeof aim.text))
            watchdog_warn(check->watchdog,
                          _("it must return 1 or more, and keep within struct gg_aim"));
        aim.text[sizeof aim.text - 1] = '\0';
        try_parser(check, text_fold(aim.text), &(gg_move){0});
    }
}

/* A move's name need not be made of cells. If it is, people expect the path to have those cells. */
static void compare_with_name(struct game_check *check, const struct active_grid *grid, int index,
                              const struct gg_path *path)
{
    char name[GG_NAME_SIZE];
    struct gg_path named;
    game_name_move(check->game, &check->turn, index, name);
    if (read_cells(&grid->layout, name, CELLS_BY_NAME, &named) && named.count == path->count &&
        !path_starts_with(path, &named))
        watchdog_warn(check->watchdog,
                      _("the path of %s has other cells than its name, by the grid's labels"),
                      name);
}

static bool check_paths(struct game_check *check, const struct active_grid *grid)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "trace");
    for (int i = 0; i < check->turn.count; i++) {
        struct gg_path path = {0};
        game->tracer->trace(game->rules, check->view, check->moves[i], &path);
        if (!path_is_on_grid(&path, grid->columns, grid->rows))
            return watchdog_fail(check->watchdog,
                                 _("the path of move %d must lie on the active grid"),
                                 check->moves[i]);
        compare_with_name(check, grid, i, &path);
    }
    return true;
}

bool check_pointing(struct game_check *check)
{
    const struct game *game = check->game;
    if (!game->pointer && !game->tracer)
        return true;
    struct active_grid grid;
    watchdog_call(check->watchdog, "draw");
    game_find_active_grid(game, check->view, &grid);
    int cells = grid.columns * grid.rows;
    int only = gg_random_below(&check->random, cells);
    for (int cell = 0; game->pointer && cell < cells; cell++)
        if (cell == only || is_first_game(check))
            check_aims(check, (struct gg_point){cell % grid.columns, cell / grid.columns});
    return !game->tracer || check_paths(check, &grid);
}

bool check_keys(struct game_check *check)
{
    unsigned bound = 0;
    watchdog_call(check->watchdog, "GG_KEYS");
    for (const struct gg_binding *each = check->game->bindings; each && each->move; each++) {
        if ((unsigned)each->key > GG_KEY_ENTER || (bound >> each->key & 1) ||
            !text_is_ascii_word(each->move))
            return watchdog_fail(check->watchdog,
                                 _("each binding needs a key of its own, and a move's name"));
        text_touch(each->label);
        bound |= 1U << each->key;
    }
    return true;
}
