/* Writing on the curses screen: UTF-8 text, colours and boxes. */
#ifndef DISPLAY_SCREEN_PEN_H
#define DISPLAY_SCREEN_PEN_H

#include "base/text.h"
#include "display/screen/area.h"
#include "picture/picture.h"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

enum { HULL_HUES = 5, PALETTE_SIZE = 256 };

/* Those up to HUE_GOLD can be read on the terminal's own background, dark or light. The others come
   with a background of their own. */
enum hue {
    HUE_OWN, /* the terminal's, for text or for the background */
    /* In the order of struct ink's colours: */
    HUE_RED,
    HUE_GREEN,
    HUE_YELLOW,
    HUE_BLUE,
    HUE_MAGENTA,
    HUE_CYAN,
    HUE_GREY,
    HUE_ACCENT,
    HUE_GOLD,
    HUE_BLACK,
    HUE_WHITE,
    HUE_WATER,
    HUE_DEEP_WATER,
    HUE_WAVE,
    HUE_SHADE,
    HUE_WRECK,
    HUE_DECK,
    HUE_DARK_SQUARE,
    HUE_MOSS,
    HUE_FIRE,
    HUE_FLAME,
    HUE_LILAC,
    HUE_HAZE,
    HUE_LIME,
    HUE_CREAM,
    HUE_LIGHT_SQUARE,
    HUE_HULL,
    HUE_HEAT = HUE_HULL + HULL_HUES,
    HUE_PALETTE = HUE_HEAT + HEAT_LEVELS, /* plus a place in the palette, for a game's own colour */
    HUE_COUNT = HUE_PALETTE + PALETTE_SIZE
};

struct style {
    enum hue ink, paper;
    attr_t attributes;
};

#define STYLE_PLAIN ((struct style){HUE_OWN})
#define STYLE_BOLD ((struct style){.attributes = A_BOLD})
#define STYLE_FAINT ((struct style){HUE_GREY})

struct pen {
    bool color, unicode;
    /* Curses' colour pairs, made as they are needed. */
    short pairs[HUE_COUNT][HUE_COUNT];
    short pair_count;
};

/* Colour is used if it is wanted, and the terminal has it. */
void pen_start(struct pen *pen, bool wants_color);
/* For what needs colour even if it is not wanted. Returns whether `color` may now be set. */
bool pen_start_color(void);

/* Black or white, whichever can be read on the paper. */
struct style pen_over(enum hue paper);
/* The same, or without colour in reverse. */
struct style pen_highlight(const struct pen *pen, enum hue hue);
/* The nearest that a terminal has. */
enum hue pen_color_hue(gg_color color);
/* Halfway between the two; or the first, where the terminal has few colours or one is its own. */
enum hue pen_mix(enum hue one, enum hue other);
bool pen_shows_alike(enum hue one, enum hue other);
/* That of the colour, or if it is 0, that of the tone. */
enum hue pen_tone_hue(int tone, gg_color color);

/* The seat may be GG_NOBODY, in a picture from a host. */
static inline enum hue pen_seat_hue(const struct picture *picture, int seat)
{
    return pen_tone_hue(GG_TONE_SEAT + seat, seat >= 0 ? picture->seats[seat].color : 0);
}

/* Writes as much of one line as fits into the area's first row. Returns the rest of that row. */
struct area pen_write(struct pen *pen, struct area area, struct style style, const char *text);
void pen_write_centred(struct pen *pen, struct area area, struct style style, const char *text);
/* Takes a row off the top of the area for each line, as far as it has them. */
void pen_write_lines(struct pen *pen, struct area *area, struct style style, struct strings lines);
/* Quickly, and whether it fits or not: ASCII, or any character if the pen has Unicode. */
void pen_put(struct pen *pen, int x, int y, struct style style, const char *character);
void pen_fill(struct pen *pen, struct area area, struct style style, const char *character);

static inline const char *pen_either(const struct pen *pen, const char *unicode, const char *ascii)
{
    return pen->unicode ? unicode : ascii;
}

enum { BOX_WIDTH = 4, BOX_HEIGHT = 2 }; /* what a box adds to its inside */
/* Draws a box with the title in its top line, and returns its inside. */
struct area pen_box(struct pen *pen, struct area area, enum hue hue, const char *title);

/* The cell's symbol, or as much of it as this terminal can keep in line. `spare` is for a copy. */
const char *pen_symbol(const struct pen *pen, const struct picture_cell *cell,
                       char spare[GG_NAME_SIZE]);

#endif
