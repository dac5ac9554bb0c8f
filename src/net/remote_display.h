/*
 * The host's stand-in for a guest's display: what it is shown goes over a link, to a
 * struct guest_display or a page in a browser. It has no menus, and its answers come as messages.
 */
#ifndef NET_REMOTE_DISPLAY_H
#define NET_REMOTE_DISPLAY_H

#include "base/language.h"
#include "display/display.h"
#include "net/link.h"

struct remote_display {
    struct display display;
    struct link *link;          /* borrowed; without one, nothing is shown */
    json_int_t question_number; /* of the latest */
    /* The rest is private. */
    const struct question *question;
    const struct picture *picture;
    json_t *captions; /* as last sent */
};

/* Starts afresh, for the display that the guest's "hello" describes. Both may be NULL, and must be
   before the display is given up. Start it zeroed. */
void remote_display_connect(struct remote_display *remote, struct link *link, const json_t *hello);

/* Has the next flush send them again. */
void remote_display_forget_captions(struct remote_display *remote);

/* The language that a "hello" asks for, as language_pick() gives it. */
void remote_display_pick_language(const json_t *hello, char language[LANGUAGE_SIZE]);

/* The guest's side: the fields of "hello" that describe its display. */
json_t *remote_display_describe(const struct display *display);

#endif
