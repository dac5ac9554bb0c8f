/* Follows a game on paper, by moving the hidden fleet to wherever the outcomes say that it is. */
#include "common/i18n.h"
#include "fitting.h"
#include "fleet.h"
#include "interfaces.h"
#include "rules.h"

#include <stdlib.h>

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
    struct layout layout;
    evidence_gather(&evidence, rules, &waters);
    enum fitting fit = fitting_find(&evidence, &state->random, &layout);
    if (fit == FITTING_FOUND)
        state->fleets[HIDDEN_SIDE] = fleet_from_layout(rules, &layout);
    else if (fit == FITTING_IMPOSSIBLE)
        gg_say(why, _("No fleet fits that and the shots before it."));
    else
        gg_say(why, _("The search for a fleet that fits these shots was given up."));
    return fit == FITTING_FOUND;
}

/* Hints may be left out, so one comes just where it is reported, whatever the count of misses. */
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
