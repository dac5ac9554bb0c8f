/* What a session's pictures show to each viewer, in a game that has secrets. */
#include "base/text.h"
#include "rig.h"
#include "session/session.h"

#include <string.h>

static struct rig *rig;
static struct picture picture;

static struct session *session_after(const char *moves)
{
    if (!rig)
        rig = rig_open("hint=0", 2);
    struct session *session = session_open(&rig->game);
    session_begin(session, &(struct deal){.seed = 1, .number = 1});
    struct strings words = text_split(&rig->pool, moves, " ");
    for (int i = 0; i < words.count; i++)
        ck_assert_int_ge(session_play(session, words.items[i], &(struct gg_text){0}), 0);
    return session;
}

static void take_picture(const char *moves, struct viewpoint viewpoint)
{
    struct session *session = session_after(moves);
    session_picture(session, viewpoint, &picture);
    session_close(session); /* a picture must not need it */
}

static void tidy_up(void)
{
    picture_free(&picture);
    if (rig)
        rig_close(rig);
    rig = NULL;
}

static void add_cells(struct buffer *text, const struct picture_grid *grid)
{
    buffer_printf(text, "%s %d", grid->title, grid->active);
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const struct picture_cell *cell = &grid->cells[i];
        buffer_printf(text, " %s%s%c%d%u%d%d", cell->symbol, cell->word, cell->code, cell->tone,
                      cell->marks, cell->figure, cell->piece);
    }
    for (const struct gg_piece *piece = grid->pieces;
         piece && piece < grid->pieces + grid->piece_count; piece++)
        buffer_printf(text, " %s%d%u%d%d%d%d", piece->name, piece->state, piece->damage,
                      piece->from.column, piece->from.row, piece->to.column, piece->to.row);
}

static void add_all(struct buffer *text, const struct picture *part)
{
    buffer_printf(text, "%s %s %d", part->status, part->result, part->targets != NULL);
    for (int i = 0; i < part->grid_count; i++)
        add_cells(text, &part->grids[i]);
    for (int i = 0; i < part->move_count; i++)
        buffer_add(text, part->moves[i]);
    for (int i = 0; part->shade && i < GG_MAX_SIDE * GG_MAX_SIDE; i++)
        buffer_add(text, part->shade[i] ? "-" : ".");
}

/* All that a viewer gets, as text that belongs to the rig. */
static const char *all_seen(const char *moves, int seat, bool sees_all)
{
    struct buffer text = {0};
    struct viewpoint viewpoint = {seat, sees_all, true, true};
    struct session *session = session_after(moves);
    for (size_t length = session_length(session); length > 0; session_rewind(session, --length)) {
        struct gg_text move = {0};
        session_describe_move(session, viewpoint, &move);
        buffer_add(&text, move.data);
    }
    session_close(session);
    take_picture(moves, viewpoint);
    add_all(&text, &picture);
    add_all(&text, picture.for_scripts);
    return pool_keep(&rig->pool, buffer_release(&text));
}

/* Each pair differs only in the first seat's fleet. */
static const char *const twins[][2] = {
    {"A1-C1", "B2-B4"},
    {"A1-C1 A2-D2 A1-C1", "B2-B4 A1-D1 A1-C1"},
    {"A1-C1 A2-D2 A1-C1 A2-D2 A1 E5", "B2-B4 A1-D1 A1-C1 A2-D2 A1 E5"},
    {"A1-C1 A2-D2 A1-C1 A2-D2 A1 B2 E5", "B2-B4 A1-D1 A1-C1 A2-D2 A1 B2 E5"},
};

START_TEST(a_hidden_fleet_leaves_no_trace_in_anothers_picture)
{
    const char *one = twins[_i][0];
    const char *other = twins[_i][1];
    ck_assert_str_eq(all_seen(one, 1, false), all_seen(other, 1, false));
    ck_assert_str_eq(all_seen(one, GG_NOBODY, false), all_seen(other, GG_NOBODY, false));
    ck_assert_str_ne(all_seen(one, 0, false), all_seen(other, 0, false));
    ck_assert_str_ne(all_seen(one, GG_NOBODY, true), all_seen(other, GG_NOBODY, true));
}
END_TEST

