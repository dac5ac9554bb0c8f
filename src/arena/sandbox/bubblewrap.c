#include "arena/sandbox/bubblewrap.h"

#include "arena/sandbox/resources.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* ---- A /tmp of limited size, where bubblewrap is older than 0.7 or setuid ---- */

#ifdef __linux__
#include <sched.h>
#include <sys/mount.h>

/* The new folder is mounted over one that Linux always has, and that no sandbox needs. */
#define PLACE "/sys"

static bool set(const char *path, const char *value)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    bool is_written = fd >= 0 && write_all(fd, value, strlen(value));
    return fd >= 0 && close(fd) == 0 && is_written;
}

static bool keep_id(const char *map, unsigned id)
{
    char line[32];
    snprintf(line, sizeof line, "%u %u 1", id, id);
    return set(map, line);
}

/* Moves this process into namespaces of its own, and mounts an empty folder of limited size there.
   Returns its path, or NULL with errno set. */
static const char *bounded_tmp_make(int megabytes)
{
    uid_t user = geteuid();
    gid_t group = getegid();
    char options[32];
    snprintf(options, sizeof options, "size=%dm,mode=755", megabytes);
    bool is_made = unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 &&
                   set("/proc/self/setgroups", "deny") && keep_id("/proc/self/uid_map", user) &&
                   keep_id("/proc/self/gid_map", group) &&
                   mount("tmpfs", PLACE, "tmpfs", MS_NOSUID | MS_NODEV, options) == 0;
    return is_made ? PLACE : NULL;
}
#else
static const char *bounded_tmp_make(int megabytes)
{
    (void)megabytes;
    errno = ENOSYS;
    return NULL;
}
#endif

/* ---- The command line of bubblewrap ---- */

#define INIT_INSIDE "/.init"

enum { NOT_FOUND = 127, TMP_MB = 64 };

struct command_line {
    struct pool pool;
    char **words;
    size_t count, capacity;
    int failure; /* errno of a part that could not be made; or 0 */
};

static void add_words(struct command_line *line, const char *const *words, size_t count)
{
    line->words = reserve(line->words, &line->capacity, line->count + count + 1, sizeof(char *));
    for (size_t i = 0; i < count; i++)
        line->words[line->count++] = pool_duplicate(&line->pool, words[i]);
    line->words[line->count] = NULL;
}

#define ADD(line, ...)                                                                             \
    add_words(line, (const char *const[]){__VA_ARGS__}, COUNT(((const char *const[]){__VA_ARGS__})))

static char *path_of_init(void)
{
    char *folder = path_installed(INSTALLED_PLUGINS);
    char *path = formatted("%s/sandbox-init", folder);
    free(folder);
    return path;
}

/* Adds devices one by one, since a bot could fill bubblewrap's own /dev with files without
   limit. */
static void add_devices(struct command_line *line)
{
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/full", "/dev/random",
                                          "/dev/urandom"};
    for (size_t i = 0; i < COUNT(devices); i++)
        ADD(line, "--dev-bind", devices[i], devices[i]);
    ADD(line, "--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "/tmp", "/dev/shm");
    ADD(line, "--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1", "/dev/stdout");
    ADD(line, "--symlink", "fd/2", "/dev/stderr");
}

/* Adds a file with this text. bubblewrap reads the text from a pipe. The file is executable, since
   it may be a script. */
static void add_text(struct command_line *line, const char *text, const char *place)
{
    int ends[2];
    if (pipe(ends) != 0) {
        line->failure = errno;
        return;
    }
    if (fcntl(ends[1], F_SETFL, O_NONBLOCK) != 0 || !write_all(ends[1], text, strlen(text)))
        line->failure = errno;
    close(ends[1]);
    ADD(line, "--perms", "0555", "--ro-bind-data", pool_printf(&line->pool, "%d", ends[0]), place);
}

static void add_mount(struct command_line *line, const struct mount *mount)
{
    if (mount->kind == MOUNT_SHOW)
        ADD(line, mount->is_writable ? "--bind" : "--ro-bind", mount->source, mount->place);
    else if (mount->kind == MOUNT_LINK)
        ADD(line, "--symlink", mount->source, mount->place);
    else if (mount->kind == MOUNT_TEXT)
        add_text(line, mount->source, mount->place);
    else if (mount->kind == MOUNT_HIDE_FILE)
        ADD(line, "--ro-bind", "/dev/null", mount->place);
    else
        ADD(line, "--tmpfs", mount->place);
}

/* bubblewrap's --size is used where it exists, since Ubuntu may allow no other program to make
   namespaces. */
