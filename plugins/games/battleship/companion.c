/* Battleship's words for the person who plays. */
#include "common/i18n.h"
#include "interfaces.h"
#include "ships.h"

#include <stdlib.h>

static void announce_placing(const struct gg_event *event, const char *name, bool is_yours,
                             struct gg_text *text)
{
    if (strcmp(event->move, "?") == 0)
        gg_say(text, _("%s places a ship."), name);
    else if (is_yours)
        gg_say(text, _("You place a ship at %s."), event->move);
    else
        gg_say(text, _("%s places a ship at %s."), name, event->move);
}

static void announce_outcome(const char *outcome, struct gg_text *text)
{
    static const char sink[] = "sink ";
    if (strncmp(outcome, sink, strlen(sink)) == 0) {
        int length = (int)strtol(outcome + strlen(sink), NULL, 10);
        /* TRANSLATORS: a ship's name and its length. */
        gg_say(text, _("Sunk: %s (%d)!"), _(ship_name(length)), length);
    } else {
        gg_say(text, "%s", strcmp(outcome, "hit") == 0 ? _("Hit!") : _("Miss."));
    }
}

static void announce_hint(const char *cell, const char *name, bool is_yours, struct gg_text *text)
{
    if (is_yours)
        gg_say(text, _("You get a hint: there is a ship at %s."), cell);
    else
        gg_say(text, _("%s gets a hint, and now knows of the ship at %s."), name, cell);
}

static void announce(const void *self, const struct gg_event *event, const char *const *names,
                     int you, struct gg_text *text)
{
    (void)self;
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
    announce_outcome(event->outcome, text);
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
    .announce = announce, .confirm = confirm, .sum_up = sum_up};
