/* Follows a game on paper, by moving the hidden fleet to wherever the outcomes say that it is. */
#include "battleship.h"
#include "common/i18n.h"
#include "evidence.h"
#include "fleet.h"

#include <stdlib.h>

/* ---- Finding a fleet that fits the shots, or proving that none does ---- */

/*
 * A backtracking search that covers the hits with ships, always going on at the hit that has the
 * fewest ways to be covered. It turns back once the hits lie too far apart for the ships that are
 * left. An early wrong choice can take very long to show, so when the work runs out the search
 * starts again in another order, with twice the work. Unlike evidence_sample(), it can tell that no
 * fleet fits.
 */

enum fitting { FITTING_FOUND, FITTING_IMPOSSIBLE, FITTING_GIVEN_UP };

enum { FIRST_WORK = 50000, MOST_WORK = 30000000 };

struct search {
    const struct evidence *evidence;
    uint64_t *random;
    struct formation *formation;
    int work;
};

/* What the ships that are left could do for each cell that is not yet covered. */
struct survey {
    int ships;
    int latest; /* the ship that was surveyed last, which is the longest */
    int ways[BOARD_CELLS];
    struct bits reach[BOARD_CELLS]; /* the cells that one ship could cover along with it */
};

/* Of equal ships afloat, only the first that is left needs to be tried. */
static bool is_worth_trying(const struct evidence *evidence, struct partial_formation partial,
                            int ship)
{
    const int *length = evidence->rules->length;
    for (int other = 0; other < ship && !evidence->ships[ship].sunk; other++)
        if (!partial_has(partial, other) && !evidence->ships[other].sunk &&
            length[other] == length[ship])
            return false;
    return !partial_has(partial, ship);
}

/* False if the ship has no room at all. */
static bool survey_ship(struct search *search, struct partial_formation partial, int ship,
                        struct survey *survey)
{
    const struct evidence *evidence = search->evidence;
    uint16_t fitting[MAX_LOCATIONS_A_SHIP];
    int count = evidence_fitting(evidence, ship, (struct bits){0}, partial.blocked, fitting);
    survey->latest = ship;
    search->work -= BOARD_SIDE + evidence->ships[ship].count;
    for (int i = 0; i < count; i++) {
        struct bits cells = evidence->rules->locations[fitting[i]].cells;
        for (struct bits covered = bits_and(cells, partial.uncovered); bits_any(covered);) {
            int cell = bits_take(&covered);
            survey->ways[cell]++;
            survey->reach[cell] = bits_or(survey->reach[cell], cells);
        }
    }
    return count > 0;
}

static int find_tightest(const struct survey *survey, struct bits cells)
{
    int tightest = bits_take(&cells);
    while (bits_any(cells)) {
        int cell = bits_take(&cells);
        if (survey->ways[cell] < survey->ways[tightest])
            tightest = cell;
    }
    return tightest;
}

/* Picks cells of which no two can share a ship, and checks that a ship is left for each. */
static bool has_enough_ships(const struct survey *survey, struct bits cells)
{
    int needed = 0;
    for (; bits_any(cells); needed++) {
        int cell = find_tightest(survey, cells);
        if (survey->ways[cell] == 0)
            return false;
        cells = bits_without(cells, survey->reach[cell]);
    }
    return needed <= survey->ships;
}

static bool complete(struct search *search, struct partial_formation partial);

static bool try_ship(struct search *search, struct partial_formation partial, int ship,
                     struct bits wanted)
{
    uint16_t fitting[MAX_LOCATIONS_A_SHIP];
    int count = evidence_fitting(search->evidence, ship, wanted, partial.blocked, fitting);
    int start = gg_random_below(search->random, count);
    for (int i = 0; i < count && search->work > 0; i++) {
        int index = search->formation->location[ship] = fitting[(start + i) % count];
        if (complete(search,
                     partial_with(partial, ship, &search->evidence->rules->locations[index])))
            return true;
    }
    return false;
}

static bool complete(struct search *search, struct partial_formation partial)
{
    const struct rules *rules = search->evidence->rules;
    struct survey survey = {rules->ships - count_ones(partial.laid)};
    for (int i = rules->ships - 1; i >= 0; i--) {
        int ship = rules->longest_first[i];
        if (is_worth_trying(search->evidence, partial, ship) &&
            !survey_ship(search, partial, ship, &survey))
            return false;
    }
    if (!bits_any(partial.uncovered))
        return survey.ships == 0 || try_ship(search, partial, survey.latest, (struct bits){0});
    if (!has_enough_ships(&survey, partial.uncovered))
        return false;
    struct bits wanted = bits_of(find_tightest(&survey, partial.uncovered));
    int start = gg_random_below(search->random, rules->ships);
    for (int i = 0; i < rules->ships; i++) {
        int ship = (start + i) % rules->ships;
        if (is_worth_trying(search->evidence, partial, ship) &&
            try_ship(search, partial, ship, wanted))
            return true;
    }
    return false;
}

