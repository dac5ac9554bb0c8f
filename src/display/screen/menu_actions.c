#include "display/screen/menu_actions.h"

#include "display/screen/keys.h"

/* One step goes round from end to end; a page or the wheel stops there. */
static void move_selection(struct menu *menu, const struct key *key)
{
    int wanted = menu->selected + input_scrolling(key);
    if (key->code == KEY_UP || key->code == KEY_DOWN)
        menu->selected = (wanted + menu->count) % menu->count;
    else
        menu->selected = larger(0, smaller(wanted, menu->count - 1));
}

/* MENU_MOVED also stands for a key that does nothing. */
static enum menu_action handle(struct screen *screen, const struct button *pressed)
{
    struct menu *menu = screen->menu;
    const struct key *key = &pressed->key;
    /* Whoever starts to type a name must not quit at its q. */
    buffer_truncate(&screen->typed, 0);
    if (menu->count > 0 && menu->items[menu->selected].is_typed && key->character != ' ')
        keys_edit(&screen->typed, key);
    if (screen->typed.length > 0)
        return MENU_PICKED;
    if (key->code == NO_MORE_KEYS || key->character == 'q' || key->character == CONTROL('D'))
        return MENU_QUIT;
    if (!menu->is_home && (key->character == ESCAPE || key->code == KEY_BACKSPACE))
        return MENU_BACK;
    if (menu->count == 0) {
        screen->scroll += input_scrolling(key);
        return key->code == KEY_ENTER ? MENU_BACK : MENU_MOVED;
    }
    if (pressed->item != NO_ITEM)
        menu->selected = pressed->item;
    move_selection(menu, key);
    if (menu->items[menu->selected].has_steps && (key->code == KEY_LEFT || key->code == KEY_RIGHT))
        return key->code == KEY_LEFT ? MENU_LESS : MENU_MORE;
    return key->code == KEY_ENTER || key->character == ' ' ? MENU_PICKED : MENU_MOVED;
}

enum menu_action menu_actions_run(struct display *display, struct menu *menu)
{
    struct screen *screen = (struct screen *)display;
    int selected = menu->selected;
    screen->menu = menu;
    if (menu->count == 0)
        screen->scroll = 0;
    enum menu_action action;
    do {
        struct button pressed = keys_await(screen, 0);
        action = handle(screen, &pressed);
    } while (action == MENU_MOVED && menu->selected == selected);
    screen->menu = NULL;
    return action;
}

const char *menu_actions_edit(struct display *display, struct menu *menu)
{
    struct screen *screen = (struct screen *)display;
    screen->menu = menu;
    screen->is_editing = true;
    if (screen->typed.length == 0)
        buffer_add(&screen->typed, menu->items[menu->selected].value);
    struct key key;
    while ((key = keys_await(screen, 0).key).code != KEY_ENTER && key.code != NO_MORE_KEYS &&
           key.character != ESCAPE)
        keys_edit(&screen->typed, &key);
    screen->menu = NULL;
    screen->is_editing = false;
    return key.code == KEY_ENTER ? keys_take_line(screen) : NULL;
}
