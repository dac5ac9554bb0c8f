#include "store/progress_file.h"

#include "base/encoding.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAME "progress.json"

enum { PROGRESS_VERSION = 1, SPARE_ROOM = 16 << 10 };

enum reading { READ_WHOLE, READ_DAMAGED, READ_FAILED };

/* `*json` is an object even if the file is not. */
static enum reading read_json(const char *path, json_t **json, struct problems *problems)
{
    struct buffer text = {0};
    bool is_there = read_file(path, &text);
    int cause = errno;
    decode_whole(&text);
    json_t *found = json_loads(buffer_text(&text), 0, NULL);
    json_int_t version = json_integer_value(json_object_get(found, "version"));
    buffer_free(&text);
    *json = version == PROGRESS_VERSION ? json_incref(found)
                                        : must(json_pack("{si}", "version", PROGRESS_VERSION));
    json_decref(found);
    if (version == PROGRESS_VERSION || (!is_there && (cause == ENOENT || cause == ENOTDIR)))
        return READ_WHOLE;
    if (is_there && version <= 0) {
        add_warning_at(problems, (struct origin){path}, _("the file is damaged"));
        return READ_DAMAGED;
    }
    add_warning_at(problems, (struct origin){path}, "%s",
                   is_there ? _("this was saved by a newer gridgames") : strerror(cause));
    return READ_FAILED;
}

json_t *progress_file_read(struct problems *problems)
{
    char *path = path_personal(PERSONAL_STATE, FILE_NAME);
    json_t *json;
    read_json(path ? path : "", &json, problems);
    free(path);
    return json;
}

static bool set_aside(const char *path, struct problems *problems)
{
    char *name = path_of_backup(path);
    bool is_moved = rename(path, name) == 0 || add_file_error(problems, path);
    if (is_moved)
        add_warning(problems, _("progress starts afresh, and the old file is now %s"), name);
    free(name);
    return is_moved;
}

/* Its bytes are random, or a file system that compresses would keep no room for them. */
static void keep_room(const char *spare, size_t size)
{
    struct stat status;
    if (stat(spare, &status) == 0 && (size_t)status.st_size >= size + SPARE_ROOM / 2)
        return;
    size_t count = (size + SPARE_ROOM) / sizeof(uint64_t);
    uint64_t *words = allocate(count, sizeof *words);
    uint64_t random = 0;
    for (size_t i = 0; i < count; i++)
        words[i] = gg_random(&random);
    /* Half will do on a disk that is full, where the last write has used some up. */
    while (!write_private_file(spare, words, count * sizeof *words) && access(spare, F_OK) != 0 &&
           count * sizeof *words > size)
        count /= 2;
    free(words);
}

/* A second file holds room, which is given up for the write when the disk is full. */
static bool write_json(const char *path, json_t *json, struct problems *problems)
{
    struct buffer text = {0};
    char *spare = formatted("%s.room", path);
    json_add_line(&text, json_incref(json));
    bool is_written = write_private_file(path, text.data, text.length);
    int cause = errno;
    if (!is_written && (cause == ENOSPC || cause == EDQUOT) && unlink(spare) == 0)
        is_written = write_private_file(path, text.data, text.length);
    if (is_written)
        keep_room(spare, text.length);
    else
        add_warning(problems, _("cannot keep your progress in %s: %s"), path, strerror(cause));
    free(spare);
    buffer_free(&text);
    return is_written;
}

static bool change_while_locked(const char *path, void (*change)(json_t *, const void *),
                                const void *context, struct problems *problems)
{
    json_t *json;
    enum reading reading = read_json(path, &json, problems);
    bool is_done = reading == READ_WHOLE || (reading == READ_DAMAGED && set_aside(path, problems));
    if (is_done) {
        change(json, context);
        is_done = write_json(path, json, problems);
    }
    json_decref(json);
    return is_done;
}

bool progress_file_change(void (*change)(json_t *json, const void *context), const void *context,
                          struct problems *problems)
{
    char *path = path_personal(PERSONAL_STATE, FILE_NAME);
    if (!path)
        return true; /* a user without a home keeps nothing */
    struct problems found = {0};
    int lock = lock_beside(path);
    bool is_done = lock >= 0 && change_while_locked(path, change, context, &found);
    if (lock >= 0)
        close(lock);
    else
        add_warning(&found, _("cannot keep your progress in %s: %s"), path, strerror(errno));
    add_as_warnings(problems, &found);
    free(path);
    return is_done;
}
