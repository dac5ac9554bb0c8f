#include "arena/terms.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/siphash.h"
#include "base/unicode.h"
#include "config/options.h"

#include <stdlib.h>
#include <string.h>

/* ---- Naming and recording the terms ---- */

/* A bot's time to start is not a term, so that it can be raised to complete a run. */
static bool is_time_to_start(const struct gg_option *options, int index)
{
    return options[0].type == GG_OPTION_COMMAND && strcmp(options[index].name, "startup") == 0;
}

/* Defaults are left out, so that a run can be resumed after a plugin gains an option. */
static bool shapes_the_run(const struct gg_option *options, int index, const char *text)
{
    const char *fallback = options[index].fallback;
    return !is_time_to_start(options, index) && strcmp(text, fallback ? fallback : "") != 0;
}

static bool has_unusual_memory(const struct plan *plan)
{
    return plan->confinement.memory > 0 && plan->confinement.memory != USUAL_MEMORY_MB;
}

static void describe_plugin(struct buffer *text, const struct plugin *plugin,
                            const struct gg_value *values)
{
    const struct gg_option *options = plugin->exported->options;
    buffer_printf(text, "%s\n", plugin->name);
    for (int i = 0; i < options_count(options); i++)
        if (shapes_the_run(options, i, values[i].text))
            buffer_printf(text, "%s=%s\n", options[i].name, values[i].text);
}

/* Terms that release 1.0 did not have are hashed only when they are used, so that its runs keep
   their ids. */
static void describe_deals(const struct schedule *schedule, struct buffer *text)
{
    const struct plan *plan = schedule->plan;
    buffer_printf(text, " first=%d", plan->first);
    if (plan->paired || plan->from)
        buffer_printf(text, " paired=%d orders=%ju openings=%jx", plan->paired,
                      (uintmax_t)schedule->orders, (uintmax_t)plan->openings.hash);
    if (plan->clock.start > 0)
        buffer_printf(text, " clock=%d+%d most=%d", plan->clock.start, plan->clock.increment,
                      plan->clock.most);
    if (has_unusual_memory(plan))
        buffer_printf(text, " memory=%d", plan->confinement.memory);
}

static uint64_t hash_and_free(uint64_t key, struct buffer *text)
{
    uint64_t hash = siphash(key, 0, text->data, text->length);
    buffer_free(text);
    return hash;
}

uint64_t terms_id(const struct schedule *schedule)
{
    const struct plan *plan = schedule->plan;
    const struct lineup *lineup = schedule->lineup;
    struct buffer text = {0};
    if (plan->entrants)
        buffer_printf(&text, "entrants timeout=%d", plan->clock.most);
    else
        buffer_printf(&text, "pairings=%ju", (uintmax_t)schedule->pairings);
    describe_deals(schedule, &text);
    buffer_printf(&text, "\n%d\n", plan->game.seats);
    describe_plugin(&text, plan->game.plugin, plan->game.options);
    for (int i = 0; !plan->entrants && i < lineup->count; i++) {
        buffer_printf(&text, "%s\n", lineup->players[i].name);
        describe_plugin(&text, lineup->players[i].plugin, lineup->players[i].options);
    }
    return hash_and_free(schedule->seed, &text);
}

uint64_t terms_player_id(const struct player *player)
{
    struct buffer text = {0};
    describe_plugin(&text, player->plugin, player->options);
    return hash_and_free(player->learning.hash, &text);
}

/* Adds the term with `value` if it `is_set`, and otherwise with "-". It releases `value`. */
static void add_term(json_t *terms, const char *key, bool is_set, json_t *value)
{
    json_object_set_new(terms, key, is_set ? json_incref(value) : json_string("-"));
    json_decref(value);
}

static void add_setting(json_t *terms, const struct player *player, const char *name, json_t *value)
{
    char *key = formatted("%s, %s", player->name, name);
    json_object_set_new(terms, key, value);
    free(key);
}

/* A command is only hashed, since the user may have given a label to keep it out of the records. */
static void add_player(json_t *terms, const struct player *player)
{
    const struct gg_option *options = player->plugin->exported->options;
    add_setting(terms, player, "plugin", json_text(player->plugin->name));
    for (int i = 0; i < options_count(options); i++) {
        const char *text = player->options[i].text;
        if (options[i].type == GG_OPTION_COMMAND)
            add_setting(terms, player, options[i].name, json_hash(siphash_text(0, text)));
        else if (!is_time_to_start(options, i))
            add_setting(terms, player, options[i].name, json_text(text));
    }
}

static void add_players(json_t *terms, const struct schedule *schedule)
{
    const struct lineup *lineup = schedule->lineup;
    struct buffer names = {0};
    for (int i = 0; i < lineup->count; i++)
        buffer_add_item(&names, ", ", lineup->players[i].name);
    json_object_set_new(terms, "--gauntlet", json_string(schedule->gauntlet ? "yes" : "no"));
    json_object_set_new(terms, "players", json_text(names.data));
    buffer_free(&names);
    for (int i = 0; i < lineup->count; i++)
        add_player(terms, &lineup->players[i]);
}

static json_t *encode_first(int first)
{
    if (first >= 0)
        return json_sprintf("%d", first + 1);
    return json_string(first == FIRST_RANDOM ? "random" : "rotate");
}

