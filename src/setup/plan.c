#include "setup/plan.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "config/options.h"
#include "config/value.h"
#include "referee/deal.h"
#include "setup/open_plugin.h"

#include <string.h>

/* ---- Who takes part ---- */

/* Checks the number of players that are asked for. */
static bool check_named(const struct request *request, int named, int seats,
                        struct problems *problems)
{
    bool may_outnumber_seats = request->kind == PLAN_TOURNAMENT ||
                               (request->paired && seats == 1) ||
                               (request->kind == PLAN_PLAY && request->entrants);
    bool are_too_few =
        request->kind != PLAN_PLAY && request->kind != PLAN_TRAINING && named < seats;
    if (request->entrants && (are_too_few || (!may_outnumber_seats && named > seats)))
        return add_error(problems,
                         _("seats is %d, but the number of players with the entrants is %d"), seats,
                         named);
    if (!may_outnumber_seats && named > seats)
        return add_error(problems, _("too many players: seats is %d, and -p is given %d times"),
                         seats, named);
    if (named > MAX_PLAYERS_A_RUN)
        return add_error(problems, _("too many players; the limit is %d"), MAX_PLAYERS_A_RUN);
    return !are_too_few ||
           add_error(problems, _("too few players: seats is %d, so give -p for each"), seats);
}

static bool mark_guests(struct plan *plan, struct problems *problems)
{
    bool has_one = false;
    for (struct player_spec *spec = plan->players; spec < plan->players + plan->player_count;
         spec++) {
        spec->is_guest = text_same(player_spec_parts(&plan->pool, spec).name, PLAYER_GUEST);
        has_one |= spec->is_guest;
    }
    return has_one || add_error(problems, _("no seat is left for a guest"));
}

/* Inserts a player in the order of the names, so that no game depends on the order of the command
   line. */
static bool insert(struct plan *plan, struct player_spec spec, struct problems *problems)
{
    const char *name = player_spec_name(&plan->pool, &spec);
    int place = plan->player_count;
    for (int order;
         place > 0 &&
         (order = strcmp(player_spec_name(&plan->pool, &plan->players[place - 1]), name)) >= 0;
         place--) {
        if (order == 0)
            return add_error(problems, _("two players are called \"%s\"; rename one"), name);
        plan->players[place] = plan->players[place - 1];
    }
    plan->players[place] = spec;
    plan->leader += plan->player_count++ > 0 && place <= plan->leader;
    return true;
}

static bool check_references(const struct plan *plan, struct problems *problems)
{
    int seats = plan->game.seats;
    if (plan->references > 0 && seats == 1)
        return add_error(problems, _("each plays this game alone; leave out --against"));
    return plan->references == 0 || plan->references >= seats - 1 ||
           add_error(problems, _("seats is %d, so give --against for each seat but the entrant's"),
                     seats);
}

static bool is_leader(const struct entrants *entrants, const struct entrant *entrant)
{
    return entrant && entrants->leader && strcmp(entrant->name, entrants->leader) == 0;
}

static bool enter_all(struct plan *plan, const struct request *request, struct problems *problems)
{
    struct strings named = request->players;
    const struct entrants *entrants = request->entrants;
    int count = named.count + request->against.count + entrants->count;
    plan->references = request->against.count;
    plan->players = pool_allocate(&plan->pool, (size_t)count, sizeof *plan->players);
    bool entered =
        check_references(plan, problems) && check_named(request, count, plan->game.seats, problems);
    bool leader_is_alone = entrants->leader && plan->game.seats == 1;
    for (int i = 0; entered && !leader_is_alone && i < named.count; i++)
        entered = insert(plan, (struct player_spec){named.items[i]}, problems);
    for (int i = 0; entered && i < plan->references; i++)
        entered = insert(
            plan, (struct player_spec){request->against.items[i], .is_reference = true}, problems);
    for (int i = 0; entered && i < entrants->count; i++) {
        const struct entrant *entrant = &entrants->items[i];
        if (!leader_is_alone || is_leader(entrants, entrant))
            entered =
                insert(plan, (struct player_spec){entrant->name, .entrant = entrant}, problems);
    }
    for (int i = 0; i < plan->player_count; i++)
        if (is_leader(entrants, plan->players[i].entrant))
            plan->leader = i;
    return entered;
}

