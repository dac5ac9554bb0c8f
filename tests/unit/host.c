#include "base/characters.h"
#include "base/json.h"
#include "base/lifeline.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/unicode.h"
#include "display/typeset.h"
#include "main.h"
#include "net/gallery.h"
#include "net/invitation.h"
#include "net/peer.h"
#include "net/web/stream.h"
#include "referee/deal.h"
#include "store/series.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(siphash_gives_the_value_in_its_paper)
{
    const unsigned char message[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
    ck_assert_uint_eq(siphash(0x0706050403020100, 0x0f0e0d0c0b0a0908, message, sizeof message),
                      0xa129ca6149be45e5);
}
END_TEST

START_TEST(a_seed_is_the_hash_of_its_purpose)
{
    ck_assert_uint_eq(seed_derive(7, 3, SEED_SEAT + 1), siphash(7, 3, "\x11", 1));
}
END_TEST

static const struct {
    int best_of;
    const char *winners; /* '-' is a draw; the series ends with the last */
    int leader;
} series_cases[] = {
    {1, "-", GG_NOBODY},   {3, "00", 0},   {3, "011", 1}, {3, "0--", 0},
    {3, "01-", GG_NOBODY}, {5, "0-0-", 0}, {5, "111", 1},
};

START_TEST(a_series_stops_when_nobody_can_catch_the_leader)
{
    struct series series = {.best_of = series_cases[_i].best_of, .seats = 2};
    for (const char *winner = series_cases[_i].winners; *winner; winner++) {
        ck_assert(!series_is_over(&series));
        series_count(&series, &(struct result){END_RULES, {*winner == '0', *winner == '1'}});
    }
    ck_assert(series_is_over(&series));
    ck_assert_int_eq(series_leader(&series), series_cases[_i].leader);
}
END_TEST

START_TEST(who_gives_up_loses_and_the_others_share_first_place)
{
    struct result three = result_of_giving_up(3, 1, GG_TIMEOUT);
    ck_assert_int_eq(result_standing(&three, 3, 0), STANDING_DRAW);
    ck_assert_int_eq(result_standing(&three, 3, 1), STANDING_LOSS);
    struct result alone = result_of_giving_up(1, 0, GG_RESIGN);
    ck_assert_int_eq(result_winner(&alone, 1), GG_NOBODY);
}
END_TEST

START_TEST(control_characters_are_made_harmless)
{
    char *text = unicode_harmless("a\033[2J\r\xc2\x9b\xff\xe2\x80\xa8ö");
    ck_assert_str_eq(text, "a\\x1b[2J\\x0d\\u009b\\xff\\u2028ö");
    free(text);
}
END_TEST

START_TEST(columns_line_up_by_width)
{
    struct buffer out = {0};
    typeset_columns(&out, "名前\t1\nab\t100\nplain\n👩‍🚀\t2", "lr");
    ck_assert_str_eq(out.data, "名前    1\nab    100\nplain\n👩‍🚀  2\n");
    buffer_free(&out);
}
END_TEST

START_TEST(text_is_cut_between_characters)
{
    const char *text = "क्षि🇯🇵🇩🇪e\xcc\x81";
    ck_assert_int_eq(characters_width(text), 3 + 2 + 2 + 1);
    ck_assert_str_eq(characters_end_within(text, 2), text);
    ck_assert_str_eq(characters_end_within(text, 6), "🇩🇪e\xcc\x81");
    ck_assert_str_eq(characters_start_within(text, 4), "🇩🇪e\xcc\x81");
    ck_assert_str_eq(characters_last(text), "e\xcc\x81");
}
END_TEST

static void assert_written_as_by_jansson(struct buffer *quick, json_t *value)
{
    struct buffer slow = {0};
    json_add(&slow, value);
    ck_assert_str_eq(quick->data, slow.data);
    buffer_free(&slow);
    buffer_free(quick);
}

START_TEST(the_quick_ways_to_write_json_agree_with_jansson)
{
    static const int64_t numbers[] = {0, 7, -1, 10, -100, INT64_C(1) << 53, INT64_MIN, INT64_MAX};
    struct buffer quick = {0};
    for (size_t i = 0; i < COUNT(numbers); i++) {
        json_add_integer(&quick, numbers[i]);
        assert_written_as_by_jansson(&quick, json_integer(numbers[i]));
    }
    for (int byte = 0; byte < 256; byte++) {
        const char text[] = {'a', (char)byte, 'z', '\0'};
        json_add_text(&quick, text);
        assert_written_as_by_jansson(&quick, json_text(text));
    }
}
END_TEST

START_TEST(a_descriptor_of_any_number_can_be_waited_for)
{
    struct rlimit limit;
    int ends[2];
    ck_assert(getrlimit(RLIMIT_NOFILE, &limit) == 0 && pipe(ends) == 0);
    limit.rlim_cur = (rlim_t)4 * FD_SETSIZE;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        return; /* this user cannot have such a descriptor */
    int fd = fcntl(ends[0], F_DUPFD, 3 * FD_SETSIZE + 1);
    ck_assert_int_gt(fd, FD_SETSIZE);
    ck_assert_int_eq(signals_wait(fd, 0), WAKE_TIME);
    ck_assert(write(ends[1], "x", 1) == 1);
    ck_assert_int_eq(signals_wait(fd, 0), WAKE_INPUT);
}
END_TEST

#define INVITATION "10.0.0.2:99/2AB0-DEF1-HJKM-NPQR"

static void assert_invites(const char *text, const char *host)
{
    struct invitation invitation;
    struct problems problems = {0};
    ck_assert_msg(invitation_read(&invitation, text, &problems) == STATUS_DONE, "%s", text);
    ck_assert_str_eq(invitation.address.name, host);
    ck_assert_int_eq(invitation.address.port, 99);
    ck_assert_str_eq(invitation.code.text, "2AB0DEF1HJKMNPQR");
}

START_TEST(an_invitation_is_read_as_it_may_be_typed_or_pasted)
{
    static const char *const texts[] = {
        "10.0.0.2:99/2ab0def1hjkmnpqr",
        "10.0.0.2:99/2ABO DEFl\u2013HJKM\u00adNPQR",
        "<" INVITATION ">\r",
        "(" INVITATION ")",
        "[" INVITATION "]!",
        "\u201c" INVITATION "\u201d",
        "\u00ab\u00a0gridgames join " INVITATION "\u00a0\u00bb",
        "\u300cgridgames join " INVITATION "\u300d\u3002",
        "On 1/2, Ann wrote: run \u2018gridgames join " INVITATION "\u2019, and have fun?",
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        assert_invites(texts[i], "10.0.0.2");
    assert_invites("gridgames join \u2018[::1]:99/2AB0-DEF1-HJKM-NPQR\u2019", "::1");
}
END_TEST

START_TEST(an_invitation_may_be_wrapped_anywhere)
{
    static const char line[] = "gridgames join " INVITATION;
    static const char *const breaks[] = {"\n", " ", "\r\n> > "};
    for (size_t i = 0; i < COUNT(breaks); i++) {
        for (int at = 0; line[at]; at++) {
            char *wrapped = formatted("%.*s%s%s", at, line, breaks[i], line + at);
            assert_invites(wrapped, "10.0.0.2");
            free(wrapped);
        }
    }
}
END_TEST

START_TEST(no_invitation_is_made_of_part_of_an_address_or_a_code)
{
    ck_assert(!invitation_is_in(INVITATION "0"));
    ck_assert(!invitation_is_in(INVITATION "-STVW"));
    ck_assert(!invitation_is_in("10.0.0.2:99/2AB0-DEF1-HJKM-NPQ)"));
    ck_assert(!invitation_is_in("10," INVITATION));
    ck_assert(!invitation_is_in("\u00fc" INVITATION));
}
END_TEST

/* Each one writes its pid, and then takes no notice of any signal. */
static _Noreturn void raise_family(int report)
{
    lifeline_fork();
    lifeline_fork(); /* a second child, and a child of the first */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    pid_t pid = getpid();
    if (write(report, &pid, sizeof pid) == sizeof pid)
        sleep(60);
    _exit(EXIT_FAILURE);
}

START_TEST(a_lifeline_ends_children_and_theirs_when_the_parent_is_killed)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    pid_t parent = fork();
    ck_assert_int_ge(parent, 0);
    if (parent == 0)
        raise_family(ends[1]);
    close(ends[1]);
    pid_t family[4];
    for (size_t i = 0; i < COUNT(family); i++)
        ck_assert_int_eq(read(ends[0], &family[i], sizeof *family), sizeof *family);
    for (size_t i = 0; i < COUNT(family); i++)
        ck_assert_int_eq(kill(family[i], 0), 0);
    kill(parent, SIGKILL);
    waitpid(parent, NULL, 0);
    /* The pipe ends once none of them is left. */
    ck_assert_int_eq(poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, 30000), 1);
    ck_assert_int_eq(read(ends[0], family, 1), 0);
    close(ends[0]);
}
END_TEST

