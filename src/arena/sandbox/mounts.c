#include "arena/sandbox/mounts.h"

#include "base/buffer.h"
#include "base/paths.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

/* ---- What is shown and what is hidden ---- */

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

/* Keeps the list sorted by the length of the place. The mount's texts must last as long as the
   list. */
static void mounts_add(struct mounts *mounts, struct mount mount)
{
    mounts->items = reserve(mounts->items, &mounts->capacity, mounts->count + 1, sizeof mount);
    size_t place = mounts->count++;
    for (; place > 0 && strlen(mounts->items[place - 1].place) > strlen(mount.place); place--)
        mounts->items[place] = mounts->items[place - 1];
    mounts->items[place] = mount;
}

static bool shows(const struct mounts *mounts, const char *real)
{
    for (size_t i = 0; i < mounts->count; i++)
        if (mounts->items[i].kind == MOUNT_SHOW && place_within(real, mounts->items[i].source))
            return true;
    return false;
}

/* The innermost mount that the path in the sandbox lies in, or NULL. */
static const struct mount *mount_over(const struct mounts *mounts, const char *place)
{
    for (size_t i = mounts->count; i-- > 0;)
        if (place_within(place, mounts->items[i].place))
            return &mounts->items[i];
    return NULL;
}

/* Adds the mount only over something that is shown. Inside a hidden folder, it would give away the
   name of what it covers. */
static void mounts_cover(struct mounts *mounts, struct mount mount)
{
    const struct mount *over = mount_over(mounts, mount.place);
    if (over && over->kind == MOUNT_SHOW)
        mounts_add(mounts, mount);
}

/* Shows the file at its real path, and adds a link at the path that was given. */
static void show(struct mounts *mounts, const char *path)
{
    const char *real = place_resolve(&mounts->pool, path);
    const char *given = place_spell_out(&mounts->pool, path);
    if (real && !shows(mounts, real))
        mounts_add(mounts, (struct mount){MOUNT_SHOW, real, real});
    if (real && given && !mount_over(mounts, given))
        mounts_add(mounts, (struct mount){MOUNT_LINK, real, given});
}

static void show_system(struct mounts *mounts)
{
    struct strings patterns = text_split(&mounts->pool, system_files, " ");
    for (int i = 0; i < patterns.count; i++) {
        struct strings found = places_matching(&mounts->pool, "", patterns.items[i]);
        for (int each = 0; each < found.count; each++)
            show(mounts, found.items[each]);
    }
}

/* Returns whether the word names something of the bot's own. */
static bool show_named(struct mounts *mounts, const char *word)
{
    struct pool *pool = &mounts->pool;
    const char *real = place_resolve(pool, word);
    if (!real || shows(mounts, real) || place_within(real, "/dev") || place_within(real, "/proc"))
        return false;
    const char *folder = place_is_folder(real) ? real : place_above(pool, real);
    if (!place_is_common_ground(pool, folder))
        show(mounts, folder);
    if (folder != real || shows(mounts, real))
        show(mounts, word);
    return true;
}

static void show_own_files(struct mounts *mounts, const char *command)
{
    bool names_any = false;
    while (*command)
        names_any |= show_named(mounts, text_shell_word(&mounts->pool, &command));
    if (!names_any)
        show_named(mounts, ".");
}

/* Hides the path at every place where it is shown, unless it is the bot's own folder. */
static void hide(struct mounts *mounts, const char *path)
{
    const char *real = place_resolve(&mounts->pool, path);
    for (size_t i = 0; real && i < mounts->count; i++) {
        struct mount shown = mounts->items[i];
        const char *rest = shown.kind == MOUNT_SHOW ? place_within(real, shown.source) : NULL;
        if (!rest || (!*rest && strcmp(shown.place, OWN_PLACE) == 0))
            continue;
        const char *above = strcmp(shown.place, "/") == 0 ? "" : shown.place;
        mounts_cover(mounts,
                     (struct mount){place_is_folder(real) ? MOUNT_HIDE_FOLDER : MOUNT_HIDE_FILE,
                                    NULL, pool_printf(&mounts->pool, "%s%s", above, rest)});
    }
}

static void hide_file(struct mounts *mounts, const char *path)
{
    if (path && place_is_regular(path))
        hide(mounts, path);
}

/* Games that wait for a slower one lie beside the record file. */
static void hide_records(struct mounts *mounts, const char *record)
{
    if (!record)
        return;
    hide_file(mounts, record);
    struct strings others = places_matching(&mounts->pool, record, ".waiting*");
    for (int i = 0; i < others.count; i++)
        hide_file(mounts, others.items[i]);
}

