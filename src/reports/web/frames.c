#include "reports/web/frames.h"

#include "base/json.h"
#include "base/unicode.h"
#include "picture/picture_json.h"

#include <stdlib.h>

static json_t *change_between(json_t *before, json_t *after);

static void add_change(json_t *changes, const char *key, json_t *before, json_t *after)
{
    if (!json_equal(before, after))
        json_object_set_new(changes, key, change_between(before, after));
}

static json_t *change_of_array(const json_t *before, const json_t *after)
{
    json_t *changes = json_object();
    for (size_t i = 0; i < json_array_size(after); i++) {
        if (json_equal(json_array_get(before, i), json_array_get(after, i)))
            continue;
        char key[sizeof "18446744073709551615"];
        snprintf(key, sizeof key, "%zu", i);
        add_change(changes, key, json_array_get(before, i), json_array_get(after, i));
    }
    return changes;
}

static json_t *change_of_object(json_t *before, json_t *after)
{
    json_t *changes = json_object();
    const char *key;
    json_t *value;
    json_object_foreach (after, key, value)
        add_change(changes, key, json_object_get(before, key), value);
    json_object_foreach (before, key, value)
        if (!json_object_get(after, key))
            json_object_set_new(changes, key, json_null());
    return changes;
}

static json_t *change_between(json_t *before, json_t *after)
{
    if (json_is_object(before) && json_is_object(after))
        return change_of_object(before, after);
    if (json_is_array(before) && json_is_array(after) &&
        json_array_size(before) == json_array_size(after))
        return change_of_array(before, after);
    return json_incref(after);
}

static size_t find_or_add(json_t *list, json_t *value)
{
    size_t index = 0;
    while (index < json_array_size(list) && !json_equal(json_array_get(list, index), value))
        index++;
    if (index == json_array_size(list))
        json_array_append(list, value);
    return index;
}

/* Moves a grid's looks into the list that all frames share. A grid's own list changes its order
   from frame to frame, which would make all of its cells seem to have changed. */
static void share_looks(json_t *grid, json_t *looks)
{
    size_t shared[GG_MAX_SIDE * GG_MAX_SIDE] = {0};
    size_t i;
    json_t *each;
    json_array_foreach (json_object_get(grid, "looks"), i, each)
        shared[i] = find_or_add(looks, each);
    json_array_foreach (json_object_get(grid, "cells"), i, each)
        json_integer_set(each, (json_int_t)shared[json_integer_value(each)]);
    json_object_del(grid, "looks");
}

static void add_note(json_t *frame, const char *note)
{
    char *harmless = note ? unicode_harmless(note) : NULL;
    if (harmless)
        json_object_set_new(frame, "note", json_text(harmless));
    free(harmless);
}

static json_t *take_frame(struct session *session, const struct record *record, json_t *looks)
{
    struct picture picture = {0};
    struct viewpoint viewpoint = {GG_NOBODY, .sees_all = true};
    session_picture(session, viewpoint, &picture);
    json_t *frame = picture_to_json(&picture);
    json_t *grids = json_object_get(frame, "grids");
    for (size_t i = 0; i < json_array_size(grids); i++)
        share_looks(json_array_get(grids, i), looks);
    if (session_length(session) > 0) {
        struct gg_text move = {0};
        session_describe_move(session, viewpoint, &move);
        json_object_set_new(frame, "event", json_text(move.data));
        add_note(frame, record_note(record, session_length(session) - 1));
    }
    if (picture.verdict)
        json_object_set_new(frame, "result", json_text(picture.result));
    picture_free(&picture);
    return frame;
}

static bool follow(struct session *session, const struct record *record, struct problems *problems)
{
    return session_follow_move(session, record, problems) &&
           (session_length(session) < record_length(record) ||
            session_follow_end(session, record, problems));
}

json_t *game_frames(struct session *session, const struct record *record, struct problems *problems)
{
    if (record_length(record) == 0 && !session_follow_end(session, record, problems))
        return NULL;
    json_t *looks = json_array();
    json_t *before = take_frame(session, record, looks);
    json_t *frames = json_pack("[O]", before);
    while (session_length(session) < record_length(record) && follow(session, record, problems)) {
        json_t *after = take_frame(session, record, looks);
        json_array_append_new(frames, change_between(before, after));
        json_decref(before);
        before = after;
    }
    json_decref(before);
    json_t *game = must(json_pack("{so so}", "looks", looks, "frames", frames));
    if (json_array_size(frames) > record_length(record))
        return game;
    json_decref(game);
    return NULL;
}
