/*
 * optimum SIZE straight|diagonal LENGTH LENGTH: prints TOTAL/FLEETS, the fewest shots that any
 * strategy needs to sink two ships, summed over all fleets. A shot is answered by miss, hit or the
 * length of the ship that it sank. Every fleet takes the same number of hits, so the search counts
 * only misses. It is exact because it tries every shot in every position, except that:
 *
 * - It never shoots where no remaining fleet lies, which costs a miss and tells nothing.
 * - It drops a shot once lower bounds show that it cannot beat the best so far.
 * - It shoots at once at a cell that the same ship covers in every remaining fleet. That shot is
 *   due anyway, and the answers that a later one would have brought can be worked out. A certain
 *   hit on an unknown ship is not forced: there the order of shots changes what a sinking reveals.
 * - It remembers positions, mirror images as one, under a key that determines them in full.
 */
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 5, CELLS = MAX_SIZE * MAX_SIZE, MAX_PLACES = 4 * CELLS, SHIPS = 2 };
enum { SYMMETRIES = 8, HALF = (CELLS + 1) / 2, FIRST_SLOTS = 1 << 10 };
enum { SINK_FIRST, SINK_SECOND, HIT, MISS, ANSWERS };

struct fleet {
    uint32_t ship[SHIPS]; /* one bit a cell */
};

/*
 * The cells hit, and those that each ship covers in some and in all remaining fleets. These are
 * just the fleets that cover the hits, keep each ship between its "must" and "may", and have sunk
 * only the ships whose "may" is all hit: "must" holds the cell where a ship sank.
 */
struct key {
    uint32_t hits, may[SHIPS], must[SHIPS];
};

struct entry {
    struct key key;
    int misses; /* still to come, summed over the fleets; a lower bound unless exact */
    bool exact, used;
};

struct position {
    struct fleet *fleets; /* those that fit the answers so far, in any order */
    int count;
    struct key key;
    struct entry value; /* under the least mirror image of the key */
};

static uint32_t images[SYMMETRIES][2][1 << HALF]; /* of the low and the high half of a mask */
static struct entry *memo;                        /* an open hash table, at most half full */
static size_t memo_slots, memo_used;

static _Noreturn void fail(const char *message)
{
    fprintf(stderr, "optimum: %s\n", message);
    free(memo);
    exit(EXIT_FAILURE);
}

static struct entry *slot_of(const struct key *key)
{
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = key->hits;
    for (int s = 0; s < SHIPS; s++)
        hash = ((hash * odd + key->may[s]) * odd + key->must[s]) * odd;
    size_t i = (size_t)(hash >> 32) & (memo_slots - 1);
    while (memo[i].used && memcmp(&memo[i].key, key, sizeof *key) != 0)
        i = (i + 1) & (memo_slots - 1);
    return &memo[i];
}

static void grow_memo(void)
{
    size_t old_slots = memo_slots, slots = old_slots ? 2 * old_slots : FIRST_SLOTS;
    struct entry *old = memo, *larger = calloc(slots, sizeof *larger);
    if (!larger)
        fail("out of memory");
    memo = larger;
    memo_slots = slots;
    for (size_t i = 0; i < old_slots; i++)
        if (old[i].used)
            *slot_of(&old[i].key) = old[i];
    free(old);
}

static void remember(const struct entry *value)
{
    struct entry *slot = slot_of(&value->key);
    memo_used += !slot->used;
    *slot = *value;
    slot->used = true;
    if (2 * memo_used > memo_slots)
        grow_memo();
}

static void list_images(int size)
{
    for (int turn = 0; turn < SYMMETRIES; turn++)
        for (int cell = 0; cell < size * size; cell++) {
            int x = turn & 1 ? size - 1 - cell % size : cell % size;
            int y = turn & 2 ? size - 1 - cell / size : cell / size;
            uint32_t image = UINT32_C(1) << (turn & 4 ? x * size + y : y * size + x);
            for (int half = 0; half < 1 << HALF; half++)
                if (half >> cell % HALF & 1)
                    images[turn][cell / HALF][half] |= image;
        }
}

