#include "display/screen/menus.h"

#include "base/characters.h"
#include "display/screen/board.h"
#include "display/screen/pen.h"
#include "display/screen/raster.h"
#include "display/typeset.h"

/* ---- The logo ---- */

enum { WIDTH = 51, HEIGHT = 6, FIRST_WORD = 22, LEAST_ROWS_LEFT = 14 };

/* clang-format off */
static const char dots[HEIGHT][WIDTH + 1] = {
    " #### ####  ### ####   ####  ###  #   # #####  ####",
    "#     #   #  #  #   # #     #   # ## ## #     #    ",
    "#  ## ####   #  #   # #  ## ##### # # # ####   ### ",
    "#   # #  #   #  #   # #   # #   # #   # #         #",
    " ###  #   # ### ####   ###  #   # #   # ##### #### ",
};
/* clang-format on */

static bool word_covers(double x, double y, const void *is_second)
{
    int column = (int)((x + 1) / 2 * WIDTH);
    return dots[(int)((y + 1) / 2 * HEIGHT)][column] == '#' &&
           (column >= FIRST_WORD) == *(const bool *)is_second;
}

/* Takes the rows that it needs off the top of the room, if enough are left for the rest. */
static void logo_paint(struct pen *pen, struct area *room)
{
    struct extent size = {2 * WIDTH, HEIGHT};
    if (size.width > room->width || room->height < 2 * LEAST_ROWS_LEFT)
        size = (struct extent){WIDTH, pen->unicode ? HEIGHT / 2 : HEIGHT};
    if (size.width > room->width || room->height - size.height - 1 < LEAST_ROWS_LEFT)
        return;
    area_take_top(room, 1);
    struct area area = area_centre(area_take_top(room, size.height), size);
    struct raster raster = raster_open(area, pen->unicode);
    raster_draw(&raster, area, area, (struct shape){word_covers, &(bool){false}, HUE_ACCENT, '#'});
    raster_draw(&raster, area, area, (struct shape){word_covers, &(bool){true}, HUE_GOLD, '#'});
    raster_show(&raster, pen);
    raster_free(&raster);
}

/* ---- Menus ---- */

enum {
    NARROWEST_LIST = 28,
    NARROWEST_VALUE = 14,
    WIDEST_VALUE = 46,
    WIDEST_MENU = 124,
    TALLEST_MENU = 38,
    WIDEST_PAGE = 96,
    DESCRIPTION_ROWS = 2,
    ARROW_WIDTH = 2
};

/* The widths of the labels and of the values, with their arrows. */
struct columns {
    int label, value, second_line;
};

static struct columns measure(const struct menu *menu)
{
    struct columns columns = {0};
    for (const struct menu_item *item = menu->items; item < menu->items + menu->count; item++) {
        columns.label = larger(columns.label, characters_width(item->label) + 1);
        if (item->second_line)
            columns.second_line = larger(
                columns.second_line, smaller(characters_width(item->second_line), WIDEST_VALUE));
        if (item->value)
            columns.value = larger(
                columns.value,
                larger(NARROWEST_VALUE,
                       smaller(item->bar.whole ? 0 : characters_width(item->value), WIDEST_VALUE)) +
                    2 * ARROW_WIDTH);
    }
    return columns;
}

static int rows_of_item(const struct menu_item *item)
{
    return item->second_line ? 2 : 1;
}

/* The row after an item in the whole list, in which a blank one comes before each group. */
static int row_after(const struct menu *menu, int index)
{
    int row = 0;
    for (int i = 0; i <= index; i++)
        row += (i > 0 && menu->items[i].starts_group) + rows_of_item(&menu->items[i]);
    return row;
}

static void paint_arrow(struct screen *screen, struct area area, struct style style, int index,
                        int code)
{
    pen_write(&screen->pen, area, style,
              code == KEY_LEFT ? pen_either(&screen->pen, "◄", "<")
                               : pen_either(&screen->pen, " ►", " >"));
    screen_add_button(screen, (struct button){area, NULL, {code}, index});
}

