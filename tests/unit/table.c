/* Drives the table by events alone: no terminal, no clock and no child process. The test speaks for
   the players, whose runners have no child. The plugins are those of the staged installation. */
#include "main.h"
#include "table/table_private.h"

#include <stdlib.h>

struct fake_display {
    struct display display;
    struct buffer told;
    const struct question *question;
};

static struct {
    struct pool pool;
    struct problems problems;
    struct installation installation;
    struct plan plan;
    struct lineup lineup;
    struct autosave autosave;
    struct hosting hosting;
    struct record_file record_file;
    struct fake_display displays[2];
} world;

static struct table *table;
static struct viewer *own, *guest;

static void show(struct display *display, const struct picture *picture, enum occasion occasion)
{
    (void)display, (void)picture, (void)occasion;
}

static void tell(struct display *display, const char *text)
{
    buffer_printf(&((struct fake_display *)display)->told, "%s\n", text);
}

static void pose(struct display *display, const struct question *question)
{
    ((struct fake_display *)display)->question = question;
}

static void hide(struct display *display)
{
    buffer_free(&((struct fake_display *)display)->told);
}

static void ring(struct display *display)
{
    tell(display, "<bell>");
}

static bool flush(struct display *display)
{
    (void)display;
    return true;
}

static void *open_without_child(struct player *player, struct gg_error *error)
{
    (void)error;
    player->traits = strcmp(player->plugin->name, "keyboard") == 0 ? GG_TRAIT_PERSON : 0;
    return runner_make(player);
}

static void open_world(const char *game, const char *settings, const char *players)
{
    const char *stage = getenv("TEST_STAGE");
    if (!stage)
        stage = "stage";
    setenv("GRIDGAMES_ROOT", stage, 1);
    setenv("XDG_STATE_HOME", pool_printf(&world.pool, "%s/state", stage), 1);
    struct request request = {PLAN_PLAY, game, text_split(&world.pool, settings, " "),
                              text_split(&world.pool, players, " "),
                              .has_guests = strstr(players, "guest") != NULL};
    ck_assert(
        installation_load(&world.installation, &(struct overrides){"/dev/null"}, &world.problems));
    ck_assert(plan_make(&world.plan, &world.installation, &request, &world.problems));
    ck_assert(lineup_open(&world.lineup, &world.installation, &world.plan, 1,
                          (struct lent_services){.opener = open_without_child}, &world.problems));
    ck_assert(hosting_make(&world.hosting, &world.plan, 1, &world.problems));
    for (size_t i = 0; i < COUNT(world.displays); i++)
        world.displays[i].display = (struct display){true,         .redraws = true, .show = show,
                                                     .tell = tell, .explain = tell, .pose = pose,
                                                     .hide = hide, .ring = ring,    .flush = flush};
}

/* A guest is there from the start. */
static void sit_down(const char *game, const char *settings, const char *players)
{
    static const struct viewer_kind no_source;
    open_world(game, settings, players);
    table = table_open(&(struct table_setup){&world.installation, &world.displays[0].display,
                                             &world.problems, &world.plan, &world.lineup,
                                             &world.record_file, .autosave = &world.autosave, 1, 1,
                                             world.plan.has_guests ? &world.hosting : NULL},
                       &no_source, 0);
    own = table_own(table);
    guest = world.plan.has_guests ? &table->viewers[1] : NULL;
    if (guest) {
        guest->presenter.display = &world.displays[1].display;
        guest->is_away = false;
    }
    table_settle(table);
}

static void clear_away(void)
{
    if (guest)
        guest->is_away = true;
    table_close(table);
    autosave_discard(&world.autosave);
    autosave_release(&world.autosave);
    lineup_free(&world.lineup);
    plan_free(&world.plan);
    installation_free(&world.installation);
    for (size_t i = 0; i < COUNT(world.displays); i++)
        buffer_free(&world.displays[i].told);
    problems_free(&world.problems);
    pool_free(&world.pool);
    memset(&world, 0, sizeof world);
}

/* ---- Events ---- */

static void wait_for(double seconds)
{
    table->now += seconds;
    table_settle(table);
}

