#include "home/setup_form.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "config/options.h"

#include <stdlib.h>

enum { MOST_ALTERNATIVES = 101, LONGEST_SERIES = 9, OTHER_ROWS = 6 + 2 * GG_MAX_SEATS };

static const char *number_text(struct setup_form *form, int number)
{
    return pool_printf(&form->pool, "%d", number);
}

/* It has room for so many alternatives, and one more. */
static struct row *add_row(struct setup_form *form, struct row row, struct title title,
                           int alternatives)
{
    row.alternatives =
        pool_allocate(&form->pool, (size_t)alternatives + 1, sizeof *row.alternatives);
    form->items[form->count] = (struct menu_item){title.text, .description = title.description};
    form->rows[form->count] = row;
    return &form->rows[form->count++];
}

static void offer(struct row *row, const char *value, struct title title)
{
    row->alternatives[row->count++] = (struct alternative){value, title};
}

/* Shows the latest row's value. One that is not among its alternatives becomes one. */
static void show_value(struct setup_form *form, const char *value, struct title title)
{
    struct row *row = &form->rows[form->count - 1];
    struct menu_item *item = &form->items[form->count - 1];
    while (row->current < row->count && !text_same(row->alternatives[row->current].value, value))
        row->current++;
    if (row->count > 0 && row->current == row->count)
        offer(row, value, title);
    if (row->count > 0)
        title = row->alternatives[row->current].title;
    item->value = title.text;
    item->has_steps = row->count > 1;
    item->is_typed = row->count == 0;
    if (title.description && *title.description)
        item->description = title.description;
}

static const char *setting_or(const struct setup_form *form, const char *key, const char *otherwise)
{
    const char *chosen = json_string_value(json_object_get(form->choices.settings, key));
    return chosen ? chosen : otherwise;
}

/* What an option may be, unless that is too much to list. */
static struct strings list_values(struct setup_form *form, const struct gg_option *option)
{
    if (option->type == GG_OPTION_CHOICE || option->type == GG_OPTION_SWITCH)
        return text_split(&form->pool,
                          option->type == GG_OPTION_CHOICE ? option->choices : "no,yes", ",");
    struct strings values = {.items =
                                 pool_allocate(&form->pool, MOST_ALTERNATIVES, sizeof(char *))};
    if (option->type == GG_OPTION_NUMBER && option->max - option->min < MOST_ALTERNATIVES)
        for (; values.count <= option->max - option->min; values.count++)
            values.items[values.count] = number_text(form, option->min + values.count);
    return values;
}

static void add_option(struct setup_form *form, struct row model, const struct plugin *plugin,
                       const struct gg_option *option, struct title title, const char *value)
{
    struct strings values = list_values(form, option);
    model.is_number = option->type == GG_OPTION_NUMBER;
    struct row *row = add_row(form, model, title, values.count);
    for (int i = 0; i < values.count; i++)
        offer(row, values.items[i], title_of_value(&form->pool, plugin, option, values.items[i]));
    show_value(form, value, title_of_value(&form->pool, plugin, option, value));
}

bool setup_rows_is_hosts_key(const struct setup_form *form, const char *key)
{
    return options_find(form->game->plugin->exported->options, key) < 0;
}

static void add_seats(struct setup_form *form)
{
    const struct gg_game *game = form->game->plugin->game;
    struct gg_option seats = {"seats", GG_OPTION_NUMBER, .min = game->min_seats,
                              .max = game->max_seats};
    if (seats.min < seats.max && setup_rows_is_hosts_key(form, seats.name))
        add_option(form, (struct row){ROW_SETTING, seats.name}, form->game->plugin, &seats,
                   (struct title){_("Players"), _("How many play.")},
                   setting_or(form, seats.name, number_text(form, form->plan->game.seats)));
}

struct player_parts setup_rows_player(const struct setup_form *form, struct pool *pool, int seat)
{
    const char *chosen = json_string_value(json_array_get(form->choices.players, (size_t)seat));
    return player_spec_parts(pool,
                             chosen ? &(struct player_spec){chosen} : &form->plan->players[seat]);
}

/* A player that wants a command and has none would sit waiting for standard input. */
static bool is_ready_to_play(const struct definition *definition)
{
    const struct gg_option *options = definition->plugin->exported->options;
    return options_count(options) == 0 || options[0].type != GG_OPTION_COMMAND ||
           section_find(definition->section, options[0].name);
}

static const char *seat_title(struct setup_form *form, int seat)
{
    return pool_printf(&form->pool, _("Player %d"), seat + 1);
}

static struct title indented(struct setup_form *form, struct title title)
{
    title.text = pool_printf(&form->pool, "  %s", title.text);
    return title;
}

/* It is typed, or else stepped through the names that are remembered. */
static void add_name(struct setup_form *form, int seat, const char *name)
{
    struct strings names = form->names;
    struct title title = {_("Name"),
                          _("Give a name, if you like. Each name has results of its own.")};
    if (names.count > 0)
        title.description =
            pool_printf(&form->pool, _("Type a name, or pick one: %s"),
                        (char *)pool_keep(
                            &form->pool, unicode_harmless(strings_join(&form->pool, names, ", "))));
    struct row *row =
        add_row(form, (struct row){ROW_NAME, .seat = seat}, indented(form, title), names.count + 1);
    offer(row, "", (struct title){""});
    for (int i = 0; i < names.count; i++)
        offer(row, names.items[i],
              (struct title){pool_keep(&form->pool, unicode_harmless(names.items[i]))});
    show_value(form, name, (struct title){pool_keep(&form->pool, unicode_harmless(name))});
    form->items[form->count - 1].has_steps = names.count > 0;
    form->items[form->count - 1].is_typed = true;
}

