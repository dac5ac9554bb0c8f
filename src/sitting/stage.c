#include "sitting/stage.h"

#include "base/i18n.h"
#include "display/commentary.h"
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

void stage_capture(struct stage *stage)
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
    stage_capture(stage);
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

void stage_init(struct stage *stage, struct display *display, struct referee *referee)
{
    *stage = (struct stage){.display = display, .referee = referee, .viewer = GG_NOBODY};
}

void stage_free(struct stage *stage)
{
    if (stage->display->release)
        stage->display->release(stage->display);
    scene_free(&stage->scene);
    pool_free(&stage->pool);
}
