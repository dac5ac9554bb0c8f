/*
 * What a plan holds about bots, as plain data. The arena reads the entrants from their folders
 * (arena/entrants/), and enforces the confinement (arena/sandbox/).
 */
#ifndef SETUP_BOTS_H
#define SETUP_BOTS_H

#include "base/text.h"

/* One hand-in of --entrants. */
struct entrant {
    const char *name;
    const char *student; /* the name without the id that tells namesakes apart */
    const char *id;      /* the course site's number for the student, or NULL */
    /* The folder with what was handed in, as an absolute path without links. Files that came loose
       or packed have been gathered into one. */
    const char *root;
    struct strings files; /* relative to `root` */
    uint64_t hash;        /* of the files */
    uint64_t version;     /* a hash of the files, and of --command if that starts the bot */
    const char *home;     /* the folder that it runs in: `root`, or the copy that was built */
    /* Either the shell command, and the folder within `home` ("" or "a/b/") to start it in... */
    const char *command, *inner;
    /* ...or why it cannot start. That goes into records, so it is English. */
    const char *fault;
    const char *program; /* the file that was taken for it, or NULL for `run` and --command */
    const char *errors;  /* of a build that failed, or NULL */
};

struct entrants {
    struct pool pool;
    const char *path;
    int count;
    struct entrant *items;
    const char *leader;        /* the name of the one whose pairings alone are played, or NULL */
    struct download *download; /* where they came from; private to arena/entrants/ */
};

enum { USUAL_MEMORY_MB = 512 };

/* How bots are kept from each other and from the machine. When it is zeroed, they are not. */
struct confinement {
    bool has_sandbox;
    int memory;            /* in MB; 0 for no limit */
    struct strings shares; /* folders that a sandbox may read */
    /* Paths that no sandbox may read, even inside a shared folder. Each may be NULL. */
    const char *record, *log, *entrants;
    long host;          /* a process id: its standard output and error are hidden too */
    bool makes_own_tmp; /* this system's bubblewrap cannot limit the size of /tmp */
};

#endif
