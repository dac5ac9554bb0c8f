/* From the top: a title bar; a menu, a page or the game; and the key bar. */
#include "display/screen/paint.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "display/screen/aiming.h"
#include "display/screen/board.h"
#include "display/screen/board_size.h"
#include "display/screen/game_page.h"
#include "display/screen/key_bar.h"
#include "display/screen/menus.h"
#include "display/screen/notices.h"
#include "display/screen/panels.h"
#include "display/screen/state.h"
#include "display/typeset.h"

/* ---- The game ---- */

enum { ROOM_FOR_TYPING = 10, WIDEST_QUESTION = 60 };

static void paint_input(struct screen *screen, struct area row)
{
    struct pen *pen = &screen->pen;
    row = pen_write(pen, row, (struct style){HUE_ACCENT, HUE_OWN, A_BOLD}, " > ");
    const char *typed = characters_start_within(buffer_text(&screen->typed), row.width - 1);
    screen->caret = pen_write(pen, row, STYLE_PLAIN, typed);
    struct gg_text aimed = {0};
    if (!*typed && screen_is_aiming(screen) && screen->cursor.is_aimed)
        aiming_describe(screen, &aimed);
    pen_write(pen, row, STYLE_FAINT, characters_start_within(aimed.data, row.width));
}

/* The question gives way to a long answer, and whose turn it is to a long question. */
static void paint_prompt(struct screen *screen, struct area row)
{
    const struct question *question = screen->question;
    const struct picture *picture = screen->picture;
    int typing = larger(ROOM_FOR_TYPING, smaller(characters_width(buffer_text(&screen->typed)) + 4,
                                                 row.width * 3 / 4));
    const char *text = question ? question->text : "";
    /* An idle question that says whose turn it is gets the same colours. */
    const char *rest =
        question && question->is_idle && picture->turn ? text_after(text, picture->turn) : NULL;
    text = rest ? rest + strspn(rest, " ") : text;
    int asking = question ? characters_width(text) + typing : 0;
    if (picture->turn && (!question || question->wants_move || rest)) {
        const char *turn = pool_printf(&screen->scratch, " %s ", picture->turn);
        struct style style = pen_highlight(&screen->pen, pen_seat_hue(picture, picture->mover));
        if (rest || characters_width(turn) + 1 + asking <= row.width) {
            row = pen_write(&screen->pen, row, style, turn);
            area_take_left(&row, 1);
        }
    }
    if (!question)
        return;
    pen_write(&screen->pen, area_take_left(&row, smaller(asking, row.width) - typing), STYLE_BOLD,
              text);
    if (!question->single_key)
        paint_input(screen, row);
}

/* With nothing to look at, as when the terminal changes hands, the question takes the middle. */
static void paint_bare_question(struct screen *screen, struct area room)
{
    if (screen->question) {
        struct strings lines = typeset_lines(&screen->scratch, screen->question->text, "",
                                             smaller(room.width, WIDEST_QUESTION) - BOX_WIDTH);
        struct area box =
            area_centre(room, (struct extent){WIDEST_QUESTION, lines.count + 2 + BOX_HEIGHT});
        struct area inside = pen_box(&screen->pen, box, HUE_GOLD, "");
        for (int i = 0; i < lines.count; i++)
            pen_write_centred(&screen->pen, area_row(inside, 1 + i), STYLE_BOLD, lines.items[i]);
        area_take_top(&room, box.top + box.height - room.top);
    }
    panels_paint_log(screen, room);
}

/* Where arrow keys are the moves, a click towards a side of the grid stands for that arrow. */
static void add_arrow_buttons(struct screen *screen, struct area cells)
{
    int across = cells.width / 4;
    int down = cells.height / 3;
    const struct area sides[] = {
        [SHORTCUT_LEFT] = {cells.left, cells.top, across, cells.height},
        [SHORTCUT_RIGHT] = {cells.left + cells.width - across, cells.top, across, cells.height},
        [SHORTCUT_UP] = {cells.left + across, cells.top, cells.width - 2 * across, down},
        [SHORTCUT_DOWN] = {cells.left + across, cells.top + cells.height - down,
                           cells.width - 2 * across, down}};
    for (const struct shortcut *each = screen->question->shortcuts; each->answer; each++)
        if ((size_t)each->key < COUNT(sides) && sides[each->key].width > 0)
            screen_add_button(screen,
                              (struct button){sides[each->key], each->answer, .item = NO_ITEM});
}

static void paint_boards(struct screen *screen, const struct game_areas *areas)
{
    const struct picture *picture = screen->picture;
    for (int i = 0; i < picture->grid_count; i++) {
        const struct picture_grid *grid = &picture->grids[i];
        bool is_aimed_at = screen_is_aiming(screen) && grid == picture_active_grid(picture);
        struct cell_map map = board_paint(
            &screen->pen, boards_place(picture, areas->style, areas->abreast, areas->boards, i),
            picture, grid, areas->style, is_aimed_at ? &screen->cursor : NULL);
        if (is_aimed_at)
            screen->aimed_cells = map;
        else if (screen->question && screen->question->wants_move &&
                 grid == picture_active_grid(picture))
            add_arrow_buttons(screen, map.area);
    }
}

/* False if the room is too small; then `needed` is what would do. */
static bool paint_game(struct screen *screen, struct area room, struct extent *needed)
{
    struct area last_row = area_take_bottom(&room, 1);
    struct game_areas areas;
    if (!screen->picture || screen_shows_notices(screen)) {
        (screen_shows_notices(screen) ? notices_paint : paint_bare_question)(screen, room);
        if (screen->question)
            paint_input(screen, last_row);
        return true;
    }
    if (!game_areas_find(screen->picture, screen->pen.color, room, &areas, needed)) {
        needed->height++;
        return false;
    }
    paint_boards(screen, &areas);
    (areas.panels_are_beside ? panels_paint_beside : panels_paint_below)(screen, areas.panels);
    paint_prompt(screen, last_row);
    return true;
}

/* ---- The whole screen ---- */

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
    const char *text = pool_printf(
        &screen->scratch, _("The window is too small. This needs %d by %d, or --plain."),
        larger(needed.width + 2 * MARGIN, LEAST_WIDTH), larger(needed.height + BARS, LEAST_HEIGHT));
    pen_write_lines(&screen->pen, &room, STYLE_PLAIN,
                    typeset_lines(&screen->scratch, text, "", COLS));
}

static bool paint_middle(struct screen *screen, struct area room, struct extent *needed)
{
    bool is_large_enough = COLS >= LEAST_WIDTH && LINES >= LEAST_HEIGHT;
    if (!screen_menu(screen) && !screen->page && (screen->picture || is_large_enough))
        return paint_game(screen, room, needed);
    if (is_large_enough && screen_menu(screen))
        menu_paint(screen, room, screen_menu(screen));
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
