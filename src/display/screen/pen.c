#include "display/screen/pen.h"

#include "base/characters.h"
#include "display/colors.h"

#include <langinfo.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <wchar.h>

enum { OWN_COLOR = -1, FIRST_OF_CUBE = 16, FIRST_GREY = 232, DIRECT_COLORS = 1 << 24 };

/* Each hue among 256 colours, and the hue that stands in for it among eight. */
static const struct {
    short index;
    enum hue basic;
} hues[HUE_HEAT] = {
    [HUE_RED] = {167, HUE_RED},
    [HUE_GREEN] = {34, HUE_GREEN},
    [HUE_YELLOW] = {166, HUE_YELLOW},
    [HUE_BLUE] = {33, HUE_BLUE},
    [HUE_MAGENTA] = {170, HUE_MAGENTA},
    [HUE_CYAN] = {30, HUE_CYAN},
    [HUE_GREY] = {244, HUE_OWN},
    [HUE_ACCENT] = {31, HUE_CYAN},
    [HUE_GOLD] = {172, HUE_YELLOW},
    [HUE_BLACK] = {16, HUE_BLACK},
    [HUE_WHITE] = {231, HUE_WHITE},
    [HUE_WATER] = {25, HUE_BLUE},
    [HUE_DEEP_WATER] = {26, HUE_BLUE},
    [HUE_WAVE] = {39, HUE_CYAN},
    [HUE_SHADE] = {17, HUE_BLACK},
    [HUE_WRECK] = {236, HUE_BLACK},
    [HUE_DECK] = {243, HUE_BLACK},
    [HUE_DARK_SQUARE] = {237, HUE_BLACK},
    [HUE_MOSS] = {22, HUE_GREEN},
    [HUE_FIRE] = {196, HUE_RED},
    [HUE_FLAME] = {226, HUE_YELLOW},
    [HUE_LILAC] = {213, HUE_MAGENTA},
    [HUE_HAZE] = {146, HUE_MAGENTA},
    [HUE_LIME] = {83, HUE_GREEN},
    [HUE_CREAM] = {229, HUE_WHITE},
    [HUE_LIGHT_SQUARE] = {180, HUE_WHITE},
    [HUE_HULL] = {252, HUE_WHITE},
    {186, HUE_YELLOW},
    {116, HUE_CYAN},
    {181, HUE_MAGENTA},
    {108, HUE_GREEN},
};

bool pen_start_color(void)
{
    return has_colors() && start_color() == OK && use_default_colors() == OK;
}

void pen_start(struct pen *pen, bool wants_color)
{
    *pen = (struct pen){
        .color = wants_color && pen_start_color(),
        .unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
    };
}

/* Red, green and blue of a colour of the palette, above its first sixteen. */
static int direct_color(int index)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (index >= FIRST_GREY)
        return 0x10101 * (8 + 10 * (index - FIRST_GREY));
    index -= FIRST_OF_CUBE;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

struct rgb {
    int red, green, blue;
};

static struct rgb split(int color)
{
    return (struct rgb){color >> 16 & 255, color >> 8 & 255, color & 255};
}

static bool is_bright(struct rgb color)
{
    return 3 * color.red + 6 * color.green + color.blue > 1300;
}

static enum hue nearest_hue(gg_color color)
{
    struct rgb wanted = split((int)color);
    int nearest = 0;
    for (int index = FIRST_OF_CUBE, least = INT_MAX; index < PALETTE_SIZE && least > 0; index++) {
        struct rgb each = split(direct_color(index));
        struct rgb gap = {each.red - wanted.red, each.green - wanted.green,
                          each.blue - wanted.blue};
        int distance = 2 * gap.red * gap.red + 4 * gap.green * gap.green + 3 * gap.blue * gap.blue;
        nearest = distance < least ? index : nearest;
        least = smaller(least, distance);
    }
    return (enum hue)(HUE_PALETTE + nearest);
}

/* A frame asks for the same few colours for every cell. */
enum hue pen_color_hue(gg_color color)
{
    static struct {
        gg_color color;
        enum hue hue;
    } known[251];
    size_t slot = color % COUNT(known);
    if (known[slot].hue == HUE_OWN || known[slot].color != color) {
        known[slot].color = color;
        known[slot].hue = nearest_hue(color);
    }
    return known[slot].hue;
}

