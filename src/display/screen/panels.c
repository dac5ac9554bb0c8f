#include "display/screen/panels.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "display/screen/chart_panel.h"
#include "display/typeset.h"

enum {
    FEWEST_LOG_ROWS = 2,
    USUAL_LOG_ROWS = 3,
    FEWEST_RULE_ROWS = 4,
    MOST_CHART_ROWS = 12,
    NARROWEST_PLAYERS = 26
};

static struct strings lines_of(struct screen *screen, const char *text, int width)
{
    return typeset_lines(&screen->scratch, text, "", width);
}

/* Over the end of the row. */
static void point_to_whole_log(struct screen *screen, struct area row)
{
    /* TRANSLATORS: the key that shows the rest of a long message. */
    const char *pointer = pool_printf(&screen->scratch, " ... %s", _("Page Up"));
    area_take_left(&row, larger(0, row.width - characters_width(pointer)));
    pen_write(&screen->pen, row, STYLE_BOLD, pointer);
    screen_add_button(screen, (struct button){row, NULL, {KEY_PPAGE}, NO_ITEM});
}

/* Lines from before the last move are faint. */
void panels_paint_log(struct screen *screen, struct area area)
{
    struct strings entries[LOG_LINES];
    size_t count = 0;
    for (int rows = 0; count < screen_log_length(screen); count++) {
        entries[count] = lines_of(screen, screen_log_line(screen, count), area.width);
        rows += entries[count].count;
        if (rows > area.height && count > 0)
            break; /* half a sentence would only puzzle */
    }
    struct area last_row = area_row(area, area.height - 1);
    bool is_cut = count > 0 && area.height > 0 && entries[0].count > area.height;
    while (count-- > 0)
        pen_write_lines(&screen->pen, &area,
                        screen->logged - count > screen->logged_before_move ? STYLE_PLAIN
                                                                            : STYLE_FAINT,
                        entries[count]);
    if (is_cut && !screen->page)
        point_to_whole_log(screen, last_row);
}

/* Borders give way to text where rows are few. */
static struct area open_panel(struct screen *screen, struct area area, int rows, enum hue hue,
                              const char *title)
{
    return area.height >= rows + BOX_HEIGHT ? pen_box(&screen->pen, area, hue, title) : area;
}

static const char *symbol_of(const struct pen *pen, const struct picture_seat *player, int seat,
                             char spare[GG_NAME_SIZE])
{
    return pen_symbol(pen, &(struct picture_cell){player->symbol, .code = (char)('1' + seat)},
                      spare);
}

static void paint_swatch(struct pen *pen, struct area area, enum hue hue,
                         const struct picture_seat *player, int seat)
{
    area.width--;
    pen_fill(pen, area, pen_over(hue), " ");
    pen_write_centred(pen, area, pen_over(hue),
                      symbol_of(pen, player, seat, (char[GG_NAME_SIZE]){0}));
}

/* Without colour, those of the first seat are then full and the others hollow. */
static bool has_bare_stones(const struct picture *picture)
{
    return picture->grid_count > 0 && picture->grids[0].ground == GG_GROUND_CROSSINGS &&
           strcmp(picture->seats[0].symbol, "X") == 0;
}

static bool has_swatch(const struct screen *screen, const struct picture_seat *player)
{
    return player->color && screen->pen.color && screen->picture->seat_count > 1;
}

/* The columns before its label. */
static int indent_of_player(const struct screen *screen, const struct picture_seat *player)
{
    int symbol = screen->picture->symbol_width + 1;
    if (has_swatch(screen, player))
        return 2 + symbol + 2;
    return 2 + (*player->symbol
                    ? symbol + 2 * (has_bare_stones(screen->picture) && screen->pen.unicode)
                    : 0);
}

static int width_of_player(const struct screen *screen, const struct picture_seat *player)
{
    return indent_of_player(screen, player) + characters_width(player->label) +
           (*player->detail ? 2 + characters_width(player->detail) : 0);
}

static int rows_of_players(const struct screen *screen, int width)
{
    const struct picture *picture = screen->picture;
    int rows = picture->seat_count;
    for (const struct picture_seat *each = picture->seats;
         each < picture->seats + picture->seat_count; each++)
        rows += *each->detail && width_of_player(screen, each) > width;
    return rows;
}

