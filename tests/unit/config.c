#include "base/encoding.h"
#include "config/file.h"
#include "config/options.h"
#include "main.h"

#include <string.h>

static const struct gg_option options[] = {
    {"size", GG_OPTION_NUMBER, "3", .min = 3, .max = 10},
    {"line", GG_OPTION_NUMBER, "size", .min = 3, .max = 10},
    {"ships", GG_OPTION_NUMBERS, "3,4", .min = 1, .max = 10},
    {"diagonal", GG_OPTION_SWITCH, "no", .help = NULL},
    {"turn", GG_OPTION_CHOICE, "single", .choices = "single,again"},
    {"symbols", GG_OPTION_SYMBOLS, "X,O", .help = NULL},
    {"command", GG_OPTION_COMMAND, .help = NULL},
    {0},
};

static struct config config;
static struct pool pool;
static struct problems problems;

static void forget(void)
{
    config_free(&config);
    pool_free(&pool);
    problems_free(&problems);
}

/* The canonical value of a key of [game g], or NULL if anything is refused. */
static const char *value_of(const char *text, size_t size, const char *key)
{
    if (!config_read_memory(&config, "test.ini", text, size, &problems))
        return NULL;
    const struct section *section = config_find(&config, SECTION_GAME, "g");
    if (!section || !options_check_keys(section, options, NULL, &problems))
        return NULL;
    const struct gg_value *values = options_resolve(&pool, options, section, 2, &problems);
    return values ? values[options_find(options, key)].text : NULL;
}

#define G "[game g]\n"

static const struct {
    const char *text, *key, *value;
} accepted[] = {
    {G, "size", "3"},
    {G "size = 5", "line", "5"},
    {"\xef\xbb\xbf[game g]\r\nsize=5\r\n", "size", "5"},
    {"[game g]\rsize=5\r", "size", "5"},
    {"[ GAME \t G ] # note\n\tSIZE\t:\t5", "size", "5"},
    {"[game g] ; size=4\n", "size", "3"},
    {G "size = \"5\" ; note", "size", "5"},
    {G "size = 08 # note", "size", "8"},
    {G "size = 5;", "size", "5"},
    {G "; a path: c:\\\nsize = 5", "size", "5"},
    {G "# caf\xe9\nsize = 5", "size", "5"},
    {"\u3000[game\u00a0g]\u200b\n\u00a0size\u3000=\u00a05\u3000", "size", "5"},
    {G "\u3000; note\nsize = ５", "size", "5"},
    {G "ships = ５，４\u3000３", "ships", "5,4,3"},
    {G "diagonal = ｙｅｓ", "diagonal", "yes"},
    {G "turn = ＡＧＡＩＮ", "turn", "again"},
    {G "symbols = Ｘ\u3000Ｏ", "symbols", "Ｘ,Ｏ"},
    {G "symbols = ○ 、 ×，Ｘ", "symbols", "○,×,Ｘ"},
    {G "symbols = [ ]", "symbols", "[,]"},
    {G "ships = 5, 4; 2 ships", "ships", "5,4"},
    {G "ships = 5 ; 4", "ships", "5"},
    {G "ships = 5, 4 3", "ships", "5,4,3"},
    {G "ships = \"5, 4\"", "ships", "5,4"},
    {G "DIAGONAL = On", "diagonal", "yes"},
    {G "diagonal = 0", "diagonal", "no"},
    {G "turn = 'AGAIN'", "turn", "again"},
    {G "symbols = \"#\", ';'", "symbols", "#,;"},
    {G "symbols = \"X, #\"", "symbols", "X,#"},
    {G "symbols = I i I", "symbols", "I,i,I"},
    {G "symbols = 👩‍🚀, 🇯🇵, e\xcc\x81", "symbols", "👩‍🚀,🇯🇵,e\xcc\x81"},
    {G "symbols = क्षि, ক্ষ, क्\u200dष", "symbols", "क्षि,ক্ষ,क्\u200dष"},
    {G "symbols = X\u200d→, 👍🏽", "symbols", "X\u200d→,👍🏽"},
    {G "command = \"my bot\" --fast", "command", "\"my bot\" --fast"},
    {G "command = sh -c \"a; b\" ; x=[1] \\\nsize = 4", "command", "sh -c \"a; b\" ; x=[1] \\"},
};

START_TEST(files_are_read_as_people_write_them)
{
    const char *text = accepted[_i].text;
    ck_assert_pstr_eq(value_of(text, strlen(text), accepted[_i].key), accepted[_i].value);
}
END_TEST