START_TEST(only_addresses_at_home_are_near)
{
    static const char *const near[] = {
        "127.0.0.1",       "10.255.0.1",  "172.16.0.0", "172.31.255.255",
        "192.168.1.20",    "169.254.3.4", "100.64.0.0", "100.127.255.255",
        "::ffff:10.0.0.1", "::1",         "fe80::1",    "fd00::5"};
    static const char *const far[] = {"11.0.0.1",
                                      "172.15.255.255",
                                      "172.32.0.0",
                                      "192.169.0.1",
                                      "100.63.255.255",
                                      "100.128.0.0",
                                      "::ffff:203.0.113.5",
                                      "::",
                                      "::10.0.0.1",
                                      "2001:db8::1",
                                      "fec0::1",
                                      "a00::1"};
    struct peer peer;
    for (size_t i = 0; i < COUNT(near); i++)
        ck_assert_msg(peer_read(&peer, near[i]) && peer_is_near(&peer), "%s", near[i]);
    for (size_t i = 0; i < COUNT(far); i++)
        ck_assert_msg(peer_read(&peer, far[i]) && !peer_is_near(&peer), "%s", far[i]);
}
END_TEST

START_TEST(a_spectator_who_reads_nothing_is_dropped_and_the_others_go_on)
{
    static char bytes[1 << 16];
    struct gallery gallery;
    struct stream *slow = stream_open(GG_NOBODY, 1);
    struct stream *quick = stream_open(GG_NOBODY, 2);
    gallery_init(&gallery);
    for (int i = 0; i < 2; i++) {
        gallery_begin_welcome(&gallery, stream_make_link(i ? quick : slow));
        gallery_end_welcome(&gallery);
    }
    char text[1000] = "";
    memset(text, 'x', sizeof text - 1);
    for (int count = 0; !slow->is_ended; count++) {
        ck_assert_int_lt(count, 400);
        link_send(gallery.remote.link, "tell", json_pack("{ss}", "text", text));
        link_flush(gallery.remote.link);
        ck_assert_int_gt(stream_pull(quick, bytes, sizeof bytes), sizeof text);
    }
    ck_assert(!quick->is_ended);
    gallery_free(&gallery);
    stream_let_go(slow);
    stream_let_go(quick);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, siphash_gives_the_value_in_its_paper);
    tcase_add_test(tests, a_seed_is_the_hash_of_its_purpose);
    tcase_add_loop_test(tests, a_series_stops_when_nobody_can_catch_the_leader, 0,
                        sizeof series_cases / sizeof *series_cases);
    tcase_add_test(tests, who_gives_up_loses_and_the_others_share_first_place);
    tcase_add_test(tests, control_characters_are_made_harmless);
    tcase_add_test(tests, text_is_cut_between_characters);
    tcase_add_test(tests, the_quick_ways_to_write_json_agree_with_jansson);
    tcase_add_test(tests, columns_line_up_by_width);
    tcase_add_test(tests, a_descriptor_of_any_number_can_be_waited_for);
    tcase_add_test(tests, a_lifeline_ends_children_and_theirs_when_the_parent_is_killed);
    tcase_add_test(tests, an_invitation_is_read_as_it_may_be_typed_or_pasted);
    tcase_add_test(tests, only_addresses_at_home_are_near);
    tcase_add_test(tests, a_spectator_who_reads_nothing_is_dropped_and_the_others_go_on);
    tcase_add_test(tests, an_invitation_may_be_wrapped_anywhere);
    tcase_add_test(tests, no_invitation_is_made_of_part_of_an_address_or_a_code);
}