/* A detail that does not fit beside the label goes below it, if that is allowed. */
static void paint_player(struct screen *screen, struct area *area, int seat, bool may_wrap)
{
    struct area row = area_take_top(area, 1);
    struct pen *pen = &screen->pen;
    const struct picture_seat *player = &screen->picture->seats[seat];
    bool is_to_move = seat == screen->picture->mover &&
                      (!screen->question || screen->question->wants_move ||
                       screen->question->single_key || screen->question->is_idle);
    /* A game's own colour may not show on the terminal's, so it is the paper of the symbol. */
    enum hue hue = pen_seat_hue(screen->picture, seat);
    struct style own = {player->color ? HUE_OWN : hue, HUE_OWN, A_BOLD};
    pen_write(pen, area_take_left(&row, 2), own, is_to_move ? pen_either(pen, "►", ">") : "");
    if (has_swatch(screen, player)) {
        paint_swatch(pen, area_take_left(&row, screen->picture->symbol_width + 3), hue, player,
                     seat);
    } else if (*player->symbol) {
        if (has_bare_stones(screen->picture) && pen->unicode)
            pen_write(pen, area_take_left(&row, 2), own, seat == 0 ? "●" : "○");
        pen_write(pen, area_take_left(&row, screen->picture->symbol_width + 1), own,
                  symbol_of(pen, player, seat, (char[GG_NAME_SIZE]){0}));
    }
    row = pen_write(pen, row, is_to_move ? own : STYLE_PLAIN, player->label);
    area_take_left(&row, 2);
    if (characters_width(player->detail) > row.width) {
        row = area_take_top(area, may_wrap);
        area_take_left(&row, indent_of_player(screen, player));
    }
    pen_write(pen, row, STYLE_FAINT, player->detail);
}

static struct strings status_lines(struct screen *screen, int width)
{
    return lines_of(screen, screen->picture->status, width - BOX_WIDTH);
}

static struct strings verdict_lines(struct screen *screen, int width)
{
    return lines_of(screen, screen->picture->verdict, width - BOX_WIDTH);
}

static struct strings summary_lines(struct screen *screen, int width)
{
    return lines_of(screen, screen->picture->summary, width - BOX_WIDTH);
}

/* The rows inside the first panel: the ending or the players, and then the game's status. */
static int first_panel_rows(struct screen *screen, int width)
{
    const struct picture *picture = screen->picture;
    return (picture->verdict
                ? verdict_lines(screen, width).count + summary_lines(screen, width).count
                : rows_of_players(screen, width - BOX_WIDTH)) +
           status_lines(screen, width).count;
}

static void paint_verdict(struct screen *screen, struct area *area, struct strings lines)
{
    struct style style = pen_highlight(&screen->pen, HUE_GOLD);
    for (int i = 0; i < lines.count; i++) {
        struct area row = area_take_top(area, 1);
        pen_fill(&screen->pen, row, style, " ");
        pen_write_centred(&screen->pen, row, style, lines.items[i]);
    }
}

static void paint_first_panel(struct screen *screen, struct area area)
{
    const struct picture *picture = screen->picture;
    int width = area.width;
    int rows = first_panel_rows(screen, width);
    struct strings status = status_lines(screen, width);
    if (picture->verdict) {
        area = open_panel(screen, area, rows, HUE_GOLD, _("Game over"));
        paint_verdict(screen, &area, verdict_lines(screen, width));
        pen_write_lines(&screen->pen, &area, STYLE_PLAIN, summary_lines(screen, width));
    } else {
        area = open_panel(screen, area, rows, HUE_GREY, _("Players"));
        /* The prompt says whose turn it is too, but nothing else has the status. */
        bool may_wrap = area.height >= rows;
        for (int seat = 0; seat < picture->seat_count && area.height > status.count; seat++)
            paint_player(screen, &area, seat, may_wrap);
    }
    pen_write_lines(&screen->pen, &area, STYLE_PLAIN, status);
}

/* In the bottom line of a box. */
static void point_to_rules(struct screen *screen, struct area box)
{
    const char *word = _("rules");
    struct area last = area_row(box, box.height - 1);
    const char *pointer = pool_printf(&screen->scratch, _(" For all the rules, type %s "), word);
    if (characters_width(pointer) > box.width - 2)
        pointer = pool_printf(&screen->scratch, " ... %s ", word);
    pen_write_centred(&screen->pen, last, STYLE_BOLD, pointer);
    if (screen->question)
        screen_add_button(screen, (struct button){last, word, .item = NO_ITEM});
}

/* The rules take what they need off the top, but leave some for the log. */
static void paint_rules(struct screen *screen, struct area *area, const char *rules)
{
    struct strings lines = lines_of(screen, rules, area->width - BOX_WIDTH);
    struct area box =
        area_take_top(area, smaller(lines.count + BOX_HEIGHT, area->height - USUAL_LOG_ROWS));
    struct area inside = pen_box(&screen->pen, box, HUE_ACCENT, _("Rules"));
    if (lines.count > inside.height)
        point_to_rules(screen, box);
    pen_write_lines(&screen->pen, &inside, STYLE_PLAIN, lines);
}