static uint32_t image_of(uint32_t cells, int turn)
{
    return images[turn][0][cells % (1 << HALF)] | images[turn][1][cells >> HALF];
}

static struct key least_image(const struct key *key)
{
    struct key least = *key;
    for (int turn = 1; turn < SYMMETRIES; turn++) {
        struct key image = {image_of(key->hits, turn),
                            {image_of(key->may[0], turn), image_of(key->may[1], turn)},
                            {image_of(key->must[0], turn), image_of(key->must[1], turn)}};
        if (memcmp(&image, &least, sizeof least) < 0)
            least = image;
    }
    return least;
}

/* Lists the unshot cells that some fleet covers, the likeliest first, and returns how many. */
static int rank_cells(const struct position *at, int order[CELLS], int cover[CELLS])
{
    uint32_t open = (at->key.may[0] | at->key.may[1]) & ~at->key.hits;
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!(open >> cell & 1))
            continue;
        int fleets = 0, place = count++;
        for (int i = 0; i < at->count; i++)
            fleets += (int)((at->fleets[i].ship[0] | at->fleets[i].ship[1]) >> cell & 1);
        cover[cell] = fleets;
        for (; place > 0 && cover[order[place - 1]] < fleets; place--)
            order[place] = order[place - 1];
        order[place] = cell;
    }
    return count;
}

/* The misses before the next hit: no N shots find more fleets than the N likeliest cells hold. */
static int lower_bound(const struct position *at)
{
    int order[CELLS], cover[CELLS], count = rank_cells(at, order, cover);
    int misses = 0, unfound = at->count;
    for (int i = 0; i < count && unfound > cover[order[i]]; i++) {
        unfound -= cover[order[i]];
        misses += unfound;
    }
    return misses;
}

/* Makes a position, with as much of its value as is known without a search. */
static struct position position_of(struct fleet *fleets, int count, uint32_t hits)
{
    struct position at = {fleets, count, {hits, {0, 0}, {UINT32_MAX, UINT32_MAX}}, {.misses = 0}};
    for (int i = 0; i < count; i++)
        for (int s = 0; s < SHIPS; s++) {
            at.key.may[s] |= fleets[i].ship[s];
            at.key.must[s] &= fleets[i].ship[s];
        }
    at.value.exact = count <= 1 || (at.key.may[0] | at.key.may[1]) == hits;
    if (at.value.exact)
        return at;
    at.value.key = least_image(&at.key);
    const struct entry *known = slot_of(&at.value.key);
    if (known->used)
        at.value = *known;
    else
        at.value.misses = lower_bound(&at);
    return at;
}

static int answer_to(uint32_t shot, struct fleet fleet, uint32_t hits)
{
    for (int s = 0; s < SHIPS; s++)
        if (fleet.ship[s] & shot)
            return fleet.ship[s] & ~(hits | shot) ? HIT : SINK_FIRST + s;
    return MISS;
}

/* Sorts the fleets by their answer to a shot, so that each next position owns a run of them. */
static void split(const struct position *at, uint32_t shot, struct position next[ANSWERS])
{
    uint32_t hits = at->key.hits;
    for (int answer = 0, end = 0; answer < ANSWERS; answer++) {
        int start = end;
        for (int i = start; i < at->count; i++) {
            struct fleet fleet = at->fleets[i];
            if (answer_to(shot, fleet, hits) == answer) {
                at->fleets[i] = at->fleets[end];
                at->fleets[end++] = fleet;
            }
        }
        next[answer] =
            position_of(at->fleets + start, end - start, answer == MISS ? hits : hits | shot);
    }
}

static int solve(const struct position *at, int limit);

