/* What a session's pictures show to each viewer, in a game that has secrets. */
#include "base/text.h"
#include "core/session.h"
#include "table.h"

#include <string.h>

static struct table *table;
static struct picture picture;

static struct session *session_after(const char *moves)
{
    if (!table)
        table = table_open("hint=0", 2);
    struct session *session = session_open(&table->game);
    session_begin(session, &(struct deal){.seed = 1, .number = 1});
    struct words words = text_split(&table->pool, moves, " ");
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
    if (table)
        table_close(table);
    table = NULL;
}

static void add_cells(struct buffer *text, const struct picture_grid *grid)
{
    buffer_printf(text, "%s %d", grid->title, grid->active);
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const struct picture_cell *cell = &grid->cells[i];
        buffer_printf(text, " %s%s%c%d%u", cell->symbol, cell->word, cell->code, cell->tone,
                      cell->marks);
    }
}

/* All that a viewer gets, as text that belongs to the table. */
static const char *all_seen(const char *moves, int seat, bool sees_all)
{
    take_picture(moves, (struct viewpoint){seat, sees_all, SIZE_MAX, true});
    struct buffer text = {0};
    buffer_printf(&text, "%s %s %d", picture.status, picture.result, picture.targets != NULL);
    for (int i = 0; i < picture.grid_count; i++)
        add_cells(&text, &picture.grids[i]);
    for (size_t i = 0; i < picture.event_count; i++)
        buffer_add(&text, picture.events[i].text);
    for (int i = 0; i < picture.move_count; i++)
        buffer_add(&text, picture.moves[i]);
    return pool_keep(&table->pool, buffer_release(&text));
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

START_TEST(a_picture_tells_of_the_latest_moves_in_order)
{
    take_picture("A1-C1 A2-D2 A1-C1 A2-D2 E4", (struct viewpoint){0, .events = 2});
    ck_assert_uint_eq(picture.event_count, 2);
    ck_assert(picture.events[0].is_secret && !picture.events[1].is_secret);
    ck_assert_ptr_nonnull(strstr(picture.events[1].text, "E4"));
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

void add_picture_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, tidy_up);
    tcase_add_loop_test(tests, a_hidden_fleet_leaves_no_trace_in_anothers_picture, 0, COUNT(twins));
    tcase_add_test(tests, a_picture_tells_of_the_latest_moves_in_order);
    tcase_add_test(tests, a_picture_has_the_cells_of_each_move_that_can_be_pointed_at);
}
