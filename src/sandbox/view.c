#include "sandbox/view.h"

#include "base/buffer.h"
#include "base/paths.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"
#define STORES "/nix/store /gnu/store" /* where NixOS and Guix have all their programs */

/* Patterns. All of /etc would show passwords to a bot that root runs. */
static const char system_files[] =
    "/usr /bin /sbin /lib /lib32 /lib64 " STORES " "
    "/etc/ld.so* /etc/ld-musl* /etc/alternatives /etc/localtime /etc/timezone /etc/os-release "
    "/etc/protocols /etc/services /etc/ssl/openssl.cnf /etc/crypto-policies "
    /* The settings of compilers and interpreters. */
    "/etc/.java /etc/R /etc/clang /etc/clojure /etc/common-lisp /etc/dmd.conf /etc/dotnet "
    "/etc/erlang /etc/fpc* /etc/ghc* /etc/gnucobol /etc/groovy /etc/java* /etc/julia "
    "/etc/ldc2.conf /etc/mono /etc/nim /etc/ocaml* /etc/octave* /etc/perl /etc/php* /etc/pypy* "
    "/etc/python* /etc/racket /etc/sbclrc /etc/scala* /etc/tcltk";

/* Programs look themselves up in these. The real ones would tell of the machine and its people. */
static const struct mount made_up_files[] = {
    {MOUNT_TEXT,
     SANDBOX_USER ":x:" SANDBOX_ID ":" SANDBOX_ID "::/tmp:/bin/sh\n"
                  "nobody:x:65534:65534::/:/bin/false\n",
     "/etc/passwd"},
    {MOUNT_TEXT, SANDBOX_USER ":x:" SANDBOX_ID ":\nnogroup:x:65534:\n", "/etc/group"},
    {MOUNT_TEXT, "127.0.0.1 localhost " SANDBOX_HOST "\n::1 localhost\n", "/etc/hosts"},
    {MOUNT_TEXT, "passwd: files\ngroup: files\nhosts: files\n", "/etc/nsswitch.conf"},
};

/* The path from the root and without links, or NULL if nothing is there. */
static const char *resolve(struct pool *pool, const char *path)
{
    char *real = path ? realpath(path, NULL) : NULL;
    return real ? pool_keep(pool, real) : NULL;
}

