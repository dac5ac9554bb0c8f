#include "home/page.h"

#include "base/i18n.h"
#include "base/unicode.h"

#include <stdlib.h>

enum { ITEM_INVITATION, ITEM_NAME, ITEM_JOIN };

static void type_into(struct display *display, struct menu *menu, struct gg_text *field)
{
    const char *typed = display_edit_item(display, menu);
    if (!typed)
        return;
    char *harmless = unicode_harmless(typed);
    text_clear(field);
    gg_say(field, "%s", harmless);
    free(harmless);
    menu->selected++;
}

enum page_end join_page_run(struct home *home)
{
    struct join_form *form = &home->memory->join_form;
    struct menu_item items[] = {
        [ITEM_INVITATION] = {_("Invitation"), form->invitation.data, .is_typed = true,
                             .description =
                                 _("Paste or type the line that the host has sent you.")},
        [ITEM_NAME] = {_("Name"), form->name.data, .is_typed = true,
                       .description = _("What the others will call you, if you like.")},
        [ITEM_JOIN] = {_("Join the game"), .starts_group = true},
    };
    struct menu menu = {_("Join a friend"), .count = COUNT(items), .items = items,
                        .selected = form->invitation.length > 0 ? ITEM_JOIN : ITEM_INVITATION};
    for (;;) {
        menu.warning = form->fault.length > 0 ? form->fault.data : NULL;
        enum menu_action action = page_pick(home, &menu);
        text_clear(&form->fault);
        if (action != MENU_PICKED)
            return page_end_of(action);
        if (menu.selected == ITEM_JOIN) {
            home->errand = ERRAND_JOIN;
            return PAGE_DONE;
        }
        type_into(home->display, &menu,
                  menu.selected == ITEM_NAME ? &form->name : &form->invitation);
    }
}
