#include "reports/record_totals.h"

#include "base/i18n.h"
#include "base/siphash.h"
#include "base/unicode.h"
#include "display/print_problems.h"
#include "store/current_games.h"
#include "store/record_file.h"

#include <stdlib.h>
#include <unistd.h>

/* ---- The different games and rules among the records ---- */

static bool fits(const struct ruleset *ruleset, const struct record *record)
{
    return ruleset->seats == record->seats && text_same(ruleset->game, record->game) &&
           json_equal(ruleset->options, record->options);
}

static void rulesets_add(struct rulesets *rulesets, const struct record *record)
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

/* Names them, if there are several. */
static void rulesets_warn(const struct rulesets *rulesets, struct problems *problems)
{
    if (rulesets->count < 2)
        return;
    add_warning(problems, _("these results mix different games or rules:"));
    for (int i = 0; i < rulesets->count; i++)
        name_ruleset(&rulesets->named[i], problems);
    if (rulesets->other_games > 0)
        warn_of(_("others"), rulesets->other_games, problems);
}

static void rulesets_free(struct rulesets *rulesets)
{
    for (int i = 0; i < rulesets->count; i++) {
        free(rulesets->named[i].game);
        json_decref(rulesets->named[i].options);
    }
}

/* ---- The totals ---- */

/* A record may not say what a bot's files were, but one without a learned file had none. */
static void warn_of_mixed_versions(struct record_totals *totals, const struct record *record,
                                   struct problems *problems)
{
    for (int seat = 0; seat < record->seats; seat++) {
        const char *name = record->players[seat];
        struct {
            struct map_key key;
            uint64_t files, learned;
            bool has_played, is_mixed;
        } *seen = map_add(&totals->files, (struct map_key){siphash_text(0, name), 0}, sizeof *seen);
        bool differs = (record->has_files && seen->files && seen->files != record->files[seat]) ||
                       (seen->has_played && seen->learned != record->learned[seat]);
        if (differs && !seen->is_mixed) {
            add_warning_at(problems, record->origin,
                           _("%s has played in several versions, which are all counted"), name);
            add_details(problems, _("Give each version a label or a file of its own."));
        }
        seen->is_mixed |= differs;
        seen->files = record->has_files ? record->files[seat] : seen->files;
        seen->learned = record->learned[seat];
        seen->has_played = true;
    }
}

static enum visit count_game(const struct record *record, void *context, struct problems *problems)
{
    struct record_totals *totals = context;
    if (record->is_practice)
        return VISIT_NEXT;
    if (record->result.end == END_UNFINISHED) {
        map_add_key(&totals->unfinished, (struct map_key){record->run, record->number});
        return VISIT_NEXT;
    }
    if (!seen_games_add(&totals->seen, record, problems))
        return VISIT_NEXT;
    totals->seeds_differ |= totals->tally.games > 0 && record_given_seed(record) != totals->seed;
    totals->seed = record_given_seed(record);
    rulesets_add(&totals->rulesets, record);
    warn_of_mixed_versions(totals, record, problems);
    struct game_summary game;
    if (!tally_summarize(&totals->tally, record, &game, problems))
        return VISIT_FAILED;
    tally_add(&totals->tally, &game, 1);
    for (int seat = 0; record->contest.is_there && seat < record->seats; seat++)
        tally_describe(&totals->tally, game.players[seat], record->contest.ids[seat],
                       record->contest.is_reference[seat]);
    if (totals->watcher)
        totals->watcher(record, &game, totals->context);
    return VISIT_NEXT;
}

/* A game that was left unfinished, but was finished after `resume`, is not counted here. */
static void warn_of_unfinished(const struct record_totals *totals, struct problems *problems)
{
    const struct map_key *games = totals->unfinished.entries;
    uint64_t left_out = 0;
    for (size_t i = 0; i < totals->unfinished.count; i++)
        left_out += !seen_games_has(&totals->seen, games[i].high, games[i].low);
    if (left_out > 0)
        add_warning(problems, _("unfinished games, left out: %ju"), (uintmax_t)left_out);
}

static enum visit find_uncounted(const struct record *record, void *seen, struct problems *problems)
{
    (void)problems;
    return seen_games_has(seen, record->run, record->number) ? VISIT_NEXT : VISIT_ENOUGH;
}

