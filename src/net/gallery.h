/* Spectators who share one display, so that a picture is made once however many see it. */
#ifndef NET_GALLERY_H
#define NET_GALLERY_H

#include "net/remote_display.h"

struct gallery {
    struct remote_display remote; /* whose link leads to all of them */
    /* The rest is private. */
    size_t count, capacity;
    struct link **links;
    bool is_welcoming;
};

/* Its display is a page. It must not move afterwards. */
void gallery_init(struct gallery *gallery);
void gallery_free(struct gallery *gallery);

/* Takes the link over. What is shown between these two calls goes to the newcomer alone. */
void gallery_begin_welcome(struct gallery *gallery, struct link *link);
void gallery_end_welcome(struct gallery *gallery);

#endif
