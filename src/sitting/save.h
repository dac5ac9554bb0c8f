/*
 * A saved sitting, version 1: the record of the game in hand, with one more field, "sitting", that
 * has the players' plugins and options, the score of the series, and how the recording stands.
 */
#ifndef SITTING_SAVE_H
#define SITTING_SAVE_H

#include "records/record.h"
#include "referee/referee.h"
#include "setup/plan.h"
#include "sitting/series.h"

struct recording {
    const char *path; /* of the record file, from the root; or NULL */
    bool is_done;     /* the game in hand has ended, and its record has been written */
};

/* `series` does not count the game in hand. */
json_t *save_encode(const struct referee *referee, uint64_t run, const struct plan *plan,
                    const struct series *series, struct recording recording);

struct save {
    struct record record;
    struct plan plan;
    struct series series;
    struct recording recording;
};

/* The save borrows from the world and the path. Free it even if this fails, which is reported. */
bool save_load(struct save *save, struct world *world, const char *path);
void save_free(struct save *save);

/* The name of the file's game or preset, for the caller to free; NULL if it is no save. */
char *save_read_name(const char *path);

/* Whether the file may be replaced by a save: it is missing, a save itself, or empty and not
   another run's record file. */
bool save_may_replace(const char *path);

#endif
