#include "base/layout.h"
#include "base/output.h"
#include "base/text.h"
#include "base/unicode.h"
#include "display/display.h"
#include "display/picture.h"

#include <stdlib.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80 };

struct plain {
    struct display display;
    FILE *out;
    struct lines *in;
    bool color;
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

static void show(struct display *display, const struct scene *scene)
{
    struct plain *plain = (struct plain *)display;
    int width = output_width(plain->out);
    struct buffer text = {0};
    buffer_add(&text, "\n");
    picture_add(&text, scene, width > 0 ? width : USUAL_WIDTH, plain->color);
    buffer_add(&text, "\n");
    output_write(plain->out, text.data);
    buffer_free(&text);
    tell(display, scene->status);
}

static bool flush(struct display *display)
{
    return output_flush(((struct plain *)display)->out);
}

static const char *ask(struct display *display, const char *question, struct gg_text *why)
{
    struct plain *plain = (struct plain *)display;
    for (;;) {
        tell(display, question);
        if (!flush(display))
            return NULL;
        char *line;
        uint64_t number = plain->in->number;
        enum line_status status = lines_next(plain->in, &line);
        if (status == LINE_READ)
            return text_trim(line);
        /* A bad line gets another try, but one that never ends does not. */
        struct gg_text reason = {0};
        bool can_retry = plain->in->number > number;
        lines_explain(plain->in, status, can_retry ? &reason : why);
        if (!can_retry)
            return NULL;
        tell(display, reason.data);
    }
}

static void hide(struct display *display)
{
    /* Home, clear the screen, clear the lines that have scrolled off it. */
    output_write(((struct plain *)display)->out, "\033[H\033[2J\033[3J");
}

static void close_display(struct display *display)
{
    free(display);
}

struct display *plain_open(FILE *out, struct lines *in, bool color)
{
    struct plain *plain = allocate(1, sizeof *plain);
    bool interactive = isatty(in->fd) && isatty(fileno(out));
    *plain =
        (struct plain){{interactive, show, tell, ask, hide, flush, close_display}, out, in, color};
    return &plain->display;
}