static void type(struct viewer *viewer, const char *line)
{
    viewer_hear(viewer, line, true);
    table_settle(table);
}

static void send_from(int seat, struct runner_message head, const void *data)
{
    struct runner *runner = runner_of(table->deal.players[seat]);
    runner_add_message(&runner->inbox, head, data);
    struct runner_message *message = runner_receive(runner);
    if (message)
        moves_hear_player(table, seat, message);
    free(message);
    table_settle(table);
}

static void mover_asks(void)
{
    send_from(session_mover(table->session),
              (struct runner_message){RUNNER_ASK, moves_runner(table)->serial, .size = 1}, "?");
}

static struct runner_message answer_with(const char *move)
{
    int index = session_read(table->session, move, &(struct gg_text){0});
    ck_assert_int_ge(index, 0);
    return (struct runner_message){RUNNER_ANSWER, moves_runner(table)->serial, index,
                                   .size = sizeof(struct gg_advice)};
}

static void mover_answers(const char *move)
{
    send_from(session_mover(table->session), answer_with(move), &(struct gg_advice){0});
}

/* Each move gets its time. A shared terminal is handed over, and fleets are kept. */
static void play(const char *moves)
{
    struct strings words = text_split(&world.pool, moves, " ");
    for (int i = 0; i < words.count; i++) {
        while (own->topic == TOPIC_READY || own->topic == TOPIC_KEEP)
            type(own, "");
        mover_answers(words.items[i]);
        wait_for(1);
    }
}

static bool was_told(const struct viewer *viewer, const char *text)
{
    return strstr(buffer_text(&((struct fake_display *)viewer->presenter.display)->told), text);
}

static const char *question_of(const struct viewer *viewer)
{
    return ((struct fake_display *)viewer->presenter.display)->question->text;
}

static int length(void)
{
    return (int)session_length(table->session);
}

/* ---- While the computer thinks ---- */

START_TEST(a_quick_program_waits_for_people_to_follow_unless_they_press_a_key)
{
    sit_down("tictactoe", "", "keyboard random");
    mover_answers("A1");
    mover_answers("B2");
    wait_for(0.4);
    ck_assert_int_eq(length(), 1);
    if (_i == 0)
        wait_for(0.1);
    else
        type(own, "");
    ck_assert_int_eq(length(), 2);
}
END_TEST

START_TEST(a_long_thought_counts_its_seconds_and_is_named_in_the_end)
{
    sit_down("tictactoe", "", "keyboard Slow=random");
    mover_answers("A1");
    ck_assert_str_eq(question_of(own), "Slow (O) is thinking...");
    wait_for(29.5);
    ck_assert_str_eq(question_of(own), "Slow (O) is thinking... 29 s");
    ck_assert(!was_told(own, "has been thinking"));
    wait_for(1);
    ck_assert(was_told(own, "Slow has been thinking for 30 seconds; its plugin is random"));
}
END_TEST

START_TEST(a_stop_adds_nothing_to_a_thought)
{
    sit_down("tictactoe", "", "keyboard Slow=random");
    mover_answers("A1");
    waiting_set_clock(table, 1);
    waiting_set_clock(table, 600);
    wait_for(1);
    ck_assert_str_eq(question_of(own), "Slow (O) is thinking... 2 s");
    ck_assert(!was_told(own, "has been thinking"));
}
END_TEST

START_TEST(a_suggestion_that_never_comes_names_the_plugin)
{
    sit_down("tictactoe", "", "keyboard keyboard");
    ck_assert(analyst_open(&own->analyst, &world.installation, table->game,
                           (struct analyst_terms){open_without_child}, &world.problems));
    mover_asks();
    type(own, "suggest");
    wait_for(29.5);
    ck_assert(!was_told(own, "has been thinking"));
    wait_for(1);
    ck_assert(was_told(own, "ai has been thinking for 30 seconds; its plugin is ai"));
}
END_TEST

