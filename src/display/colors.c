#include "display/colors.h"

const short heat_colors[HEAT_LEVELS] = {255, 230, 222, 215, 203};

struct ink tone_ink(int tone)
{
    enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };
    static const int seats[] = {RED, BLUE, GREEN, MAGENTA, CYAN, YELLOW};
    static const struct ink inks[] = {
        [GG_TONE_PLAIN] = {.bold = true}, [GG_TONE_EMPTY] = {.faint = true},
        [GG_TONE_CALM] = {CYAN},          [GG_TONE_ALARM] = {RED, true},
        [GG_TONE_HINT] = {MAGENTA, true},
    };
    if (tone >= GG_TONE_SEAT)
        return (struct ink){seats[(size_t)(tone - GG_TONE_SEAT) % COUNT(seats)], true};
    return inks[tone > 0 ? tone : GG_TONE_PLAIN];
}
