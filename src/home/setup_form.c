#include "home/setup_form.h"

#include "config/options.h"

#include <stdlib.h>

static void drop_plan(struct plan *plan)
{
    if (plan)
        plan_free(plan);
    free(plan);
}

/* An error names a key, perhaps after a file and a line. The form shows the key's title instead. */
static const char *reword(struct setup_form *form, const char *error)
{
    const struct plugin *plugin = form->game->plugin;
    const struct gg_option *options = plugin->exported->options;
    for (int i = 0; i < options_count(options); i++) {
        size_t length = strlen(options[i].name);
        const char *key = strstr(error, pool_printf(&form->pool, "%s: ", options[i].name));
        if (!key && strncmp(error, options[i].name, length) == 0 && error[length] == ' ')
            key = error;
        if (key)
            return pool_printf(&form->pool, "%s%s",
                               title_of_option(&form->pool, plugin, &options[i]).text,
                               key + length);
    }
    return error;
}

static bool check_players(struct setup_form *form, struct problems *problems)
{
    for (int seat = 0; seat < form->plan->player_count; seat++) {
        struct player_spec spec = form->plan->players[seat];
        if (!player_spec_resolve(&spec, &form->pool, form->installation, problems))
            return false;
    }
    return true;
}

/* Tries the choices out, and makes the rows anew. */
static void refresh(struct setup_form *form)
{
    pool_free(&form->pool);
    form->count = 0;
    struct problems problems = {0};
    struct request request = choices_request(&form->choices, &form->pool);
    struct plan *plan = allocate(1, sizeof *plan);
    bool made = plan_make(plan, form->installation, &request, &problems);
    drop_plan(made ? form->plan : plan);
    if (made)
        form->plan = plan;
    bool is_sound = made && check_players(form, &problems);
    const char *text = pool_keep(&form->pool, problems_take_text(&problems));
    form->fault = is_sound ? NULL : reword(form, text);
    if (form->plan)
        setup_rows_make(form);
}

void setup_form_open(struct setup_form *form, const struct installation *installation,
                     const struct definition *game, bool has_guests, struct strings names)
{
    *form = (struct setup_form){installation, game, names, choices_load(game->name, has_guests)};
    refresh(form);
    if (form->fault)
        setup_form_reset(form);
}

void setup_form_close(struct setup_form *form)
{
    drop_plan(form->plan);
    choices_free(&form->choices);
    pool_free(&form->pool);
}

void setup_form_reset(struct setup_form *form)
{
    choices_clear(&form->choices);
    refresh(form);
}

static void set_player(struct setup_form *form, int seat, struct player_parts parts)
{
    json_t *players = form->choices.players;
    for (int each = (int)json_array_size(players); each <= seat; each++)
        json_array_append_new(
            players,
            json_text(player_parts_join(&form->pool, setup_rows_player(form, &form->pool, each))));
    json_array_set_new(players, (size_t)seat, json_text(player_parts_join(&form->pool, parts)));
}

/* Seats that go take their players with them, and cannot start. */
static void fit_to_seats(struct setup_form *form, const char *value)
{
    uint64_t seats = GG_MAX_SEATS;
    text_to_number(value, GG_MAX_SEATS, &seats);
    while (json_array_size(form->choices.players) > seats)
        json_array_remove(form->choices.players, seats);
    if (form->plan->first >= (int)seats)
        json_object_set_new(form->choices.settings, "first", json_text("random"));
}

static void set_setting(struct setup_form *form, const char *key, const char *value)
{
    if (*value)
        json_object_set_new(form->choices.settings, key, json_text(value));
    else
        json_object_del(form->choices.settings, key);
    if (strcmp(key, "seats") == 0 && setup_rows_is_hosts_key(form, key))
        fit_to_seats(form, value);
}

int setup_form_lone_name(const struct setup_form *form)
{
    struct pool pool = {0};
    int found = -1;
    int people = 0;
    for (int i = 0; i < form->count; i++) {
        const struct row *row = &form->rows[i];
        if (row->kind == ROW_NAME &&
            text_same(setup_rows_player(form, &pool, row->seat).name, PLAYER_PERSON)) {
            found = i;
            people++;
        }
    }
    pool_free(&pool);
    return people == 1 ? found : -1;
}

void setup_form_set(struct setup_form *form, int index, const char *value)
{
    const struct row *row = &form->rows[index];
    struct player_parts parts = setup_rows_player(form, &form->pool, row->seat);
    if (row->kind == ROW_PLAYER && !text_same(value, parts.name))
        parts = (struct player_parts){.name = value};
    else if (row->kind == ROW_LEVEL)
        parts.argument = value;
    else if (row->kind == ROW_NAME)
        parts.label = *value ? value : NULL;
    if (row->kind == ROW_WEB)
        form->choices.has_web = *value;
    else if (row->kind == ROW_SETTING)
        set_setting(form, row->key, value);
    else
        set_player(form, row->seat, parts);
    refresh(form);
}

struct request setup_form_request(const struct setup_form *form, struct pool *pool)
{
    struct request request = choices_request(&form->choices, pool);
    request.players =
        (struct strings){form->plan->game.seats, pool_allocate(pool, GG_MAX_SEATS, sizeof(char *))};
    for (int seat = 0; seat < request.players.count; seat++)
        request.players.items[seat] = player_parts_join(pool, setup_rows_player(form, pool, seat));
    return request;
}
