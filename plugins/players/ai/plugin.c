/* The computer player. The thinking is the game's own expert's, or the general search's. */
#include "ai_backend.h"
#include "common/plugin_helpers.h"
#include "grading.h"
#include "learning/learned_file.h"
#include "learning/training.h"
#include "puzzles/composer.h"
#include "review.h"
#include "search/levels.h"

#include <strings.h>
#include <unistd.h>

enum { OPTION_LEVEL, OPTION_METHOD, OPTION_EFFORT, OPTION_LEARNED };
enum { METHOD_AUTO, METHOD_SEARCH };

static const struct gg_option ai_options[] = {
    [OPTION_LEVEL] = {"level", GG_OPTION_CHOICE, "hard",
                      .choices = "easy,medium,hard,expert,1,2,3,4,5,6,7,8,9,10",
                      .help = N_("how well it plays")},
    [OPTION_METHOD] = {"method", GG_OPTION_CHOICE, "auto", .choices = "auto,search",
                       .help = N_("search: use the general search even if the game has an expert")},
    [OPTION_EFFORT] = {"effort", GG_OPTION_NUMBER, "100", .min = 1, .max = 10000,
                       .help = N_("the percentage of its usual work that a search may do")},
    [OPTION_LEARNED] = {"learned", GG_OPTION_TEXT, "auto",
                        .help = N_("what \"gridgames train\" has made: auto, no, or a file")},
    {0},
};

struct player {
    struct learned learned; /* zeroed if it has none */
    struct ai_backend *backend;
};

/* ---- Opening ---- */

/* Takes the first file that fits and has passed its test. One that does not fit gets a warning. */
static void find_learned(struct learned *learned, struct gg_shelf *shelf,
                         const struct gg_table *table, struct gg_text *warning)
{
    const char *path;
    for (int place = 0; shelf && (path = shelf->path(shelf, place)); place++) {
        struct gg_text why = {0};
        if (access(path, F_OK) != 0)
            continue;
        if (!learned_read(learned, path, table, &why) && warning->length == 0)
            gg_say(warning, _("%s is passed over: %s; \"gridgames train\" makes a new one"), path,
                   why.data);
        if (why.length == 0 && learned->learning.has_passed)
            return;
        learned_free(learned);
    }
}

static bool read_named(struct learned *learned, const char *name, const struct gg_table *table,
                       struct gg_error *error)
{
    const char *home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    struct gg_text path = {0};
    struct gg_text why = {0};
    gg_say(&path, "%s%s", home ? home : "", home ? name + 1 : name);
    if (learned_read(learned, path.data, table, &why))
        return true;
    error->option = ai_options[OPTION_LEARNED].name;
    gg_say(&error->message, "%s: %s", name, why.data);
    return false;
}

static bool load_learned(struct learned *learned, struct gg_shelf *shelf, const char *option,
                         const struct gg_table *table, struct gg_error *error)
{
    if (strcasecmp(option, "auto") == 0)
        find_learned(learned, shelf, table, &error->message);
    else if (strcasecmp(option, "no") != 0 && !read_named(learned, option, table, error))
        return false;
    if (shelf && learned->bytes)
        shelf->declare(shelf, learned->learning);
    return true;
}

/* `level` counts the choices of the option: four names, and then the strengths from 1. */
static int strength_of(int level, bool uses_expert)
{
    static const int named[2][4] = {{1, 6, PLAIN_HARD, STRONGEST}, {1, 6, 7, STRONGEST}};
    return level < 4 ? named[uses_expert][level] : level - 3;
}

static const struct network *network_of(const struct player *player)
{
    return player->learned.bytes ? &player->learned.network : NULL;
}

static void close_player(void *self)
{
    struct player *player = self;
    ai_backend_close(player->backend);
    learned_free(&player->learned);
    free(player);
}

