#include "records/record_file.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/system.h"
#include "base/text.h"
#include "records/record.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char OPENING[] = "{\"format\":";

bool record_file_is_stdout(const char *path)
{
    return path && (strcmp(path, "-") == 0 || file_is_open_as(path, STDOUT_FILENO));
}

bool is_record_file(const char *path)
{
    struct stat status;
    bool is_regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    int fd = is_regular ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return false;
    char start[sizeof OPENING] = "";
    struct flock lock = {.l_type = F_WRLCK};
    bool is_one = (pread(fd, start, strlen(OPENING), 0) > 0 && strcmp(start, OPENING) == 0) ||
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
    int fd = open(path, access | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY, 0666);
    if (fd < 0)
        return add_file_error(problems, path);
    *record_file = (struct record_file){path, fd, .is_new = is_new};
    /* Any other error means a file system that has no locks. */
    struct flock whole_file = {.l_type = F_WRLCK};
    if (record_file_is_file(record_file) && fcntl(fd, F_SETLK, &whole_file) != 0 &&
        (errno == EAGAIN || errno == EACCES))
        return add_error(
            problems, _("%s: another run is writing to it; give each run a file of its own"), path);
    return true;
}

/* Whether the line is the start of one of our records, and no more. */
static bool is_torn(const char *line, size_t length)
{
    if (memcmp(line, OPENING, length < strlen(OPENING) ? length : strlen(OPENING)) != 0)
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

static bool mend_tail(const struct record_file *record_file, off_t size, char *tail, size_t length,
                      struct problems *problems)
{
    if (pread(record_file->fd, tail, length, size - (off_t)length) != (ssize_t)length)
        return add_file_error(problems, record_file->path);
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
    size_t length = size < MAX_RECORD_LINE ? (size_t)size : MAX_RECORD_LINE;
    char *tail = allocate(length, 1);
    bool mended = mend_tail(record_file, size, tail, length, problems);
    free(tail);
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
