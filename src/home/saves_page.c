#include "home/page.h"

#include "base/i18n.h"
#include "setup/titles.h"
#include "store/autosave.h"
#include "store/saved_game.h"

/* One saved game, read from its file. */
struct entry {
    const char *path;
    struct menu_item item;
    struct picture position;
    bool is_sound;
};

/* A guest's seat has a person too, but at another terminal. */
static bool is_here(const struct saved_game *save, int seat)
{
    return save->is_person[seat] && !save->plan.players[seat].is_guest;
}

static struct identity identify(struct pool *pool, const struct saved_game *save, int seat)
{
    const struct player_spec *spec = &save->plan.players[seat];
    if (spec->is_guest && !spec->labelled)
        return (struct identity){pool_printf(pool, _("Player %d"), seat + 1), .labelled = true};
    const struct gg_option *option = level_option(spec->plugin);
    const struct setting *level = option ? section_find(spec->section, option->name) : NULL;
    return identity_make(pool, (struct identity){spec->text, is_here(save, seat), spec->labelled},
                         spec->plugin, level ? level->raw : NULL);
}

/* The rules, and how far a series has come. */
static const char *describe_rules(struct pool *pool, const struct installation *installation,
                                  const struct saved_game *save)
{
    struct buffer text = {0};
    buffer_add(&text, title_of_rules(pool, installation, save->plan.name, save->record.game,
                                     save->record.options));
    const char *purpose = challenge_title(pool, &save->plan.challenge);
    if (purpose)
        buffer_printf(&text, " - %s", purpose);
    if (save->series.best_of > 1) {
        buffer_add(&text, " - ");
        buffer_printf(&text, _("Game %d, best of %d."), save->series.played + 1,
                      save->series.best_of);
    }
    return pool_keep(pool, buffer_release(&text));
}

/* Only a person who is alone at this terminal gets more than a spectator's picture, so the list
   shows nobody's fleet to another. */
static bool describe_save(struct entry *entry, struct pool *pool,
                          const struct installation *installation, const struct saved_game *save,
                          struct problems *problems)
{
    const struct record *record = &save->record;
    struct identity seats[GG_MAX_SEATS];
    for (int seat = 0; seat < record->seats; seat++)
        seats[seat] = identify(pool, save, seat);
    size_t moves = record_length(record);
    entry->item.label =
        title_of_rules(pool, installation, save->plan.name, save->record.game, NULL);
    entry->item.second_line =
        pool_printf(pool, PLURAL("%s; after %zu move", "%s; after %zu moves", moves),
                    page_list_players(pool, installation, seats, record->seats), moves);
    entry->item.description = describe_rules(pool, installation, save);
    struct session *session = session_open(&save->plan.game);
    session_begin_record(session, record);
    bool followed = session_follow_all(session, record, problems);
    if (followed)
        session_picture(session, (struct viewpoint){identities_lone_person(seats, record->seats)},
                        &entry->position);
    session_close(session);
    return followed;
}

/* Whoever has given a name is not offered games in which all the people here have other names. */
static bool is_anothers(const struct home *home, const struct saved_game *save)
{
    bool has_others = false;
    bool has_own = false;
    for (int seat = 0; *home->person && seat < save->record.seats; seat++) {
        const struct player_spec *spec = &save->plan.players[seat];
        bool is_other = spec->labelled && strcmp(spec->text, home->person) != 0;
        has_others |= is_here(save, seat) && is_other;
        has_own |= is_here(save, seat) && !is_other;
    }
    return has_others && !has_own;
}

bool saves_page_has_any(const struct home *home)
{
    struct idle_saves all = autosave_list(home->pool);
    bool has_one = all.count > 0 && !*home->person;
    for (int i = 0; !has_one && i < all.count; i++) {
        struct saved_game save;
        has_one = !saved_game_load(&save, home->installation, all.items[i].path, NULL) ||
                  !is_anothers(home, &save);
        saved_game_free(&save);
    }
    return has_one;
}

