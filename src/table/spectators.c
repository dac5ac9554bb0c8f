/* Spectators as a kind of viewer: all who read one language share it, and none of them is heard. */
#include "net/gallery.h"
#include "table/table_private.h"

#include <stdlib.h>

struct spectators {
    struct gallery gallery;
    char language[LANGUAGE_SIZE];
};

static bool serve(struct viewer *viewer)
{
    (void)viewer;
    return false;
}

static void watch_gallery(const struct viewer *viewer, struct watch *watch)
{
    link_watch(viewer->spectators->gallery.remote.link, watch);
}

static void say_goodbye(struct viewer *viewer)
{
    guests_say_goodbye(viewer->table, viewer->spectators->gallery.remote.link);
    gallery_free(&viewer->spectators->gallery);
    free(viewer->spectators);
}

static struct viewer *add_viewer(struct table *table, const char *language)
{
    static const struct viewer_kind kind = {serve, watch_gallery, .close = say_goodbye};
    struct viewer *viewer = viewers_add(table);
    struct spectators *spectators = viewer->spectators = allocate(1, sizeof *spectators);
    gallery_init(&spectators->gallery);
    memcpy(spectators->language, language, LANGUAGE_SIZE);
    viewer->kind = &kind;
    viewer->language = spectators->language;
    viewer->presenter.display = &spectators->gallery.remote.display;
    return viewer;
}

/* When there is no room for another language, the last one has to do. */
static struct viewer *viewer_for(struct table *table, const json_t *hello)
{
    char language[LANGUAGE_SIZE] = "";
    remote_display_pick_language(hello, language);
    for (struct viewer *each = table->viewers; each < table->viewers + table->viewer_count; each++)
        if (each->spectators &&
            (strcmp(each->language, language) == 0 || each == table->viewers + MOST_VIEWERS - 1))
            return each;
    return add_viewer(table, language);
}

/* What the newcomer is shown says nothing of what the others have seen. */
static void welcome(struct viewer *viewer, struct link *link)
{
    struct gallery *gallery = &viewer->spectators->gallery;
    bool was_stale = viewer->presenter.stale;
    gallery_begin_welcome(gallery, link);
    language_use(viewer->language);
    link_send(gallery->remote.link, "welcome", json_pack("{si}", "version", WIRE_VERSION));
    announce_seats(viewer->table, &viewer->presenter);
    guests_introduce(viewer, gallery->remote.link, false);
    if (viewer->table->has_begun)
        announce_to_latecomer(viewer);
    language_use(NULL);
    gallery_end_welcome(gallery);
    viewer->presenter.stale |= was_stale;
    viewer->must_pose_again = true;
}

/* A browser's hello comes with the request that opens its link. */
void spectators_admit(struct table *table, struct link *link)
{
    json_t *hello = link_receive(link);
    if (hello && message_is(hello, "hello"))
        welcome(viewer_for(table, hello), link);
    else
        link_close(link);
    json_decref(hello);
}
