/* The colours of a picture's tones and heat levels, on every display. */
#ifndef DISPLAY_COLORS_H
#define DISPLAY_COLORS_H

#include "picture/picture.h"

/* The backgrounds of the heat levels, among the 256 colours of a terminal. The text is black. */
extern const short heat_colors[HEAT_LEVELS];

/* How a tone looks. The colour is one of the terminal's own, 1 to 6, or 0 for that of its text. */
struct ink {
    int color;
    bool bold, faint;
};

struct ink tone_ink(int tone);

#endif
