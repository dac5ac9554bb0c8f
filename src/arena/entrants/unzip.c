#include "arena/entrants/unzip.h"

#include "arena/entrants/files.h"
#include "arena/entrants/zip_module.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/system.h"
#include "loader/modules.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

static const int64_t LARGEST_FILE = (int64_t)MOST_MEGABYTES << 20;

/* Of a path in a zip. It leaves room for that of the zip around it, and for the cache. */
enum { LONGEST_PATH = PATH_MAX / 4, DEEPEST = 40 };

struct job {
    struct unzipping *terms;
    const struct zip_module *module;
    struct archive *zip;
    const char *folder;
    struct problems *problems;
    char last_path[LONGEST_PATH]; /* that was counted */
};

static enum unzip_end add_fault(struct job *job, const char *path, const char *why)
{
    struct pool *pool = job->terms->pool;
    struct zip_fault *fault = pool_allocate(pool, 1, sizeof *fault);
    *fault = (struct zip_fault){pool_duplicate(pool, path), why, job->terms->faults};
    job->terms->faults = fault;
    return UNZIP_DONE;
}

/* The path without needless parts. If it would lead upwards, it ends there, and `*is_safe` is
   cleared. */
static char *tidy_path(struct pool *pool, const char *path, bool *is_safe)
{
    struct buffer tidy = {0};
    char *rest;
    *is_safe = *path != '/';
    for (char *part = strtok_r(pool_duplicate(pool, path), "/\\", &rest); part && *is_safe;
         part = strtok_r(NULL, "/\\", &rest)) {
        *is_safe = strcmp(part, "..") != 0 && strlen(part) <= NAME_MAX &&
                   tidy.length + strlen(part) < LONGEST_PATH &&
                   path_depth(buffer_text(&tidy)) < DEEPEST;
        if (*is_safe && strcmp(part, ".") != 0)
            buffer_add_item(&tidy, "/", part);
    }
    return pool_keep(pool, buffer_release(&tidy));
}

static enum unzip_end fail_to_write(struct job *job, const char *path)
{
    if (errno == ENOTDIR || errno == EISDIR || errno == EILSEQ || errno == ENAMETOOLONG)
        return add_fault(job, path, "has a file whose name cannot be used");
    add_file_error(job->problems, job->folder);
    return UNZIP_FAILED;
}

/* A file may hold more than it declares, and no more than that is written. */
static enum unzip_end fill(struct job *job, const char *path, int64_t declared, int fd)
{
    char bytes[1 << 16];
    ssize_t count;
    while ((count = job->module->read(job->zip, bytes, sizeof bytes)) > 0 &&
           (declared -= count) >= 0)
        if (!write_all(fd, bytes, (size_t)count))
            return fail_to_write(job, path);
    return count == 0
               ? UNZIP_DONE
               : add_fault(
                     job, path,
                     "has a file that is damaged, or packed by a rare method such as Deflate64");
}

static enum unzip_end write_file(struct job *job, const struct zip_entry *entry, const char *path,
                                 const char *full)
{
    int fd = open(full, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, entry->may_run ? 0700 : 0600);
    if (fd < 0)
        return fail_to_write(job, path);
    enum unzip_end end;
    if (entry->is_encrypted)
        end = add_fault(job, path, "has a file that needs a password");
    else if (entry->size > LARGEST_FILE)
        end = add_fault(job, path, "has a file that is too large");
    else
        end = fill(job, path, entry->size, fd);
    return close(fd) == 0 || end != UNZIP_DONE ? end : fail_to_write(job, path);
}

static enum unzip_end write_entry(struct job *job, const struct zip_entry *entry)
{
    struct pool pool = {0};
    bool is_safe;
    const char *path = tidy_path(&pool, entry->path ? entry->path : "/", &is_safe);
    bool is_file = is_safe && entry->is_file && *path;
    char *full =
        pool_printf(&pool, "%s/%s%s", job->folder, path, entry->is_folder || !is_safe ? "/" : "");
    enum unzip_end end = UNZIP_DONE;
    if (!path_make_directories(full))
        end = fail_to_write(job, path);
    else if (!is_safe)
        end = add_fault(job, path, "has a file whose name cannot be used");
    else if (is_file)
        end = write_file(job, entry, path, full);
    pool_free(&pool);
    return end;
}

/* The folders on the way count as files, unless the entry before was in them too. */
static int count_new_folders(struct job *job, const char *path)
{
    size_t same = 0;
    int count = 0;
    while (path[same] && path[same] == job->last_path[same])
        same++;
    for (const char *next = path + same; *next && count < DEEPEST; next++)
        count += (*next == '/' || *next == '\\') && next[1];
    snprintf(job->last_path, sizeof job->last_path, "%s", path);
    return count;
}

/* A single file that is too large is its owner's fault, and is not unpacked. */
static enum unzip_end count_entry(struct job *job, const struct zip_entry *entry)
{
    job->terms->left.files -= 1 + count_new_folders(job, entry->path ? entry->path : "");
    if (entry->size > 0 && entry->size <= LARGEST_FILE)
        job->terms->left.bytes -= entry->size;
    return job->terms->left.files < 0 || job->terms->left.bytes < 0 ? UNZIP_TOO_LARGE : UNZIP_DONE;
}

static enum unzip_end visit_entries(struct job *job, int fd,
                                    enum unzip_end (*visit)(struct job *, const struct zip_entry *))
{
    if (lseek(fd, 0, SEEK_SET) != 0)
        return UNZIP_NO_ZIP;
    job->zip = must(job->module->open(fd));
    enum unzip_end end = UNZIP_DONE;
    struct zip_entry entry;
    for (int found; end == UNZIP_DONE && (found = job->module->next(job->zip, &entry)) != 0;)
        end = found > 0 ? visit(job, &entry) : UNZIP_NO_ZIP;
    job->module->close(job->zip);
    return end;
}

static const struct zip_module *load_module(const char *path, struct problems *problems)
{
    if (BUILT_WITH_ZIP)
        return module_load("zip", "zip_module_1", "libarchive", problems);
    add_error(problems, _("%s: this gridgames was built without libarchive; unpack the zip first"),
              path);
    return NULL;
}

/* The entries are counted first, so that a zip that is too large is refused at once. */
enum unzip_end unzip(struct unzipping *unzipping, const char *path, const char *folder,
                     struct problems *problems)
{
    struct job job = {unzipping, load_module(path, problems), NULL, folder, problems};
    if (!job.module)
        return UNZIP_FAILED;
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return UNZIP_NO_ZIP;
    enum unzip_end end = visit_entries(&job, fd, count_entry);
    if (end == UNZIP_DONE)
        end = visit_entries(&job, fd, write_entry);
    close(fd);
    return end;
}
