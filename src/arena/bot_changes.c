#include "arena/bot_changes.h"

#include "arena/command_paths.h"
#include "arena/data_edits.h"
#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "arena/shares.h"
#include "base/paths.h"
#include "base/system.h"

#include <fnmatch.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

/* A look at thousands of files takes time, so it is followed by a rest so many times as long. */
enum { REST_FOR_EACH_LOOK = 50 };

/* The files of one bot, or of one share. */
struct watched {
    const char *root;
    struct strings paths;
    bool is_folder;            /* so files that are added count too */
    const struct share *share; /* or NULL */
    uint64_t hash, stamp;
    bool has_changed;
    double next_look;
};

struct bot_changes {
    struct pool pool;
    struct schedule *schedule;
    struct run_files run;
    const struct player *const *running;
    struct share *shares;
    struct watched *shared_folders; /* one for each of those */
    struct watched bots[MAX_PLAYERS_A_RUN];
    struct data_edits *edits[MAX_PLAYERS_A_RUN]; /* of the data that is not watched so */
    bool has_started[MAX_PLAYERS_A_RUN];         /* since the last look */
    bool *was_seen; /* to change, for each player; in memory that the workers share */
};

/* ---- What is watched ---- */

/* A bot that builds itself may write a header too, as with the date. */
static bool is_watched(const struct bot_changes *changes, const char *path)
{
    return (changes->schedule->plan->confinement.has_sandbox ||
            (file_is_program(path) && fnmatch("*.h", path, 0) != 0)) &&
           !file_is_the_runs(changes->run, path);
}

/* Of the files under `root`, those that are watched and that the bot does not write. */
static struct strings pick_watched(const struct bot_changes *changes, struct pool *pool,
                                   const char *root, struct strings all,
                                   const struct command_paths *named)
{
    struct strings picked = {0, pool_allocate(pool, (size_t)all.count + 1, sizeof *all.items)};
    for (int i = 0; i < all.count; i++) {
        char *path = formatted("%s/%s", root, all.items[i]);
        if (is_watched(changes, path) && !command_paths_writes(named, path))
            picked.items[picked.count++] = all.items[i];
        free(path);
    }
    return picked;
}

/* The files as they would be listed now. What it points to belongs to the pool. */
static struct watched list_again(const struct bot_changes *changes, struct pool *pool,
                                 struct watched files)
{
    if (files.share) {
        struct share now = *files.share;
        share_list(&now, pool, &changes->schedule->plan->confinement);
        return (struct watched){now.root, now.files};
    }
    struct strings all;
    if (files.is_folder && files_list(pool, files.root, &all))
        files.paths = pick_watched(changes, pool, files.root, all, &(struct command_paths){pool});
    return files;
}

/* Files are read only if they have been written, which need not have changed them. */
static bool look(const struct bot_changes *changes, struct watched *files)
{
    if (files->has_changed)
        return true;
    clock_t began = clock();
    struct pool pool = {0};
    struct watched now = list_again(changes, &pool, *files);
    uint64_t stamp = files_stamp(now.root, now.paths);
    bool is_large = files->share && files->share->is_large;
    if (stamp != files->stamp)
        files->has_changed = files->hash != (is_large ? stamp : files_hash(now.root, now.paths));
    pool_free(&pool);
    files->stamp = stamp;
    files->next_look = clock_seconds() + (double)(clock() - began) * (double)REST_FOR_EACH_LOOK /
                                             (double)CLOCKS_PER_SEC;
    return files->has_changed;
}

/* What the entrant's command shows that it writes. In a sandbox it can write nothing. */
static struct command_paths read_outputs(struct bot_changes *changes, const struct entrant *entrant)
{
    struct command_paths named = {&changes->pool};
    if (changes->schedule->plan->confinement.has_sandbox || !entrant->command)
        return named;
    struct buffer command = {0};
    buffer_add(&command, "cd ");
    buffer_add_shell_quoted(&command,
                            pool_printf(&changes->pool, "%s/%s", entrant->root, entrant->inner));
    buffer_printf(&command, "; %s", entrant->command);
    command_paths_read(&named, command.data);
    buffer_free(&command);
    return named;
}

/* Outside a sandbox, new files are most likely the bot's own. */
static struct watched watch_entrant(struct bot_changes *changes, const struct entrant *entrant)
{
    struct command_paths named = read_outputs(changes, entrant);
    struct watched bot = {
        entrant->root, pick_watched(changes, &changes->pool, entrant->root, entrant->files, &named),
        changes->schedule->plan->confinement.has_sandbox};
    /* Where it can, it uses the hash that the entrant's version was made from. */
    bot.hash =
        bot.paths.count == entrant->files.count ? entrant->hash : files_hash(bot.root, bot.paths);
    return bot;
}

static bool is_among(struct strings paths, const char *path)
{
    for (int i = 0; i < paths.count; i++)
        if (strcmp(paths.items[i], path) == 0)
            return true;
    return false;
}