/* A player with levels has a row for its level, and any other one for its name. */
static void add_level_or_name(struct setup_form *form, int seat, struct player_parts parts)
{
    struct definition player;
    bool is_known = lookup_find(form->installation, SECTION_PLAYER, parts.name, &player);
    const struct gg_option *level = is_known ? level_option(player.plugin) : NULL;
    if (!level) {
        add_name(form, seat, parts.label ? parts.label : "");
        return;
    }
    const struct setting *setting = section_find(player.section, level->name);
    const char *usual = setting ? option_shown(&form->pool, level, setting) : level->fallback;
    const char *value = parts.argument ? parts.argument : usual;
    add_option(form, (struct row){ROW_LEVEL, .seat = seat}, player.plugin, level,
               indented(form, title_of_option(&form->pool, player.plugin, level)),
               value ? value : "");
}

static void add_player(struct setup_form *form, int seat, struct definitions players)
{
    struct player_parts parts = setup_rows_player(form, &form->pool, seat);
    struct row *row = add_row(form, (struct row){ROW_PLAYER, .seat = seat},
                              (struct title){seat_title(form, seat)}, players.count + 1);
    if (form->choices.has_guests)
        offer(row, PLAYER_GUEST,
              (struct title){_("Guest"), _("A friend at another terminal, or with a phone.")});
    for (int i = 0; i < players.count; i++)
        if (is_ready_to_play(&players.items[i]))
            offer(row, players.items[i].name, title_of_definition(&form->pool, &players.items[i]));
    show_value(form, parts.name,
               (struct title){pool_keep(&form->pool, unicode_harmless(parts.name))});
    add_level_or_name(form, seat, parts);
}

static void add_opener(struct setup_form *form)
{
    const struct plan *plan = form->plan;
    if (plan->game.shape.fixed_opener || !setup_rows_is_hosts_key(form, "first"))
        return;
    struct row *row =
        add_row(form, (struct row){ROW_SETTING, "first"},
                (struct title){_("Who starts"), _("Who makes the first move of each game.")},
                GG_MAX_SEATS + 2);
    offer(row, "random", (struct title){_("Leave it to luck")});
    offer(row, "rotate", (struct title){_("Take turns")});
    for (int seat = 0; seat < plan->game.seats; seat++)
        offer(row, number_text(form, seat + 1), (struct title){seat_title(form, seat)});
    int current = plan->first >= 0 ? 2 + plan->first : plan->first == FIRST_ROTATE;
    show_value(form, setting_or(form, "first", row->alternatives[current].value),
               row->alternatives[current].title);
}

static struct title series_title(struct setup_form *form, int games)
{
    return (struct title){games == 1 ? _("One game")
                                     : pool_printf(&form->pool, _("Best of %d"), games)};
}

static void add_series(struct setup_form *form)
{
    if (!setup_rows_is_hosts_key(form, "best-of"))
        return;
    struct row *row =
        add_row(form, (struct row){ROW_SETTING, "best-of", .is_number = true},
                (struct title){_("Series"), _("Play until one of you has won most of the games.")},
                LONGEST_SERIES);
    for (int games = 1; games <= LONGEST_SERIES; games += 2)
        offer(row, number_text(form, games), series_title(form, games));
    show_value(form, setting_or(form, "best-of", number_text(form, form->plan->best_of)),
               series_title(form, form->plan->best_of));
}

static void add_players(struct setup_form *form)
{
    struct definitions players = lookup_list(form->installation, SECTION_PLAYER);
    add_seats(form);
    for (int seat = 0; seat < form->plan->game.seats; seat++)
        add_player(form, seat, players);
    free(players.items);
    if (form->plan->game.seats > 1) {
        add_opener(form);
        add_series(form);
    }
}

static void add_rules(struct setup_form *form)
{
    const struct plugin *plugin = form->game->plugin;
    const struct gg_option *options = plugin->exported->options;
    for (int i = 0; i < options_count(options); i++)
        add_option(form, (struct row){ROW_SETTING, options[i].name}, plugin, &options[i],
                   title_of_option(&form->pool, plugin, &options[i]),
                   setting_or(form, options[i].name, form->plan->game.options[i].text));
}

static void add_group(struct setup_form *form, void (*add_rows)(struct setup_form *))
{
    int first = form->count;
    add_rows(form);
    if (form->count > first)
        form->items[first].starts_group = true;
}

static void add_web(struct setup_form *form)
{
    if (!form->choices.has_guests)
        return;
    struct row *row = add_row(form, (struct row){ROW_WEB}, (struct title){_("Friends join")}, 2);
    offer(row, "",
          (struct title){_("At a terminal"),
                         _("They need gridgames. Change this for a friend with a phone.")});
    offer(row, "web",
          (struct title){_("On a phone too"),
                         _("They scan a code, and play in a browser. Others on the network could "
                           "read along.")});
    show_value(form, form->choices.has_web ? "web" : "", (struct title){0});
}

static void add_reset(struct setup_form *form)
{
    if (choices_are_made(&form->choices))
        add_row(form, (struct row){ROW_RESET},
                (struct title){_("Back to the usual"), _("Forget what was changed here.")}, 0);
}

void setup_rows_make(struct setup_form *form)
{
    size_t most = OTHER_ROWS + (size_t)options_count(form->game->plugin->exported->options);
    form->rows = pool_allocate(&form->pool, most, sizeof *form->rows);
    form->items = pool_allocate(&form->pool, most, sizeof *form->items);
    add_row(form, (struct row){ROW_START},
            (struct title){_("Start the game"),
                           title_of_definition(&form->pool, form->game).description},
            0);
    add_web(form);
    add_group(form, add_players);
    add_group(form, add_rules);
    add_group(form, add_reset);
}
