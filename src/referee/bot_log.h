/* The file of --log: what programs were sent, and what they said. */
#ifndef REFEREE_BOT_LOG_H
#define REFEREE_BOT_LOG_H

#include "base/problems.h"

struct bot_log {
    struct gg_log service;
    bool is_wanted;          /* so players are lent it, even before its file is open */
    struct buffer unwritten; /* their lines until then */
    const char *path;        /* NULL unless it is open */
    int fd;
    int job;     /* labels the lines when several games are played at once */
    int failure; /* errno of a write that failed; or 0 */
    bool has_explained;
};

struct bot_log bot_log_make(bool is_wanted);

/* `path` may be NULL. Close the log even if this fails. */
bool bot_log_open(struct bot_log *log, const char *path, struct problems *problems);

/* False if a write has failed. The first call that finds so adds the error. */
bool bot_log_check(struct bot_log *log, struct problems *problems);

/* False if this or any write has failed. */
bool bot_log_close(struct bot_log *log, struct problems *problems);

#endif
