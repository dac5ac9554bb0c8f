/* Finds out who has handed in what, in a folder or a zip: a course site's, or a folder for each. */
#ifndef ARENA_ENTRANTS_DOWNLOAD_H
#define ARENA_ENTRANTS_DOWNLOAD_H

#include "arena/entrants/cache.h"
#include "arena/entrants/site_names.h"
#include "arena/entrants/unzip.h"

/* One file or folder of a hand-in. */
struct piece {
    const char *path; /* absolute */
    const char *name; /* within the hand-in; "" for a folder that holds it all */
    uint64_t serial;
    const struct piece *next;
};

struct hand_in {
    const char *name, *student, *id; /* as in struct entrant */
    enum site site;
    const struct piece *pieces;
    int piece_count;
    const char *fault; /* as in struct entrant, or NULL */
    bool is_left_out;
    uint64_t stamp;           /* of the pieces, once they have been copied; otherwise 0 */
    struct zip_size unpacked; /* from its own zips */
};

struct download {
    struct pool pool;
    struct scratch scratch;
    const char *path;
    bool has_command;   /* --command starts those without a file `run` */
    uint64_t zip_stamp; /* or 0 for a folder */
    int count;
    struct hand_in *hand_ins;
    struct zip_size unpacked; /* from its own zip, and from those of all hand-ins */
};

/* Free the download even if these fail. It borrows `path`. */
bool download_read(struct download *download, const char *path, struct problems *problems);

/* The same for a file or a folder that is one student's hand-in. */
bool download_read_one(struct download *download, const char *path, struct problems *problems);
void download_free(struct download *download);

/* Counts what was unpacked from a hand-in's zips against the limit of the whole download. Past that
   it is false, with an error: to fail a hand-in then would let its mark depend on the others. */
bool download_count_unpacked(struct download *download, const struct hand_in *hand_in,
                             struct problems *problems);

/* Call it before the pieces are copied. Then a change to them counts as a move. */
void hand_in_take_stamp(struct hand_in *hand_in);

/* Whether a hand-in has come, gone or been replaced since it was read. */
bool download_has_moved(const struct download *download);

#endif
