/* The file of --log: what programs were sent, and what they said. */
#ifndef CORE_BOT_LOG_H
#define CORE_BOT_LOG_H

#include "gridgames.h"

struct bot_log {
    struct gg_log service;
    const char *path; /* NULL if there is no log */
    int fd;
    int job; /* labels the lines when several games are played at once */
    bool failed;
};

/* `path` may be NULL. Close the log even if this fails. */
bool bot_log_open(struct bot_log *log, const char *path);

/* False if a write has failed, which was reported then. */
bool bot_log_close(struct bot_log *log);

#endif
