#include "arena/entrants/build_run.h"

#include "arena/entrants/files.h"
#include "arena/sandbox/launcher.h"
#include "arena/sandbox/resources.h"
#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_SECONDS = 60,
    LEAST_MEMORY_MB = 2048, /* a compiler needs more than a bot */
    MOST_PROCESSES = 256,
    MOST_THREADS = 1024,
    MOST_KEPT = 1 << 18, /* bytes of its output */
    LINES_QUOTED = 8,
    LONGEST_QUOTE = 200,
    CANNOT_RUN = 127
};

static const double LOOK_SECONDS = 0.02;

struct run {
    struct confinement confinement;
    struct bot_folder folder;
    pid_t child;
    int output; /* -1 once it has ended */
    struct buffer text;
};

static void close_all_from(int first)
{
#ifdef HAVE_CLOSEFROM
    closefrom(first);
#else
    for (long fd = sysconf(_SC_OPEN_MAX); fd-- > first;)
        close((int)fd);
#endif
}

static _Noreturn void become_build(const struct run *run, int output, const char *command)
{
    int nothing = open("/dev/null", O_RDONLY);
    if (setpgid(0, 0) == 0 && dup2(nothing, STDIN_FILENO) >= 0 &&
        dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0 &&
        setenv("LC_ALL", "C.UTF-8", 1) == 0) {
        close_all_from(STDERR_FILENO + 1);
        signal(SIGPIPE, SIG_DFL);
        launcher_exec(&run->confinement, run->folder, command);
    }
    _exit(CANNOT_RUN);
}

/* Waits a moment for output. False if none has come. */
static bool take_output(struct run *run, double seconds)
{
    char bytes[1 << 16];
    if (signals_wait(run->output, seconds) != WAKE_INPUT)
        return false;
    ssize_t count = read(run->output, bytes, sizeof bytes);
    if (count > 0 && run->text.length < MOST_KEPT)
        buffer_add_bytes(&run->text, bytes, (size_t)count);
    if (count == 0) {
        close(run->output);
        run->output = -1;
    }
    return count > 0;
}

static bool folder_fits(const struct run *run)
{
    struct pool pool = {0};
    bool fits = files_fit(&pool, run->folder.root);
    pool_free(&pool);
    return fits;
}

static void check_limits(struct run *run, double seconds, struct gg_text *why)
{
    int memory = run->confinement.memory;
    struct usage most = {MOST_PROCESSES, MOST_THREADS, (uint64_t)memory << 20};
    struct usage usage = usage_measure(run->child, 0, most);
    if (seconds > MOST_SECONDS)
        gg_say(why, "its build took more than %d seconds", MOST_SECONDS);
    else if (usage.processes > most.processes || usage.threads > most.threads ||
             usage.bytes > most.bytes)
        gg_say(why, "its build had more than %d processes or %d MB of memory", MOST_PROCESSES,
               memory);
    else if (!folder_fits(run))
        gg_say(why, TOO_MANY_FILES, MOST_FILES, MOST_MEGABYTES);
}

/* Returns the status as waitpid() gives it. All that the build has started is ended with it. */
static int watch(struct run *run, struct gg_text *why)
{
    struct stopwatch stopwatch = stopwatch_start();
    double next_look = 0;
    siginfo_t end = {0};
    while (why->length == 0 &&
           waitid(P_PID, (id_t)run->child, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && !end.si_pid) {
        take_output(run, run->output < 0 ? LOOK_SECONDS / 10 : LOOK_SECONDS);
        if (stopwatch_read(&stopwatch) < next_look)
            continue;
        check_limits(run, stopwatch.seconds, why);
        next_look = stopwatch_read(&stopwatch) + LOOK_SECONDS;
    }
    kill(-run->child, SIGKILL);
    int status = await_child(run->child);
    while (run->text.length < MOST_KEPT && take_output(run, 0))
        continue;
    if (why->length == 0 && !folder_fits(run))
        gg_say(why, TOO_MANY_FILES, MOST_FILES, MOST_MEGABYTES);
    return status;
}

static bool is_error(const char *line)
{
    return strstr(line, "error:") || strstr(line, "error[") ||
           strstr(line, "undefined reference") || strstr(line, "multiple definition") ||
           strstr(line, "not found") || strstr(line, "No such file") || strstr(line, "***");
}

/* Java's note on its options is no error, and the name of a temporary file would make each run's
   reason differ. */
static bool is_noise(const char *line)
{
    return text_after(line, "Picked up ") || strstr(line, "/tmp/cc");
}

/* Quotes from the first error on, or the end of the output if nothing looks like one. */
static void quote_errors(const char *text, struct build_failure *failure)
{
    struct pool pool = {0};
    struct strings lines = {0, pool_allocate(&pool, strlen(text) / 2 + 2, sizeof(char *))};
    char *rest;
    for (char *line = strtok_r(pool_duplicate(&pool, text), "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest))
        if (!is_noise(line))
            lines.items[lines.count++] = line;
    int first = 0;
    while (first < lines.count && !is_error(lines.items[first]))
        first++;
    const char *cause = first < lines.count ? lines.items[first] : NULL;
    if (!cause) {
        first = lines.count > LINES_QUOTED ? lines.count - LINES_QUOTED : 0;
        cause = lines.count > 0 ? lines.items[lines.count - 1] : "no message";
    }
    gg_say(&failure->why, "it does not build: %.*s", LONGEST_QUOTE,
           cause + (text_after(cause, "./") ? 2 : 0));
    for (int i = first; i < lines.count && i < first + LINES_QUOTED; i++)
        gg_say(&failure->errors, "%.*s\n", LONGEST_QUOTE, lines.items[i]);
    pool_free(&pool);
}

bool build_run(const struct confinement *confinement, struct bot_folder folder, const char *command,
               struct build_failure *failure)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    struct run run = {*confinement, folder, .output = ends[0]};
    if (run.confinement.memory < LEAST_MEMORY_MB)
        run.confinement.memory = LEAST_MEMORY_MB;
    run.child = signals_fork();
    if (run.child == 0)
        become_build(&run, ends[1], command);
    int error = errno;
    close(ends[1]);
    if (run.child > 0) {
        setpgid(run.child, 0); /* in both processes, since either may come first */
        if (watch(&run, &failure->why) != 0 && failure->why.length == 0)
            quote_errors(buffer_text(&run.text), failure);
    }
    if (run.output >= 0)
        close(run.output);
    buffer_free(&run.text);
    errno = error;
    return run.child > 0;
}
