#include "referee/reasons.h"

#include "base/i18n.h"
#include "base/memory.h"

#include <stdlib.h>

enum { MOST_PARTS = 2, DEEPEST = 3 };

/* The first that fits is taken. Each %s stands for any text, which may be a reason itself. */
static const char *const patterns[] = {
    N_("did not start again after it had exited"),
    N_("did not start: %s"),
    N_("never said \"ready\": %s"),
    N_("refuses to play: %s"),
    N_("said \"%s\" where \"ready\" was due; see gridgames-protocol(7)"),
    N_("cannot be started: %s"),
    N_("not played, since it ran out of time on its first move in each of the first 3 games"),
    N_("no reply in %s ms"),
    N_("did not read its input in %s ms"),
    N_("its clock ran out"),
    N_("closed its input or output"),
    N_("killed by signal %s"),
    N_("exited with status %s"),
    N_("held more than %s MB of memory"),
    N_("had more than %s processes or %s threads"),
    N_("sent a line of more than %s bytes"),
    N_("sent a line with a NUL byte"),
    N_("sent a line that does not start with the ID of the last go"),
    N_("sent \"%s\", which is not ID MOVE"),
    N_("\"%s\" is not a legal move. %s"),
    N_("\"%s\" is not a legal move"),
    N_("it does not build: %s"),
    N_("its build took more than %s seconds"),
    N_("its build had more than %s processes or %s MB of memory"),
    N_("its build has made no program; %s"),
    N_("its program may be any of %s; hand in one bot"),
    N_("it has no program, but \"%s\"; %s"),
    N_("rename it"),
    N_("hand in a zip with no zip in it"),
    N_("hand in a zip instead"),
    N_("hand in source code with a main function"),
    N_("add a script called run that starts the bot"),
    N_("its folder is empty, or cannot be read"),
    N_("its folder has more than %s files or %s MB"),
    N_("its files are too many, or their names clash; hand in one zip"),
    N_("it was typed into the course site; hand in the program as a file"),
    N_("its hand-in"),
    N_("\"%s\" is empty, or neither a script nor a program for this system"),
    N_("\"%s\" cannot be read; check its permissions"),
    N_("\"%s\" was built for Windows or macOS; build it for this system"),
    N_("\"%s\" cannot be unpacked, since gridgames was built without libarchive"),
    N_("\"%s\" is not a whole zip file"),
    N_("%s has a file whose name cannot be used"),
    N_("%s has a file that is damaged, or packed by a rare method such as Deflate64"),
    N_("%s has a file that needs a password"),
    N_("%s has a file that is too large"),
};

const char *reason_word(int answer)
{
    switch (answer) {
    case GG_TIMEOUT:
        /* TRANSLATORS: this and the next three are kinds of forfeit; keep them short. */
        return _("timeout");
    case GG_ILLEGAL:
        return _("illegal");
    case GG_CRASH:
        return _("crash");
    default:
        return _("protocol");
    }
}

/* Sets what stands for each %s. A part ends where the pattern's next words first come, and the last
   part where they end the text. */
static bool fits(struct pool *pool, const char *pattern, const char *text, const char **parts)
{
    size_t length = strcspn(pattern, "%");
    if (strncmp(pattern, text, length) != 0)
        return false;
    text += length;
    if (!pattern[length])
        return !*text;
    pattern += length + strlen("%s");
    const char *words = pool_copy(pool, pattern, strcspn(pattern, "%"));
    bool is_last = !strchr(pattern, '%');
    if (strlen(text) < strlen(words))
        return false;
    const char *end = is_last ? text + strlen(text) - strlen(words) : strstr(text, words);
    if (!end)
        return false;
    *parts = pool_copy(pool, text, (size_t)(end - text));
    return fits(pool, pattern, end, parts + 1);
}

/* Adds a translation, which has its parts in the pattern's order. */
static void add_translated(struct buffer *out, const char *text, int depth)
{
    struct pool pool = {0};
    const char *parts[MOST_PARTS] = {0};
    size_t index = 0;
    while (index < COUNT(patterns) &&
           (depth > DEEPEST || !fits(&pool, patterns[index], text, parts)))
        index++;
    const char *rest = index < COUNT(patterns) ? _(patterns[index]) : text;
    const char *mark;
    for (int i = 0; rest != text && i < MOST_PARTS && parts[i] && (mark = strstr(rest, "%s"));
         i++) {
        buffer_add_bytes(out, rest, (size_t)(mark - rest));
        add_translated(out, parts[i], depth + 1);
        rest = mark + strlen("%s");
    }
    buffer_add(out, rest);
    pool_free(&pool);
}

char *reason_translate(const char *detail)
{
    struct buffer out = {0};
    char *line = must(strndup(detail, strcspn(detail, "\n")));
    add_translated(&out, line, 0);
    free(line);
    return buffer_release(&out);
}
