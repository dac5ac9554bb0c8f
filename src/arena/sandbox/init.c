/*
 * The first process of a sandbox: sandbox-init COMMAND. It runs the command, and ends with it.
 *
 * The host pauses a bot by one signal to its process group. So nothing in here may leave that
 * group, or arrange to be woken. bubblewrap's own first process would be woken by every pause,
 * which more than doubles the cost of a move.
 */
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 126, SIGNAL_BASE = 128 };

/* A backstop: the host's own limit on processes is lower, but is checked only now and then. */
enum { MOST_TASKS = 4096, MOST_DESCRIPTORS = 1024 };

#ifdef __s390__
enum { CLONE_FLAGS_AT = 1 };
#else
enum { CLONE_FLAGS_AT = 0 };
#endif

/* A system call, which fails with `error`, or for 0 does nothing. If `mask` is not 0, that is only
   so while those bits of an argument have `value`. */
static const struct rule {
    const char *call;
    unsigned error, argument;
    uint64_t mask, value;
} rules[] = {
    /* Leaving the group. */
    {"setsid"},
    {"setpgid"},
    /* Sending SIGCONT, now or later. */
    {"kill", 0, 1, UINT32_MAX, SIGCONT},
    {"tkill", 0, 1, UINT32_MAX, SIGCONT},
    {"tgkill", 0, 2, UINT32_MAX, SIGCONT},
    {"rt_sigqueueinfo", 0, 1, UINT32_MAX, SIGCONT},
    {"rt_tgsigqueueinfo", 0, 2, UINT32_MAX, SIGCONT},
    {"pidfd_send_signal", 0, 1, UINT32_MAX, SIGCONT},
    {"prctl", EINVAL, 1, UINT32_MAX, SIGCONT},
    {"clone", EINVAL, CLONE_FLAGS_AT, CSIGNAL, SIGCONT},
    {"fcntl", EINVAL, 1, UINT32_MAX, F_SETSIG},
    {"fcntl64", EINVAL, 1, UINT32_MAX, F_SETSIG},
    {"timer_create", ENOSYS},
    {"mq_open", ENOSYS},
    {"ptrace", EPERM},
    /* Work that goes on in a pause, and memory that no process is seen to hold. */
    {"io_uring_setup", ENOSYS},
    {"memfd_create", ENOSYS},
    {"memfd_secret", ENOSYS},
    {"shmget", ENOSYS},
    {"msgget", ENOSYS},
    {"semget", ENOSYS},
    /* ipc() is an older way to make the last three calls. libseccomp's own rules for it miss a call
       that gives a version. */
    {"ipc", ENOSYS},
    /* Making a sandbox inside this one, which could mount more. clone3 is refused altogether, since
       a filter cannot read its flags. */
    {"unshare", EPERM},
    {"clone", EPERM, CLONE_FLAGS_AT, CLONE_NEWUSER, CLONE_NEWUSER},
    {"clone3", ENOSYS},
    /* The user's keys, and the kernel's own workings. */
    {"keyctl", ENOSYS},
    {"add_key", ENOSYS},
    {"request_key", ENOSYS},
    {"perf_event_open", ENOSYS},
    {"bpf", ENOSYS},
    {"syslog", EPERM},
};

static int add_rule(scmp_filter_ctx filter, const struct rule *rule)
{
    int call = seccomp_syscall_resolve_name(rule->call);
    struct scmp_arg_cmp test = {rule->argument, SCMP_CMP_MASKED_EQ, rule->mask, rule->value};
    if (call == __NR_SCMP_ERROR) /* it is newer than the library */
        return 0;
    return seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(rule->error), call, rule->mask != 0,
                                  &test);
}

/* The same rules then hold for the machine's 32-bit programs. A call of any other kind kills. */
static int add_32_bit_calls(scmp_filter_ctx filter)
{
    static const struct {
        uint32_t wide, narrow;
    } kinds[] = {
        {SCMP_ARCH_X86_64, SCMP_ARCH_X86},  {SCMP_ARCH_AARCH64, SCMP_ARCH_ARM},
        {SCMP_ARCH_PPC64, SCMP_ARCH_PPC},   {SCMP_ARCH_S390X, SCMP_ARCH_S390},
        {SCMP_ARCH_MIPS64, SCMP_ARCH_MIPS}, {SCMP_ARCH_MIPSEL64, SCMP_ARCH_MIPSEL},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (kinds[i].wide == seccomp_arch_native())
            return seccomp_arch_add(filter, kinds[i].narrow);
    return 0;
}

static bool filter_calls(void)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    int error = filter ? add_32_bit_calls(filter) : -ENOMEM;
    for (size_t i = 0; error == 0 && i < sizeof rules / sizeof *rules; i++)
        error = add_rule(filter, &rules[i]);
    errno = error ? -error : -seccomp_load(filter);
    return errno == 0;
}

static bool lower_limit(unsigned resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max = limit.rlim_max < most ? limit.rlim_max : most;
    return setrlimit(resource, &limit) == 0;
}

static _Noreturn void fail(void)
{
    perror("sandbox-init");
    _exit(CANNOT_RUN);
}

static _Noreturn void become_command(const char *command)
{
    if (setsid() >= 0 && lower_limit(RLIMIT_CORE, 0) && lower_limit(RLIMIT_NPROC, MOST_TASKS) &&
        lower_limit(RLIMIT_NOFILE, MOST_DESCRIPTORS) && filter_calls())
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    fail();
}

int main(int argc, char **argv)
{
    const struct sigaction unwoken = {.sa_handler = SIG_DFL, .sa_flags = SA_NOCLDSTOP};
    errno = EINVAL;
    /* Not being dumpable keeps the bot out of this process, which has no filter. */
    if (argc != 2 || prctl(PR_SET_DUMPABLE, 0) != 0 || sigaction(SIGCHLD, &unwoken, NULL) != 0)
        fail();
    pid_t command = fork();
    if (command == 0)
        become_command(argv[1]);
    if (command < 0)
        fail();
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    sigprocmask(SIG_BLOCK, &children, NULL);
    /* Waiting in wait() itself would be woken by pauses too. */
    for (;; sigwaitinfo(&children, NULL)) {
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == command)
                _exit(WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status));
    }
}
