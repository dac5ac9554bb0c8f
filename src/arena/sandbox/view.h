/* Which files a sandbox has: the system's programs, the bot's own, and those that are shared. */
#ifndef ARENA_SANDBOX_VIEW_H
#define ARENA_SANDBOX_VIEW_H

#include "setup/bots.h"

/* Who and where a bot is, whoever runs it. */
#define SANDBOX_USER "bot"
#define SANDBOX_ID "1000"
#define SANDBOX_HOST "sandbox"
#define OWN_PLACE "/bot"

enum { LONGEST_MADE_UP_TEXT = 8192 }; /* what any pipe of Linux holds */

struct mount {
    enum { MOUNT_SHOW, MOUNT_LINK, MOUNT_TEXT, MOUNT_HIDE_FILE, MOUNT_HIDE_FOLDER } kind;
    const char *source; /* what is shown, or what a link or a made-up file says */
    const char *place;  /* in the sandbox */
};

/* Zeroed, it is the current directory. */
struct bot_folder {
    const char *root, *inner; /* as in struct entrant */
    struct words files;       /* likewise */
};

struct view {
    struct pool pool;
    struct mount *mounts; /* a folder before what is in it */
    size_t count, capacity;
    const char *start;       /* the folder that the command starts in */
    const char *search_path; /* its $PATH */
};

/* The files of a bot without a folder of its own are those that its command names. */
void view_make(struct view *view, const struct confinement *confinement, struct bot_folder own,
               const char *command);
void view_free(struct view *view);

/* The texts of the mount must last as long as the view. The second adds it only over a file or a
   folder that is shown. */
void view_add(struct view *view, struct mount mount);
void view_cover(struct view *view, struct mount mount);

/* Whether a new file beside this one would show. */
bool view_shows_beside(const struct view *view, const char *path);

#endif
