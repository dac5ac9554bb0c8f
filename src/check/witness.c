#include "check/witness.h"

#include "base/buffer.h"
#include "base/i18n.h"
#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

void witness_call(struct witness *witness, const char *call)
{
    snprintf(witness->call, sizeof witness->call, "%s", call);
    witness->calls++;
}

void witness_begin_game(struct witness *witness, uint64_t number)
{
    witness->game = number;
    witness->trail[0] = '\0';
}

void witness_move(struct witness *witness, const char *name)
{
    char *trail = witness->trail;
    if (strlen(trail) + 1 + GG_NAME_SIZE > TRAIL_SIZE) {
        const char *kept = strchr(trail + TRAIL_SIZE / 2, ' ');
        memmove(stpcpy(trail, " ..."), kept, strlen(kept) + 1);
    }
    snprintf(trail + strlen(trail), GG_NAME_SIZE + 1, " %s", name);
}

bool witness_accuse(const struct witness *witness, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    complain(_("check failed in %s: %s"), witness->call, text.data);
    buffer_truncate(&text, 0);
    if (*witness->trail)
        buffer_printf(&text, _("in game %ju, after:%s"), (uintmax_t)witness->game, witness->trail);
    else if (witness->game > 0)
        buffer_printf(&text, _("in game %ju, before the first move"), (uintmax_t)witness->game);
    complain_further(text.data);
    buffer_free(&text);
    return false;
}

/* False if the child had to be killed. */
static bool await_end(const struct witness *witness, pid_t child, int *status)
{
    uint64_t calls = 0;
    struct stopwatch stopwatch = stopwatch_start();
    while (waitpid(child, status, WNOHANG) == 0) {
        signals_wait(-1, 0.01);
        if (witness->calls != calls) {
            calls = witness->calls;
            stopwatch = stopwatch_start();
        } else if (stopwatch_read(&stopwatch) * 1000 > witness->patience_ms) {
            kill(child, SIGKILL);
            await_child(child);
            return false;
        }
    }
    return true;
}

/* The statuses of a child that came to its end. No plugin's exit() gives one by chance. */
enum { FIRST_VERDICT = 70 };

static enum status judge_end(const struct witness *witness, pid_t child)
{
    int status = 0;
    if (!await_end(witness, child, &status))
        witness_accuse(witness, _("it hangs: no return within %d ms"), witness->patience_ms);
    else if (WIFSIGNALED(status))
        witness_accuse(witness, _("it crashes (%s)"), strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) < FIRST_VERDICT ||
             WEXITSTATUS(status) > FIRST_VERDICT + STATUS_USAGE)
        witness_accuse(witness, _("it crashes (%s)"), "exit");
    else
        return (enum status)(WEXITSTATUS(status) - FIRST_VERDICT);
    return STATUS_FAILED;
}

enum status witness_watch(enum status (*job)(struct witness *witness, void *context), void *context,
                          int patience_ms)
{
    struct witness *witness =
        mmap(NULL, sizeof *witness, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (witness == MAP_FAILED) {
        complain(_("cannot start the jobs: %s"), strerror(errno));
        return STATUS_FAILED;
    }
    witness->patience_ms = patience_ms;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        exit(FIRST_VERDICT + (int)job(witness, context));
    if (child < 0)
        complain(_("cannot start the jobs: %s"), strerror(errno));
    enum status status = child > 0 ? judge_end(witness, child) : STATUS_FAILED;
    munmap(witness, sizeof *witness);
    return status;
}
