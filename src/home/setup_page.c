#include "home/page.h"

#include "base/i18n.h"
#include "home/setup_form.h"

struct setup_page {
    struct home *home;
    struct setup_form form;
    struct menu menu;
    struct picture sample;
    const char *refusal; /* of the latest thing that was typed, or NULL */
};

static void step(struct setup_form *form, int index, int way)
{
    const struct row *row = &form->rows[index];
    int next = row->current + way;
    if (!row->is_number || (next >= 0 && next < row->count))
        setup_form_set(form, index, row->alternatives[(next + row->count) % row->count].value);
}

static enum menu_action pick_alternative(struct setup_page *page, int index)
{
    struct setup_form *form = &page->form;
    const struct row *row = &form->rows[index];
    const char *label = form->items[index].label;
    struct menu menu = {label + strspn(label, " "), .count = row->count, .selected = row->current,
                        .items = pool_allocate(&form->pool, (size_t)row->count, sizeof *menu.items),
                        .picture = page->menu.picture};
    for (int i = 0; i < row->count; i++)
        menu.items[i] = (struct menu_item){row->alternatives[i].title.text,
                                           .description = row->alternatives[i].title.description};
    enum menu_action action = page_pick(page->home, &menu);
    if (action == MENU_PICKED)
        setup_form_set(form, index, row->alternatives[menu.selected].value);
    return action;
}

static void type_value(struct setup_page *page, int index)
{
    struct home *home = page->home;
    struct problems problems = {0};
    const char *value = display_edit_item(home->display, &page->menu);
    if (value && page->form.rows[index].kind == ROW_NAME)
        value = progress_read_name(&home->progress, home->pool, value, &problems);
    if (value)
        setup_form_set(&page->form, index, value);
    else if (problems.count > 0)
        page->refusal = pool_keep(home->pool, problems_take_text(&problems));
}

/* Returns MENU_PICKED to start the game, MENU_QUIT, or anything else to stay. */
static enum menu_action pick_row(struct setup_page *page, int index)
{
    struct setup_form *form = &page->form;
    const struct row *row = &form->rows[index];
    if (row->kind == ROW_START)
        return form->fault ? MENU_MOVED : MENU_PICKED;
    if (row->kind == ROW_RESET) {
        setup_form_reset(form);
        page->menu.selected = 0;
    } else if (form->items[index].is_typed) {
        type_value(page, index);
    } else if (pick_alternative(page, index) == MENU_QUIT) {
        return MENU_QUIT;
    }
    return MENU_MOVED;
}

static void update_menu(struct setup_page *page)
{
    struct menu *menu = &page->menu;
    menu->count = page->form.count;
    menu->items = page->form.items;
    menu->selected = menu->selected < menu->count ? menu->selected : 0;
    menu->warning = page->refusal ? page->refusal : page->form.fault;
    page->refusal = NULL;
}

static void update_sample(struct setup_page *page)
{
    if (!page->home->display->redraws)
        return;
    sample_take(&page->sample, page->home->installation, &page->form.plan->game);
    page->menu.picture = &page->sample;
}

static enum menu_action fill_in(struct setup_page *page)
{
    struct display *display = page->home->display;
    for (;;) {
        enum menu_action action;
        update_sample(page);
        do {
            update_menu(page);
            action = display_run_menu(display, &page->menu);
        } while (action == MENU_MOVED);
        if (action == MENU_LESS || action == MENU_MORE)
            step(&page->form, page->menu.selected, action == MENU_MORE ? 1 : -1);
        if (action == MENU_PICKED)
            action = pick_row(page, page->menu.selected);
        if (action == MENU_PICKED || action == MENU_BACK || action == MENU_QUIT)
            return action;
    }
}

static const char *name_in(const struct setup_form *form, int index)
{
    return form->rows[index].alternatives[form->rows[index].current].value;
}

/* Whoever plays alone here is the one who is playing, on this page as on the others. */
static void take_name_from_home(struct setup_page *page)
{
    const struct home *home = page->home;
    int index = setup_form_lone_name(&page->form);
    if (index >= 0 && progress_has_person(&home->progress) &&
        strcmp(name_in(&page->form, index), home->person) != 0)
        setup_form_set(&page->form, index, home->person);
}

static void give_name_to_home(struct setup_page *page)
{
    int index = setup_form_lone_name(&page->form);
    if (index >= 0 && strcmp(name_in(&page->form, index), page->home->person) != 0)
        people_choose(page->home, name_in(&page->form, index), NULL);
}

enum page_end setup_page_run(struct home *home, const struct definition *game)
{
    struct setup_page page = {home, .menu.title = title_of_definition(home->pool, game).text};
    setup_form_open(&page.form, home->installation, game, home->has_guests, people_list(home));
    take_name_from_home(&page);
    enum page_end end = PAGE_DONE;
    enum menu_action action = page.form.plan ? fill_in(&page) : MENU_MOVED;
    if (action == MENU_PICKED) {
        give_name_to_home(&page);
        choices_store(&page.form.choices);
        home->errand = ERRAND_PLAY;
        home->request = setup_form_request(&page.form, home->pool);
    } else {
        end = page.form.plan ? page_end_of(action)
                             : page_read(home, page.menu.title, page.form.fault, NULL);
    }
    picture_free(&page.sample);
    setup_form_close(&page.form);
    return end;
}
