#include "arena/mismatch.h"

#include "arena/terms.h"
#include "base/i18n.h"
#include "base/unicode.h"
#include "config/options.h"

#include <stdlib.h>
#include <string.h>

/* Returns whether they differ. */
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
    return pool_keep(pool, formatted("%ju", (uintmax_t)number));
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
                   words_join(pool, (struct words){record->seats, there}, ", "),
                   words_join(pool, (struct words){record->seats, here}, ", "), problems);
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

void mismatch_refuse(const struct schedule *schedule, const struct record *record,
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
