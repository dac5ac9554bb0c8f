#include "display/screen/text_and_color.h"

#include "base/characters.h"
#include "display/colors.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <wchar.h>

/* Pairs 1 to 7 are the terminal's own colours, which suit its background, dark or light. */
enum { FIRST_HEAT_PAIR = 8 };

/* Where colours are direct, as with TERM=xterm-direct, a number above 7 is red, green and blue. */
static void start_heat_colors(void)
{
    enum { BLACK = 16 }; /* in the palette, and near enough as a direct colour */
    for (int i = 0; i < HEAT_LEVELS && COLORS >= 256; i++)
#ifdef HAVE_INIT_EXTENDED_PAIR
        init_extended_pair(FIRST_HEAT_PAIR + i, BLACK,
                           COLORS >= 1 << 24 ? heat_colors[i].rgb : heat_colors[i].index);
#else
        init_pair((short)(FIRST_HEAT_PAIR + i), BLACK, heat_colors[i].index);
#endif
}

bool start_colors(void)
{
    if (!has_colors() || start_color() != OK || use_default_colors() != OK)
        return false;
    for (int color = COLOR_RED; color <= COLOR_WHITE; color++)
        init_pair((short)color, (short)color, -1);
    start_heat_colors();
    return true;
}

static attr_t in_color(const struct screen *screen, int pair)
{
    return screen->color ? (attr_t)COLOR_PAIR(pair) : A_NORMAL;
}

static attr_t ink_of(const struct screen *screen, int tone)
{
    struct ink ink = tone_ink(tone);
    return in_color(screen, ink.color) | (ink.bold ? A_BOLD : 0) | (ink.faint ? A_DIM : 0);
}

attr_t cell_attributes(const struct screen *screen, const struct picture_cell *cell)
{
    if (cell->heat > 0)
        return COLORS >= 256 ? in_color(screen, FIRST_HEAT_PAIR + cell->heat - 1) : A_NORMAL;
    return ink_of(screen, cell->tone) | (cell->marks & GG_MARK_WINNING ? A_REVERSE : 0);
}

attr_t preview_attributes(const struct screen *screen, bool legal)
{
    return in_color(screen, legal ? COLOR_GREEN : COLOR_RED) | A_REVERSE;
}

int write_text(int row, int column, attr_t attributes, const char *text)
{
    char *fitting =
        must(strndup(text, (size_t)(characters_end_within(text, COLS - column) - text)));
    char *local = u8_strconv_to_encoding((const uint8_t *)fitting, nl_langinfo(CODESET),
                                         iconveh_question_mark);
    attrset((int)attributes);
    mvaddstr(row, column, local ? local : "?");
    attrset(A_NORMAL);
    int end = column + characters_width(fitting);
    free(local);
    free(fitting);
    return end;
}

const char *cell_symbol(const struct screen *screen, const struct picture_cell *cell,
                        char spare[GG_NAME_SIZE])
{
    wchar_t wide[GG_NAME_SIZE];
    size_t count = mbstowcs(wide, cell->symbol, GG_NAME_SIZE);
    bool is_ascii = (unsigned char)cell->symbol[0] < 0x80 && strlen(cell->symbol) < 2;
    if (is_ascii || (screen->unicode && count < GG_NAME_SIZE &&
                     wcswidth(wide, count) == characters_width(cell->symbol)))
        return cell->symbol;
    /* Curses would count a joined emoji as several, so it gets the first of them. */
    memset(spare, 0, GG_NAME_SIZE);
    if (!screen->unicode || count >= GG_NAME_SIZE || wcwidth(wide[0]) < 1 ||
        wctomb(spare, wide[0]) < 0)
        spare[0] = cell->code;
    return spare;
}
