#include "arena/bot_changes.h"

#include "arena/command_paths.h"
#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "base/paths.h"
#include "base/system.h"

#include <pthread.h>
#include <stdlib.h>

/* An entrant may have thousands of files. Looking takes at most a part in so many of the time. */
enum { REST_FOR_EACH_LOOK = 50 };

struct bot {
    const char *root;
    struct strings paths;
    uint64_t hash, stamp;
    bool is_entrant, has_started;
    double next_look;
};

struct bot_changes {
    struct pool pool;
    const struct lineup *lineup;
    bool has_sandbox;
    struct run_files run;
    const struct player *const *running;
    struct bot bots[MAX_PLAYERS_A_RUN];
};

static bool is_watched(const struct bot_changes *changes, const char *path)
{
    return (changes->has_sandbox || file_is_source(path)) && !file_is_the_runs(changes->run, path);
}

static struct bot watch_entrant(struct bot_changes *changes, const struct entrant *entrant)
{
    struct bot bot = {entrant->root, .is_entrant = true};
    bot.paths.items =
        pool_allocate(&changes->pool, (size_t)entrant->files.count + 1, sizeof *bot.paths.items);
    for (int i = 0; i < entrant->files.count; i++) {
        char *path = formatted("%s/%s", entrant->root, entrant->files.items[i]);
        if (is_watched(changes, path))
            bot.paths.items[bot.paths.count++] = entrant->files.items[i];
        free(path);
    }
    /* Where it can, it uses the hash that the entrant's version was made from. */
    bot.hash =
        bot.paths.count == entrant->files.count ? entrant->hash : files_hash(bot.root, bot.paths);
    return bot;
}

static struct bot watch_command(struct bot_changes *changes, const char *command)
{
    struct command_paths named = {&changes->pool};
    command_paths_read(&named, command);
    struct bot bot = {
        "", .paths.items = pool_allocate(&changes->pool, named.count + 1, sizeof *bot.paths.items)};
    for (size_t i = 0; i < named.count; i++) {
        const char *path = named.items[i].path;
        if (place_is_regular(path) && !command_paths_writes(&named, path) &&
            !file_is_the_systems(path) &&
            (is_watched(changes, path) || (file_is_program(path) && !named.builds)))
            bot.paths.items[bot.paths.count++] = path;
    }
    bot.hash = files_hash(bot.root, bot.paths);
    return bot;
}

/* Files are read only if they have been written, which need not have changed them. */
static bool has_changed(struct bot *bot)
{
    uint64_t stamp = files_stamp(bot->root, bot->paths);
    if (stamp != bot->stamp && files_hash(bot->root, bot->paths) != bot->hash)
        return true;
    bot->stamp = stamp;
    return false;
}

struct bot_changes *bot_changes_open(const struct plan *plan, const struct lineup *lineup)
{
    struct bot_changes *changes = allocate(1, sizeof *changes);
    changes->lineup = lineup;
    changes->has_sandbox = plan->confinement.has_sandbox;
    changes->run = run_files_find(&changes->pool, &plan->confinement);
    for (int i = 0; i < lineup->count; i++) {
        const struct player *player = &lineup->players[i];
        if (plan->players[i].entrant)
            changes->bots[i] = watch_entrant(changes, plan->players[i].entrant);
        else if (player_starts_bot(player))
            changes->bots[i] = watch_command(changes, player_command(player));
        has_changed(&changes->bots[i]); /* here, and not once in every worker */
    }
    return changes;
}

void bot_changes_close(struct bot_changes *changes)
{
    pool_free(&changes->pool);
    free(changes);
}

static struct bot_changes *watching; /* since a handler for fork() takes no argument */

static void note_start(void)
{
    for (int i = 0; i < watching->lineup->count; i++)
        watching->bots[i].has_started |= *watching->running == &watching->lineup->players[i];
}

void bot_changes_watch_starts(struct bot_changes *changes, const struct player *const *running)
{
    changes->running = running;
    watching = changes;
    if (pthread_atfork(NULL, note_start, NULL) != 0)
        must(NULL); /* it fails only for want of memory */
}

bool bot_changes_found(struct bot_changes *changes, int player)
{
    struct bot *bot = &changes->bots[player];
    if (!bot->has_started && !(bot->is_entrant && clock_seconds() >= bot->next_look))
        return false;
    double began = clock_seconds();
    if (has_changed(bot))
        return true;
    bot->has_started = false;
    bot->next_look = began + (clock_seconds() - began) * (double)REST_FOR_EACH_LOOK;
    return false;
}
