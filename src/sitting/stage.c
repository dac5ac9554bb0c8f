#include "sitting/stage.h"

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"
#include "display/commentary.h"

#include <stdlib.h>
#include <string.h>

void stage_name_seats(struct stage *stage, const struct player *const *players)
{
    const struct game *game = stage->referee->game;
    for (int seat = 0; seat < game->seats; seat++)
        stage->names[seat] = commentary_name(&stage->pool, game, seat, players[seat]);
}

void stage_say(struct stage *stage, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    stage->display->tell(stage->display, buffer_text(&text));
    buffer_free(&text);
}

void stage_show_rules(struct stage *stage, enum occasion occasion)
{
    const struct game *game = stage->referee->game;
    const struct gg_plugin *plugin = game->plugin->exported;
    struct gg_text text = {0};
    if (game->narrator.rules)
        game->narrator.rules(game->rules, &text);
    else
        gg_say(&text, "%s: %s", game->plugin->name, i18n_plugin_text(plugin, plugin->summary));
    (occasion == SHOW_REQUESTED ? stage->display->explain : stage->display->tell)(stage->display,
                                                                                  text.data);
}

static void capture(struct stage *stage)
{
    struct referee *referee = stage->referee;
    bool revealed = stage->all_seeing || referee->result.end != END_UNFINISHED;
    const void *view = referee_show(referee, stage->viewer, revealed);
    scene_capture(&stage->scene, referee->game, view, stage->names);
    stage->scene.title = stage->title;
    stage->scene.score = stage->score.data;
    stage->stale = false;
}

void stage_show(struct stage *stage, enum occasion occasion)
{
    capture(stage);
    stage->display->show(stage->display, &stage->scene, occasion);
}

void stage_refresh(struct stage *stage)
{
    if (stage->stale)
        stage_show(stage, SHOW_CHANGE);
}

void stage_tell_move(struct stage *stage)
{
    const struct referee *referee = stage->referee;
    const struct step *step = &referee->history[referee->steps - 1];
    struct gg_event event = stage->all_seeing ? step->event : step_as_seen(step, stage->viewer);
    struct gg_text text = {0};
    commentary_move(referee->game, &event, stage->names, &text);
    stage_say(stage, "%s", text.data);
    /* A secret move is not worth another picture, but may change the status or the active grid. */
    if (strcmp(event.move, "?") != 0 || stage->display->redraws)
        stage->stale = true;
}

void stage_tell_result(struct stage *stage)
{
    const struct referee *referee = stage->referee;
    if (referee->game->secrets)
        stage_show(stage, SHOW_REQUESTED);
    stage_refresh(stage);
    struct gg_text text = {0};
    commentary_result(&referee->result, referee->game->seats, stage->names, referee->why.data,
                      &text);
    stage_say(stage, "%s", text.data);
}

static struct stage *stage_of(struct gg_console *console)
{
    return (struct stage *)console;
}

static const char *ask(struct gg_console *console, const char *question, struct gg_text *why)
{
    struct stage *stage = stage_of(console);
    stage_refresh(stage);
    return stage->display->ask(
        stage->display, &(struct question){question, stage->referee->game, &stage->referee->turn},
        why);
}

static const char *match(const char *answer, const char *word)
{
    size_t length = strcspn(answer, BLANKS);
    char *first = must(strndup(answer, length));
    char *typed = unicode_tidy(first);
    char *wanted = unicode_tidy(word);
    bool same = strcmp(typed, wanted) == 0;
    free(first);
    free(typed);
    free(wanted);
    return same ? answer + length + strspn(answer + length, BLANKS) : NULL;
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
    capture(stage);
    if (stage->display->redraws)
        mark_advice(&stage->scene, game, turn, move);
    if (advice->has_chances)
        scene_add_chances(&stage->scene, advice->chances);
    if (advice->has_chances || stage->display->redraws)
        stage->display->show(stage->display, &stage->scene, SHOW_REQUESTED);
    if (advice->has_chances)
        stage_say(stage, _("On the grid, a digit is that cell's chance in tenths."));
    struct gg_text text = {0};
    gg_say(&text, _("Try %s."), name);
    stage_say(stage, "%s%s%s", text.data, advice->reason.length ? " " : "", advice->reason.data);
}

static void save(struct gg_console *console, const char *path)
{
    struct saver *saver = stage_of(console)->saver;
    saver->save(saver, path);
}

void stage_init(struct stage *stage, struct display *display, struct referee *referee)
{
    *stage = (struct stage){
        .console = {ask, match, tell, show_board, show_rules, show_advice, save},
        .display = display,
        .referee = referee,
        .viewer = GG_NOBODY,
    };
}

void stage_free(struct stage *stage)
{
    if (stage->display->release)
        stage->display->release(stage->display);
    scene_free(&stage->scene);
    pool_free(&stage->pool);
}
