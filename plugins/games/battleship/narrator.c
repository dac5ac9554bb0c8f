/* Battleship's words for people. */
#include "battleship.h"
#include "common/i18n.h"

#include <stdlib.h>
#include <string.h>

/* ---- The narrator, which speaks to anybody ---- */

static void explain_placing(const struct rules *rules, struct gg_text *text)
{
    gg_say(text, "%s ",
           rules->axes == ALL_AXES ? _("Ships lie across, down or diagonally.")
                                   : _("Ships lie across or down."));
    gg_say(text, "%s",
           rules->touch ? _("They may touch.") : _("They may not touch, even at a corner."));
    if (rules->seats == SIDES)
        gg_say(text, " %s",
               _("Place each by its ends (A1-C1) or by an end and a direction (A1 right, A1 down), "
                 "or type random to lay the rest."));
    gg_say(text, "\n");
}

static void explain_shooting(const struct rules *rules, struct gg_text *text)
{
    static const char *const turns[] = {
        [TURN_SINGLE] = N_("Then take turns to shoot."),
        [TURN_AGAIN] = N_("Then take turns to shoot, and shoot again after a hit."),
        [TURN_SALVO] = N_("Then take turns to shoot, once for each of your ships afloat."),
    };
    if (rules->seats == SIDES)
        gg_say(text, "%s ", _(turns[rules->turn]));
    gg_say(text, _("A shot is a Miss (o), a Hit (X) or, on a ship's last cell, a Sink (#)."));
    if (rules->hint_after) {
        gg_say(text, " ");
        gg_say(text,
               PLURAL("%d miss earns a hint (?): a cell of an enemy ship.",
                      "%d misses in a row earn a hint (?): a cell of an enemy ship.",
                      rules->hint_after),
               rules->hint_after);
    }
    gg_say(text, "\n");
}

static void explain_rules(const void *self, struct gg_text *text)
{
    const struct rules *rules = self;
    struct gg_text lengths = {0};
    for (int ship = 0; ship < rules->ships; ship++)
        gg_say(&lengths, "%s%d", ship ? ", " : "", rules->length[ship]);
    gg_say(text, _("Battleship, on a board of %d by %d, with ships of length %s."), rules->size,
           rules->size, lengths.data);
    gg_say(text, " %s\n",
           rules->seats == SIDES ? _("The first to sink the whole enemy fleet wins.")
                                 : _("Sink the hidden fleet in as few shots as you can."));
    explain_placing(rules, text);
    explain_shooting(rules, text);
    cell_explain(text);
}

static void prompt(const void *self, const void *block, struct gg_text *text)
{
    const struct rules *rules = self;
    const struct battle *battle = &((const struct view *)block)->battle;
    int ship = battle->waters[battle->mover].placed;
    if (battle_is_placing(rules, battle))
        gg_say(text, _("Where do you want your ship of length %d? (%d of %d)"), rules->length[ship],
               ship + 1, rules->ships);
    else if (rules->turn == TURN_SALVO && rules->seats == SIDES)
        gg_say(text,
               PLURAL("Where do you want to shoot? (%d shot left)",
                      "Where do you want to shoot? (%d shots left)", battle->shots_left),
               battle->shots_left);
    else
        gg_say(text, _("Where do you want to shoot?"));
}

static void describe_fleet(const struct rules *rules, const struct waters *waters,
                           const char *owner, struct gg_text *text)
{
    int afloat[BOARD_SIDE + 1];
    rules_count_afloat(rules, waters, afloat);
    struct gg_text lengths = {0};
    for (int ship = 0; ship < rules->ships; ship++)
        if (afloat[rules->length[ship]]-- > 0)
            gg_say(&lengths, "%s%d", lengths.length ? ", " : "", rules->length[ship]);
    if (waters->afloat)
        /* TRANSLATORS: whose fleet it is, then the lengths of its ships that are not yet sunk. */
        gg_say(text, _("%s: %s afloat"), owner, lengths.data);
    else
        gg_say(text, _("%s: all sunk"), owner);
    gg_say(text, "\n");
}

