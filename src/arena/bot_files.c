#include "arena/bot_files.h"

#include "base/i18n.h"
#include "base/paths.h"
#include "base/siphash.h"
#include "base/system.h"
#include "entrants/files.h"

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
    static const char *const names[] = {"*.c",   "*.cc",  "*.class", "*.cpp", "*.dll", "*.go",
                                        "*.h",   "*.jar", "*.java",  "*.jl",  "*.js",  "*.[cm]js",
                                        "*.lua", "*.php", "*.pl",    "*.py",  "*.R",   "*.rb",
                                        "*.rs",  "*.sh",  "*.so",    "*.tcl", "*.ts"};
    return matches(path, names, COUNT(names)) ||
           (!strchr(strrchr(path, '/'), '.') && access(path, X_OK) == 0);
}

/* Zeroed if nothing is there. */
static struct stat status_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

/* From the root, and without links if something is there. */
static const char *resolve(struct pool *pool, const char *word)
{
    const char *path = pool_keep(pool, path_expand(word, NULL));
    char *full = realpath(path, NULL);
    full = full ? full : path_absolute(path);
    return full ? pool_keep(pool, full) : "/";
}

static uint64_t hash_file(struct pool *pool, const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    if (!S_ISREG(status_of(path).st_mode))
        return 0;
    return files_hash(pool_copy(pool, path, (size_t)(name - path)), (struct words){1, &name});
}

/* A folder may hold anything, even the records. So only its programs count. */
static uint64_t hash_folder(const char *path)
{
    struct pool pool = {0};
    struct words all;
    int count = 0;
    bool is_listed = files_list(&pool, path, &all);
    for (int i = 0; is_listed && i < all.count; i++)
        if (is_program(pool_keep(&pool, formatted("%s/%s", path, all.items[i]))))
            all.items[count++] = all.items[i];
    uint64_t hash = files_hash(path, (struct words){count, all.items});
    pool_free(&pool);
    return hash;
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
    uint64_t hash;
    bool has_program;
};

static void add_hash(struct reading *reading, uint64_t hash)
{
    if (hash)
        reading->hash = siphash_byte(reading->hash, hash, 0);
}

/* The first file of a command is its program, whatever it is called. */
static void add_path(struct reading *reading, const char *path)
{
    struct bot_files *files = reading->files;
    const struct watched_file *known = find_watched(files, path);
    if (is_the_systems(path) || files_is_clutter(strrchr(path, '/') + 1))
        return;
    if (known && known->is_output) {
        add_hash(reading, known->hash);
        return;
    }
    if (S_ISDIR(status_of(path).st_mode)) {
        add_hash(reading, hash_folder(path));
        return;
    }
    uint64_t hash = hash_file(&files->pool, path);
    if (!known && (reading->has_program || !hash))
        add_watched(files, path, hash, false);
    reading->has_program |= hash != 0;
    add_hash(reading, hash);
}

/* Java's class path is a list in one word. */
static void add_word(struct reading *reading, const char *word)
{
    struct pool *pool = &reading->files->pool;
    struct words parts = text_split(pool, word, ":");
    for (int i = 0; parts.count > 1 && i < parts.count; i++)
        add_path(reading, resolve(pool, parts.items[i]));
    if (*word)
        add_path(reading, resolve(pool, word));
}

static void add_from_search_path(struct reading *reading, const char *name)
{
    struct pool *pool = &reading->files->pool;
    struct words folders = text_split(pool, getenv("PATH") ? getenv("PATH") : "", ":");
    for (int i = 0; *name && i < folders.count; i++) {
        const char *path = pool_keep(pool, formatted("%s/%s", folders.items[i], name));
        if (access(path, X_OK) == 0) {
            add_path(reading, resolve(pool, path));
            return;
        }
    }
}

/* What follows ">" or "-o" is known to be written. */
static void add_command(struct reading *reading, const char *command)
{
    struct pool *pool = &reading->files->pool;
    const char *word = "";
    for (const char *rest = command; *rest;) {
        bool is_output = strcmp(word, "-o") == 0 || rest[strspn(rest, BLANKS)] == '>';
        word = text_shell_word(pool, &rest);
        if (!is_output)
            add_word(reading, word);
        else if (!find_watched(reading->files, resolve(pool, word)))
            add_watched(reading->files, resolve(pool, word), 0, true);
    }
    if (reading->hash == 0)
        add_from_search_path(reading, text_shell_word(pool, &command));
}

static uint64_t hash_player(struct bot_files *files, const struct player *player)
{
    struct pool *pool = &files->pool;
    struct reading reading = {files};
    const char *ours = pool_keep(pool, path_installed(INSTALLED_PLUGINS));
    if (player_command(player) && !(player->traits & GG_TRAIT_OWNS_STDIO))
        add_command(&reading, player_command(player));
    if (strncmp(player->plugin->path, ours, strlen(ours)) != 0)
        add_hash(&reading, hash_file(pool, resolve(pool, player->plugin->path)));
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
        if (file->hash)
            add_warning(problems,
                        _("%s has changed during the run, so it is taken for a bot's output, and "
                          "not for a part of the bot"),
                        file->path);
        write_notes(files, problems);
    }
    files->looked_at = clock_seconds();
}

void bot_files_watch(struct bot_files *files, struct problems *problems)
{
    if (files->count > 0 && clock_seconds() - files->looked_at > 0.02)
        look(files, false, problems);
}

void bot_files_close(struct bot_files *files, struct problems *problems)
{
    look(files, true, problems);
    free(files->watched);
    pool_free(&files->pool);
}
