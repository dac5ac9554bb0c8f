#include "store/history.h"

#include "base/encoding.h"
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

static bool add_lines(const char *lines, struct problems *problems)
{
    char *path = path_personal(PERSONAL_STATE, FILE_NAME);
    if (!path)
        return true; /* a user without a home keeps nothing */
    struct problems found = {0};
    int lock = lock_beside(path);
    bool added = lock >= 0 ? add_while_locked(path, lines, &found) : add_file_error(&found, path);
    if (lock >= 0)
        close(lock);
    add_as_warnings(problems, &found);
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
    bool goes_back;
    const char *needle;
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
        struct origin origin = {path, lines->number};
        bool is_sound =
            status == LINE_READ && (!*text_trim(line) || visit_line(reading, line, origin));
        if (!is_sound && damaged++ == 0)
            first_damaged = origin;
    }
    if (status == LINE_ERROR)
        add_file_error(reading->problems, path);
    if (status > LINE_END)
        reading->outcome = VISIT_FAILED;
    if (damaged > 0)
        add_warning_at(reading->problems, first_damaged, _("damaged lines, left out: %ju"),
                       (uintmax_t)damaged);
}

/* Visits the lines of the text from its end, and leaves it with only the first, which may have
   begun earlier in the file. */
static void visit_backwards(struct reading *reading, struct buffer *text, bool is_whole,
                            const char *path)
{
    for (size_t end = text->length; end > 0 && reading->outcome == VISIT_NEXT; end = text->length) {
        size_t start = end;
        while (start > 0 && text->data[start - 1] != '\n')
            start--;
        if (start == 0 && !is_whole)
            return;
        const char *line = text->data + start;
        if (!reading->needle || strstr(line, reading->needle))
            visit_line(reading, line, (struct origin){path});
        buffer_truncate(text, start - (start > 0));
    }
}

/* Each block is at least as long as what is left of the one before, so a long line takes few. */
static void read_backwards(struct reading *reading, int fd, off_t end, const char *path)
{
    enum { BLOCK = 1 << 20 };
    struct buffer rest = {0};
    while (end > 0 && reading->outcome == VISIT_NEXT && rest.length < WAIVED_LINE_LIMIT) {
        struct buffer text = {0};
        size_t count = end < (off_t)(BLOCK + rest.length) ? (size_t)end : BLOCK + rest.length;
        end -= (off_t)count;
        ssize_t got = pread(fd, buffer_extend(&text, count), count, end);
        if (got < 0 && !add_file_error(reading->problems, path))
            reading->outcome = VISIT_FAILED;
        buffer_truncate(&text, got > 0 ? (size_t)got : 0);
        buffer_add_bytes(&text, rest.data, rest.length);
        buffer_free(&rest);
        rest = text;
        if (end == 0)
            decode_whole(&rest);
        visit_backwards(reading, &rest, end == 0, path);
    }
    buffer_free(&rest);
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
    bool is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    if (is_file && reading->goes_back) {
        read_backwards(reading, fd, status.st_size, path);
    } else if (is_file) {
        struct lines lines = lines_from_fd(fd, MAX_RECORD_LINE);
        lines.waiver = RECORD_WAIVER;
        read_lines(reading, &lines, path);
        lines_free(&lines);
    }
    close(fd);
}

static bool read_both_files(struct reading reading)
{
    char *path = path_personal(PERSONAL_STATE, FILE_NAME);
    if (!path)
        return true;
    char *waiting_path = record_file_waiting_path(path);
    read_one_file(&reading, reading.goes_back ? waiting_path : path);
    read_one_file(&reading, reading.goes_back ? path : waiting_path);
    free(waiting_path);
    free(path);
    return reading.outcome != VISIT_FAILED;
}

bool history_read(record_visitor *visit, void *context, struct problems *problems)
{
    return read_both_files((struct reading){false, NULL, visit, context, problems});
}

bool history_read_back(const char *needle, record_visitor *visit, void *context,
                       struct problems *problems)
{
    return read_both_files((struct reading){true, needle, visit, context, problems});
}
