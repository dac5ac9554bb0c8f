#include "play/console.h"

#include "base/unicode.h"

#include <string.h>

static struct presenter *presenter_of(struct gg_console *service)
{
    return ((struct console *)service)->presenter;
}

static bool is_to_move(const struct console *console)
{
    const struct session *session = console->presenter->session;
    int mover = session_mover(session);
    return mover != GG_NOBODY && session_deal(session)->players[mover] == console->player;
}

static const char *ask(struct gg_console *service, const char *text, struct gg_text *why)
{
    const struct console *console = (struct console *)service;
    struct display *display = console->presenter->display;
    presenter_refresh(console->presenter);
    return display->ask(display, &(struct question){text, .wants_move = is_to_move(console)}, why);
}

static void tell(struct gg_console *service, const char *text)
{
    struct display *display = presenter_of(service)->display;
    (strchr(text, '\n') ? display->explain : display->tell)(display, text);
}

static void show_board(struct gg_console *service)
{
    presenter_show(presenter_of(service), SHOW_REQUESTED);
}

static void show_rules(struct gg_console *service)
{
    presenter_show_rules(presenter_of(service), SHOW_REQUESTED);
}

static void show_advice(struct gg_console *service, int move, const struct gg_advice *advice)
{
    presenter_show_advice(presenter_of(service), move, advice);
}

static void save(struct gg_console *service, const char *path)
{
    saving_on_request(((struct console *)service)->saving, path);
}

void console_attach(struct console *console, struct player *player, struct presenter *presenter,
                    struct saving *saving)
{
    *console =
        (struct console){{ask, unicode_after_word, tell, show_board, show_rules, show_advice, save},
                         player,
                         presenter,
                         saving};
    player->console = &console->service;
}
