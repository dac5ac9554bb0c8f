/* Reads the names that course sites give to what students hand in. */
#ifndef ARENA_ENTRANTS_SITE_NAMES_H
#define ARENA_ENTRANTS_SITE_NAMES_H

#include "base/text.h"

enum site { SITE_NONE, SITE_CANVAS, SITE_MOODLE };

struct site_name {
    enum site site;
    const char *student, *id;
    const char *file; /* the student's own name for it; "" for Moodle's folder of them */
    uint64_t serial;  /* Canvas's number for the file, which is higher for a later one */
    bool is_typed;    /* text or a link that was typed into the site, and no file */
};

/* For a name in a download. The texts belong to the pool. */
struct site_name site_name_read(struct pool *pool, const char *name);

/* Canvas adds -1, -2 and so on to a name that is handed in again. This returns the name with one
   such number less, or NULL if it has none. */
const char *site_name_before(struct pool *pool, const char *file);

#endif
