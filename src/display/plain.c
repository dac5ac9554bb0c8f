#include "base/text.h"
#include "display/display.h"
#include "display/layout.h"
#include "display/line_editor.h"
#include "display/output.h"
#include "display/plain_menu.h"
#include "display/spoken_grids.h"
#include "display/text_grids.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct plain {
    struct display display;
    FILE *out;
    struct lines *in;
    struct line_editor editor; /* which reads them */
    enum plain_style style;
    char *status; /* the last that was read out */
};

/* Lines are broken only for a terminal, so that a program can search the text. */
static void tell(struct display *display, const char *text)
{
    struct plain *plain = (struct plain *)display;
    int width = output_width(plain->out);
    struct buffer wrapped = {0};
    if (width > 0)
        layout_wrap(&wrapped, text, (width < USUAL_WIDTH ? width : USUAL_WIDTH) - 1);
    output_columns(plain->out, width > 0 ? buffer_text(&wrapped) : text, "");
    buffer_free(&wrapped);
}

/* Every move is announced anyway, so unless it is asked for, only a new status is worth hearing. */
static void read_out(struct display *display, const struct picture *picture, enum occasion occasion)
{
    struct plain *plain = (struct plain *)display;
    struct buffer status = {0};
    spoken_grids_add_pieces(&status, picture);
    buffer_add(&status, picture->status);
    struct buffer text = {0};
    if (occasion == SHOW_REQUESTED)
        spoken_grids_add(&text, picture);
    if (occasion == SHOW_REQUESTED || !plain->status ||
        strcmp(plain->status, buffer_text(&status)) != 0)
        buffer_add(&text, buffer_text(&status));
    tell(display, buffer_text(&text));
    buffer_free(&text);
    free(plain->status);
    plain->status = buffer_release(&status);
}

static void draw(struct display *display, const struct picture *picture, enum occasion occasion)
{
    (void)occasion;
    struct plain *plain = (struct plain *)display;
    int width = output_width(plain->out);
    struct buffer text = {0};
    picture = picture_for_scripts(picture);
    buffer_add(&text, "\n");
    text_grids_add(&text, picture, width, plain->style == PLAIN_COLOR);
    buffer_add(&text, "\n");
    output_write(plain->out, text.data);
    buffer_free(&text);
    tell(display, picture->status);
}

static bool flush(struct display *display)
{
    return output_flush(((struct plain *)display)->out);
}

static void pose(struct display *display, const struct question *question)
{
    if (!question)
        return;
    line_editor_prepare(&((struct plain *)display)->editor);
    tell(display, question->text);
}

/* A bad line is answered, and gets another try, but one that never ends does not. */
static enum reply read_reply(struct plain *plain, bool waits, const char **answer,
                             struct gg_text *why)
{
    if (!flush(&plain->display))
        return REPLY_NEVER;
    char *line;
    uint64_t number = plain->in->number;
    enum line_status status = line_editor_read(&plain->editor, waits, &line);
    if (status == LINE_NOT_YET)
        return REPLY_NOT_YET;
    if (status == LINE_READ) {
        *answer = text_trim(line);
        return REPLY_LINE;
    }
    struct gg_text reason = {0};
    bool can_retry = plain->in->number > number;
    lines_explain(plain->in, status, can_retry ? &reason : why);
    if (can_retry)
        tell(&plain->display, reason.data);
    return can_retry ? REPLY_NOT_YET : REPLY_NEVER;
}

static enum reply poll_line(struct display *display, const char **line, struct gg_text *why)
{
    struct plain *plain = (struct plain *)display;
    enum reply reply;
    uint64_t number;
    do {
        number = plain->in->number;
        reply = read_reply(plain, false, line, why);
    } while (reply == REPLY_NOT_YET && plain->in->number > number);
    return reply;
}

static const char *ask(struct display *display, const struct question *question,
                       struct gg_text *why)
{
    const char *line = NULL;
    do
        pose(display, question);
    while (read_reply((struct plain *)display, true, &line, why) == REPLY_NOT_YET);
    return line;
}

/* Lines stay to be read at leisure. */
static bool pace(struct display *display, bool only_watchers)
{
    (void)display;
    (void)only_watchers;
    return true;
}

static void hide(struct display *display)
{
    /* Home, clear the screen, clear the lines that have scrolled off it. */
    output_write(((struct plain *)display)->out, "\033[H\033[2J\033[3J");
}

static void close_display(struct display *display)
{
    line_editor_free(&((struct plain *)display)->editor);
    free(((struct plain *)display)->status);
    free(display);
}

struct display *plain_open(FILE *out, struct lines *in, enum plain_style style)
{
    struct plain *plain = allocate(1, sizeof *plain);
    *plain = (struct plain){.out = out, .in = in, .editor = {in, out}, .style = style};
    plain->display = (struct display){
        .interactive = isatty(in->fd) && isatty(fileno(out)),
        .speaks = style == PLAIN_WORDS,
        .input_fd = in->fd,
        .show = style == PLAIN_WORDS ? read_out : draw,
        .tell = tell,
        .explain = tell,
        .ask = ask,
        .pose = pose,
        .poll = poll_line,
        .run_menu = plain_menu_run,
        .edit_item = plain_menu_edit,
        .pace = pace,
        .hide = hide,
        .flush = flush,
        .close = close_display,
    };
    return &plain->display;
}