static bool open_backend(struct player *player, const struct gg_value *options,
                         const struct gg_table *table, struct gg_error *error)
{
    bool uses_expert = options[OPTION_METHOD].number == METHOD_AUTO && !network_of(player) &&
                       table->plugin->get(GG_EXPERT);
    player->backend = ai_backend_open(
        table,
        (struct ai_settings){strength_of(options[OPTION_LEVEL].number, uses_expert),
                             options[OPTION_EFFORT].number, uses_expert, network_of(player)});
    if (!player->backend)
        return refuse_for_memory(error);
    if (ai_backend_is_blind(player->backend))
        gg_say(
            &error->message,
            _("cannot search %s, which has secrets but no way to sample them; playing at random"),
            table->game_name);
    return true;
}

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)traits;
    struct player *player = calloc(1, sizeof *player);
    if (!player)
        return refuse_for_memory(error);
    if (load_learned(&player->learned, host->get(host, GG_SHELF), options[OPTION_LEARNED].text,
                     table, error) &&
        open_backend(player, options, table, error))
        return player;
    close_player(player);
    return NULL;
}

/* ---- Playing and analyzing ---- */

static struct ai_backend *backend_of(void *player)
{
    return ((struct player *)player)->backend;
}

static void begin(void *player, const struct gg_seating *seating)
{
    ai_backend_begin(backend_of(player), seating);
}

static int choose(void *player, const struct gg_turn *turn, struct gg_text *why)
{
    return ai_backend_play(backend_of(player), turn, why);
}

static enum gg_worth worth(void *player, const struct gg_turn *turn)
{
    return ai_backend_judge(backend_of(player), turn);
}

static void advise(void *player, const struct gg_turn *turn, struct gg_advice *advice)
{
    ai_backend_choose(backend_of(player), turn, advice, &(struct gg_text){0});
}

static int suggest(void *player, const struct gg_turn *turn, struct gg_advice *advice)
{
    struct gg_text why = {0};
    int move = ai_backend_choose(backend_of(player), turn, advice, &why);
    if (move < 0)
        advice->reason = why;
    else if (!advice->has_chances) /* of cells, which two kinds of figure would muddle */
        grade_add_outlook(backend_of(player), turn, move, &advice->reason);
    return move;
}

static int review(void *player, const struct gg_turn *turn, int move, struct gg_text *why)
{
    return review_move(backend_of(player), turn, move, why);
}

static int grade(void *player, const struct gg_turn *turn, struct gg_grade *grades, int most)
{
    return grade_moves(backend_of(player), turn, grades, most);
}

/* ---- Puzzles ---- */

static bool compose(void *player, const struct gg_turn *start, struct gg_puzzle_terms terms,
                    gg_pulse *goes_on, struct gg_puzzle *puzzle)
{
    const struct ai_backend *backend = backend_of(player);
    return composer_compose(ai_backend_table(backend), start, ai_backend_seat(backend), terms,
                            goes_on, puzzle);
}

static struct gg_attempt examine(void *player, const struct gg_turn *turn, struct gg_goal goal)
{
    const struct ai_backend *backend = backend_of(player);
    return composer_examine(ai_backend_table(backend), turn, ai_backend_seat(backend), goal);
}

/* ---- Learning ---- */

static void *open_training(void *player, uint64_t seed, struct gg_text *why)
{
    return training_open(ai_backend_table(backend_of(player)), network_of(player), seed, why);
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
    static const struct gg_grader grader = {grade};
    static const struct gg_composer composer = {compose, examine};
    static const struct gg_trainer trainer = {open_training, training_close, training_practise,
                                              training_take_stock, training_encode};
    static const struct gg_offer offers[] = {{GG_PLAYER, &player},     {GG_ANALYST, &analyst},
                                             {GG_ADVISER, &adviser},   {GG_GRADER, &grader},
                                             {GG_COMPOSER, &composer}, {GG_TRAINER, &trainer},
                                             {GG_TITLES, titles},      {0}};
    return gg_find_offer(offers, id);
}

const struct gg_plugin GG_PLUGIN = {
    .summary = N_("the computer, which knows only what a person in its seat would"),
    .text_domain = PACKAGE,
    .options = ai_options,
    .get = get,
};
