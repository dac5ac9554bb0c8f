#include "display/screen/game_page.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "display/screen/menus.h"
#include "display/screen/panels.h"

#include <limits.h>
#include <stdlib.h>
#include <wctype.h>

enum { MOST_NEWS_ROWS = 3, FAR_DOWN = INT_MAX / 2 };

static void open_page(struct screen *screen, const char *title, const char *text, int scroll)
{
    game_page_close(screen);
    screen->page = unicode_harmless_keeping(text, "\t\n");
    screen->page_title = title;
    screen->logged_before_page = screen->logged;
    screen->scroll = scroll;
}

static bool has_turns(const struct picture *picture)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    for (int i = 0; picture->targets && i < grid->columns * grid->rows; i++)
        if (picture->targets[i].turns > 1)
            return true;
    return false;
}

void game_page_describe_controls(const struct display *display, const struct picture *picture,
                                 struct buffer *text)
{
    bool has_color = ((const struct screen *)display)->pen.color;
    bool has_keys = picture && picture->move_count > 0 && !picture->targets;
    if (has_keys)
        buffer_add(text,
                   _("Press the keys that the bottom line shows, or type a move and press Enter."));
    else if (picture && picture->paths)
        buffer_add(
            text,
            _("Pick a piece and then where it goes: click, or aim with the arrow keys and press Enter. Or type a move and press Enter.\nTab goes to the next thing that can be picked, and Esc goes back. + marks what may follow."));
    else
        buffer_add(
            text,
            _("Aim with the arrow keys and press Enter, or click a cell, or type a move and press Enter."));
    if (picture && has_turns(picture))
        buffer_printf(text, "\n%s", _("Tab or the right button turns a piece."));
    buffer_printf(
        text, "\n%s\n",
        _("Esc clears the line. The words in the bottom line can be typed or clicked. Page Up shows earlier messages."));
    if (!has_keys)
        buffer_printf(
            text, "%s\n",
            has_color
                ? _("The last move has a dot or a lighter cell, and a suggestion a green one.")
                : _("Marks: [cursor]  (last move)  <suggestion>  *winning line*"));
}

void game_page_open_help(struct screen *screen, const char *text)
{
    struct buffer page = {0};
    buffer_printf(&page, "%s%s\n", text, !*text || text[strlen(text) - 1] == '\n' ? "" : "\n");
    game_page_describe_controls(&screen->display, screen->picture, &page);
    open_page(screen, _("How to play"), page.data, 0);
    buffer_free(&page);
}

void game_page_open_log(struct screen *screen)
{
    struct buffer text = {0};
    for (size_t age = screen_log_length(screen); age-- > 0;)
        buffer_printf(&text, "%s\n", screen_log_line(screen, age));
    open_page(screen, _("What happened"), buffer_text(&text), FAR_DOWN);
    buffer_free(&text);
}

void game_page_close(struct screen *screen)
{
    free(screen->page);
    screen->page = NULL;
}

bool game_page_take_key(struct screen *screen, const struct key *key)
{
    screen->scroll += input_scrolling(key);
    if (input_scrolling(key) != 0 || (key->code == KEY_MOUSE && !input_is_click(key)))
        return true;
    game_page_close(screen);
    return key->code != PASTED_KEY && (key->code != 0 || !iswalnum(key->character));
}

/* People at other terminals move and talk meanwhile, and that shows under the page. */
void game_page_paint(struct screen *screen, struct area room)
{
    bool has_news = screen->logged > screen->logged_before_page;
    struct area news = area_take_bottom(&room, has_news ? MOST_NEWS_ROWS : 0);
    menu_paint(screen, room, &(struct menu){screen->page_title, .text = screen->page});
    if (has_news)
        panels_paint_log(screen, news);
}