/* False if the game is another's. A damaged one is listed, so that it can be deleted. */
static bool read_entry(struct entry *entry, struct pool *pool, const struct home *home,
                       struct idle_save file)
{
    struct problems problems = {0};
    struct saved_game save;
    bool is_loaded = saved_game_load(&save, home->installation, file.path, &problems);
    bool is_listed = !is_loaded || !is_anothers(home, &save);
    entry->path = file.path;
    entry->is_sound =
        is_loaded && is_listed && describe_save(entry, pool, home->installation, &save, &problems);
    saved_game_free(&save);
    const char *fault = pool_keep(pool, problems_take_text(&problems));
    if (!entry->is_sound)
        entry->item = (struct menu_item){_("Cannot be opened"), .description = fault};
    entry->item.value = page_describe_time(pool, (time_t)file.time);
    return is_listed;
}

static const struct picture *position_of(const struct entry *entry)
{
    return entry->is_sound ? &entry->position : NULL;
}

/* A game that has been taken up elsewhere in the meantime is left alone. */
static enum page_end delete_if_sure(const struct home *home, const struct entry *entry)
{
    struct menu_item items[] = {{_("No, keep it")}, {_("Yes, delete it")}};
    struct menu menu = {_("Delete this game for good?"), .count = COUNT(items), .items = items,
                        .picture = position_of(entry)};
    enum menu_action action = page_pick(home, &menu);
    if (action != MENU_PICKED || menu.selected == 0)
        return page_end_of(action);
    struct autosave autosave = {0};
    struct problems problems = {0};
    bool deleted = (autosave_claim(&autosave, entry->path) && autosave_discard(&autosave)) ||
                   add_file_error(&problems, entry->path);
    autosave_release(&autosave);
    return deleted ? PAGE_BACK : page_explain(home, entry->item.label, &problems);
}

static enum page_end offer_entry(struct home *home, const struct entry *entry)
{
    struct menu_item items[] = {
        {_("Continue"), .description = entry->item.description},
        {_("Delete"), .description = entry->is_sound ? NULL : entry->item.description}};
    int skipped = !entry->is_sound;
    struct menu menu = {entry->item.label, .count = (int)COUNT(items) - skipped,
                        .items = items + skipped, .picture = position_of(entry),
                        .is_position = true};
    enum menu_action action = page_pick(home, &menu);
    if (action != MENU_PICKED)
        return page_end_of(action);
    if (menu.selected + skipped > 0)
        return delete_if_sure(home, entry);
    home->errand = ERRAND_RESUME;
    home->save_path = pool_duplicate(home->pool, entry->path);
    return PAGE_DONE;
}

static enum menu_action pick_entry(const struct home *home, struct pool *pool,
                                   const struct entry *entries, struct menu *menu)
{
    menu->items = pool_allocate(pool, (size_t)menu->count, sizeof *menu->items);
    for (int i = 0; i < menu->count; i++)
        menu->items[i] = entries[i].item;
    menu->selected = menu->selected < menu->count ? menu->selected : menu->count - 1;
    enum menu_action action;
    do {
        menu->picture = position_of(&entries[menu->selected]);
        action = display_run_menu(home->display, menu);
    } while (action == MENU_MOVED);
    return action;
}

/* Returns whether to show the list again. */
static bool run_once(struct home *home, struct menu *menu, enum page_end *end)
{
    struct pool pool = {0};
    struct idle_saves files = autosave_list(&pool);
    struct entry *entries = pool_allocate(&pool, (size_t)files.count, sizeof *entries);
    menu->count = 0;
    for (int i = 0; i < files.count; i++) {
        struct entry entry = {0};
        if (read_entry(&entry, &pool, home, files.items[i]))
            entries[menu->count++] = entry;
    }
    enum menu_action action = menu->count > 0 ? pick_entry(home, &pool, entries, menu) : MENU_BACK;
    *end =
        action == MENU_PICKED ? offer_entry(home, &entries[menu->selected]) : page_end_of(action);
    for (int i = 0; i < menu->count; i++)
        picture_free(&entries[i].position);
    pool_free(&pool);
    return action == MENU_PICKED && *end == PAGE_BACK;
}

enum page_end saves_page_run(struct home *home)
{
    struct menu menu = {_("Saved games")};
    enum page_end end;
    while (run_once(home, &menu, &end))
        continue;
    return end;
}
