#include "arena/sandbox/launcher.h"

#include "arena/sandbox/bubblewrap.h"
#include "arena/sandbox/resources.h"
#include "base/i18n.h"
#include "base/system.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef HAVE_PRCTL
#include <sys/prctl.h>
#endif

enum { MOST_PROCESSES = 64, MOST_THREADS = 512 };

static const double CHECK_SECONDS = 0.005;

struct launcher {
    struct gg_launcher service;
    const struct confinement *confinement;
    struct bot_folder own;
    pid_t process; /* the player's child, or 0 */
    pid_t group;   /* the process group inside its sandbox, once that is known */
    bool is_paused;
    double checked_at;
};

static struct launcher *launcher_of(struct gg_launcher *service)
{
    return (struct launcher *)service;
}

/* For a bot outside the sandbox. Variables that the user has set stay as they are. */
static bool prepare_for_limit(int memory)
{
#ifdef PR_SET_CHILD_SUBREAPER
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that the memory of orphans still counts */
#endif
    struct heaps heaps = heaps_within(memory);
    for (int i = 0; i < HEAP_VARIABLES; i++)
        if (setenv(heaps.variables[i].name, heaps.variables[i].value, 0) != 0)
            return false;
    return true;
}

void launcher_exec(const struct confinement *confinement, struct bot_folder own,
                   const char *command)
{
    if (confinement->has_sandbox) {
        bubblewrap_exec(confinement, own, command);
        return;
    }
    if (confinement->memory > 0 && !prepare_for_limit(confinement->memory))
        return;
    if (!own.root || (chdir(own.root) == 0 && (!*own.inner || chdir(own.inner) == 0)))
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
}

static void exec(struct gg_launcher *service, const char *command)
{
    const struct launcher *launcher = launcher_of(service);
    launcher_exec(launcher->confinement, launcher->own, command);
}

static void follow(struct gg_launcher *service, long process)
{
    struct launcher *launcher = launcher_of(service);
    *launcher = (struct launcher){*service, launcher->confinement, launcher->own, (pid_t)process};
}

/* The bot's process group, which is that of its command. Nothing in the sandbox can leave it. */
static pid_t find_group(pid_t process)
{
    for (int i = 0; process > 0 && i < BUBBLEWRAP_GENERATIONS; i++)
        process = usage_first_child(process);
    return process;
}

static void allow(struct gg_launcher *service, bool may_run)
{
    struct launcher *launcher = launcher_of(service);
    if (!launcher->confinement->has_sandbox || may_run != launcher->is_paused)
        return;
    if (launcher->group == 0)
        launcher->group = find_group(launcher->process);
    if (launcher->group > 1 && kill(-launcher->group, may_run ? SIGCONT : SIGSTOP) != 0)
        launcher->group = 0;
    launcher->is_paused = !may_run && launcher->group > 0;
}

static bool keeps_limits(const struct launcher *launcher, struct gg_text *why)
{
    const struct confinement *confinement = launcher->confinement;
    bool has_sandbox = confinement->has_sandbox;
    struct usage most = {has_sandbox ? MOST_PROCESSES : INT_MAX,
                         has_sandbox ? MOST_THREADS : INT_MAX, (uint64_t)confinement->memory << 20};
    struct usage usage =
        usage_measure(launcher->process, has_sandbox ? BUBBLEWRAP_GENERATIONS : 0, most);
    if (usage.processes > most.processes || usage.threads > most.threads)
        gg_say(why, "had more than %d processes or %d threads", most.processes, most.threads);
    else if (usage.bytes > most.bytes)
        gg_say(why, "held more than %d MB of memory", confinement->memory);
    else
        return true;
    return false;
}

static bool check(struct gg_launcher *service, struct gg_text *why)
{
    struct launcher *launcher = launcher_of(service);
    if (launcher->process == 0 || launcher->confinement->memory == 0 ||
        clock_seconds() - launcher->checked_at < CHECK_SECONDS)
        return true;
    bool keeps_them = keeps_limits(launcher, why);
    launcher->checked_at = clock_seconds();
    if (!keeps_them)
        kill(-launcher->process, SIGKILL);
    return keeps_them;
}

void launchers_lend(struct plan *plan)
{
    for (int i = 0; i < plan->player_count; i++) {
        const struct entrant *entrant = plan->players[i].entrant;
        if (!plan_confines(plan, i))
            continue;
        struct launcher *launcher = pool_allocate(&plan->pool, 1, sizeof *launcher);
        *launcher = (struct launcher){{exec, follow, allow, check}, &plan->confinement};
        if (entrant)
            launcher->own = (struct bot_folder){entrant->home, entrant->inner, entrant->files};
        plan->players[i].launcher = &launcher->service;
    }
}

bool launchers_show_beside(const struct lineup *lineup, const char *path)
{
    bool is_shown = false;
    for (int i = 0; !is_shown && i < lineup->count; i++) {
        const struct launcher *launcher = launcher_of(lineup->players[i].launcher);
        const char *command = player_command(&lineup->players[i]);
        if (!launcher || !command || !launcher->confinement->has_sandbox)
            continue;
        struct mounts mounts;
        mounts_make(&mounts, launcher->confinement, launcher->own, command);
        is_shown = mounts_show_beside(&mounts, path);
        mounts_free(&mounts);
    }
    return is_shown;
}

bool launcher_can_confine(struct confinement *confinement, struct problems *problems)
{
    for (int i = 0; i < confinement->shares.count; i++)
        if (access(confinement->shares.items[i], R_OK) != 0)
            return add_file_error(problems, confinement->shares.items[i]);
    if (confinement->has_sandbox && !bubblewrap_works(confinement, problems))
        return false;
    return confinement->memory == 0 || usage_is_known() ||
           add_error(problems, _("this system does not tell how much memory a bot holds; that "
                                 "needs Linux with CONFIG_PROC_CHILDREN"));
}
