#include "display/screen/key_bar.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "display/screen/notices.h"

enum { GAP = 2, MOST_MOVES = 12, MOST_ENTRIES = MOST_SHORTCUTS + MOST_MOVES + 4 };

struct bar {
    int count;
    struct entry {
        const char *name;  /* what to press or to type */
        const char *label; /* or NULL */
        const char *answer;
        struct key key;
    } entries[MOST_ENTRIES];
};

static void add(struct bar *bar, struct entry entry)
{
    bar->entries[bar->count++] = entry;
}

static const char *name_of_key(const struct pen *pen, enum shortcut_key key)
{
    /* TRANSLATORS: the names of keys; keep them short. */
    static const char *const names[] = {
        [SHORTCUT_ENTER] = N_("Enter"), [SHORTCUT_SPACE] = N_("Space"),
        [SHORTCUT_ESCAPE] = N_("Esc"),  [SHORTCUT_BACKSPACE] = N_("Backspace"),
        [SHORTCUT_TAB] = N_("Tab"),     [SHORTCUT_LEFT] = N_("Left"),
        [SHORTCUT_RIGHT] = N_("Right"), [SHORTCUT_UP] = N_("Up"),
        [SHORTCUT_DOWN] = N_("Down"),
    };
    static const char *const arrows[COUNT(names)] = {
        [SHORTCUT_LEFT] = "←", [SHORTCUT_RIGHT] = "→", [SHORTCUT_UP] = "↑", [SHORTCUT_DOWN] = "↓"};
    return pen->unicode && arrows[key] ? arrows[key] : _(names[key]);
}

static void add_key(struct bar *bar, const struct pen *pen, enum shortcut_key key,
                    const char *label)
{
    add(bar, (struct entry){name_of_key(pen, key), label, .key = input_shortcut_key(key)});
}

static void add_quit(struct bar *bar)
{
    add(bar, (struct entry){"q", _("quit"), .key = {.character = 'q'}});
}

static void list_for_menu(const struct screen *screen, struct bar *bar)
{
    const struct pen *pen = &screen->pen;
    const struct menu *menu = screen_menu(screen);
    if (menu->is_editing) {
        add_key(bar, pen, SHORTCUT_ENTER, _("done"));
        add_key(bar, pen, SHORTCUT_ESCAPE, _("cancel"));
        return;
    }
    add(bar, (struct entry){pen_either(pen, "↑↓", _("Up, Down")),
                            menu->count > 0 ? _("choose") : _("scroll")});
    if (menu->count > 0 && menu->items[menu->selected].has_steps)
        add(bar, (struct entry){pen_either(pen, "←→", _("Left, Right")), _("change"),
                                .key = {KEY_RIGHT}});
    if (menu->count > 0)
        add(bar, (struct entry){_("Enter or click"), _("pick"), .key = {KEY_ENTER}});
    if (!menu->is_home)
        add_key(bar, pen, SHORTCUT_ESCAPE, _("go back"));
    if (menu->count == 0 || !menu->items[menu->selected].is_typed)
        add_quit(bar);
}

static const char *name_of_press(const struct screen *screen)
{
    const struct cursor *cursor = &screen->cursor;
    if (cursor->is_aimed && cursor->pointing.chosen)
        return _("play");
    if (screen->picture->paths)
        return _("select");
    return screen_aim(screen)->aim.count > 1 ? _("place") : _("play");
}

static void list_for_aiming(const struct screen *screen, struct bar *bar)
{
    const struct picking *picking = &screen->cursor.picking;
    if (picking->picked.count == 0 || picking->next_count > 0)
        add(bar, (struct entry){pen_either(&screen->pen, "←↑↓→", _("Arrows")), _("aim")});
    if (screen->cursor.is_aimed)
        add(bar, (struct entry){_("Enter or click"), name_of_press(screen), .key = {KEY_ENTER}});
    else
        add(bar, (struct entry){_("Click"), name_of_press(screen)});
    if (screen_can_turn(screen))
        add_key(bar, &screen->pen, SHORTCUT_TAB, _("turn"));
    else if (screen_has_offers(screen))
        /* TRANSLATORS: Tab goes to the next piece, cell or move that can be picked. */
        add_key(bar, &screen->pen, SHORTCUT_TAB, _("next"));
    for (int i = 0; i < picking->whole_count && i < MOST_MOVES; i++) {
        const char *move = screen->picture->moves[picking->whole[i]];
        add(bar, (struct entry){move, .answer = move});
    }
    if (picking->picked.count > 0)
        add_key(bar, &screen->pen, SHORTCUT_ESCAPE, _("go back"));
}

/* While a line is being typed, the keys belong to the line. */
static void list_for_question(const struct screen *screen, struct bar *bar)
{
    if (screen->typed.length > 0) {
        add_key(bar, &screen->pen, SHORTCUT_ENTER, _("done"));
        add_key(bar, &screen->pen, SHORTCUT_ESCAPE, _("cancel"));
        return;
    }
    if (screen_is_aiming(screen))
        list_for_aiming(screen, bar);
    if (notices_have_more_codes(screen))
        /* TRANSLATORS: Tab shows the next QR code. */
        add_key(bar, &screen->pen, SHORTCUT_TAB, _("next code"));
    bool is_tab_taken = screen_can_turn(screen) || screen_has_offers(screen);
    for (const struct shortcut *each = screen->question->shortcuts; each->answer; each++) {
        bool has_key = each->key != SHORTCUT_NONE && !(each->key == SHORTCUT_TAB && is_tab_taken);
        if (each->label || *each->answer)
            add(bar, (struct entry){has_key ? name_of_key(&screen->pen, each->key) : each->answer,
                                    each->label, each->answer});
    }
}

static void list_entries(const struct screen *screen, struct bar *bar)
{
    if (screen_menu(screen)) {
        list_for_menu(screen, bar);
    } else if (screen->page) {
        add(bar, (struct entry){pen_either(&screen->pen, "↑↓", _("Up, Down")), _("scroll")});
        add_key(bar, &screen->pen, SHORTCUT_ESCAPE, _("go back"));
    } else if (screen->question) {
        list_for_question(screen, bar);
    } else {
        add(bar, (struct entry){_("Ctrl-C"), _("quit")});
    }
}

static int entry_width(const struct entry *entry)
{
    return characters_width(entry->name) + (entry->label ? 1 + characters_width(entry->label) : 0);
}

static int bar_width(const struct bar *bar)
{
    int width = -GAP;
    for (int i = 0; i < bar->count; i++)
        width += entry_width(&bar->entries[i]) + GAP;
    return width;
}

void key_bar_paint(struct screen *screen, struct area row)
{
    struct bar bar = {0};
    list_entries(screen, &bar);
    for (; bar.count > 2 && bar_width(&bar) > row.width; bar.count--)
        memmove(&bar.entries[bar.count - 3], &bar.entries[bar.count - 2], 2 * sizeof *bar.entries);
    int gap = GAP + (bar_width(&bar) + bar.count <= row.width);
    for (const struct entry *entry = bar.entries; entry < bar.entries + bar.count; entry++) {
        struct area area = area_take_left(&row, entry_width(entry));
        if (entry->answer || entry->key.code || entry->key.character)
            screen_add_button(screen, (struct button){area, entry->answer, entry->key, NO_ITEM});
        area =
            pen_write(&screen->pen, area, (struct style){HUE_ACCENT, HUE_OWN, A_BOLD}, entry->name);
        area_take_left(&area, 1);
        pen_write(&screen->pen, area, STYLE_PLAIN, entry->label ? entry->label : "");
        area_take_left(&row, gap);
    }
}
