#include "check/watchdog.h"

#include "base/buffer.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/system.h"
#include "display/print_problems.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

void watchdog_call(struct watchdog *watchdog, const char *call)
{
    print_problems(watchdog->problems); /* the call may never return */
    snprintf(watchdog->call, sizeof watchdog->call, "%s", call);
    watchdog->calls++;
}

void watchdog_begin_player(struct watchdog *watchdog, const char *name)
{
    snprintf(watchdog->player, sizeof watchdog->player, "%s", name);
}

void watchdog_begin_game(struct watchdog *watchdog, uint64_t number)
{
    watchdog->game = number;
    watchdog->moves_so_far[0] = '\0';
}

void watchdog_move(struct watchdog *watchdog, const char *name)
{
    char *moves_so_far = watchdog->moves_so_far;
    if (strlen(moves_so_far) + 1 + GG_NAME_SIZE > MOVES_SO_FAR_SIZE) {
        const char *kept = strchr(moves_so_far + MOVES_SO_FAR_SIZE / 2, ' ');
        memmove(stpcpy(moves_so_far, " ..."), kept, strlen(kept) + 1);
    }
    snprintf(moves_so_far + strlen(moves_so_far), GG_NAME_SIZE + 1, " %s", name);
}

void watchdog_add_place(const struct watchdog *watchdog)
{
    struct buffer text = {0};
    if (watchdog->seats > 0)
        /* TRANSLATORS: keep "seats=": it is what is typed. */
        buffer_printf(&text, _("with seats=%d\n"), watchdog->seats);
    if (*watchdog->moves_so_far)
        buffer_printf(&text, _("in game %ju, after:%s"), (uintmax_t)watchdog->game,
                      watchdog->moves_so_far);
    else if (watchdog->game > 0)
        buffer_printf(&text, _("in game %ju, before the first move"), (uintmax_t)watchdog->game);
    add_details(watchdog->problems, buffer_text(&text));
    buffer_free(&text);
}

bool watchdog_fail(const struct watchdog *watchdog, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    char *fault = formatted(_("check failed in %s: %s"), watchdog->call, text.data);
    add_error(watchdog->problems, "%s%s%s", watchdog->player, *watchdog->player ? ": " : "", fault);
    watchdog_add_place(watchdog);
    free(fault);
    buffer_free(&text);
    return false;
}

static bool is_new_warning(struct watchdog *watchdog, const char *format)
{
    for (const char **each = watchdog->warned_of;
         each < watchdog->warned_of + MOST_WARNINGS && *each != format; each++)
        if (!*each) {
            *each = format;
            return true;
        }
    return false;
}

bool watchdog_warn(struct watchdog *watchdog, const char *format, ...)
{
    if (!is_new_warning(watchdog, format))
        return true;
    struct gg_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.data, sizeof text.data, format, arguments);
    va_end(arguments);
    add_warning(watchdog->problems, "%s: %s", watchdog->call, text.data);
    watchdog_add_place(watchdog);
    return true;
}

/* False if the child had to be killed. */
static bool await_end(const struct watchdog *watchdog, pid_t child, int *status)
{
    uint64_t calls = 0;
    struct stopwatch stopwatch = stopwatch_start();
    while (waitpid(child, status, WNOHANG) == 0) {
        signals_wait(-1, 0.01);
        if (watchdog->calls != calls) {
            calls = watchdog->calls;
            stopwatch = stopwatch_start();
        } else if (stopwatch_read(&stopwatch) * 1000 > watchdog->patience_ms) {
            kill(child, SIGKILL);
            await_child(child);
            return false;
        }
    }
    return true;
}

/* A child that finishes exits with this plus its enum status. So a plugin that calls exit() is not
   mistaken for a finished check. */
enum { FIRST_VERDICT = 70 };

static enum status judge_end(const struct watchdog *watchdog, pid_t child)
{
    int status = 0;
    if (!await_end(watchdog, child, &status))
        watchdog_fail(watchdog, _("it hangs: no return within %d ms"), watchdog->patience_ms);
    else if (WIFSIGNALED(status))
        watchdog_fail(watchdog, _("it crashes (%s)"), strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) < FIRST_VERDICT ||
             WEXITSTATUS(status) > FIRST_VERDICT + STATUS_USAGE)
        watchdog_fail(watchdog, _("it crashes (%s)"), "exit");
    else
        return (enum status)(WEXITSTATUS(status) - FIRST_VERDICT);
    return STATUS_FAILED;
}

static _Noreturn void run_in_child(watched_job *job, struct watchdog *watchdog, void *context)
{
    enum status status = job(watchdog, context);
    print_problems(watchdog->problems);
    exit(FIRST_VERDICT + (int)status);
}

enum status watchdog_run(watched_job *job, void *context, int patience_ms,
                         struct problems *problems)
{
    struct watchdog *watchdog = allocate_shared(sizeof *watchdog);
    watchdog->patience_ms = patience_ms;
    watchdog->problems = problems;
    print_problems(problems); /* or the child would print them too */
    pid_t child = signals_fork();
    if (child == 0)
        run_in_child(job, watchdog, context);
    if (child < 0)
        add_error(problems, _("cannot start the jobs: %s"), strerror(errno));
    enum status status = child > 0 ? judge_end(watchdog, child) : STATUS_FAILED;
    munmap(watchdog, sizeof *watchdog);
    return status;
}