START_TEST(a_shot_is_told_and_anothers_ship_is_not)
{
    struct gg_text text = {0};
    struct session *session = session_after("A1-C1 A2-D2 A1-C1 A2-D2");
    ck_assert(!session_describe_move(session, (struct viewpoint){0}, &text));
    ck_assert_int_ge(session_play(session, "E4", &text), 0);
    ck_assert(session_describe_move(session, (struct viewpoint){0}, &text));
    ck_assert_ptr_nonnull(strstr(text.data, "E4"));
    session_close(session);
}
END_TEST

START_TEST(a_picture_has_the_cells_of_each_move_that_can_be_pointed_at)
{
    take_picture("A1-C1", (struct viewpoint){0, .with_moves = true});
    const struct picture_target *target = picture_target(&picture, (struct gg_point){0, 1});
    ck_assert_int_eq(target->turns, 4);
    ck_assert_str_eq(picture.moves[target->aims[0].move], "A2-D2");
    ck_assert_int_eq(target->aims[0].aim.count, 4);
    ck_assert_int_eq(target->aims[0].aim.cells[3].column, 3);
    ck_assert_int_lt(picture_target(&picture, (struct gg_point){0, 0})->aims[0].move, 0);
    for (int move = 0; move < picture.move_count; move++) {
        picture.advice = NULL;
        picture_add_advice(&picture, move);
        ck_assert_ptr_nonnull(picture.advice);
    }
}
END_TEST

static void check_shade_and_wrecks(struct session *session)
{
    struct picture truth = {0};
    session_picture(session, (struct viewpoint){GG_NOBODY, .with_shade = true}, &picture);
    session_picture(session, (struct viewpoint){GG_NOBODY, .sees_all = true}, &truth);
    for (int side = 0; side < 2; side++) {
        const struct picture_grid *grid = &picture.grids[side];
        for (int i = 0; i < grid->columns * grid->rows; i++) {
            const struct picture_cell *real = &truth.grids[side].cells[i];
            ck_assert(!(grid->active && picture.shade && picture.shade[i] && real->piece));
            ck_assert(
                !grid->cells[i].piece ||
                (real->piece && truth.grids[side].pieces[real->piece - 1].state == GG_PIECE_LOST));
        }
    }
    picture_free(&truth);
}

START_TEST(no_ship_is_shaded_and_only_true_wrecks_are_shown)
{
    static const char *const rules[] = {"hint=0", "size=6 ships=3,3,2,2,2,1",
                                        "size=7 ships=4,3,2,2 touch=no"};
    rig = rig_open(rules[_i], 2);
    uint64_t random = 1;
    for (int game = 0; game < 30; game++) {
        struct session *session = session_after("");
        for (; session_mover(session) != GG_NOBODY; session_play_any(session, &random))
            check_shade_and_wrecks(session);
        session_close(session);
    }
}
END_TEST

/* After hits at A1, B1, C2 and C3, a sink at C1 could have been across or down. */
START_TEST(a_wreck_that_could_lie_two_ways_is_not_shown)
{
    rig = rig_open("hint=0 ships=3,3", 2);
    const char *shots = "A1-C1 A2-C2 E5 A1 E4 B1 E3 C2 E2 C3 E1 C1";
    struct pool *pool = &rig->pool;
    const char *across = pool_printf(pool, "A1-C1 C2-C4 %s", shots);
    take_picture(across, (struct viewpoint){1});
    ck_assert_int_eq(picture.grids[1].pieces[0].state, GG_PIECE_LOST);
    ck_assert(!picture.grids[1].pieces[0].is_shown);
    take_picture(across, (struct viewpoint){0});
    ck_assert(picture.grids[0].pieces[0].is_shown);
    ck_assert_uint_eq(picture.grids[0].pieces[1].damage, 3);
}
END_TEST

void add_picture_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, tidy_up);
    tcase_add_loop_test(tests, a_hidden_fleet_leaves_no_trace_in_anothers_picture, 0, COUNT(twins));
    tcase_add_loop_test(tests, no_ship_is_shaded_and_only_true_wrecks_are_shown, 0, 3);
    tcase_add_test(tests, a_wreck_that_could_lie_two_ways_is_not_shown);
    tcase_add_test(tests, a_shot_is_told_and_anothers_ship_is_not);
    tcase_add_test(tests, a_picture_has_the_cells_of_each_move_that_can_be_pointed_at);
}
