/* The file of --log: what programs were sent, and what they said. */
#ifndef REFEREE_LOG_H
#define REFEREE_LOG_H

#include "gridgames.h"

struct log {
    struct gg_log service;
    const char *path; /* NULL if there is no log */
    int fd;
    int job; /* labels the lines when several games are played at once */
    bool failed;
};

/* `path` may be NULL. Close the log even if this fails. */
bool log_open(struct log *log, const char *path);

/* False if a write has failed, which was reported then. */
bool log_close(struct log *log);

#endif