START_TEST(no_move_comes_between_save_and_the_question_whether_to_replace_a_file)
{
    sit_down("tictactoe", "", "keyboard random");
    play("A1 B1 A2 B2 C3");
    own->confirming = TOPIC_SURE_TO_REPLACE;
    play("B3");
    ck_assert_int_eq(own->topic, TOPIC_SURE_TO_REPLACE);
    type(own, "no");
    ck_assert_int_eq(own->topic, TOPIC_AGAIN);
}
END_TEST

START_TEST(help_after_a_game_lists_the_words_that_work_there)
{
    sit_down("tictactoe", "", "keyboard keyboard");
    play("A1 B1 A2 B2 A3");
    type(own, "help");
    ck_assert(was_told(own, "answer yes or no") && was_told(own, "look for mistakes"));
    ck_assert(was_told(own, "go back to your previous turn") && !was_told(own, "give this game"));
}
END_TEST

START_TEST(a_player_that_refuses_to_open_again_says_why)
{
    struct runner_opening refusal = {0};
    gg_say(&refusal.error.message, "no licence");
    sit_down("tictactoe", "", "keyboard random");
    send_from(1, (struct runner_message){RUNNER_OPENED, .size = sizeof refusal}, &refusal);
    ck_assert_int_eq(table->phase, PHASE_CLOSED);
    ck_assert_str_eq(world.problems.items[0].text, "random: no licence");
}
END_TEST

START_TEST(undo_cuts_a_thought_short_and_its_late_answer_is_no_move)
{
    sit_down("tictactoe", "", "keyboard random");
    play("A1 B1 A2");
    struct runner_message late = answer_with("C3");
    type(own, "undo");
    ck_assert_int_eq(length(), 2);
    play("B2");
    send_from(1, late, &(struct gg_advice){0});
    wait_for(1);
    ck_assert_int_eq(length(), 3);
    ck_assert_int_eq(moves_runner(table)->request, RUNNER_CHOOSE);
}
END_TEST

START_TEST(a_move_that_is_typed_ahead_answers_the_next_question_unless_it_is_cancelled)
{
    sit_down("tictactoe", "", "keyboard random");
    mover_answers("A1");
    type(own, "C3");
    ck_assert(!viewer_takes_input(own));
    wait_for(1);
    ck_assert(viewer_takes_input(own));
    if (_i == 1)
        type(own, "cancel");
    play("B1");
    struct runner *keyboard = moves_runner(table);
    buffer_free(&keyboard->outbox);
    mover_asks();
    struct runner_message *reply = runner_take_message(&keyboard->outbox);
    ck_assert_pstr_eq(reply ? (const char *)reply->data : NULL, _i == 1 ? NULL : "C3");
    free(reply);
}
END_TEST

START_TEST(resigning_out_of_turn_loses_the_game_for_whoever_resigns)
{
    sit_down("tictactoe", "", "keyboard random");
    play("A1");
    type(own, "resign");
    ck_assert_int_eq(own->topic, TOPIC_SURE_TO_RESIGN);
    type(own, "yes");
    ck_assert_int_eq(result_winner(session_result(table->session), 2), 1);
    ck_assert_int_eq(own->topic, TOPIC_AGAIN);
}
END_TEST

START_TEST(a_move_that_is_typed_ahead_is_not_kept_for_the_next_game)
{
    sit_down("tictactoe", "best-of=3", "keyboard random");
    world.displays[0].display.redraws = false;
    play("A1 B1 A2 B2 C3");
    type(own, "A3");
    play("B3");
    mover_asks();
    ck_assert(table->series.played == 1 && own->topic == TOPIC_MOVE);
}
END_TEST

START_TEST(a_question_about_resigning_ends_with_its_game)
{
    sit_down("tictactoe", "best-of=3", "keyboard random");
    play("A1 B1 A2 B2 C3");
    type(own, "resign");
    play("B3");
    ck_assert_int_eq(own->topic, TOPIC_NEXT_GAME);
}
END_TEST

/* ---- Secrets and consent ---- */