/* Among eight colours, it keeps only its strongest parts. */
static enum hue basic_hue(struct rgb color)
{
    enum { LEAST_COLOR = 48 };
    int highest = larger(color.red, larger(color.green, color.blue));
    int range = highest - smaller(color.red, smaller(color.green, color.blue));
    int strong = highest - range / 4;
    if (range < LEAST_COLOR)
        return is_bright(color) ? HUE_WHITE : HUE_BLACK;
    return (enum hue)((color.red > strong ? HUE_RED : 0) + (color.green > strong ? HUE_GREEN : 0) +
                      (color.blue > strong ? HUE_BLUE : 0));
}

static struct rgb rgb_of(enum hue of_palette)
{
    return split(direct_color((int)of_palette - HUE_PALETTE));
}

static enum hue available(enum hue hue)
{
    static const enum hue basic_heat[HEAT_LEVELS] = {HUE_WHITE, HUE_WHITE, HUE_YELLOW, HUE_YELLOW,
                                                     HUE_RED};
    if (COLORS >= PALETTE_SIZE)
        return hue;
    if (hue >= HUE_PALETTE)
        return basic_hue(rgb_of(hue));
    return hue >= HUE_HEAT ? basic_heat[hue - HUE_HEAT] : hues[hue].basic;
}

bool pen_shows_alike(enum hue one, enum hue other)
{
    return available(one) == available(other);
}

static int palette_index(enum hue hue)
{
    if (hue >= HUE_PALETTE)
        return (int)hue - HUE_PALETTE;
    return hue >= HUE_HEAT ? heat_colors[hue - HUE_HEAT] : hues[hue].index;
}

enum hue pen_mix(enum hue one, enum hue other)
{
    if (COLORS < PALETTE_SIZE || one == HUE_OWN || other == HUE_OWN)
        return one;
    int first = direct_color(palette_index(one));
    int second = direct_color(palette_index(other));
    return pen_color_hue((gg_color)(((first & 0xfefefe) + (second & 0xfefefe)) >> 1));
}

static int color_number(enum hue hue)
{
    if (hue == HUE_OWN)
        return OWN_COLOR;
    if (COLORS < PALETTE_SIZE && hue >= HUE_BLACK)
        return hue == HUE_BLACK ? COLOR_BLACK : COLOR_WHITE;
    if (COLORS < PALETTE_SIZE)
        return (int)hue;
    return COLORS >= DIRECT_COLORS ? direct_color(palette_index(hue)) : palette_index(hue);
}

static short pair_of(struct pen *pen, enum hue ink, enum hue paper)
{
    short *pair = &pen->pairs[ink][paper];
    if (*pair || (ink == HUE_OWN && paper == HUE_OWN) ||
        pen->pair_count + 1 >= smaller(COLOR_PAIRS, SHRT_MAX))
        return *pair;
    *pair = ++pen->pair_count;
#ifdef HAVE_INIT_EXTENDED_PAIR
    init_extended_pair(*pair, color_number(ink), color_number(paper));
#else
    init_pair(*pair, (short)color_number(ink), (short)color_number(paper));
#endif
    return *pair;
}

static void use_style(struct pen *pen, struct style style)
{
    bool lacks_grey = !pen->color || COLORS < PALETTE_SIZE;
    if (pen->color && style.ink == HUE_BLACK)
        style.attributes &= ~A_BOLD; /* which some terminals would make grey */
    attr_set(style.attributes | (style.ink == HUE_GREY && lacks_grey ? A_DIM : 0),
             (short)(pen->color ? pair_of(pen, available(style.ink), available(style.paper)) : 0),
             NULL);
}

struct style pen_over(enum hue paper)
{
    enum hue shown = available(paper);
    bool is_light =
        shown == HUE_WHITE || shown >= HUE_FLAME ||
        (COLORS < PALETTE_SIZE && (shown == HUE_GREEN || shown == HUE_YELLOW || shown == HUE_CYAN));
    if (shown >= HUE_PALETTE)
        is_light = is_bright(rgb_of(shown));
    return is_light ? (struct style){HUE_BLACK, paper} : (struct style){HUE_WHITE, paper, A_BOLD};
}