static const char *const refused[] = {
    G "size = 5x",
    G "size = 11",
    G "size =",
    G "size = 4294967301",
    G "size = -5",
    G "size = 5 6",
    G "size = 4\nSize = 4",
    G "sise = 4",
    G "size",
    G "= 5",
    G "ships = 3,,4",
    G "ships = 3;4",
    G "ships = 3; 4",
    G "ships = 2; 3; 4 # three",
    G "symbols = [ X, O ]",
    G "ships =",
    G "diagonal = tomato",
    G "turn = twice",
    G "symbols = X, #",
    G "symbols = #, X",
    G "symbols = X O #",
    G "symbols = X, X",
    G "symbols = XO, A",
    G "symbols = X",
    G "symbols = X, कष",
    G "symbols = X, क्O",
    G "symbols = X, 🇯🇵🇩🇪",
    G "symbols = é, e\xcc\x81",
    G "symbols = X, \xe2\x80\x8b",
    G "symbols = X, \xe9",
    G "size = 5\x1b",
    "size = 5\n" G,
    G "[game]",
    G "[game h",
    G "[game h] size = 4",
    G "[]",
    G "[player:bob]",
};

START_TEST(nothing_is_misread_in_silence)
{
    ck_assert_ptr_null(value_of(refused[_i], strlen(refused[_i]), "size"));
}
END_TEST

START_TEST(utf16_is_read_in_either_order_with_or_without_its_mark)
{
    static const uint16_t units[] = u"\ufeff[game g]\r\nsymbols = 😀, ö";
    size_t big = (size_t)_i % 2;
    char bytes[sizeof units];
    size_t size = 0;
    for (const uint16_t *unit = units + _i / 2; *unit; unit++, size += 2) {
        bytes[size + big] = (char)(*unit & 0xff);
        bytes[size + 1 - big] = (char)(*unit >> 8);
    }
    ck_assert_pstr_eq(value_of(bytes, size, "symbols"), "😀,ö");
}
END_TEST

START_TEST(broken_utf16_is_refused)
{
    static const uint16_t half_a_pair[] = u"\ufeff[game g]\nsymbols = X, \xd83d";
    static const uint16_t half_a_unit[] = u"\ufeff[game g]\nsize = 5";
    ck_assert_ptr_null(value_of((const char *)half_a_pair, sizeof half_a_pair - 2, "size"));
    ck_assert_ptr_null(value_of((const char *)half_a_unit, sizeof half_a_unit - 1, "size"));
}
END_TEST

START_TEST(utf16_may_come_a_byte_at_a_time)
{
    static const char bytes[] =
        "\xff\xfe!\0\x3d\xd8\x00\xde\x3d\xd8z\0"; /* a pair, then half of one */
    struct decoder decoder = {0};
    struct buffer text = {0};
    for (size_t i = 0; i + 1 < sizeof bytes; i++)
        ck_assert(decoder_add(&decoder, bytes + i, 1, i + 2 == sizeof bytes, &text));
    ck_assert_str_eq(text.data, "\ufeff!😀\xffz");
    buffer_free(&text);
    decoder_free(&decoder);
}
END_TEST

START_TEST(a_later_layer_wins_key_by_key)
{
    static const char first[] = G "size = 4\nturn = again";
    static const char second[] = "\n" G "size = 6";
    ck_assert(config_read_memory(&config, "first.ini", first, strlen(first), &problems));
    ck_assert_pstr_eq(value_of(second, strlen(second), "size"), "6");
    const struct section *section = config_find(&config, SECTION_GAME, "g");
    ck_assert_str_eq(section_origin(section, "turn").file, "first.ini");
    ck_assert_str_eq(section_origin(section, "size").file, "test.ini");
    ck_assert_uint_eq(section_origin(section, "size").line, 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, forget);
    tcase_add_loop_test(tests, files_are_read_as_people_write_them, 0, COUNT(accepted));
    tcase_add_loop_test(tests, nothing_is_misread_in_silence, 0, COUNT(refused));
    tcase_add_loop_test(tests, utf16_is_read_in_either_order_with_or_without_its_mark, 0, 4);
    tcase_add_test(tests, broken_utf16_is_refused);
    tcase_add_test(tests, utf16_may_come_a_byte_at_a_time);
    tcase_add_test(tests, a_later_layer_wins_key_by_key);
}
