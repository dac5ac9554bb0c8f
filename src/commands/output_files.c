#include "commands/output_files.h"

#include "base/i18n.h"
#include "base/system.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* With "--record -", or in a pipe, what else goes into the stream is up to the shell. */
static bool check_stderr(const struct record_file *record_file, struct problems *problems)
{
    struct stat status;
    bool is_named_file = record_file->path && strcmp(record_file->path, "-") != 0 &&
                         fstat(record_file->fd, &status) == 0 && S_ISREG(status.st_mode);
    return !is_named_file || !file_is_open_as(record_file->path, STDERR_FILENO) ||
           add_error(problems,
                     _("%s: standard error goes there too, and would damage the records; give "
                       "--record a file of its own"),
                     record_file->path);
}

static bool check_log(const struct record_file *record_file, const char *path,
                      struct problems *problems)
{
    if (!path || strcmp(path, "-") == 0)
        return true;
    bool is_for_records = record_file->path && file_is_open_as(path, record_file->fd);
    return !(is_for_records || is_record_file(path)) ||
           add_error(problems,
                     _("%s: it is for records, which a log would damage; give --log a file of its "
                       "own"),
                     path);
}

enum status output_files_open(struct record_file *record_file, const char *record_path,
                              struct bot_log *log, const char *log_path, struct problems *problems)
{
    if (!record_file_open(record_file, record_path, problems))
        return STATUS_FAILED;
    if (!check_stderr(record_file, problems) || !check_log(record_file, log_path, problems))
        return STATUS_USAGE;
    return bot_log_open(log, log_path, problems) ? STATUS_DONE : STATUS_FAILED;
}
