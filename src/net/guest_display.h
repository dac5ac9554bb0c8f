/* Does on a guest's display what the host has done on its struct remote_display. */
#ifndef NET_GUEST_DISPLAY_H
#define NET_GUEST_DISPLAY_H

#include "base/json.h"
#include "display/display.h"

/* Start one zeroed, but for the display, which it borrows. */
struct guest_display {
    struct display *display;
    struct question question; /* the latest, with no text before the first */
    json_int_t question_number;
    /* The rest is private. */
    struct pool question_pool, captions_pool;
    struct picture_captions captions;
    struct picture picture;
};

/* False if the message is junk. Those that are not for the display are skipped. */
bool guest_display_apply(struct guest_display *guest, const json_t *message);
void guest_display_free(struct guest_display *guest);

#endif
