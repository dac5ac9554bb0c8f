/*
 * No signal handler can clean up after `kill -9`. So each bot gets a watchdog: a shell that waits
 * on a pipe whose other end only we hold, and kills the bot's group when that end closes.
 *
 * The system does not report a stop of a process that cannot be interrupted just then, such as a
 * shell that is starting a program. So each bot also gets a witness: an idle shell in the bot's
 * group, which is stopped whenever the group is. The watchdog stays outside, so that it can still
 * kill a group that is stopped.
 */
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { STANDARD_STREAMS = 3, CANNOT_RUN = 127 };

static void close_all_from(int first)
{
#ifdef HAVE_CLOSEFROM
    closefrom(first);
#else
    for (long fd = sysconf(_SC_OPEN_MAX); fd-- > first;)
        close((int)fd);
#endif
}

static _Noreturn void become_shell(const char *command, const int streams[STANDARD_STREAMS],
                                   struct gg_launcher *launcher)
{
    for (int fd = 0; fd < STANDARD_STREAMS; fd++)
        if (streams[fd] < 0 ? close(fd) : dup2(streams[fd], fd) < 0)
            _exit(CANNOT_RUN);
    close_all_from(STANDARD_STREAMS);
    /* The host ignores these, and a program would inherit that. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    if (launcher)
        launcher->exec(launcher, command);
    else
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_RUN);
}

/* A stream of -1 is closed, and a group of 0 is a new one. Returns the process, or 0 with errno
   set. */
static pid_t spawn(const char *command, const int streams[STANDARD_STREAMS], pid_t group,
                   struct gg_launcher *launcher)
{
    pid_t pid = fork();
    if (pid < 0)
        return 0;
    setpgid(pid, group); /* in both processes, since either may come first */
    if (pid == 0)
        become_shell(command, streams, launcher);
    return pid;
}

static void close_end(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static bool open_pipe(int *reading, int *writing)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    *reading = ends[0];
    *writing = ends[1];
    return true;
}

/* Linux keeps the time of the last write only for a pipe that has, or once had, a name. */
static bool open_dated_pipe(int *reading, int *writing)
{
#ifdef __linux__
    char folder[] = "/tmp/gridgames.XXXXXX";
    if (mkdtemp(folder)) {
        char path[sizeof folder + sizeof "/out"];
        snprintf(path, sizeof path, "%s/out", folder);
        if (mkfifo(path, 0600) == 0 && (*reading = open(path, O_RDONLY | O_NONBLOCK)) >= 0)
            *writing = open(path, O_WRONLY);
        unlink(path);
        rmdir(folder);
    }
    if (*writing >= 0)
        return true;
    close_end(reading);
#endif
    return open_pipe(reading, writing);
}

static bool start_companions(struct process *process, int lifeline)
{
    const int streams[] = {lifeline, -1, -1};
    char command[80];
    snprintf(command, sizeof command, "read -r line; kill -s KILL -- -%ld", (long)process->pid);
    process->watchdog = spawn(command, streams, 0, NULL);
    process->witness = process->watchdog ? spawn("read -r line", streams, process->pid, NULL) : 0;
    return process->witness != 0;
}

bool process_start(struct process *process, const char *command, struct gg_launcher *launcher)
{
    *process = (struct process){launcher, .input = -1, .output = -1, .errors = -1, .lifeline = -1};
    int theirs[] = {-1, -1, -1, -1};
    if (open_pipe(&theirs[0], &process->input) && open_dated_pipe(&process->output, &theirs[1]) &&
        open_pipe(&process->errors, &theirs[2]) && open_pipe(&theirs[3], &process->lifeline))
        process->pid = spawn(command, theirs, 0, launcher);
    if (launcher)
        launcher->follow(launcher, process->pid);
    bool started = process->pid && start_companions(process, theirs[3]) &&
                   fcntl(process->input, F_SETFL, O_NONBLOCK) == 0 &&
                   fcntl(process->output, F_SETFL, O_NONBLOCK) == 0 &&
                   fcntl(process->errors, F_SETFL, O_NONBLOCK) == 0;
    int cause = errno;
    for (size_t i = 0; i < sizeof theirs / sizeof *theirs; i++)
        close_end(&theirs[i]);
    if (!started)
        process_kill(process);
    errno = cause;
    return started;
}

void process_allow(const struct process *process, bool may_run)
{
    if (process->launcher)
        process->launcher->allow(process->launcher, may_run);
}

bool process_keeps_limits(struct process *process)
{
    return process->breach.length == 0 &&
           (!process->launcher || process->launcher->check(process->launcher, &process->breach));
}

bool process_has_ended(const struct process *process, int *code)
{
    /* It is left unreaped, so that its number cannot be reused before its group is killed. */
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || !info.si_pid)
        return false;
    *code = info.si_code == CLD_EXITED ? info.si_status : -info.si_status;
    return true;
}

bool process_is_over(const struct process *process)
{
    int code;
    return process_has_ended(process, &code) && (code != 0 || !process->may_hand_over);
}

/* A stop that has ended is reported once only; one that still lasts is reported on every call. */
static bool has_stopped(pid_t child)
{
    siginfo_t lasting = {0};
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)child, &lasting, WSTOPPED | WNOHANG | WNOWAIT);
    waitid(P_PID, (id_t)child, &ended, WCONTINUED | WNOHANG);
    return lasting.si_pid || ended.si_pid;
}

bool process_may_have_stopped(const struct process *process)
{
    int code;
    /* The witness is always asked, so that no report of a stop is left over for the next call. */
    bool was_witnessed = has_stopped(process->witness);
    return has_stopped(process->pid) || was_witnessed || process_has_ended(process, &code);
}

int64_t process_silence(const struct process *process)
{
    struct stat status;
    struct timespec now;
    if (fstat(process->output, &status) != 0 || clock_gettime(CLOCK_REALTIME, &now) != 0)
        return INT64_MAX;
    double seconds = difftime(now.tv_sec, status.st_mtim.tv_sec) +
                     (double)(now.tv_nsec - status.st_mtim.tv_nsec) / 1e9;
    return seconds >= 0 && seconds < INT32_MAX ? (int64_t)(seconds * 1e9) : INT64_MAX;
}

bool process_has_output(const struct process *process)
{
    int count = 0;
    return ioctl(process->output, FIONREAD, &count) != 0 || count > 0;
}

size_t process_unread(const struct process *process)
{
    int count = 0;
#ifdef FIONWRITE
    ioctl(process->input, FIONWRITE, &count);
#else
    ioctl(process->input, FIONREAD, &count);
#endif
    return count > 0 ? (size_t)count : 0;
}

void process_close_input(struct process *process)
{
    close_end(&process->input);
}

static void reap(pid_t *pid)
{
    if (*pid == 0)
        return;
    kill(*pid, SIGKILL);
    while (waitpid(*pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    *pid = 0;
}

void process_kill(struct process *process)
{
    if (process->pid)
        kill(-process->pid, SIGKILL);
    if (process->launcher)
        process->launcher->follow(process->launcher, 0);
    reap(&process->watchdog);
    reap(&process->witness);
    reap(&process->pid);
    close_end(&process->input);
    close_end(&process->output);
    close_end(&process->errors);
    close_end(&process->lifeline);
}