json_t *terms_encode(const struct schedule *schedule)
{
    const struct plan *plan = schedule->plan;
    struct gg_clock clock = plan->clock;
    json_t *terms = must(json_object());
    add_term(terms, "--openings", plan->openings.hash != 0, json_hash(plan->openings.hash));
    json_object_set_new(terms, "first", encode_first(plan->first));
    add_term(terms, "--clock", clock.start > 0,
             json_sprintf("%g+%g", clock.start / 1000.0, clock.increment / 1000.0));
    add_term(terms, "--timeout", clock.most > 0 && (plan->entrants || clock.start > 0),
             json_sprintf("%d", clock.most));
    add_term(terms, "--memory", has_unusual_memory(plan),
             json_sprintf("%d", plan->confinement.memory));
    if (!plan->entrants)
        add_players(terms, schedule);
    return terms;
}

uint64_t terms_sandbox(const struct confinement *confinement)
{
    uint64_t sum = 0;
    for (int i = 0; i < confinement->shares.count; i++) {
        char *path = realpath(confinement->shares.items[i], NULL);
        sum += path ? siphash_text(0, path) : 0;
        free(path);
    }
    return confinement->has_sandbox ? sum | 1 : 0;
}

/* ---- Telling how a recorded run differs ---- */

/* If the two values differ, adds a line that says so, and returns true. */
static bool compare(const char *what, const char *there, const char *here,
                    struct problems *problems)
{
    if (strcmp(there, here) == 0)
        return false;
    char *text = formatted(_("%s: the file has %s, and this run has %s"), what, there, here);
    char *line = unicode_harmless(text);
    add_details(problems, line);
    free(line);
    free(text);
    return true;
}

static bool compare_flag(const char *flag, bool there, bool here, struct problems *problems)
{
    return compare(flag, there ? _("yes") : _("no"), here ? _("yes") : _("no"), problems);
}

static const char *decimal(struct pool *pool, uint64_t number)
{
    return pool_printf(pool, "%ju", (uintmax_t)number);
}

static bool compare_rules(struct pool *pool, const struct game *game, const struct record *record,
                          struct problems *problems)
{
    if (compare(_("game"), record->game, game->plugin->name, problems))
        return true;
    const struct gg_option *options = game->plugin->exported->options;
    bool differ = compare("seats", decimal(pool, (uint64_t)record->seats),
                          decimal(pool, (uint64_t)game->seats), problems);
    for (int i = 0; i < options_count(options); i++) {
        const char *there = json_string_value(json_object_get(record->options, options[i].name));
        differ |= there && compare(options[i].name, there, game->options[i].text, problems);
    }
    return differ;
}

static bool compare_players(struct pool *pool, const struct schedule *schedule,
                            const struct record *record, struct problems *problems)
{
    struct fixture fixture;
    const char *there[GG_MAX_SEATS];
    const char *here[GG_MAX_SEATS];
    schedule_fixture(schedule, record->number, &fixture);
    for (int seat = 0; seat < record->seats; seat++) {
        there[seat] = record->players[seat];
        here[seat] = fixture.deal.players[seat]->name;
    }
    return compare(_("the players of this game"),
                   strings_join(pool, (struct strings){record->seats, there}, ", "),
                   strings_join(pool, (struct strings){record->seats, here}, ", "), problems);
}

/* Only the first difference is told, since the others may follow from it. */
static bool compare_terms(const struct schedule *schedule, const struct record *record,
                          struct problems *problems)
{
    json_t *terms = terms_encode(schedule);
    bool differ = false;
    const char *key;
    json_t *here;
    json_object_foreach (terms, key, here) {
        const char *there = json_string_value(json_object_get(record->terms, key));
        differ = differ || (there && compare(key, there, json_string_value(here), problems));
    }
    json_decref(terms);
    return differ;
}

static bool explain(struct pool *pool, const struct schedule *schedule, const struct record *record,
                    struct problems *problems)
{
    const struct plan *plan = schedule->plan;
    bool found = compare("--seed", decimal(pool, record_given_seed(record)),
                         decimal(pool, schedule->seed), problems);
    found |= compare_flag("--paired", record->set > 0, plan->paired, problems);
    return compare_rules(pool, &plan->game, record, problems) ||
           compare_flag("--entrants", record->contest.is_there, plan->entrants, problems) ||
           found || compare_terms(schedule, record, problems) ||
           (!plan->entrants && compare_players(pool, schedule, record, problems));
}

void terms_refuse_record(const struct schedule *schedule, const struct record *record,
                         struct problems *problems)
{
    struct pool pool = {0};
    if (schedule->plan->entrants)
        add_error_at(problems, record->origin,
                     _("this game is from another run; give the same game and options, or for "
                       "another contest, name another file"));
    else
        add_error_at(problems, record->origin,
                     _("this game is from another run; to resume, give the same "
                       "game, options, players and seed"));
    if (!explain(&pool, schedule, record, problems))
        add_details(problems,
                    _("The rules and the seed are the same. What differs is not in this record: "
                      "first=, --timeout, --clock, --memory, the openings or the players."));
    pool_free(&pool);
}