/* What follows the folder in the path: "" or "/...". NULL if the path is elsewhere. */
static const char *within(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    bool is_in = strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
    return is_in ? path + length : NULL;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static const char *folder_of(struct pool *pool, const char *real)
{
    size_t length = (size_t)(strrchr(real, '/') - real);
    return pool_copy(pool, real, length > 0 ? length : 1);
}

static void add(struct view *view, struct mount mount)
{
    view->mounts = reserve(view->mounts, &view->capacity, view->count + 1, sizeof mount);
    size_t place = view->count++;
    for (; place > 0 && strlen(view->mounts[place - 1].place) > strlen(mount.place); place--)
        view->mounts[place] = view->mounts[place - 1];
    view->mounts[place] = mount;
}

static bool shows(const struct view *view, const char *real)
{
    for (size_t i = 0; i < view->count; i++)
        if (view->mounts[i].kind == MOUNT_SHOW && within(real, view->mounts[i].source))
            return true;
    return false;
}

static bool has_place(const struct view *view, const char *path)
{
    for (size_t i = 0; i < view->count; i++)
        if (within(path, view->mounts[i].place))
            return true;
    return false;
}

/* The path from the root with its links as they are, or NULL if it has a "..". */
static const char *spell_out(struct pool *pool, const char *path)
{
    char *absolute = path_absolute(path);
    struct buffer plain = {0};
    char *rest;
    for (char *part = absolute ? strtok_r(absolute, "/", &rest) : NULL; part;
         part = strtok_r(NULL, "/", &rest))
        if (strcmp(part, ".") != 0)
            buffer_printf(&plain, "/%s", part);
    free(absolute);
    const char *text = pool_keep(pool, buffer_release(&plain));
    return *text && !strstr(text, "/..") ? text : NULL;
}

/* It is there by its real path, and by the one that was given. */
static void show(struct view *view, const char *path)
{
    const char *real = resolve(&view->pool, path);
    const char *given = spell_out(&view->pool, path);
    if (real && !shows(view, real))
        add(view, (struct mount){MOUNT_SHOW, real, real});
    if (real && given && !has_place(view, given))
        add(view, (struct mount){MOUNT_LINK, real, given});
}

static void show_system(struct view *view)
{
    struct words patterns = text_split(&view->pool, system_files, " ");
    for (int i = 0; i < patterns.count; i++) {
        glob_t found;
        if (glob(patterns.items[i], 0, NULL, &found) != 0)
            continue;
        for (size_t each = 0; each < found.gl_pathc; each++)
            show(view, found.gl_pathv[each]);
        globfree(&found);
    }
}

/* Whether the folder is more than a bot's own: it is or holds the home folder, or /tmp. */
static bool is_common_ground(struct pool *pool, const char *folder)
{
    const char *home = resolve(pool, getenv("HOME"));
    return (home && within(home, folder)) || within("/tmp", folder);
}

/* Returns whether the word names something of the bot's own. */
static bool show_named(struct view *view, const char *word)
{
    struct pool *pool = &view->pool;
    const char *real = resolve(pool, word);
    if (!real || shows(view, real) || within(real, "/dev") || within(real, "/proc"))
        return false;
    const char *folder = is_folder(real) ? real : folder_of(pool, real);
    if (!is_common_ground(pool, folder))
        show(view, folder);
    if (folder != real || shows(view, real))
        show(view, word);
    return true;
}

static void show_own_files(struct view *view, const char *command)
{
    bool names_any = false;
    while (*command)
        names_any |= show_named(view, text_shell_word(&view->pool, &command));
    if (!names_any)
        show_named(view, ".");
}

static void hide(struct view *view, const char *path)
{
    const char *real = resolve(&view->pool, path);
    if (real && shows(view, real))
        add(view,
            (struct mount){is_folder(real) ? MOUNT_HIDE_FOLDER : MOUNT_HIDE_FILE, NULL, real});
}

/* Sharing the home folder itself is taken as meant. */
static void hide_home(struct view *view, struct words shares)
{
    const char *home = resolve(&view->pool, getenv("HOME"));
    for (int i = 0; home && i < shares.count; i++) {
        const char *share = resolve(&view->pool, shares.items[i]);
        if (share && strcmp(share, home) == 0)
            return;
    }
    if (home && strcmp(home, "/") != 0)
        hide(view, home);
}

static bool is_within_any(struct pool *pool, const char *real, struct words folders)
{
    for (int i = 0; i < folders.count; i++) {
        const char *folder = resolve(pool, folders.items[i]);
        if (folder && within(real, folder))
            return true;
    }
    return false;
}

/* An interpreter in a shared folder or a store is found as it is outside. */
static const char *make_search_path(struct view *view, struct words shares)
{
    struct pool *pool = &view->pool;
    struct words folders = text_split(pool, getenv("PATH") ? getenv("PATH") : "", ":");
    struct words stores = text_split(pool, STORES, " ");
    struct buffer path = {0};
    for (int i = 0; i < folders.count; i++) {
        const char *folder = resolve(pool, folders.items[i]);
        if (folder && (is_within_any(pool, folder, shares) || is_within_any(pool, folder, stores)))
            buffer_printf(&path, "%s:", folder);
    }
    buffer_add(&path, SYSTEM_PATH);
    return pool_keep(pool, buffer_release(&path));
}

void view_make(struct view *view, const struct confinement *confinement, struct bot_folder own,
               const char *command)
{
    *view = (struct view){0};
    struct pool *pool = &view->pool;
    show_system(view);
    if (!own.root)
        show_own_files(view, command);
    for (int i = 0; i < confinement->shares.count; i++)
        show(view, confinement->shares.items[i]);
    for (size_t i = 0; i < COUNT(made_up_files); i++)
        if (!has_place(view, made_up_files[i].place))
            add(view, made_up_files[i]);
    hide_home(view, confinement->shares);
    hide(view, confinement->entrants);
    hide(view, confinement->record);
    hide(view, confinement->log);
    view->search_path = make_search_path(view, confinement->shares);
    view->start = resolve(pool, ".");
    if (own.root) {
        const char *place = pool_keep(pool, formatted("/bots/%s", own.name));
        add(view, (struct mount){MOUNT_SHOW, own.root, place});
        view->start = pool_keep(pool, formatted("%s/%s", place, own.inner));
    } else if (!view->start) {
        view->start = "/";
    }
}

void view_free(struct view *view)
{
    free(view->mounts);
    pool_free(&view->pool);
}

bool view_shows_beside(const struct view *view, const char *path)
{
    struct pool pool = {0};
    const char *real = resolve(&pool, path);
    bool is_shown = real && shows(view, folder_of(&pool, real));
    pool_free(&pool);
    return is_shown;
}
