/*
 * The connections to one seat. Whoever proves its code gets it, unless the guest who has it still
 * answers: so a closed laptop does not keep its owner out, and a mixed-up code throws nobody out.
 */
#ifndef NET_GUEST_SEAT_H
#define NET_GUEST_SEAT_H

#include "net/remote_display.h"

struct guest_seat {
    struct remote_display remote; /* its link is the guest's, or NULL */
    json_t *hello;                /* the guest's */
    bool is_silent;
    enum link_fault fault; /* of the latest link that was lost */
    /* The rest is private. */
    struct link *newcomer;
    json_t *newcomers_hello;
    double deadline, pinged_at;
};

enum guest_news {
    GUEST_NO_NEWS,
    GUEST_ARRIVED,
    GUEST_MESSAGE,
    GUEST_LOST,
    GUEST_FELL_SILENT,
    GUEST_IS_HEARD_AGAIN
};

/* It must not move afterwards. */
void guest_seat_init(struct guest_seat *seat);
void guest_seat_free(struct guest_seat *seat);

/* Takes over a link that has proved the code. */
void guest_seat_offer(struct guest_seat *seat, struct link *link);
/* Does not wait. A message is the caller's to release. */
enum guest_news guest_seat_poll(struct guest_seat *seat, json_t **message);
void guest_seat_watch(const struct guest_seat *seat, struct watch *watch);
void guest_seat_hang_up(struct guest_seat *seat);

#endif
