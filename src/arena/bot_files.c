#include "arena/bot_files.h"

#include "arena/command_paths.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/siphash.h"
#include "base/system.h"
#include "entrants/files.h"
#include "sandbox/places.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct watched_file {
    const char *path; /* from the root */
    uint64_t hash;    /* at the start of the run; 0 if it was not there */
    struct stat status;
    bool is_output;
};

static bool matches(const char *text, const char *const *patterns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (fnmatch(patterns[i], text, 0) == 0)
            return true;
    return false;
}

static bool is_the_systems(const char *path)
{
    static const char *const places[] = {"/",
                                         "/bin/*",
                                         "/sbin/*",
                                         "/lib*/*",
                                         "/etc/*",
                                         "/dev/*",
                                         "/proc/*",
                                         "/sys/*",
                                         "/usr",
                                         "/usr/bin/*",
                                         "/usr/sbin/*",
                                         "/usr/lib*/*",
                                         "/nix/store/*",
                                         "/gnu/store/*",
                                         "/System/*",
                                         "/opt/homebrew/*",
                                         "/usr/local/bin/python*",
                                         "/usr/local/bin/node"};
    return matches(path, places, COUNT(places));
}

/* Such a file is never taken for a bot's output, since it may be edited while a run goes on. */
static bool is_program(const char *path)
{
    static const char *const names[] = {
        "*/a.out", "*.bash", "*.c",  "*.cc", "*.class",  "*.cpp", "*.dll", "*.go", "*.h",
        "*.jar",   "*.java", "*.jl", "*.js", "*.[cm]js", "*.lua", "*.php", "*.pl", "*.py",
        "*.R",     "*.rb",   "*.rs", "*.sh", "*.so",     "*.tcl", "*.ts"};
    return matches(path, names, COUNT(names)) ||
           (!strchr(strrchr(path, '/'), '.') && access(path, X_OK) == 0);
}

/* Zeroed if nothing is there. */
static struct stat status_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static uint64_t hash_file(struct pool *pool, const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    if (!S_ISREG(status_of(path).st_mode))
        return 0;
    return files_hash(pool_copy(pool, path, (size_t)(name - path)), (struct words){1, &name});
}

static struct watched_file *find_watched(const struct bot_files *files, const char *path)
{
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->watched[i].path, path) == 0)
            return &files->watched[i];
    return NULL;
}

static void add_watched(struct bot_files *files, const char *path, uint64_t hash, bool is_output)
{
    files->watched =
        reserve(files->watched, &files->capacity, files->count + 1, sizeof *files->watched);
    files->watched[files->count++] = (struct watched_file){path, hash, status_of(path), is_output};
}

/* One player's command, as far as it has been read. */
struct reading {
    struct bot_files *files;
    struct command_paths named;
    uint64_t hash;
    bool has_program;
};

static void add_hash(struct reading *reading, uint64_t hash)
{
    if (hash)
        reading->hash = siphash_byte(reading->hash, hash, 0);
}

/* Whether the command itself shows that it writes the file. */
static bool is_made(const struct reading *reading, const char *path)
{
    const struct command_paths *named = &reading->named;
    for (size_t i = 0; i < named->count; i++)
        if (named->items[i].is_written && strcmp(named->items[i].path, path) == 0)
            return true;
    return named->compiles_java && fnmatch("*.class", path, 0) == 0;
}

/* A folder may hold anything, even the records. So only its programs count. */
static void add_folder(struct reading *reading, const char *folder)
{
    struct pool pool = {0};
    struct words all;
    int count = 0;
    bool is_listed = files_list(&pool, folder, &all);
    for (int i = 0; is_listed && i < all.count; i++) {
        const char *path = pool_keep(&pool, formatted("%s/%s", folder, all.items[i]));
        if (is_program(path) && !is_made(reading, path))
            all.items[count++] = all.items[i];
    }
    add_hash(reading, files_hash(folder, (struct words){count, all.items}));
    pool_free(&pool);
}

/* The first file of a command is its program, whatever it is called. */
static void add_file(struct reading *reading, const char *path)
{
    struct bot_files *files = reading->files;
    const struct watched_file *known = find_watched(files, path);
    if (known && known->is_output) {
        add_hash(reading, known->hash);
        return;
    }
    uint64_t hash = hash_file(&files->pool, path);
    if (!known && (reading->has_program || !hash) && !is_program(path))
        add_watched(files, path, hash, false);
    reading->has_program |= hash != 0;
    add_hash(reading, hash);
}

