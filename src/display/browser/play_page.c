#include "display/browser/play_page.h"

#include "base/i18n.h"
#include "base/json.h"

static const unsigned char style[] = {
#include "play-style.h"
};
static const unsigned char script[] = {
#include "play-script.h"
};

/* What the scripts pass to t(). All else that the page says comes in messages. */
static const char *const words[] = {
    /* TRANSLATORS: from here on, the words of the page for phones. Keep buttons short. */
    N_("Rules"),
    N_("Suggest"),
    N_("Undo"),
    N_("Talk"),
    N_("Resign"),
    N_("Close"),
    N_("Send"),
    N_("Turn"),
    N_("Place"),
    N_("Play %s"),
    N_("Your move"),
    N_("Sending your move..."),
    N_("Board"),
    N_("Your name in new games"),
    N_("Say something"),
    N_("What happened"),
    N_("What is your name?"),
    N_("OK"),
    N_("Not now"),
    N_("You are watching."),
    N_("Tap again to play there."),
    N_("Tap or drag to choose the place."),
    N_("Pick a piece, and then where it goes."),
    N_("Swipe, or use the arrows."),
    N_("last move"),
    N_("winning line"),
    N_("suggested"),
    N_("can be picked"),
    N_("Connecting..."),
    N_("Not connected. Trying again..."),
    N_("The host has left. The game goes on here when the host is back."),
    N_("The host has closed the game."),
    N_("Somebody else is playing with this link."),
    N_("This game is open in another tab."),
    N_("Too many are watching."),
    N_("This link leads to no game. Ask the host for a new one."),
    N_("Try again"),
};

static json_t *translate_words(void)
{
    json_t *translations = json_object();
    for (size_t i = 0; i < COUNT(words); i++)
        json_object_set_new(translations, words[i], json_text(_(words[i])));
    return translations;
}

void play_page_add(struct buffer *page, const char *language, const char *nonce)
{
    buffer_printf(page,
                  "<!doctype html>\n<html lang=\"%s\" data-language=\"%s\">\n<meta charset=utf-8>\n"
                  "<meta name=viewport content=\"width=device-width, initial-scale=1, "
                  "viewport-fit=cover, interactive-widget=resizes-content\">\n"
                  "<link rel=icon href=\"data:,\">\n<title>" PACKAGE "</title>\n"
                  "<style nonce=\"%s\">\n",
                  _("en"), language, nonce);
    buffer_add_bytes(page, style, sizeof style);
    buffer_printf(page, "</style>\n<noscript>%s</noscript>\n", _("This page needs JavaScript."));
    buffer_add(page, "<script type=\"application/json\" id=words>");
    json_add_to_script(page, translate_words());
    buffer_printf(page, "</script>\n<script type=module nonce=\"%s\">\n", nonce);
    buffer_add_bytes(page, script, sizeof script);
    buffer_add(page, "</script>\n");
}
