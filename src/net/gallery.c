#include "net/gallery.h"

#include <stdlib.h>

/* Bytes. Whoever is further behind does better to come in afresh. */
enum { MOST_BEHIND = 1 << 18 };

/* A spectator has nothing to say after its hello, so anything more ends its stay too. */
static bool pass_on(struct link *link, const struct buffer *lines)
{
    json_t *message = link_receive(link);
    bool stays = !message && link->fault == LINK_SOUND && link_pass_on(link, lines, MOST_BEHIND);
    json_decref(message);
    return stays;
}

static enum carried write_to_all(void *end, struct buffer *out)
{
    struct gallery *gallery = end;
    size_t first = gallery->is_welcoming ? gallery->count - 1 : 0;
    for (size_t i = gallery->count; i-- > first;) {
        if (pass_on(gallery->links[i], out))
            continue;
        link_close(gallery->links[i]);
        gallery->links[i] = gallery->links[--gallery->count];
    }
    buffer_truncate(out, 0);
    return CARRIED_SOME;
}

static enum carried read_nothing(void *end, struct buffer *in)
{
    (void)end, (void)in;
    return CARRIED_NOTHING;
}

static void watch_all(const void *end, struct watch *watch)
{
    const struct gallery *gallery = end;
    for (size_t i = 0; i < gallery->count; i++)
        link_watch_input(gallery->links[i], watch);
}

static void close_all(void *end)
{
    struct gallery *gallery = end;
    for (size_t i = 0; i < gallery->count; i++)
        link_close(gallery->links[i]);
    free(gallery->links);
}

void gallery_init(struct gallery *gallery)
{
    static const struct carrier carrier = {read_nothing, write_to_all, watch_all, close_all};
    *gallery = (struct gallery){0};
    json_t *hello = must(json_pack("{ss sb}", "display", "page", "interactive", true));
    remote_display_connect(&gallery->remote, link_open(&carrier, gallery), hello);
    json_decref(hello);
}

void gallery_free(struct gallery *gallery)
{
    link_close(gallery->remote.link);
    remote_display_connect(&gallery->remote, NULL, NULL);
}

static void flush(struct gallery *gallery)
{
    gallery->remote.display.flush(&gallery->remote.display);
}

void gallery_begin_welcome(struct gallery *gallery, struct link *link)
{
    flush(gallery);
    gallery->links =
        reserve(gallery->links, &gallery->capacity, gallery->count + 1, sizeof(struct link *));
    gallery->links[gallery->count++] = link;
    gallery->is_welcoming = true;
    remote_display_forget_captions(&gallery->remote);
}

void gallery_end_welcome(struct gallery *gallery)
{
    flush(gallery);
    gallery->is_welcoming = false;
    remote_display_forget_captions(&gallery->remote);
}