START_TEST(undo_out_of_turn_keeps_to_the_rules_of_secrecy)
{
    static const struct {
        const char *players, *moves, *reply;
    } cases[] = {{"keyboard random", "A1-C1 A2-D2 A1-C1", "Your last move is taken back"},
                 {"keyboard random", "A1-C1 A2-D2 A1-C1 A2-D2 E5", "revealed a secret"},
                 {"keyboard guest", "A1-C1 A2-D2 A1-C1", "another player's secret moves"}};
    sit_down("battleship", "first=1", cases[_i].players);
    play(cases[_i].moves);
    int before = length();
    type(own, "undo");
    ck_assert(was_told(own, cases[_i].reply));
    ck_assert_int_eq(length(), _i == 0 ? 1 : before);
}
END_TEST

START_TEST(undo_out_of_turn_needs_consent_and_the_movers_question_comes_back)
{
    bool allows = _i == 1;
    sit_down("tictactoe", "", "keyboard guest");
    play("A1");
    mover_asks();
    type(own, "undo");
    ck_assert_str_eq(question_of(guest), "May X take back a move? (yes/no)");
    ck_assert_str_eq(question_of(own), "Waiting for O...");
    type(guest, allows ? "yes" : "no");
    ck_assert_int_eq(length(), !allows);
    ck_assert_int_eq(guest->topic, allows ? TOPIC_WAITING : TOPIC_MOVE);
}
END_TEST

START_TEST(the_computer_does_not_move_while_an_undo_is_open)
{
    sit_down("tictactoe", "seats=3 first=1", "keyboard random guest");
    play("A1");
    type(own, "undo");
    play("B2");
    ck_assert_int_eq(length(), 1);
    type(own, "cancel");
    ck_assert_int_eq(length(), 2);
    ck_assert_int_ne(guest->topic, TOPIC_ALLOW_UNDO);
}
END_TEST

/* ---- After the last move ---- */

START_TEST(a_game_that_is_taken_up_again_counts_for_nothing)
{
    sit_down("tictactoe", "best-of=3", "keyboard random");
    play("A1 B1 A2 B2 C3 B3");
    uint64_t run = table->saving.run;
    type(own, "undo");
    ck_assert_int_eq(length(), 4);
    ck_assert_uint_eq(session_opening(table->session), 4);
    ck_assert_uint_ne(table->saving.run, run);
    mover_asks();
    type(own, "undo");
    ck_assert_uint_eq(session_opening(table->session), 2);
    play("A2 B2 A3");
    ck_assert_int_eq(result_winner(session_result(table->session), 2), 0);
    ck_assert(table->series.played == 1 && table->series.wins[1] == 1 && table->total.wins[0] == 0);
    type(own, "");
    ck_assert(was_told(own, "Game 2, best of 3.") && !session_is_practice(table->session));
    ck_assert_uint_eq(table->saving.run, run);
}
END_TEST

START_TEST(without_a_pause_between_games_undo_reaches_back_into_the_one_before)
{
    sit_down("tictactoe", "best-of=3 first=rotate", "keyboard random");
    world.displays[0].display.redraws = false;
    play("A1 B1 A2 B2 C3 B3 C1");
    mover_asks();
    type(own, "undo");
    ck_assert(length() == 4 && table->deal.number == 1 && session_is_practice(table->session));
    play("A3");
    ck_assert(length() == 0 && table->deal.number == 2 && table->deal.first == 1);
    ck_assert(table->series.played == 1 && table->series.wins[1] == 1);
    play("C1 A1");
    type(own, "undo");
    ck_assert(length() == 1 && table->deal.number == 2);
}
END_TEST

START_TEST(a_game_whose_ending_has_shown_its_secrets_stays_over)
{
    sit_down("battleship", "first=1 best-of=1", "keyboard random");
    play("A1-C1 A2-D2 A1-C1 A2-D2");
    mover_asks();
    type(own, "resign");
    type(own, "yes");
    type(own, "undo");
    ck_assert(was_told(own, "revealed a secret") && own->topic == TOPIC_AGAIN);
}
END_TEST