/* Sets the players of a plan whose game is open. `listed` are the section's, from `origin`. */
static bool roster_make(struct plan *plan, const struct request *request, struct strings listed,
                        struct origin origin, struct problems *problems)
{
    if (request->entrants)
        return enter_all(plan, request, problems);
    struct strings named = request->players;
    int places = request->kind == PLAN_ANALYSIS ? 1 : plan->game.seats;
    bool is_roster = request->kind == PLAN_TOURNAMENT && named.count == 0 && listed.count > places;
    int wanted = is_roster ? listed.count : named.count;
    if (!check_named(request, wanted, places, problems))
        return false;
    plan->player_count = wanted > places ? wanted : places;
    plan->players = pool_allocate(&plan->pool, (size_t)plan->player_count, sizeof *plan->players);
    bool is_solitaire_for_phone = plan->has_web && plan->player_count == 1;
    for (int i = 0; i < plan->player_count; i++) {
        if (i < named.count)
            plan->players[i].text = pool_duplicate(&plan->pool, named.items[i]);
        else if (plan->has_guests)
            plan->players[i].text =
                i == 0 && !is_solitaire_for_phone ? PLAYER_PERSON : PLAYER_GUEST;
        else if (i < listed.count)
            plan->players[i] = (struct player_spec){listed.items[i], origin};
        else
            plan->players[i].text = i == 0 ? PLAYER_PERSON : PLAYER_COMPUTER;
    }
    return !plan->has_guests || mark_guests(plan, problems);
}

/* ---- The game and its settings ---- */

enum { KEY_PLUGIN, KEY_PLAYERS, KEY_SEATS, KEY_FIRST, KEY_BEST_OF, KEY_CHOOSE };
enum { USUAL_SEATS = 2 };

const struct gg_option plan_options[] = {
    [KEY_PLUGIN] = {"plugin", GG_OPTION_TEXT,
                    .help = N_("makes the section a preset of this game")},
    [KEY_PLAYERS] = {"players", GG_OPTION_TEXT, PLAYER_PERSON ", " PLAYER_COMPUTER,
                     .help = N_("who takes the seats, in order")},
    [KEY_SEATS] = {"seats", GG_OPTION_NUMBER, "2", .min = 1, .max = GG_MAX_SEATS,
                   .help = N_("how many play each game; by default, as many as there are players")},
    /* TRANSLATORS: keep "random" and "rotate": they are what is written in the file. */
    [KEY_FIRST] = {"first", GG_OPTION_TEXT, "random",
                   .help = N_("who opens, if the rules allow: a seat's number, random or rotate")},
    [KEY_BEST_OF] = {"best-of", GG_OPTION_NUMBER, "1", .min = 1, .max = 999999,
                     .help = N_("the most games in a series, an odd number")},
    [KEY_CHOOSE] = {"choose", GG_OPTION_SWITCH, "no", .help = N_("a lone person picks a seat")},
    {0},
};

struct planning {
    struct pool *pool; /* the plan's */
    const struct request *request;
    struct definition definition;
    struct section *section;   /* with the command line's settings */
    struct section *host_keys; /* those of its keys that are not the game's own options */
    const struct gg_value *values;
    struct strings listed; /* the section's players */
    struct problems *problems;
};

static bool apply_settings(struct planning *planning)
{
    struct pool *pool = planning->pool;
    struct strings settings = planning->request->settings;
    for (int i = 0; i < settings.count; i++) {
        char *key = pool_duplicate(pool, settings.items[i]);
        char *equals = strchr(key, '=');
        if (!equals && (planning->request->kind == PLAN_ANALYSIS || planning->request->from))
            return add_error(
                planning->problems,
                _("cannot use \"%s\"; write a position in quotes, as in --from \"B2 A1\""), key);
        if (!equals || equals == key)
            return add_error(planning->problems,
                             _("cannot use \"%s\"; write an option as KEY=VALUE, and a player as "
                               "-p NAME"),
                             key);
        *equals = '\0';
        if (text_same(text_trim(key), "plugin"))
            return add_error(planning->problems,
                             _("\"plugin\" belongs in a file; here, name the plugin as the game"));
        section_set(pool, planning->section, text_trim(key), text_trim(equals + 1),
                    (struct origin){0});
    }
    return true;
}

