#include "loader/plugin.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/system.h"
#include "base/text.h"
#include "base/unicode.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <ltdl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* ---- Trying a file without risk to the host ---- */

/*
 * libltdl calls every failure "file not found" and binds lazily, so a missing function would kill
 * the host in mid-game. A truncated file kills whoever maps it. So a child process tries the file
 * first, with dlopen() and every symbol bound, and sends back what is wrong.
 */

#define PLUGIN_SYMBOL "gg_plugin_1"

enum { PATIENCE_SECONDS = 5, TICK_MS = 50 };
enum { SOUND = 42 }; /* an exit status that no plugin gives by chance */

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

/* Of the interfaces that need just one function. */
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
        {GG_VERDICT, LACKS(GG_VERDICT, gg_herald, conclude)},
        {GG_PARSER, LACKS(GG_PARSER, gg_parser, parse)},
        {GG_POINTER, LACKS(GG_POINTER, gg_pointer, aim)},
        {GG_PATHS, LACKS(GG_PATHS, gg_tracer, trace)},
        {GG_REWINDER, LACKS(GG_REWINDER, gg_rewinder, rewound)},
        {GG_ESTIMATE, LACKS(GG_ESTIMATE, gg_estimator, estimate)},
        {GG_ADVISER, LACKS(GG_ADVISER, gg_adviser, suggest)},
        {GG_FORECAST, LACKS(GG_FORECAST, gg_forecaster, forecast)},
        {GG_GRADER, LACKS(GG_GRADER, gg_grader, grade)},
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

static _Noreturn void probe_and_exit(const char *path, int report)
{
    /* A sanitizer's handlers would turn these into a report and an exit status. */
    signal(SIGBUS, SIG_DFL);
    signal(SIGSEGV, SIG_DFL);
    const char *fault = find_fault(path);
    if (fault)
        dprintf(report, "%s", fault);
    _exit(fault ? 1 : SOUND);
}

static char *explain_death(int status)
{
    if (!WIFSIGNALED(status))
        return duplicate(_("it exits while it is being loaded"));
    return formatted(_("it crashes while it is being loaded (%s); it may be truncated or damaged"),
                     strsignal(WTERMSIG(status)));
}

/* False if the child had to be killed. It closes the pipe just before it can be reaped. */
static bool await_end(pid_t child, int report, int *status)
{
    struct stopwatch stopwatch = stopwatch_start();
    while (stopwatch_read(&stopwatch) < (double)PATIENCE_SECONDS) {
        if (poll(&(struct pollfd){report, POLLIN, 0}, 1, TICK_MS) > 0)
            signals_wait(-1, 0.00005);
        if (waitpid(child, status, WNOHANG) == child)
            return true;
    }
    kill(child, SIGKILL);
    await_child(child);
    return false;
}

static char *await_verdict(pid_t child, int report)
{
    char fault[GG_TEXT_SIZE] = "";
    int status = 0;
    if (!await_end(child, report, &status))
        return duplicate(_("it hangs while it is being loaded"));
    if (WIFEXITED(status) && WEXITSTATUS(status) == SOUND)
        return NULL;
    return read(report, fault, sizeof fault - 1) > 0 ? duplicate(fault) : explain_death(status);
}

/* NULL if it is; otherwise the reason, for the caller to free. */
static char *probe_plugin(const char *path)
{
    int ends[2];
    if (pipe(ends) != 0)
        return duplicate(strerror(errno));
    pid_t child = signals_fork();
    if (child == 0)
        probe_and_exit(path, ends[1]);
    char *fault = child < 0 ? duplicate(strerror(errno)) : NULL;
    close(ends[1]);
    if (!fault)
        fault = await_verdict(child, ends[0]);
    close(ends[0]);
    return fault;
}

/* ---- Loading it ---- */

static const struct gg_plugin *open_module(struct plugin *plugin)
{
    if (lt_dlinit() != 0)
        return NULL;
    plugin->handle = lt_dlopen(plugin->path);
    if (!plugin->handle) {
        lt_dlexit();
        return NULL;
    }
    return lt_dlsym(plugin->handle, PLUGIN_SYMBOL);
}

bool plugin_load(struct plugin *plugin)
{
    if (plugin->exported || plugin->fault)
        return !plugin->fault;
    plugin->fault = probe_plugin(plugin->path);
    if (plugin->fault)
        return false;
    plugin->exported = open_module(plugin);
    if (!plugin->exported) {
        const char *reason = lt_dlerror();
        plugin->fault = duplicate(reason ? reason : "lt_dlopen");
        return false;
    }
    i18n_bind(plugin->exported);
    plugin->game = plugin->exported->get(GG_GAME);
    plugin->player = plugin->exported->get(GG_PLAYER);
    return true;
}

bool plugin_refuse(const struct plugin *plugin, struct problems *problems)
{
    return add_error(problems, _("%s: cannot be loaded: %s"), plugin->path, plugin->fault);
}

static void plugin_unload(struct plugin *plugin)
{
    if (plugin->handle) {
        lt_dlclose(plugin->handle);
        lt_dlexit();
    }
    free(plugin->fault);
    *plugin = (struct plugin){.name = plugin->name, .path = plugin->path, .next = plugin->next};
}

/* ---- Finding the files ---- */

/* libltdl's own search is not used: it also looks in the system's library directories. */

static const char SUFFIX[] = ".so";

/* A name must be one word that the command line and the protocol can carry. */
static int is_plugin_file(const struct dirent *entry)
{
    const char *name = entry->d_name;
    const char *dot = strrchr(name, '.');
    return *name != '.' && dot && strcmp(dot, SUFFIX) == 0 && !strpbrk(name, " \t\r\n=:,") &&
           unicode_is_valid(name);
}

static void add(struct catalog *catalog, const char *directory, const char *file)
{
    char *name = must(strndup(file, strlen(file) - strlen(SUFFIX)));
    struct plugin **end = &catalog->plugins;
    while (*end && !text_same((*end)->name, name))
        end = &(*end)->next;
    if (*end) {
        free(name);
        return;
    }
    *end = allocate(1, sizeof **end);
    (*end)->name = name;
    (*end)->path = formatted("%s/%s", directory, file);
}

bool catalog_scan(struct catalog *catalog, const char *directory)
{
    struct dirent **entries;
    int count = scandir(directory, &entries, is_plugin_file, alphasort);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        add(catalog, directory, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

struct plugin *catalog_find(const struct catalog *catalog, const char *name)
{
    struct plugin *plugin = catalog->plugins;
    while (plugin && !text_same(plugin->name, name))
        plugin = plugin->next;
    return plugin;
}

void catalog_free(struct catalog *catalog)
{
    while (catalog->plugins) {
        struct plugin *plugin = catalog->plugins;
        catalog->plugins = plugin->next;
        plugin_unload(plugin);
        free(plugin->name);
        free(plugin->path);
        free(plugin);
    }
}