static void watch_command(struct bot_changes *changes, int player, struct strings outputs)
{
    struct pool *pool = &changes->pool;
    struct command_paths named = {pool};
    command_paths_read(&named, player_command(&changes->schedule->lineup->players[player]));
    struct strings watched = {0, pool_allocate(pool, named.count + 1, sizeof *watched.items)};
    struct strings data = {0, pool_allocate(pool, named.count + 1, sizeof *data.items)};
    for (size_t i = 0; i < named.count; i++) {
        const char *path = named.items[i].path;
        if (!command_paths_may_be_file(pool, path) || file_is_the_systems(path) ||
            file_is_the_runs(changes->run, path) || command_paths_writes(&named, path))
            continue;
        if (is_watched(changes, path))
            watched.items[watched.count++] = path;
        else if (!files_is_clutter(path_name(path)) && !is_among(outputs, path))
            data.items[data.count++] = path;
    }
    changes->bots[player] = (struct watched){"", watched, .hash = files_hash("", watched)};
    changes->edits[player] = data_edits_open(data);
}

static void watch_shares(struct bot_changes *changes)
{
    const struct plan *plan = changes->schedule->plan;
    size_t room = (size_t)plan->confinement.shares.count + 1;
    changes->shares = pool_allocate(&changes->pool, room, sizeof *changes->shares);
    changes->shared_folders = pool_allocate(&changes->pool, room, sizeof *changes->shared_folders);
    for (int i = 0; i < plan->confinement.shares.count; i++) {
        struct share *share = &changes->shares[i];
        share_read(share, &changes->pool, plan, i);
        changes->shared_folders[i] = (struct watched){.share = share, .hash = share->hash};
        /* It is a sum, so that the order of the shares does not matter. */
        for (int player = 0; player < plan->player_count; player++)
            if (share->is_used_by[player])
                changes->schedule->files[player] += share->hash | 1;
    }
}

struct bot_changes *bot_changes_open(struct schedule *schedule, struct strings outputs)
{
    const struct plan *plan = schedule->plan;
    struct bot_changes *changes = allocate(1, sizeof *changes);
    changes->was_seen = allocate_shared(MAX_PLAYERS_A_RUN * sizeof(bool));
    changes->schedule = schedule;
    changes->run = run_files_find(&changes->pool, &plan->confinement);
    watch_shares(changes);
    for (int i = 0; i < schedule->lineup->count; i++) {
        const struct player *player = &schedule->lineup->players[i];
        if (plan->players[i].entrant)
            changes->bots[i] = watch_entrant(changes, plan->players[i].entrant);
        else if (player_starts_bot(player))
            watch_command(changes, i, outputs);
        /* The first look reads the files, so it is not left to each worker. */
        look(changes, &changes->bots[i]);
    }
    return changes;
}

void bot_changes_close(struct bot_changes *changes)
{
    for (int i = 0; i < changes->schedule->lineup->count; i++)
        data_edits_close(changes->edits[i]);
    for (int i = 0; i < changes->schedule->plan->confinement.shares.count; i++)
        share_free(&changes->shares[i]);
    munmap(changes->was_seen, MAX_PLAYERS_A_RUN * sizeof(bool));
    pool_free(&changes->pool);
    free(changes);
}

/* ---- Looking ---- */

static struct bot_changes *watching; /* since a handler for fork() takes no argument */

static void note_start(void)
{
    const struct lineup *lineup = watching->schedule->lineup;
    for (int i = 0; i < lineup->count; i++)
        watching->has_started[i] |= *watching->running == &lineup->players[i];
}

void bot_changes_watch_starts(struct bot_changes *changes, const struct player *const *running)
{
    changes->running = running;
    watching = changes;
    if (pthread_atfork(NULL, note_start, NULL) != 0)
        must(NULL); /* it fails only for want of memory */
}

static bool look_if(const struct bot_changes *changes, struct watched *files, bool is_forced)
{
    return is_forced || clock_seconds() >= files->next_look ? look(changes, files)
                                                            : files->has_changed;
}

/* A bot reads most of its files as it starts, so a start forces a look, but for a large share. */
static bool has_changed(struct bot_changes *changes, int player, bool is_forced)
{
    const struct plan *plan = changes->schedule->plan;
    bool is_found = look_if(changes, &changes->bots[player], is_forced);
    for (int i = 0; !is_found && i < plan->confinement.shares.count; i++)
        is_found = changes->shares[i].is_used_by[player] &&
                   look_if(changes, &changes->shared_folders[i],
                           is_forced && !changes->shares[i].is_large);
    return is_found;
}

void bot_changes_look(struct bot_changes *changes, const struct deal *deal, bool has_ended)
{
    struct schedule *schedule = changes->schedule;
    for (int seat = 0; seat < schedule->plan->game.seats; seat++) {
        int player = (int)(deal->players[seat] - schedule->lineup->players);
        if (has_changed(changes, player, changes->has_started[player])) {
            schedule->files[player] = FILES_UNKNOWN;
            changes->was_seen[player] = true;
        }
        changes->has_started[player] = false;
        if (has_ended)
            data_edits_look(changes->edits[player]);
    }
}

bool bot_changes_found(struct bot_changes *changes, int player)
{
    return changes->was_seen[player] ||
           (changes->schedule->plan->players[player].entrant && has_changed(changes, player, true));
}

const char *bot_changes_written_data(const struct bot_changes *changes, int player)
{
    return data_edits_found(changes->edits[player]);
}