/* Like solve(), with the first shot given. */
static int solve_shot(const struct position *at, uint32_t shot, int limit)
{
    struct position next[ANSWERS];
    split(at, shot, next);
    int misses = next[MISS].count;
    for (int answer = 0; answer < ANSWERS; answer++)
        misses += next[answer].value.misses;
    for (int answer = 0; answer < ANSWERS && misses < limit; answer++) {
        int others = misses - next[answer].value.misses;
        misses = others + solve(&next[answer], limit - others);
    }
    return misses;
}

/* Returns the fewest misses if they are below the limit, else a lower bound that is not. */
static int solve(const struct position *at, int limit)
{
    if (at->value.exact || at->value.misses >= limit)
        return at->value.misses;
    uint32_t certain = (at->key.must[0] | at->key.must[1]) & ~at->key.hits;
    int order[CELLS], cover[CELLS], count = rank_cells(at, order, cover), best = INT_MAX;
    for (int i = 0; i < count; i++) {
        uint32_t shot = UINT32_C(1) << order[i];
        if (certain && shot != (certain & -certain))
            continue;
        int misses = solve_shot(at, shot, best < limit ? best : limit);
        if (misses < best)
            best = misses;
    }
    remember(&(struct entry){.key = at->value.key, .misses = best, .exact = best < limit});
    return best;
}

static int list_places(int size, bool diagonal, int length, uint32_t places[MAX_PLACES])
{
    static const int step_x[] = {1, 0, 1, -1}, step_y[] = {0, 1, 1, 1};
    int directions = length == 1 ? 1 : diagonal ? 4 : 2, count = 0;
    for (int d = 0; d < directions; d++)
        for (int cell = 0; cell < size * size; cell++) {
            int last_x = cell % size + (length - 1) * step_x[d];
            int last_y = cell / size + (length - 1) * step_y[d];
            if (last_x < 0 || last_x >= size || last_y >= size)
                continue;
            uint32_t ship = 0;
            for (int i = 0; i < length; i++)
                ship |= UINT32_C(1) << (cell + i * (step_y[d] * size + step_x[d]));
            places[count++] = ship;
        }
    return count;
}

static int list_fleets(int size, bool diagonal, const int length[SHIPS], struct fleet *fleets)
{
    uint32_t first[MAX_PLACES], second[MAX_PLACES];
    int firsts = list_places(size, diagonal, length[0], first);
    int seconds = list_places(size, diagonal, length[1], second), count = 0;
    for (int i = 0; i < firsts; i++)
        for (int j = 0; j < seconds; j++)
            if (!(first[i] & second[j]))
                fleets[count++] = (struct fleet){{first[i], second[j]}};
    return count;
}

static int number_up_to(int most, const char *text)
{
    if (text[0] < '1' || text[0] > '0' + most || text[1])
        fail("SIZE must be from 1 to 5, and each LENGTH from 1 to SIZE");
    return text[0] - '0';
}

int main(int argc, char **argv)
{
    static struct fleet fleets[MAX_PLACES * MAX_PLACES];
    if (argc != 5 || (strcmp(argv[2], "straight") != 0 && strcmp(argv[2], "diagonal") != 0))
        fail("usage: optimum SIZE straight|diagonal LENGTH LENGTH");
    int size = number_up_to(MAX_SIZE, argv[1]);
    int length[SHIPS] = {number_up_to(size, argv[3]), number_up_to(size, argv[4])};
    if (length[0] == length[1])
        fail("the lengths must differ");

    list_images(size);
    grow_memo();
    int count = list_fleets(size, strcmp(argv[2], "diagonal") == 0, length, fleets);
    struct position start = position_of(fleets, count, 0);
    int total = solve(&start, INT_MAX) + count * (length[0] + length[1]);
    if (printf("%d/%d\n", total, count) < 0 || fflush(stdout) != 0)
        fail("cannot write the result");
    free(memo);
    return EXIT_SUCCESS;
}
