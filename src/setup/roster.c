#include "setup/roster.h"

#include "base/i18n.h"

#include <string.h>

/* Checks the number of players that are asked for. */
static bool check_named(const struct request *request, int named, int seats,
                        struct problems *problems)
{
    bool take_turns = request->kind == PLAN_TOURNAMENT || (request->paired && seats == 1) ||
                      (request->kind == PLAN_PLAY && request->entrants);
    bool are_too_few = request->kind != PLAN_PLAY && named < seats;
    if (request->entrants && (are_too_few || (!take_turns && named > seats)))
        return add_error(problems, _("seats is %d, and with the entrants there are %d players"),
                         seats, named);
    if (!take_turns && named > seats)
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

/* Puts one more into its place by name, so that no game depends on the order of the command line.
 */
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

static bool enter_all(struct plan *plan, const struct request *request, struct problems *problems)
{
    struct words named = request->players;
    const struct entrants *entrants = request->entrants;
    int count = named.count + entrants->count;
    plan->players = pool_allocate(&plan->pool, (size_t)count, sizeof *plan->players);
    bool entered = check_named(request, count, plan->game.seats, problems);
    for (int i = 0; entered && i < named.count; i++)
        entered = insert(plan, (struct player_spec){named.items[i]}, problems);
    for (int i = 0; entered && i < entrants->count; i++) {
        const struct entrant *entrant = &entrants->items[i];
        entered = insert(plan, (struct player_spec){entrant->name, .entrant = entrant}, problems);
    }
    return entered;
}

bool roster_make(struct plan *plan, const struct request *request, struct words listed,
                 struct origin origin, struct problems *problems)
{
    if (request->entrants)
        return enter_all(plan, request, problems);
    struct words named = request->players;
    int places = request->kind == PLAN_ANALYSIS ? 1 : plan->game.seats;
    bool is_roster = request->kind == PLAN_TOURNAMENT && named.count == 0 && listed.count > places;
    int wanted = is_roster ? listed.count : named.count;
    if (!check_named(request, wanted, places, problems))
        return false;
    plan->player_count = wanted > places ? wanted : places;
    plan->players = pool_allocate(&plan->pool, (size_t)plan->player_count, sizeof *plan->players);
    for (int i = 0; i < plan->player_count; i++) {
        if (i < named.count)
            plan->players[i].text = pool_duplicate(&plan->pool, named.items[i]);
        else if (plan->has_guests)
            plan->players[i].text = i == 0 ? PLAYER_PERSON : PLAYER_GUEST;
        else if (i < listed.count)
            plan->players[i] = (struct player_spec){listed.items[i], origin};
        else
            plan->players[i].text = i == 0 ? PLAYER_PERSON : PLAYER_COMPUTER;
    }
    return !plan->has_guests || mark_guests(plan, problems);
}
