/* Battleship's moves as text. */
#include "battleship.h"
#include "common/i18n.h"
#include "fleet.h"

#include <stdlib.h>
#include <string.h>

void notation_name(const void *self, const void *view, gg_move move, char name[GG_NAME_SIZE])
{
    (void)view;
    const struct rules *rules = self;
    if (move < FIRST_PLACEMENT) {
        cell_name(move, name);
        return;
    }
    const struct location *location = &rules->locations[move - FIRST_PLACEMENT];
    char *end = cell_name(location->first, name);
    if (location->last != location->first) {
        *end = '-';
        cell_name(location->last, end + 1);
    }
}

/* Skips `word` in English or in the user's language, or returns NULL. */
static const char *skip_word(const char *text, const char *word)
{
    const char *const forms[] = {word, _(word)};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        if (strncmp(text, forms[i], strlen(forms[i])) == 0)
            return text + strlen(forms[i]);
    return NULL;
}

static const struct direction {
    const char *word;
    struct gg_point step;
} direction_words[] = {
    /* TRANSLATORS: typed after a cell to lay a ship, as in "A1 right". Use lower case. */
    {N_("right"), {1, 0}},  {N_("left"), {-1, 0}}, {N_("down"), {0, 1}}, {N_("up"), {0, -1}},
    {"east", {1, 0}},       {"west", {-1, 0}},     {"south", {0, 1}},    {"north", {0, -1}},
    {"horizontal", {1, 0}}, {"across", {1, 0}},    {"vertical", {0, 1}}, {"diagonal", {1, 1}},
    {"r", {1, 0}},          {"l", {-1, 0}},        {"d", {0, 1}},        {"u", {0, -1}},
    {"h", {1, 0}},          {"v", {0, 1}},
};

/* Whether it is a letter that starts another direction in the user's language, as d does droite. */
static bool is_misleading(const struct direction *direction)
{
    enum { TRANSLATED = 4 };
    for (const struct direction *each = direction_words; each < direction_words + TRANSLATED;
         each++)
        if (!direction->word[1] && *_(each->word) == *direction->word)
            return each->step.column != direction->step.column ||
                   each->step.row != direction->step.row;
    return false;
}

/* Adds one word's step to `step`, unless it says again what an earlier word said. */
static const char *scan_direction(const char *text, struct gg_point *step)
{
    for (size_t i = 0; i < sizeof direction_words / sizeof *direction_words; i++) {
        const char *rest = skip_word(text, direction_words[i].word);
        struct gg_point more = direction_words[i].step;
        if (rest && !(step->column && more.column) && !(step->row && more.row) &&
            !is_misleading(&direction_words[i])) {
            *step = point_along(*step, more, 1);
            return rest;
        }
    }
    return NULL;
}

/* Reads what follows a placement's first end: the other end, or a direction. */
static bool scan_far_end(const char *text, struct gg_point from, int length, struct gg_point *to)
{
    static const char gaps[] = " -,:";
    text += strspn(text, gaps);
    const char *rest = cell_scan(strncmp(text, "to ", 3) == 0 ? text + 3 : text, to);
    if (rest)
        return !*rest;
    struct gg_point step = {0, 0};
    while (*text) {
        text = scan_direction(text, &step);
        if (!text)
            return false;
        text += strspn(text, gaps);
    }
    *to = point_along(from, step, length - 1);
    return length == 1 || step.column || step.row;
}

static void explain_shape(const struct rules *rules, struct gg_point from, struct gg_point to,
                          int length, struct gg_text *why)
{
    int across = abs(to.column - from.column);
    int down = abs(to.row - from.row);
    if (across && down && rules->axes == STRAIGHT_AXES)
        gg_say(why, _("Ships may not lie diagonally here: keep to one row or one column."));
    else if (across && down && across != down)
        gg_say(why, _("Those ends are not in line: keep to one row, column or diagonal."));
    else
        gg_say(why, _("That would be a ship of length %d, but this one has length %d."),
               (across > down ? across : down) + 1, length);
}