static bool list_players(struct planning *planning, const struct setting *players)
{
    struct pool *pool = planning->pool;
    const char *text = value_check_commas(players, false, planning->problems)
                           ? value_uncomment(pool, players, planning->problems)
                           : NULL;
    if (!text)
        return false;
    planning->listed = value_split(pool, text, false);
    return (planning->listed.count > 0 && strings_find(planning->listed, "") < 0) ||
           add_error_at(planning->problems, players->origin,
                        _("players: a name is missing; write as in keyboard, ai"));
}

static bool check_keys(const struct installation *installation, const struct planning *planning)
{
    const struct gg_option *own = planning->definition.plugin->exported->options;
    if (options_check_keys(planning->section, own, plan_options, planning->problems))
        return true;
    lookup_advise_on_player_keys(installation, &planning->definition, planning->section,
                                 planning->problems);
    return false;
}

static bool read_host_keys(struct planning *planning)
{
    struct pool *pool = planning->pool;
    const struct gg_option *own = planning->definition.plugin->exported->options;
    planning->host_keys = section_copy(pool, NULL);
    for (const struct setting *each = planning->section->settings; each; each = each->next)
        if (options_find(own, each->key) < 0)
            section_set(pool, planning->host_keys, each->key, each->raw, each->origin);
    const struct setting *players = section_find(planning->host_keys, "players");
    if (players && !list_players(planning, players))
        return false;
    planning->values =
        options_resolve(pool, plan_options, planning->host_keys, 0, planning->problems);
    return planning->values != NULL;
}

/* As near to two as the game allows. */
static int usual_seats(const struct gg_game *game)
{
    if (game->min_seats > USUAL_SEATS)
        return game->min_seats;
    return game->max_seats < USUAL_SEATS ? game->max_seats : USUAL_SEATS;
}

/* The number of seats, or 0 with an error. */
static int count_seats(const struct planning *planning)
{
    const struct gg_game *game = planning->definition.plugin->game;
    int seats = planning->values[KEY_SEATS].number;
    struct origin origin = section_origin(planning->host_keys, "seats");
    if (!section_find(planning->host_keys, "seats")) {
        origin = section_origin(planning->host_keys, "players");
        seats = planning->listed.count ? planning->listed.count : usual_seats(game);
        enum plan_kind kind = planning->request->kind;
        if (kind == PLAN_TOURNAMENT && seats > game->max_seats)
            seats = usual_seats(game);
        if ((kind == PLAN_PLAY || kind == PLAN_MATCH) && planning->request->players.count > seats) {
            origin = (struct origin){0};
            seats = planning->request->players.count;
        }
    }
    if (open_check_seats(planning->definition.name, game, seats, origin, planning->problems))
        return seats;
    if (seats == planning->listed.count && seats < game->min_seats)
        add_details(planning->problems,
                    _("Name a player for each seat, with commas between them."));
    return 0;
}

/* Settles who moves first. `first` from a configuration file counts only in `play` from the start
   of a game; `is_given` says that it came from the command line. */
static void settle_opener(struct plan *plan, const struct request *request, bool is_given)
{
    bool has_position = request->from || request->paired || request->kind == PLAN_ANALYSIS;
    plan->swaps_seats = plan->game.shape.fixed_opener || (has_position && !is_given);
    if (plan->swaps_seats)
        plan->first = 0;
    else if (request->kind != PLAN_PLAY && !is_given)
        plan->first = FIRST_ROTATE;
}

static bool read_first(struct plan *plan, const struct planning *planning)
{
    const struct setting *setting = section_find(planning->host_keys, "first");
    struct origin origin = section_origin(planning->host_keys, "first");
    const char *text = pool_keep(planning->pool, unicode_tidy(planning->values[KEY_FIRST].text));
    int openers = plan->game.shape.fixed_opener ? 1 : plan->game.seats;
    uint64_t seat;
    if (text_same(text, "random"))
        plan->first = FIRST_RANDOM;
    else if (text_same(text, "rotate"))
        plan->first = FIRST_ROTATE;
    else if (text_to_number(text, (uint64_t)openers, &seat) && seat > 0)
        plan->first = (int)seat - 1;
    else if (openers == 1)
        return add_error_at(planning->problems, origin,
                            _("first cannot be \"%s\"; seat 1 always opens this game"), text);
    else
        return add_error_at(
            planning->problems, origin,
            _("first cannot be \"%s\"; it takes a seat from 1 to %d, random or rotate"), text,
            openers);
    settle_opener(plan, planning->request, setting && !origin.file);
    return true;
}

