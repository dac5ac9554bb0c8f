/*
 * libltdl calls every failure "file not found" and binds lazily, so a missing function would kill
 * the host in mid-game. A truncated file kills whoever maps it. So a child process tries each file
 * first, with dlopen() and every symbol bound, and sends back what is wrong.
 */
#include "loader/probe.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/system.h"
#include "base/text.h"

#include <dlfcn.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* ---- What a plugin must have ---- */

static const char *check_options(const struct gg_option *options)
{
    for (const struct gg_option *option = options; option && option->name; option++) {
        bool needs_fallback = option->type < GG_OPTION_TEXT;
        if ((unsigned)option->type > GG_OPTION_COMMAND || option->min < 0 ||
            option->max < option->min || (needs_fallback && !option->fallback) ||
            (option->type == GG_OPTION_CHOICE && !option->choices))
            return formatted(_("its option \"%s\" lacks a valid type, range, default or choices"),
                             option->name);
    }
    return NULL;
}

/* Whether the plugin offers the interface, but without a function that it must have. */
#define LACKS(id, type, function)                                                                  \
    (plugin->get(id) && !((const struct type *)plugin->get(id))->function)

/* Of the interfaces that need just one or two functions. */
static const char *first_small_gap(const struct gg_plugin *plugin)
{
    const struct {
        const char *id;
        bool has_gap;
    } interfaces[] = {
        {GG_SECRETS, LACKS(GG_SECRETS, gg_secrets, observe)},
        {GG_OUTCOMES, LACKS(GG_OUTCOMES, gg_outcomes, outcome)},
        {GG_PAPER, LACKS(GG_PAPER, gg_paper, suppose)},
        {GG_LAYOUT, LACKS(GG_LAYOUT, gg_arranger, arrange)},
        {GG_COLORS, LACKS(GG_COLORS, gg_painter, paint)},
        {GG_VERDICT, LACKS(GG_VERDICT, gg_herald, conclude)},
        {GG_PARSER, LACKS(GG_PARSER, gg_parser, parse)},
        {GG_POINTER, LACKS(GG_POINTER, gg_pointer, aim)},
        {GG_PATHS, LACKS(GG_PATHS, gg_tracer, trace)},
        {GG_REWINDER, LACKS(GG_REWINDER, gg_rewinder, rewound)},
        {GG_ESTIMATE, LACKS(GG_ESTIMATE, gg_estimator, estimate)},
        {GG_ADVISER, LACKS(GG_ADVISER, gg_adviser, suggest)},
        {GG_FORECAST, LACKS(GG_FORECAST, gg_forecaster, forecast)},
        {GG_GRADER, LACKS(GG_GRADER, gg_grader, grade)},
        {GG_SIEVE, LACKS(GG_SIEVE, gg_sieve, sift)},
        {GG_COMPOSER,
         LACKS(GG_COMPOSER, gg_composer, compose) || LACKS(GG_COMPOSER, gg_composer, examine)},
        {GG_EFFORT, LACKS(GG_EFFORT, gg_effort, open)},
    };
    for (size_t i = 0; i < COUNT(interfaces); i++)
        if (interfaces[i].has_gap)
            return interfaces[i].id;
    return NULL;
}

static const char *first_gap(const struct gg_plugin *plugin)
{
    const struct gg_game *game = plugin->get(GG_GAME);
    const struct gg_player *player = plugin->get(GG_PLAYER);
    const struct gg_expert *expert = plugin->get(GG_EXPERT);
    const struct gg_judge *judge = plugin->get(GG_JUDGE);
    const struct gg_listener *listener = plugin->get(GG_LISTENER);
    const struct gg_details *details = plugin->get(GG_DETAILS);
    const struct gg_analyst *analyst = plugin->get(GG_ANALYST);
    const struct gg_trainer *trainer = plugin->get(GG_TRAINER);
    if (game && !(game->open && game->close && game->start && game->play && game->score &&
                  game->moves && game->name && game->draw))
        return GG_GAME;
    if (player && !(player->open && player->close && player->choose))
        return GG_PLAYER;
    if (expert && !(expert->open && expert->close && expert->begin && expert->choose))
        return GG_EXPERT;
    if (judge && !(judge->position && judge->move))
        return GG_JUDGE;
    if (details && !(details->note && details->errors))
        return GG_DETAILS;
    if (analyst && !(analyst->worth && analyst->advise && analyst->review))
        return GG_ANALYST;
    if (trainer && !(trainer->open && trainer->close && trainer->practise && trainer->take_stock &&
                     trainer->encode))
        return GG_TRAINER;
    return listener && !(listener->hear && listener->finish) ? GG_LISTENER
                                                             : first_small_gap(plugin);
}

/* Lists and menus read these from every plugin, so a wild pointer must crash here and not there. */
static void read_texts(const struct gg_plugin *plugin)
{
    text_touch(plugin->summary);
    text_touch(plugin->text_domain);
    text_touch(plugin->locale_dir);
    for (const struct gg_option *each = plugin->options; each && each->name; each++) {
        text_touch(each->name);
        text_touch(each->fallback);
        text_touch(each->choices);
        text_touch(each->help);
    }
    for (const struct gg_title *each = plugin->get(GG_TITLES); each && each->title; each++) {
        text_touch(each->name);
        text_touch(each->title);
        text_touch(each->description);
    }
}

