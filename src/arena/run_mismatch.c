/*
 * A record shows its game, rules, seed and players. The rest of its run, such as a bot's time-out,
 * is only in the hash that names the run. So one thing at a time is changed until the hashes agree.
 */
#include "arena/run_mismatch.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "config/options.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORK = 1000000 }; /* players hashed, which keeps a refusal quick */

/* A copy of this run that may be changed. */
struct guess {
    const struct record *record;
    struct plan plan;
    struct lineup lineup;
    bool gauntlet;
    int work;
    struct pool pool;
    struct problems *problems;
};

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

static bool is_right(struct guess *guess)
{
    struct schedule schedule;
    guess->work += guess->lineup.count;
    return schedule_make(&schedule, &guess->plan, &guess->lineup, guess->record->seed,
                         guess->gauntlet, 1, guess->problems) &&
           schedule.id == guess->record->run;
}

static const char *spell_first(struct pool *pool, int first)
{
    if (first >= 0)
        return decimal(pool, (uint64_t)first + 1);
    return first == FIRST_RANDOM ? "random" : "rotate";
}

static bool guess_first(struct guess *guess)
{
    int first = guess->plan.first;
    for (guess->plan.first = FIRST_ROTATE; guess->plan.first < guess->plan.game.seats;
         guess->plan.first++)
        if (is_right(guess))
            return compare("first", spell_first(&guess->pool, guess->plan.first),
                           spell_first(&guess->pool, first), guess->problems);
    guess->plan.first = first;
    return false;
}

static bool guess_gauntlet(struct guess *guess)
{
    guess->gauntlet = !guess->gauntlet;
    bool right = is_right(guess);
    guess->gauntlet = !guess->gauntlet;
    return right && compare_flag("--gauntlet", !guess->gauntlet, guess->gauntlet, guess->problems);
}

static bool guess_fewer_players(struct guess *guess)
{
    int count = guess->lineup.count;
    for (guess->lineup.count = guess->plan.game.seats; guess->lineup.count < count;
         guess->lineup.count++)
        if (is_right(guess))
            return compare(_("the number of players"),
                           decimal(&guess->pool, (uint64_t)guess->lineup.count),
                           decimal(&guess->pool, (uint64_t)count), guess->problems);
    return false;
}

/* All numbers up to 10,000, and from there on the round ones. */
static int64_t next_number(int64_t number)
{
    int64_t step = 1;
    while (number >= 10000 && number / step >= 1000)
        step *= 10;
    return (number / step + 1) * step;
}

/* Tries the option's values in `text`, which the players to be changed point at. */
static bool guess_value(struct guess *guess, const struct gg_option *option, char *text,
                        size_t size)
{
    bool is_number = option->type == GG_OPTION_NUMBER;
    for (int64_t number = option->min;
         is_number && number <= option->max && guess->work < MOST_WORK;
         number = next_number(number)) {
        snprintf(text, size, "%jd", (intmax_t)number);
        if (is_right(guess))
            return true;
    }
    const char *choices = option->type == GG_OPTION_SWITCH ? "no,yes" : option->choices;
    struct words words = text_split(&guess->pool, choices ? choices : "", ",");
    for (int i = 0; i < words.count && guess->work < MOST_WORK; i++) {
        snprintf(text, size, "%s", words.items[i]);
        if (is_right(guess))
            return true;
    }
    return false;
}

static const struct gg_value *with_text(struct pool *pool, const struct player *player, int index,
                                        const char *text)
{
    size_t count = (size_t)options_count(player->plugin->exported->options);
    struct gg_value *values = pool_allocate(pool, count, sizeof *values);
    memcpy(values, player->options, count * sizeof *values);
    values[index].text = text;
    return values;
}

/* Changes one option of a player, or with `all`, of every player of its plugin. */
static bool guess_option(struct guess *guess, const struct lineup *lineup, int place, int index,
                         bool all)
{
    const struct player *player = &lineup->players[place];
    const struct gg_option *option = &player->plugin->exported->options[index];
    char text[GG_OUTCOME_SIZE];
    for (int i = 0; i < lineup->count; i++) {
        const struct player *each = &lineup->players[i];
        bool changes = all ? each->plugin == player->plugin : each == player;
        guess->lineup.players[i].options =
            changes ? with_text(&guess->pool, each, index, text) : each->options;
    }
    const char *what = option->name;
    if (!all)
        what = pool_keep(&guess->pool, formatted("%s, %s", player->name, what));
    return guess_value(guess, option, text, sizeof text) &&
           compare(what, text, player->options[index].text, guess->problems);
}

static bool guess_options(struct guess *guess, const struct lineup *lineup, bool all)
{
    for (int place = 0; place < lineup->count && guess->work < MOST_WORK; place++)
        for (int i = 0; i < options_count(lineup->players[place].plugin->exported->options); i++)
            if (guess_option(guess, lineup, place, i, all))
                return true;
    return false;
}

static bool guess_the_rest(struct guess *guess, const struct schedule *schedule)
{
    const struct lineup *lineup = schedule->lineup;
    size_t count = (size_t)lineup->count;
    guess->lineup.players = memcpy(pool_allocate(&guess->pool, count, sizeof(struct player)),
                                   lineup->players, count * sizeof(struct player));
    return guess_first(guess) || guess_gauntlet(guess) || guess_fewer_players(guess) ||
           compare_players(&guess->pool, schedule, guess->record, guess->problems) ||
           guess_options(guess, lineup, true) || guess_options(guess, lineup, false);
}

static void explain(const struct schedule *schedule, const struct record *record,
                    struct problems *problems)
{
    struct guess guess = {record, *schedule->plan, *schedule->lineup, schedule->gauntlet,
                          .problems = problems};
    struct pool *pool = &guess.pool;
    bool has_entrants = schedule->plan->entrants != NULL;
    bool found = compare("--seed", decimal(pool, record_given_seed(record)),
                         decimal(pool, schedule->seed), problems);
    found |= compare_flag("--paired", record->set > 0, schedule->plan->paired, problems);
    if (compare_rules(pool, &schedule->plan->game, record, problems) ||
        compare_flag("--entrants", record->contest.is_there, has_entrants, problems))
        found = true;
    else if (!has_entrants)
        found |= is_right(&guess) ? compare_players(pool, schedule, record, problems)
                                  : guess_the_rest(&guess, schedule);
    if (!found && has_entrants)
        add_details(problems, _("The rules and the seed are the same. What differs is not in the "
                                "records: first=, --timeout, --clock, --memory or the openings."));
    else if (!found)
        add_details(problems,
                    _("The rules and the seed are the same. What differs is not in the "
                      "records: a bot's command, its time, the openings, or the other players."));
    pool_free(pool);
}

enum visit mismatch_refuse(const struct schedule *schedule, const struct record *record,
                           struct problems *problems)
{
    add_error_at(problems, record->origin,
                 _("this game is from another run; to resume, give the same "
                   "game, options, players and seed"));
    explain(schedule, record, problems);
    return VISIT_ENOUGH;
}
