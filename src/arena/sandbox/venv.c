#include "arena/sandbox/venv.h"

#include "base/buffer.h"
#include "base/places.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

#define VARIABLE "VIRTUAL_ENV="

/* A stranger's folder must not keep the host busy. The last two count files of one environment. */
enum { MOST_VENVS = 4, MOST_READ = 512, MOST_MENDED = 64 };

struct venv {
    struct view *view;
    struct bot_folder own;
    const char *path;      /* from the bot's folder, and with a slash before it */
    const char *quoted;    /* where it was made, as its script has that */
    const char *made_at;   /* the same, as a path */
    const char *new_place; /* a link to it, whose name needs no quotes */
};

/* NULL unless it is a short text. A stranger's link on the way could lead to anybody's file, so it
   counts only if it was found where it was sought. */
static const char *read_text(const struct venv *venv, const char *name)
{
    struct pool *pool = &venv->view->pool;
    const char *path = pool_keep(pool, formatted("%s%s%s", venv->own.root, venv->path, name));
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    const char *found = place_resolve(pool, pool_keep(pool, formatted("/proc/self/fd/%d", fd)));
    char text[LONGEST_MADE_UP_TEXT];
    ssize_t count = found && strcmp(found, path) == 0 ? read(fd, text, sizeof text) : -1;
    close(fd);
    bool is_text = count > 0 && count < (ssize_t)sizeof text && !memchr(text, 0, (size_t)count);
    return is_text ? pool_copy(pool, text, (size_t)count) : NULL;
}

static bool find_origin(struct venv *venv)
{
    struct pool *pool = &venv->view->pool;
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

/* Scripts name the environment, and pointers the folder that it is in. Returns whether it did. */
static bool mend(const struct venv *venv, const char *name)
{
    struct pool *pool = &venv->view->pool;
    const char *text = read_text(venv, name);
    if (!text)
        return false;
    const char *place = pool_keep(pool, formatted(OWN_PLACE "%s", venv->path));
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
    view_cover(venv->view,
               (struct mount){MOUNT_TEXT, mended, pool_keep(pool, formatted("%s%s", place, name))});
    return true;
}

static void move(const struct venv *venv)
{
    struct pool *pool = &venv->view->pool;
    view_add(venv->view,
             (struct mount){MOUNT_LINK, pool_keep(pool, formatted(OWN_PLACE "%s", venv->path)),
                            venv->new_place});
    struct words files = venv->own.files;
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

void venvs_move(struct view *view, struct bot_folder own)
{
    struct pool *pool = &view->pool;
    for (int i = 0, count = 0; i < own.files.count && count < MOST_VENVS; i++) {
        const char *file = own.files.items[i];
        if (strcmp(file, "pyvenv.cfg") != 0 && fnmatch("*/pyvenv.cfg", file, 0) != 0)
            continue;
        char *path = pool_keep(pool, formatted("/%s", file));
        *strrchr(path, '/') = '\0';
        struct venv venv = {view, own, path,
                            .new_place = pool_keep(pool, formatted("/venvs/%d", ++count))};
        if (find_origin(&venv))
            move(&venv);
    }
}
