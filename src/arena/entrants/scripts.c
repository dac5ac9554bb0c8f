#include "arena/entrants/scripts.h"

#include "arena/entrants/files.h"
#include "base/lines.h"
#include "base/system.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

/* A script with Windows line ends or the like is passed to the shell as an argument, and Linux
   allows one 128 KiB. */
enum { LONGEST_SCRIPT = 24 << 10, LONGEST_MENDED = 4 << 20 };

/* The text in UTF-8 with plain line ends, as far as it is text. False if that is not to its end. */
static bool add_plain_text(struct buffer *text, const struct buffer *content)
{
    struct lines lines = lines_from_memory(content->data, content->length, LONGEST_MENDED);
    enum line_status status;
    for (char *line; (status = lines_next(&lines, &line)) == LINE_READ;)
        buffer_printf(text, "%s%s", line, lines.unterminated ? "" : "\n");
    lines_free(&lines);
    return status == LINE_END;
}

/* False if the file is best left as it is. */
static bool read_mended(const char *root, const char *path, struct buffer *text)
{
    struct buffer content = {0};
    bool differs = files_read(root, path, LONGEST_MENDED, &content) &&
                   content.length < LONGEST_MENDED && add_plain_text(text, &content) &&
                   strcmp(buffer_text(text), content.data) != 0;
    buffer_free(&content);
    return differs;
}

bool script_needs_mending(const char *root, const char *path)
{
    struct buffer text = {0};
    bool differs = read_mended(root, path, &text);
    buffer_free(&text);
    return differs;
}

bool script_mend(const char *root, const char *path)
{
    struct pool pool = {0};
    struct buffer text = {0};
    bool is_plain = !read_mended(root, path, &text);
    int fd = is_plain
                 ? -1
                 : open(pool_printf(&pool, "%s/%s", root, path), O_WRONLY | O_TRUNC | O_CLOEXEC);
    if (fd >= 0) {
        is_plain = write_all(fd, text.data, text.length);
        is_plain = close(fd) == 0 && is_plain;
    }
    buffer_free(&text);
    pool_free(&pool);
    return is_plain;
}

/* Adds the words after "#!", and returns whether they name a shell. */
static bool add_interpreter(struct buffer *command, struct pool *pool, const char *text)
{
    const char *line = text_after(text + strspn(text, BLANKS "\n"), "#!");
    struct strings words =
        text_split(pool, line ? pool_copy(pool, line, strcspn(line, "\n")) : "/bin/sh", BLANKS);
    bool is_shell = false;
    for (int i = 0; i < words.count; i++) {
        buffer_add(command, " ");
        buffer_add_shell_quoted(command, words.items[i]);
        is_shell |= fnmatch("*sh", words.items[i], 0) == 0;
    }
    return is_shell;
}

/* The command names the interpreter, so the script needs no execute bit. If a shell could not read
   the file, as with Windows line ends, it gets the mended text through -c. */
static struct start start_text(struct pool *pool, const char *name, const struct buffer *content)
{
    struct buffer plain = {0};
    add_plain_text(&plain, content);
    const char *text = pool_keep(pool, buffer_release(&plain));
    if (!*text)
        return (struct start){
            .fault = pool_printf(
                pool, "\"%s\" is empty, or neither a script nor a program for this system", name)};
    struct buffer command = {0};
    buffer_add(&command, "exec");
    if (add_interpreter(&command, pool, text) && content->length < LONGEST_SCRIPT &&
        strcmp(text, content->data) != 0) {
        buffer_add(&command, " -c ");
        buffer_add_shell_quoted(&command, text);
    }
    buffer_printf(&command, " ./%s", name);
    return (struct start){pool_keep(pool, buffer_release(&command))};
}

/* A program without its execute bit runs from a copy, since its own folder may be read-only. */
static const char *start_copy(struct pool *pool, const char *name)
{
    return pool_printf(pool,
                       "copy=$(mktemp) && cat %s >\"$copy\" && chmod +x \"$copy\" && "
                       "exec 3<\"$copy\" && rm \"$copy\" && exec /dev/fd/3",
                       name);
}

struct start script_start(struct pool *pool, const char *folder, const char *name)
{
    const char *path = pool_printf(pool, "%s/%s", folder, name);
    struct start start = {pool_printf(pool, "exec ./%s", name)};
    struct stat status;
    /* A link may lead to anybody's file, so the host does not read through it. */
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return start;
    struct buffer content = {0};
    if (!files_read(folder, name, LONGEST_SCRIPT, &content))
        start = (struct start){
            .fault = pool_printf(pool, "\"%s\" cannot be read; check its permissions", name)};
    else if (strncmp(content.data, "\177ELF", 4) == 0)
        start.command = access(path, X_OK) == 0 ? start.command : start_copy(pool, name);
    else if (strncmp(content.data, "MZ", 2) == 0 ||
             strncmp(content.data, "\317\372\355\376", 4) == 0)
        start = (struct start){
            .fault = pool_printf(
                pool, "\"%s\" was built for Windows or macOS; build it for this system", name)};
    else
        start = start_text(pool, name, &content);
    buffer_free(&content);
    return start;
}
