#include "patterns.h"

static int room_of(int side)
{
    return 31 - __builtin_clz((unsigned)side);
}

static bool has_stone(int side, int distance)
{
    return distance <= room_of(side) && side >> (distance - 1) & 1;
}

/* The bits of the stones within `room` cells. */
static int stones_of(int side, int room)
{
    return side & ((1 << room) - 1);
}

static int cut(int side, int room)
{
    return stones_of(side, room) | 1 << room;
}

/* The distance of the nearest empty cell within `room`, or 0. */
static int nearest_gap(int side, int room)
{
    int distance = 1 + __builtin_ctz(~(unsigned)side);
    return distance <= room ? distance : 0;
}

/* Mirror images share a feature. */
static int feature_of(int before, int after)
{
    int low = before < after ? before : after;
    int high = before + after - low;
    return high * (high - 1) / 2 + low - 1;
}

/* Goes through the windows: the runs of five cells, round the empty one, that could still win. */
static struct pattern describe(int before, int after, bool exact)
{
    uint8_t gaps[2] = {0};
    int most = 0;
    int used_before = 0;
    int used_after = 0;
    for (int back = 0, on = FIVE - 1; back < FIVE; back++, on--) {
        if (back > room_of(before) || on > room_of(after))
            continue;
        if (exact && (has_stone(before, back + 1) || has_stone(after, on + 1)))
            continue;
        int stones = __builtin_popcount((unsigned)stones_of(before, back)) +
                     __builtin_popcount((unsigned)stones_of(after, on));
        if (stones == 3) {
            gaps[0] |= (uint8_t)nearest_gap(before, back);
            gaps[1] |= (uint8_t)nearest_gap(after, on);
        }
        most = stones > most ? stones : most;
        used_before = back;
        used_after = on > used_after ? on : used_after;
    }
    const int threats[] = {0, 0, THREAT_THREE, THREAT_FOUR * (!!gaps[0] + !!gaps[1]), THREAT_FIVE};
    int feature = most > 0 ? feature_of(cut(before, used_before), cut(after, used_after)) : 0;
    return (struct pattern){(uint16_t)feature, (uint8_t)threats[most], {gaps[0], gaps[1]}};
}

static struct line_change change_of(const struct patterns *patterns, int line, int distance,
                                    int side, bool is_own)
{
    int sides[2] = {line / SIDE_CODES, line % SIDE_CODES};
    if (distance <= room_of(sides[side]))
        sides[side] = is_own ? sides[side] | 1 << (distance - 1) : cut(sides[side], distance - 1);
    int changed = sides[0] * SIDE_CODES + sides[1];
    struct pattern old = patterns->of[line];
    struct pattern fresh = patterns->of[changed];
    return (struct line_change){
        (uint16_t)changed, (int16_t)(fresh.threat - old.threat), {old.feature, fresh.feature}};
}

static void add_changes(struct patterns *patterns, int line)
{
    for (int distance = 1; distance <= patterns->reach; distance++)
        for (int side = 0; side < 2; side++)
            for (int is_own = 0; is_own < 2; is_own++)
                patterns->changes[line][distance - 1][side][is_own] =
                    change_of(patterns, line, distance, side, is_own);
}

void patterns_init(struct patterns *patterns, bool exact)
{
    patterns->reach = exact ? FIVE : FIVE - 1;
    int codes = 2 << patterns->reach;
    for (int before = 1; before < codes; before++)
        for (int after = 1; after < codes; after++)
            patterns->of[before * SIDE_CODES + after] = describe(before, after, exact);
    for (int before = 1; before < codes; before++)
        for (int after = 1; after < codes; after++)
            add_changes(patterns, before * SIDE_CODES + after);
}