static void add_path(struct reading *reading, const char *path)
{
    if (!path || is_the_systems(path) || files_is_clutter(strrchr(path, '/') + 1) ||
        is_made(reading, path))
        return;
    if (S_ISDIR(status_of(path).st_mode))
        add_folder(reading, path);
    else
        add_file(reading, path);
}

static void add_command(struct reading *reading, const char *command)
{
    command_paths_read(&reading->named, command);
    for (size_t i = 0; i < reading->named.count; i++)
        add_path(reading, reading->named.items[i].path);
    if (reading->hash == 0)
        add_path(reading, command_paths_program(&reading->files->pool, command));
}

static uint64_t hash_player(struct bot_files *files, const struct player *player)
{
    struct pool *pool = &files->pool;
    struct reading reading = {files, {pool}};
    const char *ours = pool_keep(pool, path_installed(INSTALLED_PLUGINS));
    const char *plugin = place_resolve(pool, player->plugin->path);
    if (player_command(player) && !(player->traits & GG_TRAIT_OWNS_STDIO))
        add_command(&reading, player_command(player));
    if (plugin && strncmp(player->plugin->path, ours, strlen(ours)) != 0)
        add_hash(&reading, hash_file(pool, plugin));
    return reading.hash;
}

/* Each line has a hash, a space and a path. Without them, games are only played once more. */
static void read_notes(struct bot_files *files)
{
    struct buffer text = {0};
    read_file(files->notes_path, &text);
    struct words lines = text_split(&files->pool, buffer_text(&text), "\n");
    buffer_free(&text);
    for (int i = 0; i < lines.count; i++) {
        char *rest;
        uint64_t hash = strtoull(lines.items[i], &rest, 16);
        if (*rest == ' ')
            add_watched(files, rest + 1, hash, true);
    }
}

void bot_files_open(struct bot_files *files, struct schedule *schedule,
                    const struct record_file *record_file)
{
    const struct plan *plan = schedule->plan;
    *files = (struct bot_files){0};
    if (record_file_is_file(record_file)) {
        files->notes_path = pool_keep(&files->pool, formatted("%s.bot-outputs", record_file->path));
        if (record_file->is_new)
            unlink(files->notes_path);
        read_notes(files);
    }
    for (int i = 0; record_file->path && i < schedule->lineup->count; i++)
        if (!plan->players[i].entrant)
            schedule->files[i] = hash_player(files, &schedule->lineup->players[i]);
    if (plan->confinement.has_sandbox) /* in which a bot can write to none of them */
        files->notes_path = NULL;
}

/* A file's times may be too coarse to show a change, so the last look is at its content. */
static bool was_written(struct pool *pool, const struct watched_file *file, bool is_last)
{
    struct stat now = status_of(file->path);
    bool has_changed = now.st_ino != file->status.st_ino || now.st_size != file->status.st_size ||
                       now.st_mtime != file->status.st_mtime ||
                       (is_last && hash_file(pool, file->path) != file->hash);
    return has_changed && !S_ISDIR(now.st_mode) && !is_program(file->path);
}

static void write_notes(const struct bot_files *files, struct problems *problems)
{
    struct buffer text = {0};
    for (const struct watched_file *file = files->watched; file < files->watched + files->count;
         file++)
        if (file->is_output)
            buffer_printf(&text, "%016jx %s\n", (uintmax_t)file->hash, file->path);
    if (!write_private_file(files->notes_path, text.data, text.length))
        add_warning(problems, "%s: %s", files->notes_path, strerror(errno));
    buffer_free(&text);
}

static void look(struct bot_files *files, bool is_last, struct problems *problems)
{
    for (size_t i = 0; files->notes_path && i < files->count; i++) {
        struct watched_file *file = &files->watched[i];
        if (file->is_output || !was_written(&files->pool, file, is_last))
            continue;
        file->is_output = true;
        if (file->hash) {
            add_warning(problems,
                        _("%s has changed during the run, so it is taken for a bot's output, and "
                          "not for a part of the bot"),
                        file->path);
            add_details(
                problems,
                pool_keep(&files->pool, formatted(_("If you have edited it yourself, remove %s."),
                                                  files->notes_path)));
        }
        write_notes(files, problems);
    }
    files->looked_at = clock_seconds();
}

void bot_files_watch(struct bot_files *files, struct problems *problems)
{
    if (files->count > 0 && clock_seconds() - files->looked_at > 0.02)
        look(files, false, problems);
}

void bot_files_finish(struct bot_files *files, struct problems *problems)
{
    look(files, true, problems);
}

void bot_files_free(struct bot_files *files)
{
    free(files->watched);
    pool_free(&files->pool);
}
