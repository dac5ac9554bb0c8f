#include "store/history.h"

#include "base/i18n.h"
#include "base/paths.h"
#include "base/system.h"
#include "base/text.h"
#include "store/record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAME "history.jsonl"

/* A write that fails is undone, so that the file never keeps half a line. */
static bool append_whole(const struct record_file *file, const char *lines,
                         struct problems *problems)
{
    off_t size = lseek(file->fd, 0, SEEK_END);
    if (record_file_write(file, lines, strlen(lines), problems) &&
        (fsync(file->fd) == 0 || add_file_error(problems, file->path)))
        return true;
    if (record_file_is_file(file) && ftruncate(file->fd, size) != 0)
        add_file_error(problems, file->path);
    return false;
}

static bool append_to(const char *path, const char *lines, struct problems *problems)
{
    struct record_file file = {
        path, open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY, 0600)};
    if (file.fd < 0)
        return add_file_error(problems, path);
    bool appended = record_file_mend(&file, problems) && append_whole(&file, lines, problems);
    return record_file_close(&file, problems) && appended;
}

/* A crash before the waiting file is removed leaves its games twice, and readers count them once.
 */
static bool add_while_locked(const char *path, const char *lines, struct problems *problems)
{
    char *waiting_path = record_file_waiting_path(path);
    struct buffer all = {0};
    bool has_waiting = read_file(waiting_path, &all);
    const char *last_end = has_waiting ? strrchr(buffer_text(&all), '\n') : NULL;
    buffer_truncate(&all, last_end ? (size_t)(last_end + 1 - all.data) : 0);
    buffer_add(&all, lines);
    bool added = append_to(path, all.data, problems);
    if (added && has_waiting)
        unlink(waiting_path);
    if (!added && (added = append_to(waiting_path, lines, problems)))
        add_details(problems, _("The game still counts, and is added when that is possible."));
    buffer_free(&all);
    free(waiting_path);
    return added;
}

/* Returns a descriptor to close, or -1. On a file system without locks, it is not locked. */
static int take_lock(char *path)
{
    int fd = path_make_directories(path) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    while (fd >= 0 && fcntl(fd, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0 &&
           errno == EINTR)
        continue;
    return fd;
}

static bool add_lines(const char *lines, struct problems *problems)
{
    char *path = path_personal(PERSONAL_STATE, FILE_NAME);
    if (!path)
        return true; /* a user without a home keeps nothing */
    char *lock_path = formatted("%s.lock", path);
    struct problems found = {0};
    int lock = take_lock(lock_path);
    bool added = lock >= 0 ? add_while_locked(path, lines, &found) : add_file_error(&found, path);
    if (lock >= 0)
        close(lock);
    add_as_warnings(problems, &found);
    free(lock_path);
    free(path);
    return added;
}

bool history_add(struct buffer *lines, struct problems *problems)
{
    if (lines->length > 0 && add_lines(lines->data, problems))
        buffer_free(lines);
    return lines->length == 0;
}

struct reading {
    enum history_part part;
    record_visitor *visit;
    void *context;
    struct problems *problems;
    enum visit outcome;
};

/* False if the line is no record. */
static bool visit_line(struct reading *reading, const char *line, struct origin origin)
{
    struct record record;
    json_t *json = json_loads(line, 0, NULL);
    bool is_record = json && record_decode(&record, json, origin, NULL);
    if (is_record)
        reading->outcome = reading->visit(&record, reading->context, reading->problems);
    json_decref(json);
    return is_record;
}

/* Skips damaged lines. records_read_lines() would stop at the first, and hide years of games. */
static void read_lines(struct reading *reading, struct lines *lines, const char *path)
{
    struct origin first_damaged = {path};
    uint64_t damaged = 0;
    char *line;
    enum line_status status = LINE_READ;
    while (reading->outcome == VISIT_NEXT && (status = lines_next(lines, &line)) < LINE_END) {
        struct origin origin = {path, reading->part == HISTORY_ALL ? lines->number : 0};
        bool is_sound =
            status == LINE_READ && (!*text_trim(line) || visit_line(reading, line, origin));
        if (!is_sound && damaged++ == 0)
            first_damaged = origin;
    }
    if (status == LINE_ERROR)
        add_file_error(reading->problems, path);
    if (status > LINE_END)
        reading->outcome = VISIT_FAILED;
    if (damaged > 0 && reading->part == HISTORY_ALL)
        add_warning_at(reading->problems, first_damaged, _("damaged lines, left out: %ju"),
                       (uintmax_t)damaged);
}

/* Seeks to the start of a line that is well before the end. The last line may be of any length. */
static void seek_last_lines(int fd, off_t size)
{
    char block[BUFSIZ];
    off_t start = size > MAX_RECORD_LINE ? size - MAX_RECORD_LINE : 0;
    const char *ending = NULL;
    while (start > 0 && !ending) {
        size_t count = start < (off_t)sizeof block ? (size_t)start : sizeof block;
        start -= (off_t)count;
        if (pread(fd, block, count, start) == (ssize_t)count)
            ending = memchr(block, '\n', count);
    }
    lseek(fd, ending ? start + (ending + 1 - block) : 0, SEEK_SET);
}

static void read_one_file(struct reading *reading, const char *path)
{
    struct stat status;
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (fd < 0) {
        if (errno != ENOENT && errno != ENOTDIR && !add_file_error(reading->problems, path))
            reading->outcome = VISIT_FAILED;
        return;
    }
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode)) {
        if (reading->part == HISTORY_END)
            seek_last_lines(fd, status.st_size);
        struct lines lines = lines_from_fd(fd, MAX_RECORD_LINE);
        lines.waiver = RECORD_WAIVER;
        read_lines(reading, &lines, path);
        lines_free(&lines);
    }
    close(fd);
}

bool history_read(enum history_part part, record_visitor *visit, void *context,
                  struct problems *problems)
{
    struct reading reading = {part, visit, context, problems, VISIT_NEXT};
    char *path = path_personal(PERSONAL_STATE, FILE_NAME);
    if (!path)
        return true;
    char *waiting_path = record_file_waiting_path(path);
    read_one_file(&reading, path);
    read_one_file(&reading, waiting_path);
    free(waiting_path);
    free(path);
    return reading.outcome != VISIT_FAILED;
}