static void paint_value(struct screen *screen, struct area area, struct style style,
                        const struct menu *menu, int index)
{
    const struct menu_item *item = &menu->items[index];
    struct area left = area_take_left(&area, ARROW_WIDTH);
    struct area value = area_take_left(&area, area.width - ARROW_WIDTH);
    if (screen_menu(screen)->is_editing && index == menu->selected) {
        style = (struct style){.attributes = A_UNDERLINE};
        pen_fill(&screen->pen, value, style, " ");
        screen->caret =
            pen_write(&screen->pen, value, style,
                      characters_start_within(buffer_text(&screen->typed), value.width - 1));
        return;
    }
    for (int i = 0; i < item->bar.whole; i++)
        value = pen_write(&screen->pen, value,
                          i < item->bar.done || index == menu->selected ? style : STYLE_FAINT,
                          i < item->bar.done ? pen_either(&screen->pen, "■", "#")
                                             : pen_either(&screen->pen, "·", "."));
    if (item->bar.whole > 0) {
        pen_write(&screen->pen, value, style, pool_printf(&screen->scratch, " %d", item->bar.done));
        return;
    }
    const char *text =
        item->is_typed ? characters_start_within(item->value, value.width) : item->value;
    pen_write(&screen->pen, value, style, *text ? text : "...");
    if (item->has_steps) {
        paint_arrow(screen, left, index == menu->selected ? style : STYLE_FAINT, index, KEY_LEFT);
        paint_arrow(screen, area, index == menu->selected ? style : STYLE_FAINT, index, KEY_RIGHT);
    }
}

static void paint_item(struct screen *screen, struct area row, struct columns columns,
                       const struct menu *menu, int index)
{
    struct pen *pen = &screen->pen;
    bool is_selected = index == menu->selected;
    struct style style = is_selected ? pen_highlight(pen, HUE_ACCENT) : STYLE_PLAIN;
    struct area all = {row.left, row.top, row.width, rows_of_item(&menu->items[index])};
    screen_add_button(screen, (struct button){all, NULL, {KEY_ENTER}, index});
    pen_fill(pen, all, style, " ");
    pen_write(pen, area_take_left(&row, 2), style, is_selected ? ">" : "");
    if (menu->items[index].second_line)
        pen_write(pen, area_row(row, 1), is_selected ? style : STYLE_FAINT,
                  menu->items[index].second_line);
    int label_width = menu->items[index].value
                          ? smaller(columns.label, larger(row.width - columns.value, row.width / 3))
                          : row.width;
    pen_write(pen, area_take_left(&row, label_width), style, menu->items[index].label);
    if (menu->items[index].value)
        paint_value(screen, row, style, menu, index);
}

/* Shows in the box's border that there is more above or below. */
static void paint_scroll_marks(struct screen *screen, struct area inside, int rows)
{
    struct area top = {inside.left + inside.width - 3, inside.top - 1, 3, 1};
    struct area bottom = area_row(top, inside.height + 1);
    if (screen->scroll > 0) {
        pen_write(&screen->pen, top, STYLE_BOLD, pen_either(&screen->pen, " ↑ ", " ^ "));
        screen_add_button(screen, (struct button){top, NULL, {KEY_PPAGE}, NO_ITEM});
    }
    if (screen->scroll + inside.height < rows) {
        pen_write(&screen->pen, bottom, STYLE_BOLD, pen_either(&screen->pen, " ↓ ", " v "));
        screen_add_button(screen, (struct button){bottom, NULL, {KEY_NPAGE}, NO_ITEM});
    }
}

