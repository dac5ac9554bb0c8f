#include "arena/data_edits.h"

#include "arena/entrants/files.h"

#include <stdatomic.h>
#include <sys/mman.h>

enum { MOST_SAVES = 8 };

struct data_edits {
    atomic_long games;
    struct strings paths;
    struct {
        _Atomic uint64_t stamp;
        atomic_long writes;
    } files[];
};

static size_t size_for(struct strings paths)
{
    return offsetof(struct data_edits, files) +
           (size_t)paths.count * sizeof((struct data_edits *)NULL)->files[0];
}

static uint64_t stamp_now(const struct data_edits *edits, int file)
{
    return files_stamp("", (struct strings){1, &edits->paths.items[file]});
}

struct data_edits *data_edits_open(struct strings paths)
{
    if (paths.count == 0)
        return NULL;
    struct data_edits *edits = allocate_shared(size_for(paths));
    edits->paths = paths;
    for (int i = 0; i < paths.count; i++)
        edits->files[i].stamp = stamp_now(edits, i);
    return edits;
}

void data_edits_close(struct data_edits *edits)
{
    if (edits)
        munmap(edits, size_for(edits->paths));
}

void data_edits_look(struct data_edits *edits)
{
    if (!edits)
        return;
    edits->games++;
    for (int i = 0; i < edits->paths.count; i++) {
        uint64_t stamp = stamp_now(edits, i);
        if (atomic_exchange(&edits->files[i].stamp, stamp) != stamp)
            edits->files[i].writes++;
    }
}

bool data_edits_found(struct data_edits *edits)
{
    for (int i = 0; edits && i < edits->paths.count; i++) {
        long writes = edits->files[i].writes;
        if (writes > 0 && writes <= MOST_SAVES && 2 * writes <= edits->games &&
            edits->files[i].stamp == stamp_now(edits, i))
            return true;
    }
    return false;
}