/* An entrant may be a link to a folder elsewhere. One that leads into the system is no secret. */
static void hide_entrants(struct mounts *mounts, const char *entrants)
{
    if (!entrants)
        return;
    hide(mounts, entrants);
    struct pool *pool = &mounts->pool;
    struct strings folders = places_matching(pool, entrants, "/*");
    struct strings system = text_split(pool, system_files, " ");
    for (int i = 0; i < folders.count; i++) {
        const char *real = place_resolve(pool, folders.items[i]);
        if (real && place_is_folder(real) && !place_is_within_any(pool, real, system))
            hide(mounts, real);
    }
}

static void hide_secrets(struct mounts *mounts, const struct confinement *confinement)
{
    struct pool *pool = &mounts->pool;
    hide_entrants(mounts, confinement->entrants);
    char *cache = path_personal(PERSONAL_CACHE, ""); /* it has copies of the entrants */
    hide(mounts, cache);
    free(cache);
    hide_records(mounts, confinement->record);
    hide_records(mounts, place_resolve(pool, confinement->record));
    hide_file(mounts, confinement->log);
    /* "--record -" and "--log -" go wherever the shell has sent these. */
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++)
        hide_file(mounts, pool_printf(pool, "/proc/%ld/fd/%d", confinement->host, fd));
}

/* Hides the home folder, unless the user has shared exactly that. */
static void hide_home(struct mounts *mounts, struct strings shares)
{
    const char *home = place_resolve(&mounts->pool, getenv("HOME"));
    for (int i = 0; home && i < shares.count; i++) {
        const char *share = place_resolve(&mounts->pool, shares.items[i]);
        if (share && strcmp(share, home) == 0)
            return;
    }
    if (home && strcmp(home, "/") != 0)
        hide(mounts, home);
}

/* The sandbox's $PATH keeps those folders of ours that are shared or in a store, so that an
   interpreter there is found as it is outside. */
static const char *make_search_path(struct mounts *mounts, struct strings shares)
{
    struct pool *pool = &mounts->pool;
    struct strings folders = text_split(pool, getenv("PATH") ? getenv("PATH") : "", ":");
    struct strings stores = text_split(pool, STORES, " ");
    struct buffer path = {0};
    for (int i = 0; i < folders.count; i++) {
        const char *folder = place_resolve(pool, folders.items[i]);
        if (folder && (place_is_within_any(pool, folder, shares) ||
                       place_is_within_any(pool, folder, stores)))
            buffer_printf(&path, "%s:", folder);
    }
    buffer_add(&path, SYSTEM_PATH);
    return pool_keep(pool, buffer_release(&path));
}

void mounts_make(struct mounts *mounts, const struct confinement *confinement,
                 struct bot_folder own, const char *command)
{
    *mounts = (struct mounts){0};
    struct pool *pool = &mounts->pool;
    show_system(mounts);
    if (!own.root)
        show_own_files(mounts, command);
    for (int i = 0; i < confinement->shares.count; i++)
        show(mounts, confinement->shares.items[i]);
    for (size_t i = 0; i < COUNT(made_up_files); i++)
        if (!mount_over(mounts, made_up_files[i].place))
            mounts_add(mounts, made_up_files[i]);
    if (own.root)
        mounts_add(mounts, (struct mount){MOUNT_SHOW, own.root, OWN_PLACE, own.is_writable});
    hide_home(mounts, confinement->shares);
    hide_secrets(mounts, confinement);
    mounts->search_path = make_search_path(mounts, confinement->shares);
    mounts->start =
        own.root ? pool_printf(pool, OWN_PLACE "/%s", own.inner) : place_resolve(pool, ".");
    if (!mounts->start)
        mounts->start = "/";
}

void mounts_free(struct mounts *mounts)
{
    free(mounts->items);
    pool_free(&mounts->pool);
}

bool mounts_show_beside(const struct mounts *mounts, const char *path)
{
    struct pool pool = {0};
    const char *real = place_resolve(&pool, path);
    bool is_shown = real && shows(mounts, place_above(&pool, real));
    pool_free(&pool);
    return is_shown;
}

/* ---- Virtual environments of Python ---- */

#define VARIABLE "VIRTUAL_ENV="

/* Limits, so that an entrant's folder cannot keep the host busy. The last two are for each
   environment. */
enum { MOST_VENVS = 4, MOST_READ = 512, MOST_MENDED = 64 };

struct venv {
    struct mounts *mounts;
    struct bot_folder own;
    const char *path;      /* from the bot's folder, and with a slash before it */
    const char *quoted;    /* where it was made, as its script has that */
    const char *made_at;   /* the same, as a path */
    const char *new_place; /* a link to it, whose name needs no quotes */
};

