#include "arena/entrants/files.h"

#include "arena/file_kinds.h"
#include "base/lines.h"
#include "base/map.h"
#include "base/paths.h"
#include "base/siphash.h"
#include "base/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LEFTOVERS ".gridgames-leftovers"

bool files_is_clutter(const char *name)
{
    static const char *const patterns[] = {
        ".",  "..",     "__MACOSX", "._*",       ".DS_Store", "Thumbs.db",   "desktop.ini", ".git",
        "*~", ".*.sw?", "*.log",    "nohup.out", ".*_cache",  "__pycache__", LEFTOVERS};
    return path_matches_any(name, patterns, COUNT(patterns));
}

static int is_wanted(const struct dirent *entry)
{
    return !files_is_clutter(entry->d_name);
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static int is_below(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static bool scan(struct pool *pool, const char *folder, bool takes_clutter, struct strings *names)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, takes_clutter ? is_below : is_wanted, by_bytes);
    *names = (struct strings){0};
    if (count < 0)
        return false;
    names->items = pool_allocate(pool, (size_t)count + 1, sizeof *names->items);
    for (int i = 0; i < count; i++) {
        names->items[names->count++] = pool_duplicate(pool, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

bool files_in_folder(struct pool *pool, const char *folder, struct strings *names)
{
    return scan(pool, folder, false, names);
}

static struct map_key key_of(const char *path)
{
    return (struct map_key){siphash_text(0, path), 0};
}

/* Opens a file only if it is a regular one. The folder is not trusted, and may hold links or
   pipes. */
static int open_regular(const char *root, const char *path, int flags)
{
    char *full = formatted("%s/%s", root, path);
    int fd = open(full, flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC | O_NOCTTY, 0666);
    free(full);
    struct stat status;
    if (fd < 0 || (fstat(fd, &status) == 0 && S_ISREG(status.st_mode)))
        return fd;
    close(fd);
    return -1;
}

static struct map read_leftovers(const char *root)
{
    struct map set = {0};
    int fd = open_regular(root, LEFTOVERS, O_RDONLY);
    if (fd < 0)
        return set;
    struct lines lines = lines_from_fd(fd, PATH_MAX);
    for (char *line; set.count < MOST_FILES && lines_next(&lines, &line) == LINE_READ;)
        map_add_key(&set, key_of(line));
    lines_free(&lines);
    close(fd);
    return set;
}

struct walk {
    struct pool *pool;
    const char *root;
    struct map leftovers;
    struct strings paths;
    size_t capacity;
    int visited;
    off_t bytes;
    bool has_limits, takes_clutter;
};

static bool walk_folder(struct walk *walk, const char *prefix);

static bool visit(struct walk *walk, const char *path)
{
    struct pool *pool = walk->pool;
    struct stat status;
    if (map_find(&walk->leftovers, key_of(path)) ||
        lstat(pool_printf(pool, "%s/%s", walk->root, path), &status) != 0)
        return true;
    if (S_ISDIR(status.st_mode))
        return walk_folder(walk, pool_printf(pool, "%s/", path));
    walk->paths.items = reserve(walk->paths.items, &walk->capacity, (size_t)walk->paths.count + 1,
                                sizeof *walk->paths.items);
    walk->paths.items[walk->paths.count++] = path;
    if (walk->has_limits && status.st_size > ((off_t)MOST_MEGABYTES << 20) - walk->bytes)
        return false;
    walk->bytes += status.st_size;
    return true;
}

/* What cannot be read here cannot be read by the bot either, so it is passed over. */
static bool walk_folder(struct walk *walk, const char *prefix)
{
    struct pool *pool = walk->pool;
    struct strings names;
    scan(pool, pool_printf(pool, "%s/%s", walk->root, prefix), walk->takes_clutter, &names);
    for (int i = 0; i < names.count; i++)
        if ((walk->has_limits && ++walk->visited > MOST_FILES) ||
            !visit(walk, pool_printf(pool, "%s%s", prefix, names.items[i])))
            return false;
    return true;
}

static bool list(struct walk *walk, struct strings *paths)
{
    if (!walk->takes_clutter)
        walk->leftovers = read_leftovers(walk->root);
    bool fits = walk_folder(walk, "");
    map_free(&walk->leftovers);
    if (walk->paths.items)
        pool_keep(walk->pool, walk->paths.items);
    *paths = walk->paths;
    return fits;
}

bool files_list(struct pool *pool, const char *root, struct strings *paths)
{
    return list(&(struct walk){pool, root, .has_limits = true}, paths);
}

bool files_fit(struct pool *pool, const char *root)
{
    return list(&(struct walk){pool, root, .has_limits = true, .takes_clutter = true},
                &(struct strings){0});
}

off_t files_list_all(struct pool *pool, const char *root, struct strings *paths)
{
    struct walk walk = {pool, root};
    list(&walk, paths);
    return walk.bytes;
}

static uint64_t hash_file(uint64_t hash, const char *root, const char *path)
{
    char bytes[1 << 16];
    char *full = formatted("%s/%s", root, path);
    ssize_t count = readlink(full, bytes, sizeof bytes);
    hash = siphash(hash, count < 0 && access(full, X_OK) == 0, path, strlen(path));
    free(full);
    if (count >= 0)
        return siphash(hash, 0, bytes, (size_t)count);
    int fd = open_regular(root, path, O_RDONLY);
    while (fd >= 0 && (count = read(fd, bytes, sizeof bytes)) > 0)
        hash = siphash(hash, 1, bytes, (size_t)count);
    if (fd >= 0)
        close(fd);
    return hash;
}

uint64_t files_hash(const char *root, struct strings paths)
{
    uint64_t hash = 0;
    for (int i = 0; i < paths.count; i++)
        hash = hash_file(hash, root, paths.items[i]);
    return hash;
}

uint64_t files_stamp(const char *root, struct strings paths)
{
    uint64_t stamp = 0;
    for (int i = 0; i < paths.count; i++) {
        struct stat status = {0};
        char *full = formatted("%s/%s", root, paths.items[i]);
        lstat(full, &status);
        free(full);
        int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctime,
                           status.st_mtim.tv_nsec};
        stamp = siphash(siphash_text(stamp, paths.items[i]), 0, facts, sizeof facts);
    }
    return stamp;
}

uint64_t file_stamp(const char *absolute_path)
{
    return files_stamp("", (struct strings){1, &absolute_path});
}

/* The window keeps the end of each piece, since the text may lie across two. */
static bool file_mentions(const char *root, const char *path, const char *text)
{
    char window[(1 << 16) + PATH_MAX];
    size_t length = strlen(text);
    char *full = formatted("%s/%s", root, path);
    ssize_t count = readlink(full, window, sizeof window);
    free(full);
    if (count >= 0 || length >= PATH_MAX)
        return count >= 0 && memmem(window, (size_t)count, text, length);
    int fd = open_regular(root, path, O_RDONLY);
    bool is_found = false;
    for (size_t kept = 0;
         fd >= 0 && !is_found && (count = read(fd, window + kept, sizeof window - kept)) > 0;) {
        size_t size = kept + (size_t)count;
        is_found = memmem(window, size, text, length) != NULL;
        kept = size < length ? size : length;
        memmove(window, window + size - kept, kept);
    }
    if (fd >= 0)
        close(fd);
    return is_found;
}

bool files_mention(const char *root, struct strings paths, const char *text)
{
    for (int i = 0; i < paths.count; i++)
        if (file_mentions(root, paths.items[i], text))
            return true;
    return false;
}

bool files_read(const char *root, const char *path, size_t most, struct buffer *content)
{
    int fd = open_regular(root, path, O_RDONLY);
    if (fd < 0)
        return false;
    size_t before = content->length;
    ssize_t count = read(fd, buffer_extend(content, most), most);
    buffer_truncate(content, before + (count < 0 ? 0 : (size_t)count));
    close(fd);
    return count >= 0;
}

static bool copy_contents(int from, const char *to)
{
    struct stat status;
    bool may_run = fstat(from, &status) == 0 && (status.st_mode & S_IXUSR);
    int fd = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, may_run ? 0700 : 0600);
    bool is_written = fd >= 0;
    char bytes[1 << 16];
    for (ssize_t count; is_written && (count = read(from, bytes, sizeof bytes)) != 0;)
        is_written = count > 0 && write_all(fd, bytes, (size_t)count);
    return fd >= 0 && close(fd) == 0 && is_written;
}

/* As path_make_directories(), but it fails at a link, which an earlier copy may have made. */
static bool make_real_folders(char *path)
{
    bool are_made = true;
    for (char *slash = path; are_made && (slash = strchr(slash + 1, '/'));) {
        struct stat status;
        *slash = '\0';
        are_made =
            (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) || mkdir(path, S_IRWXU) == 0;
        *slash = '/';
    }
    return are_made;
}

bool files_copy_one(const char *from, const char *to)
{
    char *copy = duplicate(to);
    bool has_place = make_real_folders(copy);
    free(copy);
    char target[PATH_MAX] = "";
    if (!has_place || readlink(from, target, sizeof target - 1) >= 0)
        return has_place && symlink(target, to) == 0;
    int fd = open_regular("", from, O_RDONLY);
    bool is_copied = fd < 0 || copy_contents(fd, to);
    if (fd >= 0)
        close(fd);
    return is_copied;
}

bool files_copy(const char *root, struct strings paths, const char *to)
{
    struct pool pool = {0};
    bool is_copied = make_real_folders(pool_printf(&pool, "%s/", to));
    for (int i = 0; is_copied && i < paths.count; i++)
        is_copied = files_copy_one(pool_printf(&pool, "%s/%s", root, paths.items[i]),
                                   pool_printf(&pool, "%s/%s", to, paths.items[i]));
    pool_free(&pool);
    return is_copied;
}

bool files_copy_folders(const char *root, const char *to)
{
    struct pool pool = {0};
    struct strings names;
    bool is_copied = true;
    files_in_folder(&pool, root, &names);
    for (int i = 0; is_copied && i < names.count; i++) {
        struct stat status;
        const char *folder = pool_printf(&pool, "%s/%s", root, names.items[i]);
        const char *copy = pool_printf(&pool, "%s/%s", to, names.items[i]);
        if (lstat(folder, &status) == 0 && S_ISDIR(status.st_mode))
            is_copied = make_real_folders(pool_printf(&pool, "%s/", copy)) &&
                        files_copy_folders(folder, copy);
    }
    pool_free(&pool);
    return is_copied;
}

/* A build may have left folders that cannot be entered, or whose paths are too long to spell. */
static void remove_at(int folder, const char *name)
{
    struct stat status;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode)) {
        unlinkat(folder, name, 0);
        return;
    }
    fchmodat(folder, name, S_IRWXU, 0);
    int fd = openat(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *entries = fd < 0 ? NULL : must(fdopendir(fd));
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (is_below(entry))
            remove_at(fd, entry->d_name);
    if (entries)
        closedir(entries);
    unlinkat(folder, name, AT_REMOVEDIR);
}

void files_remove(const char *path)
{
    remove_at(AT_FDCWD, path);
}

static void list_new_files(const char *root, struct strings before, struct buffer *lines)
{
    struct pool pool = {0};
    struct map known = {0};
    struct strings now;
    for (int i = 0; i < before.count; i++)
        map_add_key(&known, key_of(before.items[i]));
    files_list(&pool, root, &now);
    for (int i = 0; i < now.count; i++)
        if (!map_find(&known, key_of(now.items[i])) && !file_is_source(now.items[i]))
            buffer_printf(lines, "%s\n", now.items[i]);
    map_free(&known);
    pool_free(&pool);
}

bool files_note_leftovers(const char *root, struct strings paths, uint64_t hash)
{
    struct buffer lines = {0};
    list_new_files(root, paths, &lines);
    bool noted = true;
    if (lines.length > 0 && files_hash(root, paths) == hash) {
        int fd = open_regular(root, LEFTOVERS, O_WRONLY | O_CREAT | O_APPEND);
        noted = fd >= 0 && write_all(fd, lines.data, lines.length);
        noted = fd >= 0 && close(fd) == 0 && noted;
    }
    buffer_free(&lines);
    return noted;
}