static void paint_rules_and_log(struct screen *screen, struct area area)
{
    const char *rules = screen->picture->captions ? screen->picture->captions->rules : NULL;
    bool has_room = area.height >= USUAL_LOG_ROWS + BOX_HEIGHT + FEWEST_RULE_ROWS;
    if (rules && has_room)
        paint_rules(screen, &area, rules);
    struct area inside = open_panel(screen, area, USUAL_LOG_ROWS, HUE_GREY, _("What happened"));
    panels_paint_log(screen, inside);
    if (rules && !has_room && inside.height < area.height)
        point_to_rules(screen, area);
}

static const struct picture_chart *chart_of(const struct screen *screen)
{
    return screen->picture->captions ? screen->picture->captions->chart : NULL;
}

static int rows_of_latest_line(struct screen *screen, int width)
{
    return screen->logged > 0 ? lines_of(screen, screen_log_line(screen, 0), width).count : 0;
}

/* Where the rules would not fit among the boxes, they get the room of the boxes, and then that of
   the players. False if they need none of that, or even that is too little. */
static bool paint_rules_without_boxes(struct screen *screen, struct area area)
{
    const struct picture *picture = screen->picture;
    const char *rules = picture->captions ? picture->captions->rules : NULL;
    if (!rules || first_panel_rows(screen, area.width) +
                          lines_of(screen, rules, area.width - BOX_WIDTH).count + 2 * BOX_HEIGHT +
                          USUAL_LOG_ROWS <=
                      area.height)
        return false;
    struct strings lines = lines_of(screen, rules, area.width);
    struct strings status = lines_of(screen, picture->status, area.width);
    int spare = area.height - 1 - lines.count - rows_of_latest_line(screen, area.width);
    if (spare < 0)
        return false;
    for (int seat = 0; spare > picture->seat_count && seat < picture->seat_count; seat++)
        paint_player(screen, &area, seat, false);
    if (spare > picture->seat_count + status.count)
        pen_write_lines(&screen->pen, &area, STYLE_PLAIN, status);
    struct style rule = {HUE_ACCENT};
    struct area heading = area_take_top(&area, 1);
    pen_fill(&screen->pen, heading, rule, pen_either(&screen->pen, "─", "-"));
    area_take_left(&heading, 1);
    pen_write(&screen->pen, heading, STYLE_BOLD, pool_printf(&screen->scratch, " %s ", _("Rules")));
    pen_write_lines(&screen->pen, &area, STYLE_PLAIN, lines);
    if (spare > 0)
        pen_fill(&screen->pen, area_take_top(&area, 1), rule, pen_either(&screen->pen, "─", "-"));
    panels_paint_log(screen, area);
    return true;
}

void panels_paint_beside(struct screen *screen, struct area area)
{
    if (paint_rules_without_boxes(screen, area))
        return;
    int rows = first_panel_rows(screen, area.width) + BOX_HEIGHT;
    paint_first_panel(screen, area_take_top(&area, smaller(rows, area.height - FEWEST_LOG_ROWS)));
    int chart_rows = smaller(area.height / 2 - 1, MOST_CHART_ROWS);
    if (chart_of(screen) && chart_rows > BOX_HEIGHT)
        chart_panel_paint(screen, area_take_top(&area, chart_rows), chart_of(screen));
    paint_rules_and_log(screen, area);
}

static int widest_line(struct strings lines)
{
    int width = 0;
    for (int i = 0; i < lines.count; i++)
        width = larger(width, characters_width(lines.items[i]));
    return width;
}

void panels_paint_below(struct screen *screen, struct area area)
{
    const struct picture *picture = screen->picture;
    int width = widest_line(status_lines(screen, area.width));
    for (const struct picture_seat *seat = picture->seats;
         seat < picture->seats + picture->seat_count; seat++)
        width = larger(width, width_of_player(screen, seat));
    if (picture->verdict)
        width = larger(width, larger(widest_line(summary_lines(screen, area.width)),
                                     characters_width(picture->verdict)));
    width = larger(width + BOX_WIDTH, larger(NARROWEST_PLAYERS, area.width / 4));
    struct area first = area_take_left(&area, smaller(width, area.width * 3 / 5));
    if (chart_of(screen) && !picture->verdict && area.height > BOX_HEIGHT)
        chart_panel_paint(screen, first, chart_of(screen));
    else
        paint_first_panel(screen, first);
    area_take_left(&area, 1);
    paint_rules_and_log(screen, area);
}
