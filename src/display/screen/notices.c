#include "display/screen/notices.h"

#include "base/i18n.h"
#include "display/screen/panels.h"
#include "display/typeset.h"

enum { GAP = 2, NARROWEST_TEXT = 24 };

bool notices_have_more_codes(const struct screen *screen)
{
    const struct question *question = screen->question;
    return question && question->notices.count > 1 && question->notices.items[0].code;
}

static int rows_of(struct screen *screen, const char *text, int width)
{
    return typeset_lines(&screen->scratch, text, "", width).count;
}

static void paint_text(struct screen *screen, struct area *room, struct style style,
                       const char *text)
{
    pen_write_lines(&screen->pen, room, style,
                    typeset_lines(&screen->scratch, text, "", room->width));
}

/* A module is half a character, or without Unicode two. */
static struct extent extent_of(const struct pen *pen, const struct qr_code *code)
{
    int side = qr_code_extent(code);
    return pen->unicode ? (struct extent){side, (side + 1) / 2} : (struct extent){2 * side, side};
}

/* A camera needs dark on light, so it gets those colours even if the rest has none. */
static void paint_code(struct pen *pen, struct area area, const struct qr_code *code)
{
    bool had_color = pen->color;
    pen->color = had_color || pen_start_color();
    struct style style = {HUE_WHITE, HUE_BLACK};
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            if (!pen->unicode)
                style.attributes = qr_code_is_dark(code, x / 2, y) ? A_NORMAL : A_REVERSE;
            pen_put(pen, area.left + x, area.top + y, style,
                    pen->unicode ? qr_code_block(code, x, 2 * y) : " ");
        }
    }
    pen->color = had_color;
}

static void paint_rest(struct screen *screen, struct area room)
{
    paint_text(screen, &room, STYLE_BOLD, screen->question->text);
    area_take_top(&room, 1);
    panels_paint_log(screen, room);
}

/* The code has its heading beside it, and its lines below. The others follow, as far as they fit.
   False if the room is too small for that. */
static bool paint_with_code(struct screen *screen, struct area room, struct notices notices)
{
    const struct notice *shown = &notices.items[screen->notice];
    struct extent size = extent_of(&screen->pen, shown->code);
    if (size.width + GAP + NARROWEST_TEXT > room.width ||
        size.height + rows_of(screen, shown->lines, room.width) > room.height)
        return false;
    struct area beside = area_take_top(&room, size.height);
    paint_code(&screen->pen, area_take_left(&beside, size.width), shown->code);
    area_take_left(&beside, GAP);
    area_take_top(&beside, 1);
    paint_text(screen, &beside, (struct style){HUE_ACCENT, HUE_OWN, A_BOLD}, shown->heading);
    area_take_top(&beside, 1);
    paint_rest(screen, beside);
    paint_text(screen, &room, STYLE_BOLD, shown->lines);
    for (const struct notice *each = shown + 1; each < notices.items + notices.count; each++) {
        if (rows_of(screen, each->heading, room.width) + rows_of(screen, each->lines, room.width) >
            room.height)
            continue;
        paint_text(screen, &room, STYLE_FAINT, each->heading);
        paint_text(screen, &room, STYLE_PLAIN, each->lines);
    }
    return true;
}

void notices_paint(struct screen *screen, struct area room)
{
    struct notices notices = screen->question->notices;
    bool has_code = notices.count > 0 && notices.items[screen->notice].code;
    if (has_code && paint_with_code(screen, room, notices))
        return;
    area_take_top(&room, 1);
    if (has_code)
        paint_text(screen, &room, STYLE_FAINT, _("Make the window larger to see the QR code."));
    for (int i = screen->notice; i < notices.count; i++) {
        paint_text(screen, &room, STYLE_BOLD, notices.items[i].heading);
        paint_text(screen, &room, STYLE_BOLD, notices.items[i].lines);
    }
    paint_rest(screen, room);
}