/* Whatever is typed, and whenever, the table goes on or has stopped on request. */
START_TEST(no_order_of_events_leaves_the_table_stuck)
{
    static const char *const lines[] = {"undo",   "resign", "yes",   "no",    "",
                                        "cancel", "help",   "board", "rules", "save",
                                        "shade",  "say hi", "B2"};
    static const char *const seatings[][3] = {{"tictactoe", "best-of=3", "keyboard random"},
                                              {"tictactoe", "seats=3", "keyboard keyboard random"},
                                              {"battleship", "ships=2,2", "keyboard keyboard"},
                                              {"gomoku", "best-of=99", "random keyboard"}};
    const char *const *seating = seatings[_i % (int)COUNT(seatings)];
    uint64_t random = (uint64_t)_i;
    sit_down(seating[0], seating[1], seating[2]);
    world.displays[0].display.redraws = _i / (int)COUNT(seatings) % 2;
    for (int events = 0; events < 300 && table->phase != PHASE_CLOSED; events++) {
        const struct runner *mover = moves_runner(table);
        ck_assert(topic_wants_answer(own->topic) || table->answer.is_there ||
                  (mover && mover->is_busy));
        char move[GG_NAME_SIZE];
        int event = gg_random_below(&random, 4);
        if (event == 0 && mover && mover->is_busy && session_name_move(table->session, 0, move))
            mover_answers(move);
        else if (event == 1 && mover && mover->is_busy && session_mover_is_person(table->session))
            mover_asks();
        else if (event == 2 && viewer_takes_input(own))
            type(own, lines[gg_random_below(&random, COUNT(lines))]);
        else
            wait_for(0.3);
    }
    ck_assert(!table->has_failed);
}
END_TEST

START_TEST(the_bell_rings_when_a_friend_moves_after_a_long_wait)
{
    static const struct {
        double wait;
        bool is_on, rings;
    } cases[] = {{9, true, false}, {11, true, true}, {11, false, false}};
    sit_down("tictactoe", "first=2", "keyboard guest");
    ck_assert(own->bell.is_on);
    own->bell.is_on = cases[_i].is_on;
    wait_for(cases[_i].wait);
    mover_answers("B2");
    mover_asks();
    ck_assert(own->topic == TOPIC_MOVE && was_told(own, "<bell>") == cases[_i].rings);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, clear_away);
    tcase_add_loop_test(tests, a_quick_program_waits_for_people_to_follow_unless_they_press_a_key,
                        0, 2);
    tcase_add_test(tests, a_long_thought_counts_its_seconds_and_is_named_in_the_end);
    tcase_add_test(tests, a_stop_adds_nothing_to_a_thought);
    tcase_add_loop_test(tests, the_bell_rings_when_a_friend_moves_after_a_long_wait, 0, 3);
    tcase_add_test(tests, a_suggestion_that_never_comes_names_the_plugin);
    tcase_add_test(tests, no_move_comes_between_save_and_the_question_whether_to_replace_a_file);
    tcase_add_test(tests, help_after_a_game_lists_the_words_that_work_there);
    tcase_add_test(tests, a_player_that_refuses_to_open_again_says_why);
    tcase_add_test(tests, undo_cuts_a_thought_short_and_its_late_answer_is_no_move);
    tcase_add_loop_test(
        tests, a_move_that_is_typed_ahead_answers_the_next_question_unless_it_is_cancelled, 0, 2);
    tcase_add_test(tests, resigning_out_of_turn_loses_the_game_for_whoever_resigns);
    tcase_add_test(tests, a_move_that_is_typed_ahead_is_not_kept_for_the_next_game);
    tcase_add_test(tests, a_question_about_resigning_ends_with_its_game);
    tcase_add_loop_test(tests, undo_out_of_turn_keeps_to_the_rules_of_secrecy, 0, 3);
    tcase_add_loop_test(tests, undo_out_of_turn_needs_consent_and_the_movers_question_comes_back, 0,
                        2);
    tcase_add_test(tests, the_computer_does_not_move_while_an_undo_is_open);
    tcase_add_test(tests, a_game_that_is_taken_up_again_counts_for_nothing);
    tcase_add_test(tests, without_a_pause_between_games_undo_reaches_back_into_the_one_before);
    tcase_add_test(tests, a_game_whose_ending_has_shown_its_secrets_stays_over);
    tcase_add_loop_test(tests, no_order_of_events_leaves_the_table_stuck, 0, 16);
}
