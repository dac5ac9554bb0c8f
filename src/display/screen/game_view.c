#include "display/screen/game_view.h"

#include "base/characters.h"
#include "display/layout.h"
#include "display/screen/aiming.h"
#include "display/screen/board.h"
#include "display/screen/game_layout.h"
#include "display/screen/panels.h"

enum { ROOM_FOR_TYPING = 10, WIDEST_NOTICE = 60 };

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
    int asking = question ? characters_width(question->text) + typing : 0;
    if (picture && picture->turn && (!question || question->wants_move)) {
        const char *turn = pool_keep(&screen->scratch, formatted(" %s ", picture->turn));
        struct style style =
            pen_highlight(&screen->pen, pen_tone_hue(GG_TONE_SEAT + picture->mover));
        if (characters_width(turn) + 1 + asking <= row.width) {
            row = pen_write(&screen->pen, row, style, turn);
            area_take_left(&row, 1);
        }
    }
    if (!question)
        return;
    pen_write(&screen->pen, area_take_left(&row, smaller(asking, row.width) - typing), STYLE_BOLD,
              question->text);
    if (!question->single_key)
        paint_input(screen, row);
}

/* It has no box, whose lines would be copied along with an invitation. */
static void paint_text_to_copy(struct screen *screen, struct area *room)
{
    struct words lines = layout_lines(&screen->scratch, screen->question->text, "", room->width);
    area_take_top(room, 1);
    for (int i = 0; i < lines.count; i++)
        pen_write(&screen->pen, area_take_top(room, 1), STYLE_BOLD, lines.items[i]);
    area_take_top(room, 1);
}

/* With nothing to look at, as when the terminal changes hands, the question takes the middle. */
static void paint_notice(struct screen *screen, struct area room)
{
    if (screen->question && screen->question->is_idle) {
        paint_text_to_copy(screen, &room);
    } else if (screen->question) {
        struct words lines = layout_lines(&screen->scratch, screen->question->text, "",
                                          smaller(room.width, WIDEST_NOTICE) - BOX_WIDTH);
        struct area box =
            area_centre(room, (struct extent){WIDEST_NOTICE, lines.count + 2 + BOX_HEIGHT});
        struct area inside = pen_box(&screen->pen, box, HUE_GOLD, "");
        for (int i = 0; i < lines.count; i++)
            pen_write_centred(&screen->pen, area_row(inside, 1 + i), STYLE_BOLD, lines.items[i]);
        area_take_top(&room, box.top + box.height - room.top);
    }
    panels_paint_log(screen, room);
}

static void paint_boards(struct screen *screen, const struct game_layout *layout)
{
    const struct picture *picture = screen->picture;
    for (int i = 0; i < picture->grid_count; i++) {
        const struct picture_grid *grid = &picture->grids[i];
        bool is_aimed_at = screen_is_aiming(screen) && grid == picture_active_grid(picture);
        struct cell_map map = board_paint(
            &screen->pen, boards_place(picture, layout->style, layout->abreast, layout->boards, i),
            picture, grid, layout->style, is_aimed_at ? &screen->cursor : NULL);
        if (is_aimed_at)
            screen->aimed_cells = map;
    }
}

bool game_view_paint(struct screen *screen, struct area room, struct extent *needed)
{
    struct area last_row = area_take_bottom(&room, 1);
    struct game_layout layout;
    if (!screen->picture) {
        paint_notice(screen, room);
        if (screen->question)
            paint_input(screen, last_row);
        return true;
    }
    if (!game_layout(screen->picture, room, &layout, needed)) {
        needed->height++;
        return false;
    }
    paint_boards(screen, &layout);
    (layout.panels_are_beside ? panels_paint_beside : panels_paint_below)(screen, layout.panels);
    paint_prompt(screen, last_row);
    return true;
}
