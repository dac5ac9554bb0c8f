#include "store/record_file.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/system.h"
#include "base/text.h"
#include "session/record.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char RECORD_START[] = "{\"format\":";

bool record_file_is_stdout(const char *path)
{
    return path && (strcmp(path, "-") == 0 || file_is_open_as(path, STDOUT_FILENO));
}

bool is_record_file(const char *path)
{
    int fd = place_is_regular(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return false;
    char start[sizeof RECORD_START] = "";
    struct flock lock = {.l_type = F_WRLCK};
    bool is_one =
        (pread(fd, start, strlen(RECORD_START), 0) > 0 && strcmp(start, RECORD_START) == 0) ||
        (fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK);
    close(fd);
    return is_one;
}

/* The size of a regular file that was opened by name; -1 for anything else. */
static off_t file_size(const struct record_file *record_file)
{
    struct stat status;
    if (!record_file->path || record_file->is_stdout || fstat(record_file->fd, &status) != 0)
        return -1;
    return S_ISREG(status.st_mode) ? status.st_size : -1;
}

bool record_file_is_file(const struct record_file *record_file)
{
    return file_size(record_file) >= 0;
}

char *record_file_full_path(const struct record_file *record_file)
{
    if (record_file_is_file(record_file))
        return realpath(record_file->path, NULL);
    bool is_device =
        record_file->path && !record_file->is_stdout && lseek(record_file->fd, 0, SEEK_CUR) >= 0;
    return is_device ? path_absolute(record_file->path) : NULL;
}

/* False only if another process has the lock. Other errors mean that the file system has no
   locks. */
static bool take_lock(int fd)
{
    struct flock whole_file = {.l_type = F_WRLCK};
    return fcntl(fd, F_SETLK, &whole_file) == 0 || (errno != EAGAIN && errno != EACCES);
}

/* The path for a draft of the file. Only the holder of the lock uses it, so a file that is there
   was left by a crash, and is removed. */
static char *clear_draft_path(const char *real_path)
{
    char *path = formatted("%s" DRAFT_SUFFIX, real_path);
    unlink(path);
    return path;
}

bool record_file_open(struct record_file *record_file, const char *path, struct problems *problems)
{
    if (!path || record_file_is_stdout(path)) {
        *record_file = (struct record_file){path, STDOUT_FILENO, .is_stdout = path != NULL};
        return true;
    }
    /* A pipe is not opened for reading, or its reader's exit would never be noticed. */
    struct stat status;
    bool is_new = stat(path, &status) != 0;
    int access = !is_new && !S_ISREG(status.st_mode) ? O_WRONLY : O_RDWR;
    int fd = open(path, access | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY, 0600);
    if (fd < 0)
        return add_file_error(problems, path);
    *record_file = (struct record_file){path, fd, .is_new = is_new};
    if (!record_file_is_file(record_file))
        return true;
    /* The other run may have replaced the file since it was opened here. */
    if (!take_lock(fd) || !file_is_open_as(path, fd))
        return add_error(
            problems, _("%s: another run is writing to it; give each run a file of its own"), path);
    char *real_path = realpath(path, NULL);
    if (real_path)
        free(clear_draft_path(real_path));
    free(real_path);
    return true;
}

/* Copies the owner, the group and the mode as far as that is allowed. If the group cannot be kept,
   the new group gets no rights. */
static bool copy_rights(int from, int to)
{
    struct stat status;
    if (fstat(from, &status) != 0)
        return false;
    bool has_group =
        fchown(to, status.st_uid, status.st_gid) == 0 || fchown(to, (uid_t)-1, status.st_gid) == 0;
    /* Some file systems have no rights to set. */
    return fchmod(to, status.st_mode & (has_group ? 0777 : 0707)) == 0 || errno == EPERM ||
           errno == ENOTSUP;
}

static bool refuse_rewrite(const struct record_file *record_file, struct problems *problems)
{
    return add_error(problems, _("%s: cannot rewrite it, to mark the games that count: %s"),
                     record_file->path, strerror(errno));
}

bool record_file_rewrite(struct record_file *record_file, record_file_filler *fill, void *context,
                         struct problems *problems)
{
    char *real_path = realpath(record_file->path, NULL);
    if (!real_path)
        return refuse_rewrite(record_file, problems);
    char *draft_path = clear_draft_path(real_path);
    struct record_file draft = {
        record_file->path,
        open(draft_path, O_RDWR | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
    bool is_done = (draft.fd >= 0 || refuse_rewrite(record_file, problems)) &&
                   fill(&draft, context) &&
                   ((take_lock(draft.fd) && copy_rights(record_file->fd, draft.fd) &&
                     fsync(draft.fd) == 0 && rename(draft_path, real_path) == 0) ||
                    refuse_rewrite(record_file, problems));
    if (is_done) {
        close(record_file->fd);
        record_file->fd = draft.fd;
    } else if (draft.fd >= 0) {
        close(draft.fd);
        unlink(draft_path);
    }
    free(draft_path);
    free(real_path);
    return is_done;
}

/* Whether the line is the start of one of our records, and no more. */
static bool is_torn(const char *line, size_t length)
{
    if (memcmp(line, RECORD_START, length < strlen(RECORD_START) ? length : strlen(RECORD_START)) !=
        0)
        return false;
    json_t *whole = json_loadb(line, length, JSON_DISABLE_EOF_CHECK, NULL);
    json_decref(whole);
    return !whole;
}

/* False, with an error, unless the text is blank or could end in a record. */
static bool check_ending(const struct record_file *record_file, const char *text, size_t length,
                         struct problems *problems)
{
    while (length > 0 && strchr(BLANKS "\r\n", text[length - 1]))
        length--;
    if (length == 0 || text[length - 1] == '}')
        return true;
    if (text[length - 1] == ']' && memchr(text, '}', length))
        return add_error(
            problems,
            _("%s: it is a JSON list, so no record can be added to it; \"jq -c '.[]'\" "
              "turns it back into lines"),
            record_file->path);
    return add_error(problems, _("%s: it does not end in a record, so none can be added to it"),
                     record_file->path);
}

/* Reads enough of the file's end to hold its last line, unless that is too long for a record. */
static bool read_tail(int fd, off_t size, struct buffer *tail)
{
    for (size_t length = 1 << 16;; length *= 2) {
        bool is_all = size <= (off_t)length;
        length = is_all ? (size_t)size : length;
        buffer_truncate(tail, 0);
        if (pread(fd, buffer_extend(tail, length), length, size - (off_t)length) != (ssize_t)length)
            return false;
        if (is_all || length >= MAX_RECORD_LINE || strlen(tail->data) < length ||
            strchr(tail->data, '\n'))
            return true;
    }
}

static bool mend_tail(const struct record_file *record_file, off_t size, const char *tail,
                      size_t length, struct problems *problems)
{
    if (memchr(tail, '\0', length))
        return add_error(problems,
                         _("%s: it is not text in UTF-8, so records cannot be added to it"),
                         record_file->path);
    size_t start = length;
    while (start > 0 && tail[start - 1] != '\n')
        start--;
    if (start == length || !is_torn(tail + start, length - start))
        return check_ending(record_file, tail, length, problems) &&
               (start == length || record_file_write(record_file, "\n", 1, problems));
    add_warning(problems, _("%s: its last line was torn off, and is removed"), record_file->path);
    return ftruncate(record_file->fd, size - (off_t)(length - start)) == 0 ||
           add_file_error(problems, record_file->path);
}

bool record_file_mend(const struct record_file *record_file, struct problems *problems)
{
    off_t size = file_size(record_file);
    if (size <= 0)
        return true;
    struct buffer tail = {0};
    bool mended = read_tail(record_file->fd, size, &tail)
                      ? mend_tail(record_file, size, tail.data, tail.length, problems)
                      : add_file_error(problems, record_file->path);
    buffer_free(&tail);
    return mended;
}

bool record_file_write(const struct record_file *record_file, const char *lines, size_t size,
                       struct problems *problems)
{
    return !record_file->path || write_all(record_file->fd, lines, size) ||
           add_error(problems, _("%s: cannot write the record: %s"), record_file->path,
                     strerror(errno));
}

bool record_file_ends_in(const struct record_file *record_file, const char *lines, size_t size)
{
    off_t start = file_size(record_file) - (off_t)size;
    if (size == 0 || start < 0)
        return false;
    char *tail = allocate(size, 1);
    bool ends_so = pread(record_file->fd, tail, size, start) == (ssize_t)size &&
                   memcmp(tail, lines, size) == 0;
    free(tail);
    return ends_so;
}

bool record_file_take_back(const struct record_file *record_file, const char *lines, size_t size)
{
    return record_file_ends_in(record_file, lines, size) &&
           ftruncate(record_file->fd, file_size(record_file) - (off_t)size) == 0;
}

bool record_file_close(struct record_file *record_file, struct problems *problems)
{
    const char *path = record_file->path;
    record_file->path = NULL;
    return !path || record_file->is_stdout || close(record_file->fd) == 0 ||
           add_file_error(problems, path);
}

char *record_file_waiting_path(const char *record_path)
{
    return formatted("%s.waiting", record_path);
}

char *record_file_unfinished_path(const char *record_path)
{
    return formatted("%s.unfinished", record_path);
}
