#include "play/console.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "core/pointing.h"

#include <string.h>

static struct presenter *presenter_of(struct gg_console *console)
{
    return ((struct console *)console)->presenter;
}

static const char *ask(struct gg_console *console, const char *question, struct gg_text *why)
{
    struct presenter *presenter = presenter_of(console);
    presenter_refresh(presenter);
    return presenter->display->ask(
        presenter->display,
        &(struct question){question, presenter->referee->game, &presenter->referee->turn}, why);
}

static void tell(struct gg_console *console, const char *text)
{
    struct display *display = presenter_of(console)->display;
    (strchr(text, '\n') ? display->explain : display->tell)(display, text);
}

static void show_board(struct gg_console *console)
{
    presenter_show(presenter_of(console), SHOW_REQUESTED);
}

static void show_rules(struct gg_console *console)
{
    presenter_show_rules(presenter_of(console), SHOW_REQUESTED);
}

/* Finds how to point at the move, so that the scene can mark it. */
static void mark_advice(struct scene *scene, const struct game *game, const struct gg_turn *turn,
                        int move)
{
    const struct scene_grid *grid = scene_active_grid(scene);
    for (int cell = 0; grid && cell < grid->columns * grid->rows; cell++) {
        struct gg_point at = {cell % grid->columns, cell / grid->columns};
        struct pointing pointing = {.turns = 1};
        for (int turns = 0; turns < pointing.turns; turns++) {
            pointing = point_at_cell(&(struct legal_moves){game, turn}, at, turns);
            if (pointing.move != move)
                continue;
            scene->advice = memcpy(pool_allocate(&scene->pool, 1, sizeof pointing.aim),
                                   &pointing.aim, sizeof pointing.aim);
            scene->advice_at = at;
            scene->advice_turns = turns;
            return;
        }
    }
}

static void show_advice(struct gg_console *console, int move, const struct gg_advice *advice)
{
    struct presenter *presenter = presenter_of(console);
    const struct game *game = presenter->referee->game;
    const struct gg_turn *turn = referee_turn(presenter->referee);
    char name[GG_NAME_SIZE];
    game->calls->name(game->rules, turn->view, turn->moves[move], name);
    presenter_capture(presenter);
    if (presenter->display->redraws)
        mark_advice(&presenter->scene, game, turn, move);
    if (advice->has_chances)
        scene_add_chances(&presenter->scene, advice->chances);
    if (advice->has_chances || presenter->display->redraws)
        presenter->display->show(presenter->display, &presenter->scene, SHOW_REQUESTED);
    if (advice->has_chances && !presenter->display->speaks)
        presenter_say(presenter, _("On the grid, a digit is that cell's chance in tenths."));
    struct gg_text text = {0};
    gg_say(&text, _("Try %s."), name);
    presenter_say(presenter, "%s%s%s", text.data, advice->reason.length ? " " : "",
                  advice->reason.data);
}

static void save(struct gg_console *console, const char *path)
{
    saving_on_request(((struct console *)console)->saving, path);
}

struct console console_make(struct presenter *presenter, struct saving *saving)
{
    return (struct console){
        {ask, unicode_after_word, tell, show_board, show_rules, show_advice, save},
        presenter,
        saving};
}
