/* What the user wants done to keep bots from each other and from the machine. */
#ifndef ARENA_SANDBOX_CONFINEMENT_H
#define ARENA_SANDBOX_CONFINEMENT_H

#include "base/text.h"

enum { USUAL_MEMORY_MB = 512, TMP_MB = 64, MOST_PROCESSES = 64, MOST_THREADS = 512 };

/* Zeroed, it asks for nothing. */
struct confinement {
    bool has_sandbox;
    int memory;          /* in MB; 0 for no limit */
    struct words shares; /* folders that a sandbox may read */
    /* What no sandbox may read, even inside a folder that it may. Each may be NULL. */
    const char *record, *log, *entrants;
    long host;          /* the process whose standard output and error are kept from it too */
    bool makes_own_tmp; /* since this system's bubblewrap cannot bound one */
};

#endif
