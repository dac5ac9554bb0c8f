#include "symmetry.h"

/* With dice, the mirror has to throw them until they fall alike. */
enum { THROWS_A_START = 20000, THROWS_A_MOVE = 2000, GAMES = 24, WORK = 30000000 };

struct test {
    struct walk *game, *mirror, *spare;
    int symmetry;
    struct drawing wanted; /* the game's, as the mirror should show it */
    uint64_t random;
    int64_t work;
};

struct gg_point symmetry_apply(int symmetry, struct gg_point cell, struct gg_point size)
{
    if (symmetry & FLIPS_COLUMNS)
        cell.column = size.column - 1 - cell.column;
    if (symmetry & FLIPS_ROWS)
        cell.row = size.row - 1 - cell.row;
    return symmetry & TRANSPOSES && size.column == size.row
               ? (struct gg_point){cell.row, cell.column}
               : cell;
}

static void want_mirror_image(struct test *test)
{
    struct drawing drawing;
    drawing_take(&drawing, test->game->table, test->game->view);
    test->wanted.cell_count = drawing.cell_count;
    for (int grid = 0, first = 0; grid < drawing.grid_count; grid++) {
        struct gg_point size = drawing.sizes[grid];
        for (int cell = 0; cell < size.column * size.row; cell++) {
            struct gg_point to = symmetry_apply(
                test->symmetry, (struct gg_point){cell % size.column, cell / size.column}, size);
            test->wanted.roles[first + to.row * size.column + to.column] =
                drawing.roles[first + cell];
        }
        first += size.column * size.row;
    }
}

static bool is_mirror_image(struct test *test, const struct walk *walk)
{
    const struct walk *game = test->game;
    test->work -= 50 + test->wanted.cell_count;
    if (walk->mover != game->mover || walk->count != game->count)
        return false;
    struct drawing drawing;
    drawing_take(&drawing, walk->table, walk->view);
    bool is_alike = drawings_agree(&drawing, &test->wanted);
    for (int seat = 0; is_alike && game->mover == GG_NOBODY && seat < game->table->seats; seat++)
        is_alike = walk_score(walk, seat) == walk_score(game, seat);
    return is_alike;
}

static bool copy_start(struct test *test)
{
    want_mirror_image(test);
    for (int i = 0; i < THROWS_A_START && test->work > 0; i++) {
        walk_start(test->mirror, gg_random(&test->random));
        if (is_mirror_image(test, test->mirror))
            return true;
    }
    return false;
}

static bool copy_move(struct test *test)
{
    struct walk *mirror = test->mirror;
    struct walk *spare = test->spare;
    want_mirror_image(test);
    for (int i = 0; i < mirror->count * (mirror->secrets ? THROWS_A_MOVE : 1); i++) {
        if ((mirror->secrets && test->work < -WORK) ||
            !walk_suppose(spare, mirror, mirror->moves[i % mirror->count], &test->random))
            return false;
        if (is_mirror_image(test, spare)) {
            walk_copy(mirror, spare);
            return true;
        }
    }
    return false;
}

/* A start that is rare may not come up in the mirror, so such a game proves nothing. */
static bool holds(struct test *test)
{
    int copied = 0;
    for (int game = 0; game < (copied > 0 ? GAMES : 2) && test->work > 0; game++) {
        walk_start(test->game, gg_random(&test->random));
        if (!copy_start(test))
            continue;
        while (test->game->mover != GG_NOBODY && (copied == 0 || test->work > 0)) {
            walk_play_at_random(test->game, &test->random);
            if (test->game->length == LONGEST_GAME || !copy_move(test))
                return false;
        }
        copied++;
    }
    return copied > 0;
}

/* Where starts are shuffled, the mirror would throw in vain, and a start can be slow. */
static bool starts_recur(struct walk *walk)
{
    enum { STARTS = 100 };
    uint64_t seen[STARTS];
    for (int i = 0; i < STARTS; i++) {
        struct drawing drawing;
        walk_start(walk, (uint64_t)i);
        drawing_take(&drawing, walk->table, walk->view);
        seen[i] = drawing_hash(&drawing);
        for (int earlier = 0; earlier < i; earlier++)
            if (seen[earlier] == seen[i])
                return true;
    }
    return false;
}

unsigned symmetries_find(struct walk walks[3])
{
    unsigned found = 1;
    if (!starts_recur(walks))
        return found;
    for (int symmetry = 1; symmetry < MIRRORINGS; symmetry++) {
        struct test test = {&walks[0], &walks[1], &walks[2], symmetry, .random = 1, .work = WORK};
        found |= (unsigned)holds(&test) << symmetry;
    }
    return found;
}
