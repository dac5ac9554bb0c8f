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

/* A count that is something else would be read as none, and then written over. A person or a game
   may have the name of one. */
static bool has_sound_counts(json_t *json)
{
    static const char *const counts[] = {"points", "misses", "hints", "days", "longest"};
    const char *key;
    json_t *each;
    json_object_foreach (json, key, each) {
        for (size_t i = 0; i < COUNT(counts); i++)
            if (strcmp(key, counts[i]) == 0 && !json_is_integer(each) && !json_is_object(each) &&
                !json_is_array(each))
                return false;
        if (!has_sound_counts(each))
            return false;
    }
    return true;
}

static enum reading parse(const char *text, const char *path, json_t **json,
                          struct problems *problems)
{
    json_error_t error;
    *json = json_loads(text, 0, &error);
    json_int_t version = json_integer_value(json_object_get(*json, "version"));
    if (version == PROGRESS_VERSION && has_sound_counts(*json))
        return READ_WHOLE;
    if (version > PROGRESS_VERSION) {
        add_warning_at(problems, (struct origin){path}, _("this was saved by a newer gridgames"));
        return READ_FAILED;
    }
    uint64_t line = !*json && error.line > 0 ? (uint64_t)error.line : 0;
    add_warning_at(problems, (struct origin){path, line}, _("the file is damaged"));
    return READ_DAMAGED;
}

/* `*json` is an object even if the file is not. */
static enum reading read_json(const char *path, json_t **json, struct problems *problems)
{
    struct buffer text = {0};
    enum reading reading = READ_WHOLE;
    *json = NULL;
    if (read_file(path, &text)) {
        decode_whole(&text);
        reading = parse(buffer_text(&text), path, json, problems);
    } else if (errno != ENOENT && errno != ENOTDIR) {
        add_warning_at(problems, (struct origin){path}, "%s", strerror(errno));
        reading = READ_FAILED;
    }
    if (reading != READ_WHOLE || !*json) {
        json_decref(*json);
        *json = must(json_pack("{si}", "version", PROGRESS_VERSION));
    }
    buffer_free(&text);
    return reading;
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
