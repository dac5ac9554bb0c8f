#include "commands/outputs.h"

#include "base/i18n.h"
#include "base/system.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* With "--record -", or in a pipe, what else goes into the stream is up to the shell. */
static bool check_errors(const struct journal *journal)
{
    struct stat status;
    bool is_named_file = journal->path && strcmp(journal->path, "-") != 0 &&
                         fstat(journal->fd, &status) == 0 && S_ISREG(status.st_mode);
    return !is_named_file || !file_is_open_as(journal->path, STDERR_FILENO) ||
           complain(_("%s: standard error goes there too, and would damage the records; give "
                      "--record a file of its own"),
                    journal->path);
}

static bool check_log(const struct journal *journal, const char *path)
{
    if (!path || strcmp(path, "-") == 0)
        return true;
    bool is_journal = journal->path && file_is_open_as(path, journal->fd);
    return !(is_journal || journal_is_one(path)) ||
           complain(_("%s: it is for records, which a log would damage; give --log a file of its "
                      "own"),
                    path);
}

enum status outputs_open(struct journal *journal, const char *record_path, struct log *log,
                         const char *log_path)
{
    if (!journal_open(journal, record_path))
        return STATUS_FAILED;
    if (!check_errors(journal) || !check_log(journal, log_path))
        return STATUS_USAGE;
    return log_open(log, log_path) ? STATUS_DONE : STATUS_FAILED;
}
