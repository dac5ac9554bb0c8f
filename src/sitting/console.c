#include "sitting/console.h"

#include "base/i18n.h"
#include "base/unicode.h"

#include <string.h>

static struct stage *stage_of(struct gg_console *console)
{
    return ((struct console *)console)->stage;
}

static const char *ask(struct gg_console *console, const char *question, struct gg_text *why)
{
    struct stage *stage = stage_of(console);
    stage_refresh(stage);
    return stage->display->ask(
        stage->display, &(struct question){question, stage->referee->game, &stage->referee->turn},
        why);
}

static void tell(struct gg_console *console, const char *text)
{
    struct display *display = stage_of(console)->display;
    (strchr(text, '\n') ? display->explain : display->tell)(display, text);
}

static void show_board(struct gg_console *console)
{
    stage_show(stage_of(console), SHOW_REQUESTED);
}

static void show_rules(struct gg_console *console)
{
    stage_show_rules(stage_of(console), SHOW_REQUESTED);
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
            pointing = game_point(game, turn, at, turns);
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
    struct stage *stage = stage_of(console);
    const struct game *game = stage->referee->game;
    const struct gg_turn *turn = referee_turn(stage->referee);
    char name[GG_NAME_SIZE];
    game->calls->name(game->rules, turn->view, turn->moves[move], name);
    stage_capture(stage);
    if (stage->display->redraws)
        mark_advice(&stage->scene, game, turn, move);
    if (advice->has_chances)
        scene_add_chances(&stage->scene, advice->chances);
    if (advice->has_chances || stage->display->redraws)
        stage->display->show(stage->display, &stage->scene, SHOW_REQUESTED);
    if (advice->has_chances && !stage->display->speaks)
        stage_say(stage, _("On the grid, a digit is that cell's chance in tenths."));
    struct gg_text text = {0};
    gg_say(&text, _("Try %s."), name);
    stage_say(stage, "%s%s%s", text.data, advice->reason.length ? " " : "", advice->reason.data);
}

static void save(struct gg_console *console, const char *path)
{
    keeper_save(((struct console *)console)->keeper, path);
}

struct console console_make(struct stage *stage, struct keeper *keeper)
{
    return (struct console){
        {ask, unicode_after_word, tell, show_board, show_rules, show_advice, save}, stage, keeper};
}