static void add_tmp(struct command_line *line, const struct confinement *confinement)
{
    if (!confinement->makes_own_tmp) {
        ADD(line, "--size", pool_printf(&line->pool, "%d", TMP_MB << 20));
        ADD(line, "--tmpfs", "/tmp");
        return;
    }
    const char *folder = bounded_tmp_make(TMP_MB);
    if (folder)
        ADD(line, "--bind", folder, "/tmp");
    else
        line->failure = errno;
}

static void add_files(struct command_line *line, const struct mounts *mounts)
{
    struct pool *pool = &line->pool;
    for (size_t i = 0; i < mounts->count; i++)
        add_mount(line, &mounts->items[i]);
    add_devices(line);
    ADD(line, "--proc", "/proc", "--ro-bind", pool_keep(pool, path_of_init()), INIT_INSIDE);
    ADD(line, "--dir", mounts->start, "--chdir", mounts->start);
    for (size_t i = 0; i < mounts->count; i++)
        if (mounts->items[i].kind == MOUNT_HIDE_FOLDER)
            ADD(line, "--remount-ro", mounts->items[i].place);
    ADD(line, "--remount-ro", "/proc", "--remount-ro", "/");
}

static void add_environment(struct command_line *line, const struct mounts *mounts, int memory)
{
    ADD(line, "--clearenv", "--setenv", "PATH", mounts->search_path, "--setenv", "HOME", "/tmp");
    ADD(line, "--setenv", "USER", SANDBOX_USER, "--setenv", "LOGNAME", SANDBOX_USER);
    ADD(line, "--setenv", "LANG", "C.UTF-8");
    struct heaps heaps = heaps_within(memory);
    for (int i = 0; i < HEAP_VARIABLES; i++)
        ADD(line, "--setenv", heaps.variables[i].name, heaps.variables[i].value);
}

void bubblewrap_exec(const struct confinement *confinement, struct bot_folder own,
                     const char *command)
{
    struct mounts mounts;
    struct command_line line = {0};
    mounts_make(&mounts, confinement, own, command);
    venvs_move(&mounts, own);
    ADD(&line, "bwrap", "--unshare-all", "--unshare-user", "--die-with-parent", "--as-pid-1");
    ADD(&line, "--cap-drop", "ALL", "--hostname", SANDBOX_HOST);
    ADD(&line, "--uid", SANDBOX_ID, "--gid", SANDBOX_ID);
    add_tmp(&line, confinement);
    add_files(&line, &mounts);
    add_environment(&line, &mounts, confinement->memory);
    ADD(&line, "--", INIT_INSIDE, command);
    if (line.failure)
        errno = line.failure;
    else
        execvp(line.words[0], line.words);
}

/* Returns the status of an empty command, as waitpid() gives it; or -1 with errno set. */
static int try_once(const struct confinement *confinement, struct buffer *errors)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    pid_t child = signals_fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        bubblewrap_exec(confinement, (struct bot_folder){"/usr", ""}, ":");
        if (errno != ENOENT)
            dprintf(STDERR_FILENO, "bwrap: %s\n", strerror(errno));
        _exit(NOT_FOUND);
    }
    close(ends[1]);
    read_all(ends[0], errors);
    close(ends[0]);
    return child < 0 ? -1 : await_child(child);
}

static void explain(int status, const char *errors, struct problems *problems)
{
    if (status < 0) {
        add_details(problems, strerror(errno));
    } else if (WIFEXITED(status) && WEXITSTATUS(status) == NOT_FOUND && !*errors) {
        add_details(problems, _("The program bwrap is missing. Install the package bubblewrap."));
    } else {
        add_details(problems, errors);
        add_details(problems,
                    _("It needs bubblewrap 0.5 or later, and user namespaces, which Docker "
                      "and Ubuntu forbid unless told otherwise: see gridgames-contest(6)."));
    }
}

bool bubblewrap_works(struct confinement *confinement, struct problems *problems)
{
    char *init = path_of_init();
    bool is_built = access(init, X_OK) == 0;
    free(init);
    struct buffer errors = {0};
    int status = is_built ? try_once(confinement, &errors) : -1;
    if (status != 0 && strstr(buffer_text(&errors), "--size")) {
        confinement->makes_own_tmp = true;
        buffer_free(&errors);
        status = try_once(confinement, &errors);
    }
    if (status != 0) {
        add_error(problems, _("the sandbox cannot be set up, so nothing was run"));
        if (is_built)
            explain(status, buffer_text(&errors), problems);
        else
            add_details(problems, _("This gridgames was built without it. It needs Linux, and the "
                                    "package libseccomp-dev."));
        add_details(problems, _("If you trust every bot, give --sandbox=no."));
    }
    buffer_free(&errors);
    return status == 0;
}
