/* What a display draws of a picture, as JSON: see gridgames-wire(7). Captions go separately. */
#ifndef PICTURE_PICTURE_JSON_H
#define PICTURE_PICTURE_JSON_H

#include "base/json.h"
#include "picture/picture.h"

json_t *picture_to_json(const struct picture *picture);

/* Fills in an empty picture. Whatever the JSON holds, the picture is safe to show; false if it
   lacks too much to be worth that. */
bool picture_from_json(struct picture *picture, const json_t *json);

/* A grid's key for an enum gg_edge. */
static inline const char *picture_edge_key(int edge)
{
    static const char *const keys[GG_EDGES] = {"top", "right", "bottom", "left"};
    return keys[edge];
}

#endif
