/* A way of showing a game and asking its people. Each kind embeds this struct as its first member.
 */
#ifndef DISPLAY_DISPLAY_H
#define DISPLAY_DISPLAY_H

#include "base/lines.h"
#include "display/scene.h"

struct display {
    /* Somebody is at a terminal, who can be asked to wait or to look away. */
    bool interactive;
    /* Shows a position. The scene stays valid until the next one. */
    void (*show)(struct display *display, const struct scene *scene);
    /* Shows lines of text, in which tabs make columns. */
    void (*tell)(struct display *display, const char *text);
    /* Returns the answer, trimmed and valid until the next call; or NULL, with `why`. */
    const char *(*ask)(struct display *display, const char *question, struct gg_text *why);
    /* Takes all that has been shown out of sight. */
    void (*hide)(struct display *display);
    /* Makes all that is shown visible. False, and reported, if a write has failed. */
    bool (*flush)(struct display *display);
    void (*close)(struct display *display);
};

/* The display that writes line after line. It borrows the stream and the lines. */
struct display *plain_open(FILE *out, struct lines *in, bool color);

#endif
