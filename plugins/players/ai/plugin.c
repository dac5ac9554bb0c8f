/* The computer player. The thinking is the game's own expert's, or the general search's. */
#include "common/offer.h"
#include "common/thinker.h"

enum { OPTION_LEVEL, OPTION_METHOD };
enum { METHOD_AUTO, METHOD_SEARCH };

static const struct gg_option ai_options[] = {
    [OPTION_LEVEL] = {"level", GG_OPTION_CHOICE, "hard", .choices = "easy,hard,expert",
                      .help = N_("how well it plays")},
    [OPTION_METHOD] = {"method", GG_OPTION_CHOICE, "auto", .choices = "auto,search",
                       .help = N_("search: use the general search even if the game has an expert")},
    {0},
};

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)host;
    (void)traits;
    struct thinker *thinker = thinker_open(table, (enum gg_level)options[OPTION_LEVEL].number,
                                           options[OPTION_METHOD].number == METHOD_SEARCH);
    if (!thinker)
        return refuse_for_memory(error);
    if (thinker_is_blind(thinker))
        gg_say(
            &error->message,
            _("cannot search %s, which has secrets but no way to sample them; playing at random"),
            table->game_name);
    return thinker;
}

static void close_player(void *thinker)
{
    thinker_close(thinker);
}

static void begin(void *thinker, const struct gg_seating *seating)
{
    thinker_begin(thinker, seating);
}

static int choose(void *thinker, const struct gg_turn *turn, struct gg_text *why)
{
    return thinker_choose(thinker, turn, NULL, why);
}

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_player, .close = close_player, .begin = begin, .choose = choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("the computer, which knows only what a person in its seat would"),
    .text_domain = PACKAGE,
    .options = ai_options,
    .get = get,
};
