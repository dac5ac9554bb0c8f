/* A way of showing a game and asking its people. Each kind starts with a struct display. */
#ifndef DISPLAY_DISPLAY_H
#define DISPLAY_DISPLAY_H

#include "base/lines.h"
#include "base/text.h"
#include "picture/picture.h"

/* Why a picture is shown. */
enum occasion { SHOW_CHANGE, SHOW_REQUESTED };

enum { PICK_QUIT = -1, PICK_BACK = -2 };

struct question {
    const char *text;
    bool wants_move; /* so the cursor and the mouse can fill in the answer from the picture */
    bool single_key; /* one key is a whole answer, where keys can be had singly */
};

struct display {
    /* Somebody is at a terminal, who can be asked to wait or to look away. */
    bool interactive;
    /* A new position takes the old one's place, so a result needs a pause to be seen. */
    bool redraws;
    /* Positions are put into words, and not drawn. */
    bool speaks;
    /* Shows a position. The picture stays valid until the next one, `hide` or `release`. */
    void (*show)(struct display *display, const struct picture *picture, enum occasion occasion);
    /* Shows lines of text, in which tabs make columns. */
    void (*tell)(struct display *display, const char *text);
    /* The same for a longer text that has been asked for. */
    void (*explain)(struct display *display, const char *text);
    /* Returns the answer, trimmed and valid until the next call; or NULL, with `why`. */
    const char *(*ask)(struct display *display, const struct question *question,
                       struct gg_text *why);
    /* Has one of the items picked, starting from `usual`. Returns its index or a PICK_ value. */
    int (*pick)(struct display *display, const char *title, struct words items, int usual);
    /* Gives people time to follow before a program moves. False if watchers want to stop. */
    bool (*pace)(struct display *display, bool only_watchers);
    /* Optional: the picture is about to be freed. */
    void (*release)(struct display *display);
    /* Takes all that has been shown out of sight. */
    void (*hide)(struct display *display);
    /* Makes all that is shown visible. False if a write has failed. */
    bool (*flush)(struct display *display);
    void (*close)(struct display *display);
};

enum plain_style { PLAIN_MONOCHROME, PLAIN_COLOR, PLAIN_WORDS };

/* The display that writes line after line. It borrows the stream and the lines. */
struct display *plain_open(FILE *out, struct lines *in, enum plain_style style);

/* The full-screen display, on standard input and output. NULL if the terminal cannot do it. */
struct display *screen_open(bool color);

/* Whether $TERM is known, and has colours. Like the full screen, it needs curses. */
bool terminfo_has_colors(int fd);

#endif
