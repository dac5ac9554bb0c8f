#include "display/display.h"

#include "base/loop.h"

struct asking {
    struct display *display;
    const char *line;
    struct gg_text *why;
};

static enum loop_state serve(void *context)
{
    struct asking *asking = context;
    struct display *display = asking->display;
    if (signals_interrupted() ||
        display->poll(display, &asking->line, asking->why) != REPLY_NOT_YET)
        return LOOP_DONE;
    return display->flush(display) ? LOOP_IDLE : LOOP_DONE;
}

static void watch_keys(void *context, struct watch *watch)
{
    watch_for_input(watch, ((struct asking *)context)->display->input_fd);
}

const char *display_ask(struct display *display, const struct question *question,
                        struct gg_text *why)
{
    struct asking asking = {display, NULL, why};
    display->pose(display, question);
    loop_run((struct loop_task){serve, watch_keys, &asking});
    display->pose(display, NULL);
    return asking.line;
}

enum menu_action display_run_menu(struct display *display, struct menu *menu)
{
    return display_ask(display, &(struct question){.menu = menu}, &(struct gg_text){0})
               ? menu->action
               : MENU_QUIT;
}

const char *display_edit_item(struct display *display, struct menu *menu)
{
    menu->is_editing = true;
    const char *value =
        display_ask(display, &(struct question){.menu = menu}, &(struct gg_text){0});
    menu->is_editing = false;
    return menu->action == MENU_PICKED ? value : NULL;
}

void bell_follow(struct bell *bell, struct display *display, const struct question *question,
                 double now)
{
    static const double LONG_WAIT_SECONDS = 10;
    if (bell->is_on && bell->is_waiting && !question->is_idle &&
        now - bell->since >= LONG_WAIT_SECONDS && display->interactive && display->ring)
        display->ring(display);
    if (!bell->is_waiting)
        bell->since = now;
    bell->is_waiting = question->is_idle;
}
