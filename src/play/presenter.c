#include "play/presenter.h"

#include "base/i18n.h"

void presenter_free(struct presenter *presenter)
{
    if (presenter->display->release)
        presenter->display->release(presenter->display);
    picture_free(&presenter->picture);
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
    struct display *display = presenter->display;
    struct gg_text text = {0};
    session_describe_rules(presenter->session, &text);
    (occasion == SHOW_REQUESTED ? display->explain : display->tell)(display, text.data);
}

static void take_picture(struct presenter *presenter)
{
    /* Only a display that redraws has a cursor, and in a replay there is nothing to aim at. */
    bool with_moves = presenter->display->redraws && !presenter->sees_all;
    struct viewpoint viewpoint = {presenter->viewer, presenter->sees_all, .with_moves = with_moves};
    session_picture(presenter->session, viewpoint, &presenter->picture);
    presenter->picture.title = presenter->title;
    presenter->picture.score = presenter->score.data;
    presenter->stale = false;
}

void presenter_show(struct presenter *presenter, enum occasion occasion)
{
    struct display *display = presenter->display;
    take_picture(presenter);
    display->show(display, &presenter->picture, occasion);
}

void presenter_refresh(struct presenter *presenter)
{
    if (presenter->stale)
        presenter_show(presenter, SHOW_CHANGE);
}

/* It takes a picture of its own, since the display keeps the one before until it is refreshed. */
void presenter_tell_move(struct presenter *presenter)
{
    struct picture picture = {0};
    session_picture(presenter->session,
                    (struct viewpoint){presenter->viewer, presenter->sees_all, .events = 1},
                    &picture);
    presenter_say(presenter, "%s", picture.events[0].text);
    /* A secret move is not worth drawing again, but may change the status or the active grid. */
    if (!picture.events[0].is_secret || presenter->display->redraws)
        presenter->stale = true;
    picture_free(&picture);
}

void presenter_tell_result(struct presenter *presenter)
{
    struct picture picture = {0};
    if (session_has_secrets(presenter->session))
        presenter_show(presenter, SHOW_REQUESTED);
    presenter_refresh(presenter);
    session_picture(presenter->session, (struct viewpoint){presenter->viewer}, &picture);
    presenter_say(presenter, "%s", picture.result);
    picture_free(&picture);
}

static void tell_advice(struct presenter *presenter, int move, const char *reason)
{
    char name[GG_NAME_SIZE];
    struct gg_text text = {0};
    if (session_name_move(presenter->session, move, name))
        gg_say(&text, _("Try %s."), name);
    presenter_say(presenter, "%s%s%s", text.data, *reason ? " " : "", reason);
}

void presenter_show_advice(struct presenter *presenter, int move, const struct gg_advice *advice)
{
    struct display *display = presenter->display;
    struct picture *picture = &presenter->picture;
    take_picture(presenter);
    picture_add_advice(picture, move);
    if (advice->has_chances)
        picture_add_chances(picture, advice->chances);
    if (advice->has_chances || display->redraws)
        display->show(display, picture, SHOW_REQUESTED);
    if (advice->has_chances && !display->speaks)
        presenter_say(presenter, _("On the grid, a digit is that cell's chance in tenths."));
    tell_advice(presenter, move, advice->reason.data);
}