/* The text of a file in the environment, or NULL unless it is a short text. A link among its
   folders could lead to anybody's file, so the opened file must really be at that path. */
static const char *read_text(const struct venv *venv, const char *name)
{
    struct pool *pool = &venv->mounts->pool;
    const char *path = pool_printf(pool, "%s%s%s", venv->own.root, venv->path, name);
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    const char *found = place_resolve(pool, pool_printf(pool, "/proc/self/fd/%d", fd));
    char text[LONGEST_MADE_UP_TEXT];
    ssize_t count = found && strcmp(found, path) == 0 ? read(fd, text, sizeof text) : -1;
    close(fd);
    bool is_text = count > 0 && count < (ssize_t)sizeof text && !memchr(text, 0, (size_t)count);
    return is_text ? pool_copy(pool, text, (size_t)count) : NULL;
}

static bool find_origin(struct venv *venv)
{
    struct pool *pool = &venv->mounts->pool;
    for (const char *text = read_text(venv, "/bin/activate");
         text && (text = strstr(text, VARIABLE));) {
        const char *word = text += strlen(VARIABLE);
        venv->made_at = text_shell_word(pool, &text);
        venv->quoted = pool_copy(pool, word, (size_t)(text - word));
        if (venv->made_at[0] == '/' && venv->made_at[1])
            return true;
    }
    return false;
}

/* It stops once the result is too long to be of use. */
static const char *replace(struct pool *pool, const char *text, const char *old, const char *new)
{
    struct buffer result = {0};
    for (const char *found; result.length <= LONGEST_MADE_UP_TEXT && (found = strstr(text, old));
         text = found + strlen(old))
        buffer_printf(&result, "%.*s%s", (int)(found - text), text, new);
    buffer_add(&result, text);
    return pool_keep(pool, buffer_release(&result));
}

static bool is_script(const char *name)
{
    return fnmatch("/bin/*", name, FNM_PATHNAME) == 0;
}

/* These lead to a project that "pip install -e" has installed. */
static bool is_pointer(const char *name)
{
    return fnmatch("/lib/*/site-packages/*.pth", name, FNM_PATHNAME) == 0 ||
           fnmatch("/lib/*/site-packages/__editable__*.py", name, FNM_PATHNAME) == 0;
}

/* Covers a file with a copy that has the new path, and returns whether it did. Scripts hold the
   path of the environment, and pointers that of the folder above it. */
static bool mend(const struct venv *venv, const char *name)
{
    struct pool *pool = &venv->mounts->pool;
    const char *text = read_text(venv, name);
    if (!text)
        return false;
    const char *place = pool_printf(pool, OWN_PLACE "%s", venv->path);
    const char *project = place_above(pool, venv->made_at);
    const char *mended = text;
    if (strcmp(name, "/bin/activate") == 0)
        mended = replace(pool, text, venv->quoted, venv->new_place);
    else if (is_script(name))
        mended = replace(pool, text, venv->made_at, venv->new_place);
    else if (strcmp(project, "/") != 0)
        mended = replace(pool, text, project, place_above(pool, place));
    if (strcmp(mended, text) == 0 || strlen(mended) > LONGEST_MADE_UP_TEXT)
        return false;
    mounts_cover(venv->mounts,
                 (struct mount){MOUNT_TEXT, mended, pool_printf(pool, "%s%s", place, name)});
    return true;
}

static void move(const struct venv *venv)
{
    struct pool *pool = &venv->mounts->pool;
    mounts_add(
        venv->mounts,
        (struct mount){MOUNT_LINK, pool_printf(pool, OWN_PLACE "%s", venv->path), venv->new_place});
    struct strings files = venv->own.files;
    int candidates = 0;
    int mended = 0;
    for (int i = 0; i < files.count && candidates < MOST_READ && mended < MOST_MENDED; i++) {
        char *path = formatted("/%s", files.items[i]);
        const char *name = place_within(path, venv->path);
        if (name && (is_script(name) || is_pointer(name))) {
            candidates++;
            mended += mend(venv, name);
        }
        free(path);
    }
}

void venvs_move(struct mounts *mounts, struct bot_folder own)
{
    struct pool *pool = &mounts->pool;
    for (int i = 0, count = 0; i < own.files.count && count < MOST_VENVS; i++) {
        const char *file = own.files.items[i];
        if (strcmp(file, "pyvenv.cfg") != 0 && fnmatch("*/pyvenv.cfg", file, 0) != 0)
            continue;
        char *path = pool_printf(pool, "/%s", file);
        *strrchr(path, '/') = '\0';
        struct venv venv = {mounts, own, path,
                            .new_place = pool_printf(pool, "/venvs/%d", ++count)};
        if (find_origin(&venv))
            move(&venv);
    }
}