static bool read_series(struct plan *plan, const struct planning *planning)
{
    plan->choose = planning->values[KEY_CHOOSE].number && planning->request->players.count == 0 &&
                   !plan->has_guests;
    plan->best_of = planning->values[KEY_BEST_OF].number;
    struct origin origin = section_origin(planning->host_keys, "best-of");
    enum plan_kind kind = planning->request->kind;
    if ((kind == PLAN_MATCH || kind == PLAN_TOURNAMENT) && plan->best_of > 1 && !origin.file)
        add_warning(planning->problems,
                    _("best-of counts only in \"play\"; here, -n sets the number of games"));
    return plan->best_of % 2 == 1 ||
           add_error_at(planning->problems, origin,
                        _("best-of cannot be %d; it takes an odd number, such as %d"),
                        plan->best_of, plan->best_of + 1);
}

struct gg_option plan_option_for(struct pool *pool, const struct definition *definition, int index)
{
    struct gg_option option = plan_options[index];
    if (index == KEY_SEATS) {
        const struct setting *players = section_find(definition->section, "players");
        option.min = definition->plugin->game->min_seats;
        option.max = definition->plugin->game->max_seats;
        int seats = players ? value_split(pool, option_shown(pool, NULL, players), false).count
                            : usual_seats(definition->plugin->game);
        option.fallback = pool_printf(pool, "%d", seats);
    }
    return option;
}

bool plan_check_host_keys(struct pool *pool, const struct definition *game, struct strings *players,
                          struct problems *problems)
{
    struct planning planning = {pool, .definition = *game,
                                .section = section_copy(pool, game->section), .problems = problems};
    bool is_sound = read_host_keys(&planning);
    *players = planning.listed;
    return is_sound;
}

bool plan_make(struct plan *plan, const struct installation *installation,
               const struct request *request, struct problems *problems)
{
    *plan = (struct plan){.timeout = request->timeout,
                          .from = request->from,
                          .paired = request->paired,
                          .clock = request->clock,
                          .has_guests = request->has_guests,
                          .has_web = request->has_web,
                          .entrants = request->entrants,
                          .confinement = request->confinement};
    struct planning planning = {.pool = &plan->pool, .request = request, .problems = problems};
    if (!lookup_require(installation, SECTION_GAME, request->game, (struct origin){0},
                        &planning.definition, problems))
        return false;
    plan->name = planning.definition.name;
    planning.section = section_copy(&plan->pool, planning.definition.section);
    if (!apply_settings(&planning) || !check_keys(installation, &planning) ||
        !read_host_keys(&planning))
        return false;
    int seats = count_seats(&planning);
    return seats > 0 &&
           open_game(&plan->game, &plan->pool, &planning.definition, planning.section, seats,
                     problems) &&
           read_first(plan, &planning) && read_series(plan, &planning) &&
           roster_make(plan, request, planning.listed,
                       section_origin(planning.host_keys, "players"), problems);
}

bool plan_read_openings(struct plan *plan, const char *source, uint64_t seed,
                        struct problems *problems)
{
    struct opening_terms terms = {&plan->game, seed, plan->first};
    if (plan->from && source)
        return add_error(problems, _("--from and --openings both say where games start; give one"));
    if (plan->from)
        return openings_from_position(&plan->openings, terms, plan->from, problems);
    return !source || openings_from_source(&plan->openings, terms, source, problems);
}

void plan_free(struct plan *plan)
{
    openings_free(&plan->openings);
    game_close(&plan->game);
    pool_free(&plan->pool);
}

int plan_opener(const struct plan *plan, uint64_t seed, uint64_t number, uint64_t round)
{
    if (plan->game.shape.fixed_opener)
        return 0;
    if (plan->first >= 0)
        return plan->first;
    uint64_t draw = plan->first == FIRST_ROTATE ? round : seed_derive(seed, number, SEED_OPENER);
    return (int)(draw % (uint64_t)plan->game.seats);
}
