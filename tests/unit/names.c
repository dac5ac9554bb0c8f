/* The name of every legal move parses back, under options drawn from a seed. */
#include "base/buffer.h"
#include "base/text.h"
#include "config/options.h"
#include "rig.h"

static int draw_between(uint64_t *dice, int min, int max)
{
    return min + gg_random_below(dice, max - min + 1);
}

static void draw_option(struct buffer *text, const struct gg_option *option, uint64_t *dice)
{
    struct pool pool = {0};
    if (option->type == GG_OPTION_NUMBER || option->type == GG_OPTION_NUMBERS)
        buffer_printf(text, " %s=%d", option->name, draw_between(dice, option->min, option->max));
    while (option->type == GG_OPTION_NUMBERS && gg_random_below(dice, 4) > 0)
        buffer_printf(text, ",%d", draw_between(dice, option->min, option->max / 2));
    if (option->type == GG_OPTION_SWITCH || option->type == GG_OPTION_CHOICE) {
        struct strings words = text_split(&pool, option->choices ? option->choices : "yes,no", ",");
        buffer_printf(text, " %s=%s", option->name,
                      words.items[gg_random_below(dice, words.count)]);
    }
    pool_free(&pool);
}

static struct rig *draw_table(uint64_t *dice)
{
    const struct gg_game *game = GG_PLUGIN.get(GG_GAME);
    struct rig *rig = NULL;
    while (!rig) {
        struct buffer text = {0};
        for (int i = 0; i < options_count(GG_PLUGIN.options); i++)
            draw_option(&text, &GG_PLUGIN.options[i], dice);
        rig = rig_try(buffer_text(&text), draw_between(dice, game->min_seats, game->max_seats));
        buffer_free(&text);
    }
    return rig;
}

/* The host would find a name without the parser, so this asks the parser itself. */
static void parse_back(const struct game *game, const struct gg_turn *turn, gg_move move)
{
    char name[GG_NAME_SIZE];
    gg_move parsed = 0;
    struct gg_text why;
    text_clear(&why);
    game->calls->name(game->rules, turn->view, move, name);
    if (game->parser->parse(game->rules, turn->view, text_fold(name), &parsed, &why) !=
            GG_READ_MOVE ||
        parsed != move)
        ck_abort_msg("%s is not read as itself. %s", name, why.data);
}

START_TEST(every_name_parses_back)
{
    enum { GAMES = 10, LONGEST_GAME = 400 };
    uint64_t dice = (uint64_t)_i;
    for (int games = 0; games < GAMES; games++) {
        struct rig *rig = draw_table(&dice);
        for (int moves = 0; rig->referee.mover != GG_NOBODY; moves++) {
            const struct gg_turn *turn = referee_turn(&rig->referee);
            ck_assert(moves < LONGEST_GAME && turn->count > 0);
            for (int i = 0; i < turn->count; i++)
                parse_back(&rig->game, turn, turn->moves[i]);
            referee_play(&rig->referee, gg_random_below(&dice, turn->count));
        }
        rig_close(rig);
    }
}
END_TEST

void add_name_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_name_parses_back, 0, 10);
}