static void status(const void *self, const void *block, const char *const *names,
                   struct gg_text *text)
{
    const struct rules *rules = self;
    const struct view *view = block;
    const struct waters *waters = view->battle.waters;
    if (battle_is_placing(rules, &view->battle))
        return;
    if (rules->seats == 1) {
        describe_fleet(rules, &waters[1], _("Enemy fleet"), text);
        gg_say(text, PLURAL("%d shot fired", "%d shots fired", waters[1].shots), waters[1].shots);
    } else if (view->viewer == GG_NOBODY) {
        for (int side = 0; side < SIDES; side++)
            describe_fleet(rules, &waters[side], names[side], text);
    } else {
        describe_fleet(rules, &waters[view->viewer], _("Your fleet"), text);
        describe_fleet(rules, &waters[1 - view->viewer], _("Enemy fleet"), text);
    }
}

const struct gg_narrator battleship_narrator = {
    .rules = explain_rules,
    .prompt = prompt,
    .status = status,
};

/* ---- The companion, which speaks to the person who plays ---- */

static void announce_placing(const struct gg_event *event, const char *name, bool is_yours,
                             struct gg_text *text)
{
    if (strcmp(event->move, "?") == 0)
        gg_say(text, _("%s hides the fleet."), name);
    else if (is_yours)
        gg_say(text, _("You place a ship at %s."), event->move);
    else
        gg_say(text, _("%s places a ship at %s."), name, event->move);
}

/* The outcome has only the length, which ships of two names may share. */
static void announce_sinking(const struct rules *rules, int length, struct gg_text *text)
{
    int alike = 0;
    for (int ship = 0; ship < rules->ships; ship++)
        alike += rules->length[ship] == length;
    if (alike > 1 && strcmp(ship_name(length, 0), ship_name(length, 1)) != 0)
        gg_say(text, _("Sunk: a ship of length %d!"), length);
    else
        /* TRANSLATORS: a ship's name and its length. */
        gg_say(text, _("Sunk: %s (%d)!"), ship_name(length, 0), length);
}

static void announce_outcome(const struct rules *rules, const char *outcome, struct gg_text *text)
{
    static const char sink[] = "sink ";
    if (strncmp(outcome, sink, strlen(sink)) == 0)
        announce_sinking(rules, (int)strtol(outcome + strlen(sink), NULL, 10), text);
    else
        gg_say(text, "%s", strcmp(outcome, "hit") == 0 ? _("Hit!") : _("Miss."));
}

static void announce_hint(const char *cell, const char *name, bool is_yours, struct gg_text *text)
{
    if (is_yours)
        gg_say(text, _("You get a hint: there is a ship at %s."), cell);
    else
        gg_say(text, _("%s gets a hint, and now knows of the ship at %s."), name, cell);
}

static void announce_to_player(const void *self, const struct gg_event *event,
                               const char *const *names, int you, struct gg_text *text)
{
    const char *name = names[event->seat];
    bool is_yours = event->seat == you;
    if (!*event->outcome) {
        announce_placing(event, name, is_yours, text);
        return;
    }
    if (is_yours)
        gg_say(text, _("You shoot at %s."), event->move);
    else
        gg_say(text, _("%s shoots at %s."), name, event->move);
    gg_say(text, " ");
    announce_outcome(self, event->outcome, text);
    if (strstr(event->outcome, " hint ")) {
        gg_say(text, " ");
        announce_hint(strrchr(event->outcome, ' ') + 1, name, is_yours, text);
    }
}

static void confirm(const void *self, const void *block, int seat, struct gg_text *question)
{
    const struct rules *rules = self;
    if (((const struct view *)block)->battle.waters[seat].placed == rules->ships)
        gg_say(question, _("Keep this fleet?"));
}

static void sum_up(const void *self, const void *block, int seat, struct gg_text *text)
{
    (void)self;
    const struct waters *waters = &((const struct view *)block)->battle.waters[1 - seat];
    int shots = waters->shots;
    if (shots > 0)
        gg_say(text, PLURAL("%d shot, %d%% on target", "%d shots, %d%% on target", shots), shots,
               (100 * bits_count(waters->hit) + shots / 2) / shots);
}

const struct gg_companion battleship_companion = {
    .announce = announce_to_player, .confirm = confirm, .sum_up = sum_up};
