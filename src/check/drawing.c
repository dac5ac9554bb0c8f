/* What people and bots get to see of a game: its moves' names, its grids and its words. */
#include "base/characters.h"
#include "base/i18n.h"
#include "base/prompt_words.h"
#include "base/text.h"
#include "check/game.h"

#include <stdlib.h>
#include <string.h>

static bool is_ascii_word(const char *text)
{
    const char *c = text;
    while (*c > ' ' && *c <= '~')
        c++;
    return c > text && !*c;
}

static bool is_reserved(const char *name)
{
    return *name == '#' || prompt_word_is_reserved(name);
}

static bool check_name(struct game_check *check, gg_move move, char kept[GG_NAME_SIZE])
{
    const struct game *game = check->game;
    char name[GG_NAME_SIZE + GUARD_SIZE];
    memset(name, GUARD_BYTE, sizeof name);
    game->calls->name(game->rules, check->view, move, name);
    if (!memchr(name, '\0', GG_NAME_SIZE) || !is_ascii_word(name))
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

/* A parser need not read a name, but must not take it for another move. */
static bool check_parser(struct game_check *check, gg_move move, const char *name)
{
    const struct game *game = check->game;
    gg_move parsed = move;
    watchdog_call(check->watchdog, "parse");
    return !game->parser ||
           game->parser->parse(game->rules, check->view, name, &parsed, &(struct gg_text){0}) !=
               GG_READ_MOVE ||
           parsed == move ||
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
    watchdog_call(check->watchdog, "prompt");
    if (sound && check->game->narrator.prompt)
        check->game->narrator.prompt(check->game->rules, check->view, &(struct gg_text){0});
    return sound;
}

struct canvas_check {
    union any_canvas canvas;
    int grids;
    const char *fault;
};

static const char *find_fault(const struct gg_grid *grid)
{
    if (!grid->name || !is_ascii_word(grid->name))
        return _("a grid's name must be one word of ASCII");
    if (grid->columns < 1 || grid->columns > GG_MAX_SIDE || grid->rows < 1 ||
        grid->rows > GG_MAX_SIDE)
        return _("a grid must have from 1 to GG_MAX_SIDE columns and rows");
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const struct gg_role *role = &grid->roles[grid->cells[i].role];
        if (role->code <= ' ' || role->code > '~' || role->code == '/')
            return _("a role's code must be visible ASCII, and not /");
        if (role->symbol && strcmp(role->symbol, " ") != 0 && !characters_is_symbol(role->symbol))
            return _("a role's symbol must be one visible character, or a space");
    }
    return NULL;
}

static void check_grid(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct canvas_check *drawing = (struct canvas_check *)canvas;
    drawing->grids++;
    if (!drawing->fault)
        drawing->fault = find_fault(grid);
}

static void check_scene(struct gg_scene_canvas *canvas, const struct gg_scene *scene)
{
    check_grid((struct gg_canvas *)canvas, &scene->grid);
}

static bool check_grids(struct game_check *check, const void *view, bool of_scenery)
{
    const struct game *game = check->game;
    struct canvas_check drawing = {0};
    watchdog_call(check->watchdog, "draw");
    if (of_scenery) {
        drawing.canvas.rich.scene = check_scene;
        game->scenery.draw(game->rules, view, &drawing.canvas.rich);
    } else {
        drawing.canvas.plain.grid = check_grid;
        game->calls->draw(game->rules, view, &drawing.canvas.plain);
    }
    if (drawing.grids < 1 || drawing.grids > GG_MAX_GRIDS)
        drawing.fault = _("it must draw from 1 to GG_MAX_GRIDS grids");
    return !drawing.fault || watchdog_fail(check->watchdog, "%s", drawing.fault);
}

bool check_drawing(struct game_check *check, const void *view)
{
    static const char *const names[GG_MAX_SEATS] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    const struct game *game = check->game;
    if (!check_grids(check, view, false) || (game->scenery.draw && !check_grids(check, view, true)))
        return false;
    watchdog_call(check->watchdog, "status");
    if (game->narrator.status)
        game->narrator.status(game->rules, view, names, &(struct gg_text){0});
    if (game->scenery.status)
        game->scenery.status(game->rules, view, names, &(struct gg_text){0});
    watchdog_call(check->watchdog, "shade");
    if (game->scenery.shade && check->mover != GG_NOBODY)
        game->scenery.shade(game->rules, view, (bool[GG_MAX_SIDE * GG_MAX_SIDE]){0},
                            &(struct gg_text){0});
    watchdog_call(check->watchdog, "sum_up");
    for (int seat = 0; game->companion.sum_up && check->mover == GG_NOBODY && seat < game->seats;
         seat++)
        game->companion.sum_up(game->rules, view, seat, &(struct gg_text){0});
    return true;
}