struct style pen_highlight(const struct pen *pen, enum hue hue)
{
    return pen->color ? pen_over(hue) : (struct style){.attributes = A_REVERSE};
}

enum hue pen_tone_hue(int tone, gg_color color)
{
    if (color)
        return pen_color_hue(color);
    struct ink ink = tone_ink(tone);
    return ink.faint ? HUE_GREY : (enum hue)ink.color;
}

struct area pen_write(struct pen *pen, struct area area, struct style style, const char *text)
{
    if (area.width <= 0 || area.height <= 0)
        return area;
    char *fitting = must(strndup(text, (size_t)(characters_end_within(text, area.width) - text)));
    char *local = u8_strconv_to_encoding((const uint8_t *)fitting, nl_langinfo(CODESET),
                                         iconveh_question_mark);
    use_style(pen, style);
    mvaddstr(area.top, area.left, local ? local : "?");
    area_take_left(&area, characters_width(fitting));
    free(local);
    free(fitting);
    return area;
}

void pen_write_centred(struct pen *pen, struct area area, struct style style, const char *text)
{
    pen_write(pen, area_centre(area, (struct extent){characters_width(text), 1}), style, text);
}

void pen_write_lines(struct pen *pen, struct area *area, struct style style, struct strings lines)
{
    for (int i = 0; i < lines.count; i++)
        pen_write(pen, area_take_top(area, 1), style, lines.items[i]);
}

void pen_put(struct pen *pen, int x, int y, struct style style, const char *character)
{
    use_style(pen, style);
    mvaddstr(y, x, character);
}

/* Copying a row's first cell is far quicker than writing each. Its two ends are written, since only
   that clears away the other half of a wide character. */
void pen_fill(struct pen *pen, struct area area, struct style style, const char *character)
{
    use_style(pen, style);
    for (int y = area.top; y < area.top + area.height && area.width > 0; y++) {
        cchar_t first;
        mvaddstr(y, area.left, character);
        if (area.width > 1)
            mvaddstr(y, area.left + area.width - 1, character);
        if (area.width > 2 && mvin_wch(y, area.left, &first) == OK)
            mvhline_set(y, area.left + 1, &first, area.width - 2);
    }
}

struct area pen_box(struct pen *pen, struct area area, enum hue hue, const char *title)
{
    static const char *const corners[] = {"╭", "╮", "╰", "╯"};
    struct style style = {hue};
    for (int end = 0; end < 2; end++) {
        pen_fill(pen, area_row(area, end * (area.height - 1)), style, pen_either(pen, "─", "-"));
        pen_fill(pen, (struct area){area.left + end * (area.width - 1), area.top, 1, area.height},
                 style, pen_either(pen, "│", "|"));
    }
    for (int i = 0; i < 4; i++)
        pen_put(pen, area.left + i % 2 * (area.width - 1), area.top + i / 2 * (area.height - 1),
                style, pen_either(pen, corners[i], "+"));
    struct area inside = {area.left + BOX_WIDTH / 2, area.top + 1, area.width - BOX_WIDTH,
                          area.height - BOX_HEIGHT};
    if (*title) {
        struct area rest =
            pen_write(pen, (struct area){inside.left, area.top, inside.width, 1}, style, " ");
        pen_write(pen, pen_write(pen, rest, STYLE_BOLD, title), style, " ");
    }
    return inside;
}

const char *pen_symbol(const struct pen *pen, const struct picture_cell *cell,
                       char spare[GG_NAME_SIZE])
{
    wchar_t wide[GG_NAME_SIZE];
    size_t count = mbstowcs(wide, cell->symbol, GG_NAME_SIZE);
    bool is_ascii = text_is_ascii(cell->symbol);
    if (is_ascii || (pen->unicode && count < GG_NAME_SIZE &&
                     wcswidth(wide, count) == characters_width(cell->symbol)))
        return cell->symbol;
    /* Curses would count a joined emoji as several, so it gets the first of them. */
    memset(spare, 0, GG_NAME_SIZE);
    if (!pen->unicode || count >= GG_NAME_SIZE || wcwidth(wide[0]) < 1 ||
        wctomb(spare, wide[0]) < 0)
        spare[0] = cell->code;
    return spare;
}
