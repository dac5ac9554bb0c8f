#include "play/presenter.h"

#include "base/i18n.h"
#include "display/commentary.h"
#include <string.h>

void presenter_name_seats(struct presenter *presenter, const struct player *const *players)
{
    const struct game *game = presenter->referee->game;
    for (int seat = 0; seat < game->seats; seat++)
        presenter->names[seat] = commentary_name(&presenter->pool, game, seat, players[seat]);
}

void presenter_say(struct presenter *presenter, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    presenter->display->tell(presenter->display, buffer_text(&text));
    buffer_free(&text);
}

void presenter_show_rules(struct presenter *presenter, enum occasion occasion)
{
    const struct game *game = presenter->referee->game;
    const struct gg_plugin *plugin = game->plugin->exported;
    struct gg_text text = {0};
    if (game->narrator.rules)
        game->narrator.rules(game->rules, &text);
    else
        gg_say(&text, "%s: %s", game->plugin->name, i18n_plugin_text(plugin, plugin->summary));
    (occasion == SHOW_REQUESTED ? presenter->display->explain
                                : presenter->display->tell)(presenter->display, text.data);
}

void presenter_capture(struct presenter *presenter)
{
    struct referee *referee = presenter->referee;
    bool revealed = presenter->all_seeing || referee->result.end != END_UNFINISHED;
    const void *view = referee_show(referee, presenter->viewer, revealed);
    scene_capture(&presenter->scene, referee->game, view, presenter->names);
    presenter->scene.title = presenter->title;
    presenter->scene.score = presenter->score.data;
    presenter->stale = false;
}

void presenter_show(struct presenter *presenter, enum occasion occasion)
{
    presenter_capture(presenter);
    presenter->display->show(presenter->display, &presenter->scene, occasion);
}

void presenter_refresh(struct presenter *presenter)
{
    if (presenter->stale)
        presenter_show(presenter, SHOW_CHANGE);
}

void presenter_tell_move(struct presenter *presenter)
{
    const struct referee *referee = presenter->referee;
    const struct step *step = &referee->history[referee->steps - 1];
    struct gg_event event =
        presenter->all_seeing ? step->event : step_as_seen(step, presenter->viewer);
    struct gg_text text = {0};
    commentary_move(referee->game, &event, presenter->names, &text);
    presenter_say(presenter, "%s", text.data);
    /* A secret move is not worth another picture, but may change the status or the active grid. */
    if (strcmp(event.move, "?") != 0 || presenter->display->redraws)
        presenter->stale = true;
}

void presenter_tell_result(struct presenter *presenter)
{
    const struct referee *referee = presenter->referee;
    if (referee->game->secrets)
        presenter_show(presenter, SHOW_REQUESTED);
    presenter_refresh(presenter);
    struct gg_text text = {0};
    commentary_result(&referee->result, referee->game->seats, presenter->names, referee->why.data,
                      &text);
    presenter_say(presenter, "%s", text.data);
}

void presenter_init(struct presenter *presenter, struct display *display, struct referee *referee,
                    struct problems *problems)
{
    *presenter = (struct presenter){
        .display = display, .referee = referee, .viewer = GG_NOBODY, .problems = problems};
}

void presenter_free(struct presenter *presenter)
{
    if (presenter->display->release)
        presenter->display->release(presenter->display);
    scene_free(&presenter->scene);
    pool_free(&presenter->pool);
}
