#include "display/screen/game_page.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "display/screen/menu_view.h"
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

void game_page_open_help(struct screen *screen, const char *text)
{
    char *page = formatted("%s%s\n%s", text, !*text || text[strlen(text) - 1] == '\n' ? "" : "\n",
                           screen->display.controls);
    open_page(screen, _("How to play"), page, 0);
    free(page);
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
    return key->code != 0 || !iswalnum(key->character);
}

/* People at other terminals move and talk meanwhile, and that shows under the page. */
void game_page_paint(struct screen *screen, struct area room)
{
    bool has_news = screen->logged > screen->logged_before_page;
    struct area news = area_take_bottom(&room, has_news ? MOST_NEWS_ROWS : 0);
    menu_view_paint(screen, room, &(struct menu){screen->page_title, .text = screen->page});
    if (has_news)
        panels_paint_log(screen, news);
}
