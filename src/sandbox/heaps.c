#include "sandbox/heaps.h"

#include <stdio.h>

static int clamp(int value, int least, int most)
{
    if (value < least)
        return least;
    return value < most ? value : most;
}

/* Each leaves room for what the language holds beside its heap. */
struct heaps heaps_within(int memory)
{
    enum { NODE_ITSELF = 64, NODE_USUAL_SEMI_SPACE = 16, LEAST_HEAP = 8 };
    struct heaps heaps = {{{"JAVA_TOOL_OPTIONS"}, {"NODE_OPTIONS"}, {"GOMEMLIMIT"}}};
    size_t size = sizeof heaps.variables[0].value;
    snprintf(heaps.variables[0].value, size, "-Xms%dm -Xmx%dm", LEAST_HEAP,
             clamp(memory * 3 / 5, LEAST_HEAP, memory));
    snprintf(heaps.variables[1].value, size, "--max-old-space-size=%d --max-semi-space-size=%d",
             clamp((memory - NODE_ITSELF) * 3 / 4, LEAST_HEAP, memory),
             clamp(memory / 32, 1, NODE_USUAL_SEMI_SPACE));
    snprintf(heaps.variables[2].value, size, "%dMiB", memory * 3 / 4);
    return heaps;
}
