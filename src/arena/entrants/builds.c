#include "arena/entrants/builds.h"

#include "arena/entrants/build_run.h"
#include "arena/entrants/cache.h"
#include "arena/entrants/files.h"
#include "arena/entrants/scripts.h"
#include "arena/terms.h"
#include "base/paths.h"
#include "base/signals.h"
#include "base/siphash.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Every copied file is given this time, in 2001, so that what the build writes can be told. */
enum { COPIED_AT = 1000000000 };

struct build {
    const struct entrant *entrant;
    const struct recipe *recipe;
    const char *folder; /* it holds the copy, the copy's lock, and the mark that it is done */
    bool is_tried;
    int error; /* a number, if the machine has failed */
    struct build_failure failure;
};

/* In memory that the builders share. */
struct queue {
    _Atomic int taken;
    int count;
    struct build builds[];
};

static const char *home_in(struct pool *pool, const char *folder)
{
    return pool_printf(pool, "%s/bot", folder);
}

static const char *mark_in(struct pool *pool, const char *folder)
{
    return pool_printf(pool, "%s/done", folder);
}

struct strings builds_products(struct pool *pool, const char *home, struct strings files)
{
    struct strings products = {0, pool_allocate(pool, (size_t)files.count + 1, sizeof(char *))};
    for (int i = 0; i < files.count; i++) {
        struct stat status;
        if (lstat(pool_printf(pool, "%s/%s", home, files.items[i]), &status) == 0 &&
            status.st_mtime != COPIED_AT)
            products.items[products.count++] = files.items[i];
    }
    return products;
}

/* ---- A builder, which is a child process ---- */

static bool make_copy(struct pool *pool, const struct entrant *entrant, const char *home)
{
    const struct timespec times[2] = {{COPIED_AT}, {COPIED_AT}};
    files_remove(home);
    bool is_made =
        files_copy(entrant->root, entrant->files, home) && files_copy_folders(entrant->root, home);
    for (int i = 0; is_made && i < entrant->files.count; i++) {
        const char *path = entrant->files.items[i];
        is_made = !recipe_mends(path) || script_mend(home, path);
        utimensat(AT_FDCWD, pool_printf(pool, "%s/%s", home, path), times, AT_SYMLINK_NOFOLLOW);
    }
    return is_made;
}

/* False, with errno set, if the machine has failed. A hand-in that changes while it is copied would
   leave a copy of no one version, so that is not marked as done. */
static bool copy_and_build(struct build *build, struct pool *pool,
                           const struct confinement *confinement)
{
    const struct entrant *entrant = build->entrant;
    const struct recipe *recipe = build->recipe;
    const char *home = home_in(pool, build->folder);
    if (!make_copy(pool, entrant, home)) {
        if (errno == ENAMETOOLONG)
            gg_say(&build->failure.why, "its hand-in has a file whose name cannot be used");
        return build->failure.why.length > 0;
    }
    bool is_one_version = files_hash(entrant->root, entrant->files) == entrant->hash;
    if (recipe->command &&
        !build_run(confinement, (struct bot_folder){home, recipe->inner, entrant->files, true},
                   recipe->command, &build->failure))
        return false;
    if (build->failure.why.length > 0)
        files_remove(home);
    return build->failure.why.length > 0 || !is_one_version ||
           write_private_file(mark_in(pool, build->folder), "", 0);
}

/* Another run may be at the same build, as with shards. */
static void try_build(struct build *build, const struct confinement *confinement)
{
    struct pool pool = {0};
    int lock = lock_beside(home_in(&pool, build->folder));
    if (lock < 0 || (access(mark_in(&pool, build->folder), F_OK) != 0 &&
                     !copy_and_build(build, &pool, confinement)))
        build->error = errno;
    build->is_tried = true;
    if (lock >= 0)
        close(lock);
    pool_free(&pool);
}

static void run_builders(struct queue *queue, const struct confinement *confinement)
{
    enum { MOST_BUILDERS = 16 };
    pid_t builders[MOST_BUILDERS];
    int count = 0;
    while (count < queue->count && count < count_cores() && count < MOST_BUILDERS &&
           (builders[count] = signals_fork()) >= 0) {
        if (builders[count++] > 0)
            continue;
        for (int index; (index = queue->taken++) < queue->count;)
            try_build(&queue->builds[index], confinement);
        _exit(0);
    }
    while (count > 0)
        await_child(builders[--count]);
}

/* ---- Which builds are needed ---- */

/* A shared folder that the hand-in names may hold what it is built with. */
static uint64_t stamp_shares(struct pool *pool, const struct entrant *entrant,
                             struct strings shares)
{
    uint64_t stamp = 0;
    for (int i = 0; i < shares.count; i++) {
        const char *path = place_resolve(pool, shares.items[i]);
        struct strings files;
        if (path && files_mention(entrant->root, entrant->files, path)) {
            files_list_all(pool, path, &files);
            stamp += files_stamp(path, files);
        }
    }
    return stamp;
}

/* The name is part of it, so that nobody can prepare a build for somebody else. */
static uint64_t key_of(const struct entrant *entrant, const struct recipe *recipe,
                       const struct confinement *confinement)
{
    struct pool pool = {0};
    uint64_t key = entrant->version + terms_sandbox(confinement) +
                   stamp_shares(&pool, entrant, confinement->shares);
    pool_free(&pool);
    return siphash_text(siphash_text(key, entrant->name), recipe->command ? recipe->command : "");
}

static bool fill_queue(struct queue *queue, struct entrants *entrants, const struct recipe *recipes,
                       const struct confinement *confinement, struct problems *problems)
{
    struct pool *pool = &entrants->pool;
    for (int i = 0; i < entrants->count; i++) {
        struct entrant *entrant = &entrants->items[i];
        if (!recipes[i].needs_copy)
            continue;
        const char *folder =
            cache_build_folder(pool, key_of(entrant, &recipes[i], confinement), problems);
        if (!folder)
            return false;
        entrant->home = home_in(pool, folder);
        if (access(mark_in(pool, folder), F_OK) != 0)
            queue->builds[queue->count++] = (struct build){entrant, &recipes[i], folder};
    }
    return true;
}

static bool take_results(const struct queue *queue, struct entrants *entrants,
                         struct problems *problems)
{
    for (const struct build *build = queue->builds; build < queue->builds + queue->count; build++) {
        struct entrant *entrant = &entrants->items[build->entrant - entrants->items];
        errno = build->is_tried ? build->error : ECHILD;
        if (errno != 0)
            return add_file_error(problems, build->folder);
        if (build->failure.why.length > 0) {
            entrant->fault = pool_duplicate(&entrants->pool, build->failure.why.data);
            entrant->errors = pool_duplicate(&entrants->pool, build->failure.errors.data);
        }
    }
    return true;
}

bool builds_make(struct entrants *entrants, const struct recipe *recipes,
                 const struct confinement *confinement, struct problems *problems)
{
    size_t size = sizeof(struct queue) + (size_t)entrants->count * sizeof(struct build);
    struct queue *queue = allocate_shared(size);
    bool is_done = fill_queue(queue, entrants, recipes, confinement, problems);
    if (is_done)
        run_builders(queue, confinement);
    is_done = is_done && take_results(queue, entrants, problems);
    munmap(queue, size);
    return is_done;
}
