/* A guest's side of a hosted game. It shows what it is sent, and needs no plugin. */
#ifndef TABLE_GUEST_CLIENT_H
#define TABLE_GUEST_CLIENT_H

#include "display/display.h"
#include "net/link.h"
#include "store/record_file.h"

/* All borrowed. */
struct joining {
    struct link *link;
    struct display *display;
    const char *name; /* or NULL */
    const struct record_file *record_file;
    bool keeps_history, rings_bell;
};

enum status guest_client_run(const struct joining *joining, struct problems *problems);

#endif
