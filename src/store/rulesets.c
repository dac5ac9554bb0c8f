#include "store/rulesets.h"

#include "base/buffer.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

#include <stdlib.h>

static bool fits(const struct ruleset *ruleset, const struct record *record)
{
    return ruleset->seats == record->seats && text_same(ruleset->game, record->game) &&
           json_equal(ruleset->options, record->options);
}

void rulesets_add(struct rulesets *rulesets, const struct record *record)
{
    int index = 0;
    while (index < rulesets->count && !fits(&rulesets->named[index], record))
        index++;
    if (index == RULESETS_NAMED) {
        rulesets->other_games++;
        return;
    }
    if (index == rulesets->count)
        rulesets->named[rulesets->count++] =
            (struct ruleset){duplicate(record->game), json_incref(record->options), record->seats};
    rulesets->named[index].games++;
}

static void warn_of(const char *rules, uint64_t games, struct problems *problems)
{
    struct buffer line = {0};
    unicode_add_harmless(&line, rules, "");
    buffer_add(&line, ": ");
    buffer_printf(&line, PLURAL("%ju game", "%ju games", games), (uintmax_t)games);
    add_details(problems, line.data);
    buffer_free(&line);
}

static void name_ruleset(const struct ruleset *ruleset, struct problems *problems)
{
    struct buffer rules = {0};
    buffer_add(&rules, ruleset->game);
    const char *key;
    json_t *value;
    json_object_foreach (ruleset->options, key, value)
        buffer_printf(&rules, " %s=%s", key, json_string_value(value));
    buffer_printf(&rules, " seats=%d", ruleset->seats);
    warn_of(rules.data, ruleset->games, problems);
    buffer_free(&rules);
}

void rulesets_warn(const struct rulesets *rulesets, struct problems *problems)
{
    if (rulesets->count < 2)
        return;
    add_warning(problems, _("these results mix different games or rules:"));
    for (int i = 0; i < rulesets->count; i++)
        name_ruleset(&rulesets->named[i], problems);
    if (rulesets->other_games > 0)
        warn_of(_("others"), rulesets->other_games, problems);
}

void rulesets_free(struct rulesets *rulesets)
{
    for (int i = 0; i < rulesets->count; i++) {
        free(rulesets->named[i].game);
        json_decref(rulesets->named[i].options);
    }
}
