#include "arena/sandbox/resources.h"

#include "base/system.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* ---- Telling a bot of its limit ---- */

static int at_least(int least, int value)
{
    return value > least ? value : least;
}

/* Each heap leaves room for the rest of its runtime. That includes Node's young objects, since
   older releases of Node refuse to start if NODE_OPTIONS limits those. */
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

/* ---- Measuring what it holds ---- */

/*
 * A limit on address space would keep Java and Node from starting, and control groups need
 * privileges. So the host measures the processes instead, many times a second.
 */

/* The text of a file, for the caller to free. It is empty if the process has gone. */
static char *read_about(long process, long thread, const char *name)
{
    struct buffer text = {0};
    char *path = formatted("/proc/%ld/task/%ld/%s", process, thread, name);
    read_file(path, &text);
    free(path);
    return buffer_release(&text);
}

bool usage_is_known(void)
{
    return access("/proc/thread-self/children", R_OK) == 0;
}

pid_t usage_first_child(pid_t parent)
{
    char *children = read_about(parent, parent, "children");
    pid_t child = (pid_t)strtol(children, NULL, 10);
    free(children);
    return child;
}

static uint64_t bytes_of(const char *text, const char *field)
{
    const char *line = strstr(text, field);
    return line ? (uint64_t)strtoull(line + strlen(field), NULL, 10) << 10 : 0;
}

struct survey {
    struct usage found, most;
    bool is_exact; /* pages that processes share count once, which takes far longer to find out */
};

static uint64_t measure_memory(const struct survey *survey, long process, long thread)
{
    char *text = read_about(process, thread, survey->is_exact ? "smaps_rollup" : "status");
    uint64_t bytes = survey->is_exact ? bytes_of(text, "\nPss:") + bytes_of(text, "\nSwapPss:")
                                      : bytes_of(text, "\nVmRSS:") + bytes_of(text, "\nVmSwap:");
    free(text);
    /* A process can make smaps_rollup unreadable, so then the rough figure counts. */
    return bytes == 0 && survey->is_exact ? measure_memory(&(struct survey){0}, process, thread)
                                          : bytes;
}

static bool has_room(const struct survey *survey)
{
    return survey->found.processes <= survey->most.processes &&
           survey->found.threads <= survey->most.threads;
}

static void visit(struct survey *survey, long process, int skipped);

static void visit_children(struct survey *survey, long process, long thread, int skipped)
{
    char *children = read_about(process, thread, "children");
    char *next = children;
    for (long child; has_room(survey) && (child = strtol(next, &next, 10)) > 0;)
        visit(survey, child, skipped);
    free(children);
}

/* A process's first thread may have ended, so each thread is asked until one reports the memory. */
static void visit(struct survey *survey, long process, int skipped)
{
    char *path = formatted("/proc/%ld/task", process);
    DIR *threads = opendir(path);
    free(path);
    if (!threads)
        return;
    bool counts = skipped <= 0;
    uint64_t bytes = 0;
    survey->found.processes += counts;
    for (const struct dirent *entry; has_room(survey) && (entry = readdir(threads));) {
        long thread = strtol(entry->d_name, NULL, 10);
        if (thread == 0)
            continue;
        survey->found.threads += counts;
        if (counts && bytes == 0)
            bytes = measure_memory(survey, process, thread);
        visit_children(survey, process, thread, skipped - 1);
    }
    survey->found.bytes += bytes;
    closedir(threads);
}

struct usage usage_measure(pid_t root, int generations, struct usage most)
{
    struct survey survey = {.most = most};
    visit(&survey, root, generations);
    if (survey.found.bytes > most.bytes && survey.found.processes > 1 && has_room(&survey)) {
        survey = (struct survey){.most = most, .is_exact = true};
        visit(&survey, root, generations);
    }
    return survey.found;
}