static int parse_location(const struct rules *rules, const char *text, int length,
                          struct gg_text *why)
{
    struct gg_point from;
    struct gg_point to;
    const char *rest = cell_scan(text, &from);
    if (!rest || !scan_far_end(rest, from, length, &to)) {
        gg_say(why,
               _("That is not a placement: type both ends (A1-%c1), an end and a direction "
                 "(A1 right, A1 down), or random."),
               'A' + length - 1);
        return NO_LOCATION;
    }
    if (!cell_check(from, rules->size, why) || !cell_check(to, rules->size, why))
        return NO_LOCATION;
    int location = locations_find(rules, length, cell_at(from), cell_at(to));
    if (location == NO_LOCATION)
        explain_shape(rules, from, to, length, why);
    return location;
}

static void explain_clash(const struct fleet *fleet, struct bits cells, struct gg_text *why)
{
    if (bits_meet(cells, fleet->cells)) {
        char name[CELL_NAME_SIZE];
        cell_name(bits_first(bits_and(cells, fleet->cells)), name);
        gg_say(why, _("That would overlap your ship at %s: choose free cells."), name);
    } else if (bits_meet(cells, fleet->zone)) {
        gg_say(why, _("Ships may not touch, even at a corner: leave a gap."));
    } else {
        gg_say(why, _("That would leave too little room for your other ships: pack them closer."));
    }
}

static enum gg_reading parse_placement(const struct rules *rules, const struct view *view,
                                       const char *text, gg_move *move, struct gg_text *why)
{
    /* TRANSLATORS: typed to have the remaining ships laid at random. Use lower case. */
    if (strcmp(text, "random") == 0 || strcmp(text, _("random")) == 0)
        return GG_READ_RANDOM;
    const struct fleet *fleet = &view->fleets[view->battle.mover];
    int ship = view->battle.waters[view->battle.mover].placed;
    int location = parse_location(rules, text, rules->length[ship], why);
    if (location == NO_LOCATION)
        return GG_READ_REJECTED;
    *move = FIRST_PLACEMENT + location;
    if (fleet_allows(rules, fleet, ship, location))
        return GG_READ_MOVE;
    explain_clash(fleet, rules->locations[location].cells, why);
    return GG_READ_REJECTED;
}

static enum gg_reading parse(const void *self, const void *block, const char *text, gg_move *move,
                             struct gg_text *why)
{
    const struct rules *rules = self;
    const struct view *view = block;
    if (battle_is_placing(rules, &view->battle))
        return parse_placement(rules, view, text, move, why);
    *move = cell_parse(text, rules->size, why);
    if (*move == NO_CELL)
        return GG_READ_REJECTED;
    if (!bits_has(battle_target(&view->battle)->shot, *move))
        return GG_READ_MOVE;
    char name[CELL_NAME_SIZE];
    cell_name(*move, name);
    gg_say(why, _("You have already shot at %s: choose another cell."), name);
    return GG_READ_REJECTED;
}

const struct gg_parser battleship_parser = {.parse = parse};

static int aim_at(const void *self, const void *block, struct gg_point at, int turns,
                  struct gg_aim *aim)
{
    static const char *const directions[ALL_AXES] = {"right", "down", "down right", "down left"};
    const struct rules *rules = self;
    const struct battle *battle = &((const struct view *)block)->battle;
    bool placing = battle_is_placing(rules, battle);
    aim->count = placing ? rules->length[battle->waters[battle->mover].placed] : 1;
    int axis = turns % rules->axes;
    for (int i = 0; i < aim->count; i++)
        aim->cells[i] = point_along(at, AXES[axis], i);
    struct gg_point to = aim->cells[aim->count - 1];
    char *end = cell_name(cell_at(at), aim->text);
    if (aim->count == 1)
        return 1;
    if (point_on_board(to, rules->size))
        cell_name(cell_at(to), stpcpy(end, "-"));
    else
        stpcpy(stpcpy(end, " "), directions[axis]);
    return rules->axes;
}

const struct gg_pointer battleship_pointer = {.aim = aim_at};