static void paint_list(struct screen *screen, struct area box, struct columns columns,
                       const struct menu *menu)
{
    struct area inside = pen_box(&screen->pen, box, HUE_GREY, menu->title);
    int rows = row_after(menu, menu->count - 1);
    int end = row_after(menu, menu->selected);
    screen->scroll =
        smaller(screen->scroll,
                smaller(end - rows_of_item(&menu->items[menu->selected]), rows - inside.height));
    screen->scroll = larger(screen->scroll, larger(end - inside.height, 0));
    for (int i = 0, row = -screen->scroll; i < menu->count;
         row += rows_of_item(&menu->items[i++])) {
        row += i > 0 && menu->items[i].starts_group;
        if (row >= 0 && row + rows_of_item(&menu->items[i]) <= inside.height)
            paint_item(screen, area_row(inside, row), columns, menu, i);
    }
    paint_scroll_marks(screen, inside, rows);
}

/* The first grid alone, as large as fits. */
static void paint_picture(struct screen *screen, struct area room, const struct picture *picture)
{
    struct board_style styles[MOST_BOARD_STYLES];
    int count = picture->grid_count > 0 ? board_styles(picture, screen->pen.color, styles) : 0;
    for (struct board_style *style = styles; style < styles + count; style++) {
        style->is_bare = true;
        struct extent size = board_extent(picture, &picture->grids[0], *style);
        if (size.width <= room.width && size.height <= room.height) {
            board_paint(&screen->pen, area_centre(room, size), picture, &picture->grids[0], *style,
                        NULL);
            return;
        }
    }
}

/* It takes the bottom of the room. A warning may take more rows, since it says what to do. */
static void paint_description(struct screen *screen, struct area *room, const struct menu *menu)
{
    const char *text = menu->warning ? menu->warning : menu->items[menu->selected].description;
    struct strings lines = typeset_lines(&screen->scratch, text ? text : "", "", room->width);
    int rows = larger(DESCRIPTION_ROWS, menu->warning ? smaller(lines.count, room->height / 3) : 0);
    struct area area = area_take_bottom(room, rows);
    for (int i = 0; i < lines.count && i < area.height; i++)
        pen_write_centred(&screen->pen, area_row(area, i),
                          menu->warning ? (struct style){HUE_RED, HUE_OWN, A_BOLD} : STYLE_PLAIN,
                          lines.items[i]);
}

static void paint_items(struct screen *screen, struct area room, const struct menu *menu)
{
    room = area_centre(room, (struct extent){WIDEST_MENU, TALLEST_MENU});
    if (menu->is_home)
        logo_paint(&screen->pen, &room);
    paint_description(screen, &room, menu);
    struct columns columns = measure(menu);
    int least =
        larger(NARROWEST_LIST, 2 + larger(characters_width(menu->title), columns.second_line));
    struct extent list = {larger(2 + columns.label + columns.value, least) + BOX_WIDTH,
                          row_after(menu, menu->count - 1) + BOX_HEIGHT};
    if (!menu->picture) {
        paint_list(screen, area_centre(room, list), columns, menu);
        return;
    }
    paint_list(screen,
               area_centre(area_take_left(&room, larger(list.width, room.width * 2 / 5)), list),
               columns, menu);
    area_take_left(&room, 1);
    paint_picture(screen, room, menu->picture);
}

static void paint_page(struct screen *screen, struct area room, const struct menu *menu)
{
    int width = smaller(room.width, WIDEST_PAGE);
    struct strings lines = typeset_lines(&screen->scratch, menu->text,
                                         menu->sides ? menu->sides : "", width - BOX_WIDTH);
    struct area box = area_centre(room, (struct extent){width, lines.count + BOX_HEIGHT});
    struct area inside = pen_box(&screen->pen, box, HUE_ACCENT, menu->title);
    screen->scroll = larger(0, smaller(screen->scroll, lines.count - inside.height));
    for (int i = 0; i < inside.height; i++)
        pen_write(&screen->pen, area_row(inside, i), STYLE_PLAIN, lines.items[screen->scroll + i]);
    paint_scroll_marks(screen, inside, lines.count);
}

void menu_paint(struct screen *screen, struct area room, const struct menu *menu)
{
    (menu->count > 0 ? paint_items : paint_page)(screen, room, menu);
}