static const char *check_export(const struct gg_plugin *plugin)
{
    if (!plugin->get)
        return _("it has no get function");
    const struct gg_game *game = plugin->get(GG_GAME);
    if (!game && !plugin->get(GG_PLAYER))
        return formatted(_("it offers neither %s nor %s; it may need a newer gridgames"), GG_GAME,
                         GG_PLAYER);
    const char *gap = first_gap(plugin);
    if (gap)
        return formatted(_("its %s lacks a function that is required"), gap);
    if (game && (game->min_seats < 1 || game->max_seats < game->min_seats ||
                 game->max_seats > GG_MAX_SEATS))
        return formatted(_("its seats are not a range within 1 to %d"), GG_MAX_SEATS);
    read_texts(plugin);
    return check_options(plugin->options);
}

/* Runs in the child, which need free nothing. */
static const char *find_fault(const char *path)
{
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        const char *reason = dlerror();
        const char *without_path = text_after(reason, formatted("%s: ", path));
        return without_path ? without_path : reason;
    }
    const struct gg_plugin *plugin = dlsym(handle, PLUGIN_SYMBOL);
    if (plugin)
        return check_export(plugin);
    for (int revision = 2; revision < 100; revision++)
        if (dlsym(handle, formatted("gg_plugin_%d", revision)))
            return formatted(_("it needs revision %d of the plugin ABI, and so a newer gridgames"),
                             revision);
    return formatted(_("it is not a gridgames plugin: it lacks the symbol %s"), PLUGIN_SYMBOL);
}

/* ---- The child ---- */

enum { PATIENCE_SECONDS = 5, TICK_MS = 50 };

/* In shared memory. */
struct report {
    atomic_size_t passed;     /* so many files were sound */
    char fault[GG_TEXT_SIZE]; /* of the next, unless it took the child with it */
};

static _Noreturn void probe_and_exit(const char *const *paths, size_t count, struct report *report)
{
    /* A sanitizer's handlers would turn these into a report and an exit status. */
    signal(SIGBUS, SIG_DFL);
    signal(SIGSEGV, SIG_DFL);
    const char *fault = NULL;
    while (report->passed < count && !(fault = find_fault(paths[report->passed])))
        report->passed++;
    snprintf(report->fault, sizeof report->fault, "%s", fault ? fault : "");
    _exit(0);
}

static char *explain_death(int status)
{
    if (!WIFSIGNALED(status))
        return duplicate(_("it exits while it is being loaded"));
    return formatted(_("it crashes while it is being loaded (%s); it may be truncated or damaged"),
                     strsignal(WTERMSIG(status)));
}

/* False if the child had to be killed. It closes the pipe just before it can be reaped. */
static bool await_end(pid_t child, int pipe_end, const struct report *report, int *status)
{
    struct stopwatch stopwatch = stopwatch_start();
    for (size_t passed = 0; stopwatch_read(&stopwatch) < (double)PATIENCE_SECONDS;) {
        if (poll(&(struct pollfd){pipe_end, POLLIN, 0}, 1, TICK_MS) > 0)
            signals_wait(-1, 0.00005);
        if (waitpid(child, status, WNOHANG) == child)
            return true;
        if (report->passed > passed) {
            passed = report->passed;
            stopwatch = stopwatch_start();
        }
    }
    kill(child, SIGKILL);
    await_child(child);
    return false;
}

static char *await_verdict(pid_t child, int pipe_end, const struct report *report, size_t count)
{
    int status = 0;
    bool has_ended = await_end(child, pipe_end, report, &status);
    if (report->passed == count)
        return NULL;
    if (!has_ended)
        return duplicate(_("it hangs while it is being loaded"));
    return *report->fault ? duplicate(report->fault) : explain_death(status);
}

/* Returns the fault of the first file that has not passed, or NULL if all have. */
static char *probe_in_one_child(const char *const *paths, size_t count, struct report *report)
{
    int ends[2];
    if (pipe(ends) != 0)
        return duplicate(strerror(errno));
    pid_t child = signals_fork();
    if (child == 0)
        probe_and_exit(paths, count, report);
    char *fault = child < 0 ? duplicate(strerror(errno)) : NULL;
    close(ends[1]);
    if (!fault)
        fault = await_verdict(child, ends[0], report, count);
    close(ends[0]);
    return fault;
}

/* A child costs more than a file, so one goes on for as long as the files are sound. A file is
   blamed only if it fails as a child's first, since an earlier one may have done the damage. */
void probe_plugins(const char *const *paths, size_t count, char **faults)
{
    memset(faults, 0, count * sizeof *faults);
    for (size_t done = 0; done < count;) {
        struct report *report = allocate_shared(sizeof *report);
        char *fault = probe_in_one_child(paths + done, count - done, report);
        if (report->passed == 0)
            faults[done++] = fault;
        else
            free(fault);
        done += report->passed;
        munmap(report, sizeof *report);
    }
}
