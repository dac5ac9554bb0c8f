#include "arena/data_edits.h"

#include "arena/entrants/files.h"

#include <sys/mman.h>

struct data_edits {
    const char *_Atomic written;
    struct strings paths;
    uint64_t stamps[];
};

static size_t size_for(struct strings paths)
{
    return offsetof(struct data_edits, stamps) + (size_t)paths.count * sizeof(uint64_t);
}

struct data_edits *data_edits_open(struct strings paths)
{
    if (paths.count == 0)
        return NULL;
    struct data_edits *edits = allocate_shared(size_for(paths));
    edits->paths = paths;
    for (int i = 0; i < paths.count; i++)
        edits->stamps[i] = file_stamp(paths.items[i]);
    return edits;
}

void data_edits_close(struct data_edits *edits)
{
    if (edits)
        munmap(edits, size_for(edits->paths));
}

void data_edits_look(struct data_edits *edits)
{
    for (int i = 0; edits && !edits->written && i < edits->paths.count; i++)
        if (edits->stamps[i] != file_stamp(edits->paths.items[i]))
            edits->written = edits->paths.items[i];
}

const char *data_edits_found(const struct data_edits *edits)
{
    return edits ? edits->written : NULL;
}
