/* From the top: a title bar; a menu, a page or the game; and the key bar. */
#include "display/screen/paint.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "display/layout.h"
#include "display/screen/game_page.h"
#include "display/screen/game_view.h"
#include "display/screen/key_bar.h"
#include "display/screen/menu_view.h"

enum { MARGIN = 1, BARS = 2, LEAST_WIDTH = 40, LEAST_HEIGHT = 10 };

static void paint_title_bar(struct screen *screen, struct area row)
{
    const struct picture_captions *captions =
        screen->picture && !screen_menu(screen) ? screen->picture->captions : NULL;
    struct style style = pen_highlight(&screen->pen, HUE_ACCENT);
    pen_fill(&screen->pen, (struct area){0, row.top, COLS, 1}, style, " ");
    row = pen_write(&screen->pen, row, style,
                    captions && captions->title ? captions->title : PACKAGE);
    if (captions && captions->score) {
        area_take_left(&row, larger(2, row.width - characters_width(captions->score)));
        pen_write(&screen->pen, row, style, captions->score);
    }
}

static void paint_too_small(struct screen *screen, struct extent needed)
{
    struct area room = {0, 0, COLS, LINES};
    const char *text = pool_keep(
        &screen->scratch, formatted(_("The window is too small. This needs %d by %d, or --plain."),
                                    larger(needed.width + 2 * MARGIN, LEAST_WIDTH),
                                    larger(needed.height + BARS, LEAST_HEIGHT)));
    struct words lines = layout_lines(&screen->scratch, text, "", COLS);
    for (int i = 0; i < lines.count; i++)
        pen_write(&screen->pen, area_take_top(&room, 1), STYLE_PLAIN, lines.items[i]);
}

static bool paint_middle(struct screen *screen, struct area room, struct extent *needed)
{
    bool is_large_enough = COLS >= LEAST_WIDTH && LINES >= LEAST_HEIGHT;
    if (!screen_menu(screen) && !screen->page && (screen->picture || is_large_enough))
        return game_view_paint(screen, room, needed);
    if (is_large_enough && screen_menu(screen))
        menu_view_paint(screen, room, screen_menu(screen));
    else if (is_large_enough)
        game_page_paint(screen, room);
    return is_large_enough;
}

void paint(struct screen *screen)
{
    struct area room = {MARGIN, 0, COLS - 2 * MARGIN, LINES};
    struct area top = area_take_top(&room, 1);
    struct area middle = area_take_top(&room, LINES - BARS);
    struct extent needed = {0, 0};
    pool_free(&screen->scratch);
    screen->button_count = 0;
    screen->aimed_cells = (struct cell_map){0};
    screen->caret = (struct area){0};
    attr_set(A_NORMAL, 0, NULL);
    erase();
    screen->too_small = !paint_middle(screen, middle, &needed);
    if (screen->too_small) {
        paint_too_small(screen, needed);
    } else {
        paint_title_bar(screen, top);
        key_bar_paint(screen, room);
    }
    move(screen->caret.top, screen->caret.left);
    curs_set(screen->caret.width > 0);
    refresh();
}
