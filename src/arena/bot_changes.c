#include "arena/bot_changes.h"

#include "arena/command_paths.h"
#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "arena/shares.h"
#include "base/paths.h"
#include "base/system.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>

/* There may be thousands of files, so a look is followed by a rest that is so many times as long.
 */
enum { REST_FOR_EACH_LOOK = 50 };

struct watched {
    const char *root;
    struct strings paths;
    uint64_t hash, stamp;
    bool is_large; /* so only its stamp is known */
    bool has_changed, has_started;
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
    bool *was_seen; /* to change, for each player; in memory that the workers share */
};

/* Files are read only if they have been written, which need not have changed them. */
static bool look(struct watched *files)
{
    double began = clock_seconds();
    uint64_t stamp = files->has_changed ? files->stamp : files_stamp(files->root, files->paths);
    if (stamp != files->stamp)
        files->has_changed =
            files->is_large || files_hash(files->root, files->paths) != files->hash;
    files->stamp = stamp;
    files->has_started = false;
    files->next_look = began + (clock_seconds() - began) * (double)REST_FOR_EACH_LOOK;
    return files->has_changed;
}

static bool look_if_due(struct watched *files, double now)
{
    return now >= files->next_look ? look(files) : files->has_changed;
}

/* ---- What is watched ---- */

static bool is_watched(const struct bot_changes *changes, const char *path)
{
    return (changes->schedule->plan->confinement.has_sandbox || file_is_program(path)) &&
           !file_is_the_runs(changes->run, path);
}

/* What the entrant's command shows that it writes. In a sandbox it can write nothing. */
static struct command_paths read_outputs(struct bot_changes *changes, const struct entrant *entrant)
{
    struct command_paths named = {&changes->pool};
    if (changes->schedule->plan->confinement.has_sandbox || !entrant->command)
        return named;
    struct buffer command = {0};
    buffer_add(&command, "cd ");
    buffer_add_shell_quoted(
        &command, pool_keep(&changes->pool, formatted("%s/%s", entrant->root, entrant->inner)));
    buffer_printf(&command, "; %s", entrant->command);
    command_paths_read(&named, command.data);
    buffer_free(&command);
    return named;
}

static struct watched watch_entrant(struct bot_changes *changes, const struct entrant *entrant)
{
    struct watched bot = {entrant->root};
    struct command_paths named = read_outputs(changes, entrant);
    bot.paths.items =
        pool_allocate(&changes->pool, (size_t)entrant->files.count + 1, sizeof *bot.paths.items);
    for (int i = 0; i < entrant->files.count; i++) {
        char *path = formatted("%s/%s", entrant->root, entrant->files.items[i]);
        if (is_watched(changes, path) && !command_paths_writes(&named, path))
            bot.paths.items[bot.paths.count++] = entrant->files.items[i];
        free(path);
    }
    /* Where it can, it uses the hash that the entrant's version was made from. */
    bot.hash =
        bot.paths.count == entrant->files.count ? entrant->hash : files_hash(bot.root, bot.paths);
    return bot;
}

static struct watched watch_command(struct bot_changes *changes, const char *command)
{
    struct command_paths named = {&changes->pool};
    command_paths_read(&named, command);
    struct watched bot = {
        "", .paths.items = pool_allocate(&changes->pool, named.count + 1, sizeof *bot.paths.items)};
    for (size_t i = 0; i < named.count; i++) {
        const char *path = named.items[i].path;
        if (place_is_regular(path) && !file_is_the_systems(path) && is_watched(changes, path) &&
            !command_paths_writes(&named, path))
            bot.paths.items[bot.paths.count++] = path;
    }
    bot.hash = files_hash(bot.root, bot.paths);
    return bot;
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
        changes->shared_folders[i] =
            (struct watched){share->root, share->files, share->hash,
                             share->is_large ? share->hash : 0, share->is_large};
        for (int player = 0; player < plan->player_count; player++)
            if (share->is_used_by[player]) /* a sum, so that the order of the shares does not matter
                                            */
                changes->schedule->files[player] += share->hash | 1;
    }
}

struct bot_changes *bot_changes_open(struct schedule *schedule)
{
    const struct plan *plan = schedule->plan;
    struct bot_changes *changes = allocate(1, sizeof *changes);
    void *memory = mmap(NULL, MAX_PLAYERS_A_RUN * sizeof(bool), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    changes->was_seen = must(memory == MAP_FAILED ? NULL : memory);
    changes->schedule = schedule;
    changes->run = run_files_find(&changes->pool, &plan->confinement);
    watch_shares(changes);
    for (int i = 0; i < schedule->lineup->count; i++) {
        const struct player *player = &schedule->lineup->players[i];
        if (plan->players[i].entrant)
            changes->bots[i] = watch_entrant(changes, plan->players[i].entrant);
        else if (player_starts_bot(player))
            changes->bots[i] = watch_command(changes, player_command(player));
        look(&changes
                  ->bots[i]); /* the first look reads the files, so it is not left to each worker */
    }
    return changes;
}

void bot_changes_close(struct bot_changes *changes)
{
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
        watching->bots[i].has_started |= *watching->running == &lineup->players[i];
}

void bot_changes_watch_starts(struct bot_changes *changes, const struct player *const *running)
{
    changes->running = running;
    watching = changes;
    if (pthread_atfork(NULL, note_start, NULL) != 0)
        must(NULL); /* it fails only for want of memory */
}

static bool has_entrant_changed(struct bot_changes *changes, int player, double now)
{
    bool has_changed = look_if_due(&changes->bots[player], now);
    for (int i = 0; i < changes->schedule->plan->confinement.shares.count; i++)
        has_changed |=
            changes->shares[i].is_used_by[player] && look_if_due(&changes->shared_folders[i], now);
    return has_changed;
}

void bot_changes_look(struct bot_changes *changes, const struct deal *deal)
{
    struct schedule *schedule = changes->schedule;
    for (int seat = 0; seat < schedule->plan->game.seats; seat++) {
        int player = (int)(deal->players[seat] - schedule->lineup->players);
        if ((changes->bots[player].has_started && look(&changes->bots[player])) ||
            (schedule->plan->players[player].entrant &&
             has_entrant_changed(changes, player, clock_seconds()))) {
            schedule->files[player] = FILES_UNKNOWN;
            changes->was_seen[player] = true;
        }
    }
}

/* Outside a sandbox, new files are most likely the bot's own. */
static bool has_new_files(const struct bot_changes *changes, const struct watched *bot)
{
    struct pool pool = {0};
    struct strings now;
    int count = 0;
    bool is_listed =
        changes->schedule->plan->confinement.has_sandbox && files_list(&pool, bot->root, &now);
    for (int i = 0; is_listed && i < now.count; i++)
        count += is_watched(changes, pool_keep(&pool, formatted("%s/%s", bot->root, now.items[i])));
    pool_free(&pool);
    return count > bot->paths.count;
}

/* The parent has not looked at a share yet, so its first look is due, and serves every entrant. */
bool bot_changes_found(struct bot_changes *changes, int player)
{
    struct watched *bot = &changes->bots[player];
    return changes->was_seen[player] ||
           (changes->schedule->plan->players[player].entrant &&
            (look(bot) || has_entrant_changed(changes, player, 0) || has_new_files(changes, bot)));
}
