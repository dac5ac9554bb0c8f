#include "display/plain_menu.h"

#include "base/answers.h"
#include "base/i18n.h"
#include "base/unicode.h"
#include "display/layout.h"

#include <stdlib.h>

/* MENU_MOVED stands for an answer that means nothing. */
static enum menu_action read_answer(struct menu *menu, const char *answer)
{
    if (answer_is(answer, "quit"))
        return MENU_QUIT;
    char *tidy = unicode_tidy(answer);
    enum menu_action action = *tidy ? MENU_MOVED : MENU_PICKED;
    uint64_t number;
    if (text_to_number(tidy, (uint64_t)menu->count, &number) && number > 0) {
        menu->selected = (int)number - 1;
        action = MENU_PICKED;
    } else if (strcmp(tidy, "q") == 0) {
        action = MENU_QUIT;
    } else if (strcmp(tidy, "b") == 0 && !menu->is_home) {
        action = MENU_BACK;
    }
    free(tidy);
    return action;
}

static void tell_items(struct display *display, const struct menu *menu)
{
    struct buffer text = {0};
    for (int i = 0; i < menu->count; i++) {
        const struct menu_item *item = &menu->items[i];
        const char *beside = item->value ? item->value : item->description;
        buffer_printf(&text, "%2d  %s\t%s\t%s\n", i + 1, item->label, beside ? beside : "",
                      item->second_line ? item->second_line : "");
    }
    struct buffer lined_up = {0};
    layout_columns(&lined_up, menu->count > 0 ? text.data : menu->text,
                   menu->sides ? menu->sides : "");
    display->tell(display, buffer_text(&lined_up));
    buffer_free(&lined_up);
    buffer_free(&text);
}

static void show_choices(struct display *display, const struct menu *menu, struct gg_text *question)
{
    display->tell(display, "\n");
    display->tell(display, menu->title);
    if (menu->picture && menu->is_position)
        display->show(display, menu->picture, SHOW_REQUESTED);
    tell_items(display, menu);
    if (menu->warning)
        display->tell(display, menu->warning);
    if (menu->count == 0)
        gg_say(question, _("Press Enter to go back."));
    else
        /* TRANSLATORS: keep the letters b and q: they are what is typed. */
        gg_say(question,
               menu->is_home
                   ? _("Type a number from 1 to %d, Enter for %d, or q to quit.")
                   : _("Type a number from 1 to %d, Enter for %d, b to go back, or q to quit."),
               menu->count, menu->selected + 1);
}

void plain_menu_show(struct display *display, const struct menu *menu, struct gg_text *question)
{
    if (!menu->is_editing) {
        show_choices(display, menu, question);
        return;
    }
    const struct menu_item *item = &menu->items[menu->selected];
    if (item->description)
        display->tell(display, item->description);
    gg_say(question, _("%s: type it, or just press Enter for the usual one."), item->label);
}

bool plain_menu_read(struct menu *menu, const char *line)
{
    menu->action = menu->is_editing ? MENU_PICKED : read_answer(menu, line);
    if (menu->count == 0 && menu->action != MENU_QUIT)
        menu->action = MENU_BACK;
    return menu->action != MENU_MOVED;
}
