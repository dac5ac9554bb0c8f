/* A way of showing a game and asking its people. Each kind starts with a struct display. */
#ifndef DISPLAY_DISPLAY_H
#define DISPLAY_DISPLAY_H

#include "base/lines.h"
#include "base/text.h"
#include "display/menu.h"
#include "display/notice.h"
#include "picture/picture.h"

/* Why a picture is shown. */
enum occasion { SHOW_CHANGE, SHOW_REQUESTED };

/* Keys that are no letters, so that they cannot be the start of a typed answer. */
enum shortcut_key {
    SHORTCUT_NONE,
    SHORTCUT_ENTER,
    SHORTCUT_SPACE,
    SHORTCUT_ESCAPE,
    SHORTCUT_BACKSPACE,
    SHORTCUT_TAB,
    SHORTCUT_LEFT,
    SHORTCUT_RIGHT,
    SHORTCUT_UP,
    SHORTCUT_DOWN
};

/* An answer that a display may offer by a key or a click. */
struct shortcut {
    const char *answer;
    enum shortcut_key key;
    const char *label; /* what it does; NULL if the answer says that, or another shortcut does */
    const char *word;  /* the English name, if it is a prompt word; so a page can give it a place */
};

enum { MOST_SHORTCUTS = 16 };

struct question {
    const char *text;
    bool wants_move;  /* so the cursor and the mouse can fill in the answer from the picture */
    bool single_key;  /* one key is a whole answer, where keys can be had singly */
    bool is_idle;     /* it wants no answer, and says who or what is being waited for */
    bool is_last;     /* the games are over, so the end of the input is no fault */
    bool is_repeated; /* the person has only asked for something since it was last put */
    /* Ended by a NULL answer. Where room is short, the last two are the last to be left out. */
    struct shortcut shortcuts[MOST_SHORTCUTS + 1];
    /* An idle question, after which this person is asked next. Keys that aim are kept for then, and
       each also sends an empty line, which cuts the pause before the computer's move short. */
    bool keeps_keys;
    struct notices notices; /* to show before the text, in place of any picture */
    struct menu *menu;      /* in place of all the rest; the answer goes into its `action` */
};

enum reply { REPLY_NOT_YET, REPLY_LINE, REPLY_NEVER };

struct display {
    /* Somebody is at a terminal, who can be asked to wait or to look away. */
    bool interactive;
    /* A new position takes the old one's place, so a result needs a pause to be seen. */
    bool redraws;
    /* Positions are put into words, and not drawn. */
    bool speaks;
    /* It is a page in a browser, where nothing is typed but talk. So no text may name a key. */
    bool has_buttons;
    /* What to wait on before `poll` is worth calling again; or -1. */
    int input_fd;
    /* Shows a position. The picture stays valid until the next one, `hide` or `release`. */
    void (*show)(struct display *display, const struct picture *picture, enum occasion occasion);
    /* Optional: adds lines on how to play such a game here, beyond typing. The picture has
       moves. */
    void (*describe_controls)(const struct display *display, const struct picture *picture,
                              struct buffer *text);
    /* Shows lines of text, in which tabs make columns. */
    void (*tell)(struct display *display, const char *text);
    /* The same for a longer text that has been asked for. */
    void (*explain)(struct display *display, const char *text);
    /* Optional: shows talk, in place of a line that tells it. The speaker is NULL for oneself. */
    void (*quote)(struct display *display, const char *speaker, const char *remark);
    /* Puts a question. It stands, and must stay valid, until the next one or NULL. What is half
       typed stays too. */
    void (*pose)(struct display *display, const struct question *question);
    /* Takes the keys that have come, without waiting. A question must have been posed. A line is
       trimmed, and valid until the next call. REPLY_NEVER comes with `why`. This, `hide` and
       `close` are NULL in a display that is elsewhere, whose lines come through its viewer. */
    enum reply (*poll)(struct display *display, const char **line, struct gg_text *why);
    /* Optional: puts the cursor where a move of the picture would be made. Only if it is `aimed`
       does Enter alone make that move. */
    void (*point)(struct display *display, struct pointing pointing, bool aimed);
    /* Optional: the picture is about to be freed. */
    void (*release)(struct display *display);
    /* Takes all that has been shown out of sight. */
    void (*hide)(struct display *display);
    /* Rings the terminal's bell. It is NULL in a display that is elsewhere. */
    void (*ring)(struct display *display);
    /* Makes all that is shown visible. False if a write has failed. */
    bool (*flush)(struct display *display);
    void (*close)(struct display *display);
};

/* Whether it prints boards line by line. Scripts rely on its boards, questions and results. */
static inline bool display_is_plain(const struct display *display)
{
    return !display->redraws && !display->speaks;
}

/* Rings when a person who has waited long for others is asked something. Start one zeroed. */
struct bell {
    bool is_on, is_waiting;
    double since;
};

/* Tell it of each question that is posed. */
void bell_follow(struct bell *bell, struct display *display, const struct question *question,
                 double now);

/* For whoever has nothing else to wait for: poses the question, and runs the loop until it has an
   answer. Returns the line; or NULL, with `why` unless a stop was asked for. */
const char *display_ask(struct display *display, const struct question *question,
                        struct gg_text *why);

/* The same for a menu, until something is done with it. It may change which item is selected. */
enum menu_action display_run_menu(struct display *display, struct menu *menu);

/* The same for a new value of the selected item. NULL leaves the old one. */
const char *display_edit_item(struct display *display, struct menu *menu);

enum plain_style { PLAIN_MONOCHROME, PLAIN_COLOR, PLAIN_WORDS };

/* The display that writes line after line. It borrows the stream and the lines. */
struct display *plain_open(FILE *out, struct lines *in, enum plain_style style);

/* The full-screen display, on standard input and output. NULL if the terminal cannot do it. */
struct display *screen_open(bool color);

/* Whether $TERM is known, and has colours. Like the full screen, it needs curses. */
bool terminfo_has_colors(int fd);

#endif
