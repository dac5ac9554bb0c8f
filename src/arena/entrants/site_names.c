#include "arena/entrants/site_names.h"

#include "base/buffer.h"

#include <stdlib.h>

/* The length of "123_" at the start of the text, or 0. */
static size_t number_length(const char *text)
{
    size_t digits = strspn(text, DIGITS);
    return digits > 0 && text[digits] == '_' ? digits + 1 : 0;
}

/* Full Name_ID_assignsubmission_KIND[_[FILE]] */
static struct site_name read_moodle(struct pool *pool, const char *name)
{
    static const char mark[] = "_assignsubmission_";
    const char *end = strstr(name, mark);
    const char *id = end;
    while (id && id > name && text_is_digit(id[-1]))
        id--;
    if (!id || id == end || id - name < 2 || id[-1] != '_')
        return (struct site_name){SITE_NONE};
    const char *kind = end + strlen(mark);
    const char *file = kind + strcspn(kind, "_");
    return (struct site_name){SITE_MOODLE, pool_copy(pool, name, (size_t)(id - name - 1)),
                              pool_copy(pool, id, (size_t)(end - id)),
                              pool_duplicate(pool, file + (*file == '_')),
                              .is_typed = !text_after(kind, "file")};
}

static const char *canvas_student(struct pool *pool, const char *name, size_t length)
{
    static const char late[] = "_late";
    size_t kept = length - strlen(late);
    bool is_late = length > strlen(late) && text_after(name + kept, late);
    return pool_copy(pool, name, is_late ? kept : length);
}

/* lastfirst_[LATE_]USERID_FILEID_FILE, or what was typed: lastfirst_[LATE_]USERID_text.html */
static struct site_name read_canvas(struct pool *pool, const char *name)
{
    for (const char *mark = name; *name && (mark = strchr(mark + 1, '_'));) {
        size_t id = number_length(mark + 1);
        const char *rest = mark + 1 + id;
        size_t serial = number_length(rest);
        bool is_typed = text_same(rest, "text.html") || text_same(rest, "link.html");
        if (id > 0 && (is_typed || (serial > 0 && rest[serial])))
            return (struct site_name){SITE_CANVAS,
                                      canvas_student(pool, name, (size_t)(mark - name)),
                                      pool_copy(pool, mark + 1, id - 1),
                                      pool_duplicate(pool, rest + serial),
                                      strtoull(rest, NULL, 10),
                                      is_typed};
    }
    return (struct site_name){SITE_NONE};
}

struct site_name site_name_read(struct pool *pool, const char *name)
{
    /* The student's own part of the name may look like either site's. */
    struct site_name read = read_moodle(pool, name);
    struct site_name canvas = read_canvas(pool, name);
    if (!read.site || (canvas.site && strlen(canvas.student) < strlen(read.student)))
        read = canvas;
    bool leads_away = read.file && (strcmp(read.file, ".") == 0 || strcmp(read.file, "..") == 0);
    if (leads_away)
        read.file = "unnamed";
    return read;
}

const char *site_name_before(struct pool *pool, const char *file)
{
    const char *dot = strrchr(file, '.');
    const char *end = dot ? dot : file + strlen(file);
    const char *number = end;
    while (number > file && text_is_digit(number[-1]))
        number--;
    if (number == end || number - file < 2 || number[-1] != '-' || *file == '.')
        return NULL;
    return pool_printf(pool, "%.*s%s", (int)(number - file - 1), file, end);
}