static enum fitting find_fleet(const struct evidence *evidence, uint64_t *random,
                               struct formation *formation)
{
    for (int work = FIRST_WORK; work <= MOST_WORK; work *= 2) {
        struct search search = {evidence, random, formation, work};
        if (complete(&search, (struct partial_formation){.uncovered = evidence->occupied}))
            return FITTING_FOUND;
        if (search.work > 0)
            return FITTING_IMPOSSIBLE;
    }
    return FITTING_GIVEN_UP;
}

/* ---- Reading and applying a reported outcome ---- */

enum { HIDDEN_SIDE = 1, HINT_DRAWS = 10000 };

struct report {
    bool is_hit;
    int sunk; /* the ship's length, or 0 */
    int hint; /* a cell, or NO_CELL */
};

/* What follows the words at the start of the text, or NULL. */
static const char *after(const char *text, const char *words)
{
    return strncmp(text, words, strlen(words)) == 0 ? text + strlen(words) : NULL;
}

static bool read_sink(const struct rules *rules, const struct waters *waters, const char *text,
                      struct report *report, struct gg_text *why)
{
    char *end;
    long length = strtol(text, &end, 10);
    if (*end || length < 1 || length > BOARD_SIDE) {
        gg_say(why, _("Give the length of the ship that sank, as in sink:3."));
        return false;
    }
    int afloat[BOARD_SIDE + 1];
    rules_count_afloat(rules, waters, afloat);
    *report = (struct report){true, (int)length, NO_CELL};
    if (afloat[length] == 0)
        gg_say(why, _("No ship of length %d is afloat."), report->sunk);
    return afloat[length] > 0;
}

static bool read_report(const struct rules *rules, const struct waters *waters, const char *text,
                        struct report *report, struct gg_text *why)
{
    *report = (struct report){strcmp(text, "hit") == 0, 0, NO_CELL};
    if (report->is_hit || strcmp(text, "miss") == 0)
        return true;
    const char *rest;
    if ((rest = after(text, "sink")) || (rest = after(text, "sunk")))
        return read_sink(rules, waters, rest, report, why);
    if (!(rest = after(text, "miss hint "))) {
        gg_say(why, _("A shot's outcome is miss, hit, sink:LENGTH or miss:hint:CELL."));
        return false;
    }
    if (rules->hint_after == 0) {
        gg_say(why, _("These rules have no hints."));
        return false;
    }
    report->hint = cell_parse(rest, rules->size, why);
    return report->hint != NO_CELL;
}

static bool move_fleet(const struct rules *rules, struct state *state, int cell,
                       struct report report, struct gg_text *why)
{
    struct waters waters = state->battle.waters[HIDDEN_SIDE];
    bits_add(&waters.shot, cell);
    waters.order[waters.shots++] = (uint8_t)cell;
    waters.sank[cell] = (uint8_t)report.sunk;
    if (report.is_hit)
        bits_add(&waters.hit, cell);
    if (report.hint != NO_CELL)
        bits_add(&waters.hinted, report.hint);
    struct evidence evidence;
    struct formation formation;
    evidence_gather(&evidence, rules, &waters);
    enum fitting fit = find_fleet(&evidence, &state->random, &formation);
    if (fit == FITTING_FOUND)
        state->fleets[HIDDEN_SIDE] = fleet_from_formation(rules, &formation);
    else if (fit == FITTING_IMPOSSIBLE)
        gg_say(why, _("No fleet fits that and the shots before it."));
    else
        gg_say(why, _("The search for a fleet that fits these shots was given up."));
    return fit == FITTING_FOUND;
}

/* Makes the next shot earn the reported hint, or none. People may leave hints out of their reports,
   so the count of misses is overridden, and the dice are stepped until they give that cell. */
static bool arrange_hint(const struct rules *rules, struct state *state, int cell, int hint,
                         struct gg_text *why)
{
    state->battle.waters[HIDDEN_SIDE].misses = (uint8_t)(rules->hint_after - (hint != NO_CELL));
    if (hint == NO_CELL)
        return true;
    for (int draw = 0; draw < HINT_DRAWS; draw++, state->random++) {
        struct state trial = *state;
        battleship_game.play(rules, &trial, cell);
        if (trial.battle.waters[HIDDEN_SIDE].last_hint == hint)
            return true;
    }
    gg_say(why, _("A hint names a cell that is not yet hit, and a new one if it can."));
    return false;
}

static bool suppose(const void *self, void *block, gg_move cell, const char *outcome,
                    struct gg_text *why)
{
    const struct rules *rules = self;
    struct state *state = block;
    struct report report;
    return read_report(rules, &state->battle.waters[HIDDEN_SIDE], outcome, &report, why) &&
           move_fleet(rules, state, cell, report, why) &&
           arrange_hint(rules, state, cell, report.hint, why);
}

const struct gg_paper battleship_paper = {suppose};
