/* The computer player. The thinking is the game's own expert's, or the general search's. */
#include "ai_backend.h"
#include "common/plugin_helpers.h"
#include "review.h"

enum { OPTION_LEVEL, OPTION_METHOD, OPTION_EFFORT };
enum { METHOD_AUTO, METHOD_SEARCH };

static const struct gg_option ai_options[] = {
    [OPTION_LEVEL] = {"level", GG_OPTION_CHOICE, "hard", .choices = "easy,medium,hard,expert",
                      .help = N_("how well it plays")},
    [OPTION_METHOD] = {"method", GG_OPTION_CHOICE, "auto", .choices = "auto,search",
                       .help = N_("search: use the general search even if the game has an expert")},
    [OPTION_EFFORT] = {"effort", GG_OPTION_NUMBER, "100", .min = 1, .max = 10000,
                       .help = N_("the percentage of its usual work that a search may do")},
    {0},
};

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)host;
    (void)traits;
    struct ai_backend *backend = ai_backend_open(table, (enum ai_level)options[OPTION_LEVEL].number,
                                                 options[OPTION_EFFORT].number,
                                                 options[OPTION_METHOD].number == METHOD_SEARCH);
    if (!backend)
        return refuse_for_memory(error);
    if (ai_backend_is_blind(backend))
        gg_say(
            &error->message,
            _("cannot search %s, which has secrets but no way to sample them; playing at random"),
            table->game_name);
    return backend;
}

static void close_player(void *backend)
{
    ai_backend_close(backend);
}

static void begin(void *backend, const struct gg_seating *seating)
{
    ai_backend_begin(backend, seating);
}

static int choose(void *backend, const struct gg_turn *turn, struct gg_text *why)
{
    return ai_backend_choose(backend, turn, NULL, why);
}

static enum gg_worth worth(void *backend, const struct gg_turn *turn)
{
    return ai_backend_judge(backend, turn);
}

static void advise(void *backend, const struct gg_turn *turn, struct gg_advice *advice)
{
    ai_backend_choose(backend, turn, advice, &(struct gg_text){0});
}

static int suggest(void *backend, const struct gg_turn *turn, struct gg_advice *advice)
{
    struct gg_text why = {0};
    int move = ai_backend_choose(backend, turn, advice, &why);
    if (move >= 0)
        ai_backend_add_outlook(backend, turn, move, &advice->reason);
    else
        advice->reason = why;
    return move;
}

static int review(void *backend, const struct gg_turn *turn, int move, struct gg_text *why)
{
    return review_move(backend, turn, move, why);
}

static const struct gg_title titles[] = {
    {GG_TOPIC_PLUGIN, NULL, N_("Computer"),
     N_("It never peeks: it knows only what a person would.")},
    {GG_TOPIC_OPTION, "level", N_("Level")},
    {GG_TOPIC_CHOICE, "level=easy", N_("Easy"), N_("Good for your first games.")},
    {GG_TOPIC_CHOICE, "level=medium", N_("Medium"), N_("Plays well, but makes mistakes.")},
    {GG_TOPIC_CHOICE, "level=hard", N_("Hard"), N_("Hardly ever slips. You will need a plan.")},
    {GG_TOPIC_CHOICE, "level=expert", N_("Expert"), N_("Plays as well as it can. Good luck!")},
    {0},
};

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_player, .close = close_player, .begin = begin, .choose = choose};
    static const struct gg_analyst analyst = {worth, advise, review};
    static const struct gg_adviser adviser = {suggest};
    static const struct interface interfaces[] = {{GG_PLAYER, &player},
                                                  {GG_ANALYST, &analyst},
                                                  {GG_ADVISER, &adviser},
                                                  {GG_TITLES, titles},
                                                  {0}};
    return interface_find(interfaces, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("the computer, which knows only what a person in its seat would"),
    .text_domain = PACKAGE,
    .options = ai_options,
    .get = get,
};
