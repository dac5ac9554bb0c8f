/* gridgames, alone: a menu of games, opponents and levels. */
#include "base/i18n.h"
#include "base/unicode.h"
#include "commands/play.h"
#include "commands/terminal.h"
#include "config/options.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct dialogue {
    const struct installation *installation;
    struct pool *pool;
    struct display *display;
    /* The outcome: a file to resume, or else a request, which has no game if the user left. */
    const char *save_path;
    struct request request;
    bool going_back; /* the latest question was left for the one before it */
    struct problems *problems;
};

/* An index into the items, or less than 0 if the user left or went back. */
static int pick(struct dialogue *dialogue, const char *title, struct words items, int usual)
{
    int picked = dialogue->display->pick(dialogue->display, title, items, usual);
    dialogue->going_back = picked == PICK_BACK;
    return picked;
}

/* A name, and beside it what it stands for. */
static const char *item_for(const struct dialogue *dialogue, const struct definition *definition)
{
    struct buffer item = {0};
    struct buffer summary = {0};
    lookup_describe(&summary, dialogue->pool, definition);
    unicode_add_harmless(&item, definition->name, "");
    buffer_add(&item, "\t");
    unicode_add_harmless(&item, buffer_text(&summary), "");
    buffer_free(&summary);
    return pool_keep(dialogue->pool, buffer_release(&item));
}

static const char *item_for_save(const struct dialogue *dialogue, const char *path)
{
    char *name = pool_keep(dialogue->pool, saved_game_read_name(path));
    name = pool_keep(dialogue->pool, unicode_harmless(name ? name : path));
    return pool_keep(dialogue->pool, formatted("%s\t%s", _("Continue"), name));
}

static void pick_game(struct dialogue *dialogue)
{
    const char *save_path = pool_keep(dialogue->pool, autosave_find_newest());
    struct definitions games = lookup_list(dialogue->installation, SECTION_GAME);
    pool_keep(dialogue->pool, games.items);
    struct words items = {
        .items = pool_allocate(dialogue->pool, (size_t)games.count + 1, sizeof(char *))};
    if (save_path)
        items.items[items.count++] = item_for_save(dialogue, save_path);
    for (int i = 0; i < games.count; i++)
        items.items[items.count++] = item_for(dialogue, &games.items[i]);
    if (items.count == 0) {
        add_error(dialogue->problems, _("no games are installed"));
        return;
    }
    int picked = pick(dialogue, _("What do you want to play?"), items, 0);
    if (picked == 0 && save_path)
        dialogue->save_path = save_path;
    else if (picked >= 0)
        dialogue->request.game = games.items[picked - (save_path != NULL)].name;
}

/* A player that wants a command and has none would sit waiting for standard input. */
static bool is_ready_to_play(const struct definition *definition)
{
    const struct gg_option *options = definition->plugin->exported->options;
    return options_count(options) == 0 || options[0].type != GG_OPTION_COMMAND ||
           section_find(definition->section, options[0].name);
}

/* The opponent as NAME, or NAME:LEVEL if its main option is a choice. NULL if the user left. */
static const char *pick_level(struct dialogue *dialogue, const struct definition *definition)
{
    const struct gg_option *option = definition->plugin->exported->options;
    if (options_count(option) == 0 || option->type != GG_OPTION_CHOICE)
        return definition->name;
    const struct setting *setting = section_find(definition->section, option->name);
    struct words levels = text_split(dialogue->pool, option->choices, ",");
    int usual = words_find(levels, setting ? option_shown(dialogue->pool, option, setting)
                                           : option->fallback);
    int picked = pick(dialogue, _("At what level?"), levels, usual < 0 ? 0 : usual);
    return picked < 0 ? NULL
                      : pool_keep(dialogue->pool,
                                  formatted("%s:%s", definition->name, levels.items[picked]));
}

static const char *pick_opponent(struct dialogue *dialogue, const char *usual_name)
{
    struct definitions players = lookup_list(dialogue->installation, SECTION_PLAYER);
    pool_keep(dialogue->pool, players.items);
    struct words items = {.items =
                              pool_allocate(dialogue->pool, (size_t)players.count, sizeof(char *))};
    int usual = 0;
    for (int i = 0; i < players.count; i++) {
        struct definition definition = players.items[i];
        if (!is_ready_to_play(&definition))
            continue;
        const char *rest = text_after(usual_name, definition.name);
        if (rest && (!*rest || *rest == ':'))
            usual = items.count;
        players.items[items.count] = definition;
        items.items[items.count++] = item_for(dialogue, &definition);
    }
    if (items.count == 0)
        return pool_duplicate(dialogue->pool, usual_name);
    for (;;) {
        usual = pick(dialogue, _("Against whom?"), items, usual);
        const char *opponent = usual < 0 ? NULL : pick_level(dialogue, &players.items[usual]);
        if (usual < 0 || !dialogue->going_back)
            return opponent;
    }
}

/* The opponent takes the last seat. False if the game cannot be set up. */
static bool fill_last_seat(struct dialogue *dialogue)
{
    struct plan plan;
    bool made = plan_make(&plan, dialogue->installation, &dialogue->request, dialogue->problems);
    if (made && plan.player_count > 1) {
        dialogue->request.last_player =
            pick_opponent(dialogue, plan.players[plan.player_count - 1].text);
        if (!dialogue->request.last_player)
            dialogue->request.game = NULL;
    }
    plan_free(&plan);
    return made;
}

static bool run_dialogue(struct dialogue *dialogue)
{
    do {
        pick_game(dialogue);
        if (!dialogue->request.game)
            return true;
        if (!fill_last_seat(dialogue))
            return false;
    } while (dialogue->going_back);
    return true;
}

enum status command_menu(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    struct pool pool = {0};
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    struct dialogue dialogue = {installation, &pool,
                                terminal_display(installation, stdout, &keys, true, problems),
                                .problems = problems};
    bool answered = run_dialogue(&dialogue);
    dialogue.display->close(dialogue.display);
    lines_free(&keys);
    enum status status = answered ? STATUS_DONE : STATUS_USAGE;
    if (answered && dialogue.save_path)
        status = resume_file(installation, arguments, dialogue.save_path, problems);
    else if (answered && dialogue.request.game)
        status = play_request(installation, arguments, &dialogue.request, problems);
    pool_free(&pool);
    return status;
}
