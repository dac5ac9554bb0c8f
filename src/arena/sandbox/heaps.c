#include "arena/sandbox/heaps.h"

#include <stdio.h>

static int at_least(int least, int value)
{
    return value > least ? value : least;
}

/* Each leaves room for what the language holds beside its heap. Node's young objects are part of
   that, since older releases refuse to start if NODE_OPTIONS bounds them. */
struct heaps heaps_within(int memory)
{
    enum { NODE_ITSELF = 96, LEAST_HEAP = 8 };
    struct heaps heaps = {
        {{"JAVA_TOOL_OPTIONS"}, {"NODE_OPTIONS"}, {"GOMEMLIMIT"}, {"GRIDGAMES_MEMORY"}}};
    size_t size = sizeof heaps.variables[0].value;
    snprintf(heaps.variables[0].value, size, "-Xms%dm -Xmx%dm", LEAST_HEAP,
             at_least(LEAST_HEAP, memory * 3 / 5));
    snprintf(heaps.variables[1].value, size, "--max-old-space-size=%d",
             at_least(LEAST_HEAP, (memory - NODE_ITSELF) * 3 / 4));
    snprintf(heaps.variables[2].value, size, "%dMiB", memory * 3 / 4);
    snprintf(heaps.variables[3].value, size, "%d", memory);
    return heaps;
}