static void warn_of_waiting_games(struct seen_games *seen, const char *record_path,
                                  struct problems *problems)
{
    char *path = record_file_waiting_path(record_path);
    if (is_record_file(path) &&
        records_read_file(path, true, find_uncounted, seen, problems) == VISIT_ENOUGH)
        add_warning(problems, _("%s: more games wait there; resume the run, or name that file too"),
                    path);
    free(path);
}

/* Whether players have different numbers of games, which suggests that some are missing. One player
   may be ahead, as in a gauntlet, and so may references. */
static bool is_uneven(const struct tally *tally)
{
    uint64_t fewest = UINT64_MAX;
    int allowed = 1;
    for (const struct totals *each = tally->players; each < tally->players + tally->count; each++)
        if (each->is_reference)
            allowed = 0;
        else if (totals_games(each) < fewest)
            fewest = totals_games(each);
    int ahead = 0;
    for (const struct totals *each = tally->players; each < tally->players + tally->count; each++)
        ahead += !each->is_reference && totals_games(each) > fewest;
    return ahead > allowed;
}

static bool count_games(struct record_totals *totals, struct current_games *games,
                        struct strings paths, struct problems *problems)
{
    for (int i = 0; i < paths.count; i++) {
        print_problems(problems); /* the next file may take long */
        if (!current_games_read(games, paths.items[i], problems))
            return false;
    }
    /* Entrants are added in the order of their names, as in the line-up, so that the standings do
       not depend on the order of the records. */
    struct strings names = current_games_entrants(games);
    for (int i = 0; i < names.count; i++)
        tally_player(&totals->tally, names.items[i]);
    totals->has_entrants = names.count > 0;
    return current_games_finish(games, problems);
}

static bool is_marked_unfinished(struct strings paths)
{
    bool is_marked = false;
    for (int i = 0; i < paths.count; i++) {
        char *path = record_file_unfinished_path(paths.items[i]);
        is_marked |= access(path, F_OK) == 0;
        free(path);
    }
    return is_marked;
}

bool record_totals_read(struct record_totals *totals, struct strings paths,
                        struct problems *problems)
{
    tally_init(&totals->tally, MAX_PLAYERS_A_RUN);
    struct current_games games = {count_game, totals, &totals->seen};
    bool counted = count_games(totals, &games, paths, problems);
    tally_close(&totals->tally);
    totals->outdated = games.outdated;
    totals->of_earlier_contests = games.of_earlier_contests;
    totals->is_unfinished =
        is_marked_unfinished(paths) || (totals->has_entrants && is_uneven(&totals->tally));
    current_games_free(&games);
    return counted;
}

void record_totals_warn(struct record_totals *totals, struct strings paths,
                        struct problems *problems)
{
    if (totals->of_earlier_contests > 0)
        add_warning(problems, _("games of an earlier contest in the same file, left out: %ju"),
                    (uintmax_t)totals->of_earlier_contests);
    if (totals->outdated > 0)
        add_warning(problems, _("games that are set aside or of earlier versions, left out: %ju"),
                    (uintmax_t)totals->outdated);
    if (totals->is_unfinished)
        add_warning(
            problems,
            _("the contest is unfinished, so games or whole entrants are missing; run it again"));
    for (int i = 0; i < paths.count; i++)
        warn_of_waiting_games(&totals->seen, paths.items[i], problems);
    seen_games_warn_of_doubles(&totals->seen, problems);
    seen_games_warn_of_gaps(&totals->seen, problems);
    warn_of_unfinished(totals, problems);
    rulesets_warn(&totals->rulesets, problems);
}

struct standings record_totals_standings(const struct record_totals *totals,
                                         struct problems *problems)
{
    bool has_one_seed = totals->tally.games > 0 && !totals->seeds_differ;
    struct standings standings = {&totals->tally, has_one_seed ? &totals->seed : NULL,
                                  .is_partial = seen_games_has_gaps(&totals->seen),
                                  .has_entrants = totals->has_entrants};
    standings_compute(&standings, problems);
    return standings;
}

void record_totals_free(struct record_totals *totals)
{
    tally_free(&totals->tally);
    seen_games_free(&totals->seen);
    rulesets_free(&totals->rulesets);
    map_free(&totals->unfinished);
    map_free(&totals->files);
}
