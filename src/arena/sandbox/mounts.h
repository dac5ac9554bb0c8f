/* Which files a sandbox has: the system's programs, the bot's own, and those that are shared. */
#ifndef ARENA_SANDBOX_MOUNTS_H
#define ARENA_SANDBOX_MOUNTS_H

#include "setup/bots.h"

/* The user, host name and folder that a bot has in the sandbox, whoever runs it. */
#define SANDBOX_USER "bot"
#define SANDBOX_ID "1000"
#define SANDBOX_HOST "sandbox"
#define OWN_PLACE "/bot"

enum { LONGEST_MADE_UP_TEXT = 8192 }; /* any pipe of Linux holds so much */

struct mount {
    enum { MOUNT_SHOW, MOUNT_LINK, MOUNT_TEXT, MOUNT_HIDE_FILE, MOUNT_HIDE_FOLDER } kind;
    const char *source; /* what is shown, or what a link or a made-up file says */
    const char *place;  /* in the sandbox */
    bool is_writable;
};

/* An entrant's own folder. It is zeroed for a bot from -p, which starts in the current
   directory. */
struct bot_folder {
    const char *root, *inner; /* as `home` and `inner` in struct entrant */
    struct strings files;     /* likewise */
    bool is_writable;         /* as it is for a build */
};

struct mounts {
    struct pool pool;
    struct mount *items; /* a folder before what is in it */
    size_t count, capacity;
    const char *start;       /* the folder that the command starts in */
    const char *search_path; /* its $PATH */
};

/* Works out what the sandbox shows. A bot without a folder of its own sees the files that its
   command names. */
void mounts_make(struct mounts *mounts, const struct confinement *confinement,
                 struct bot_folder own, const char *command);
void mounts_free(struct mounts *mounts);

/* Whether the sandbox would show a new file in the same folder as `path`. */
bool mounts_show_beside(const struct mounts *mounts, const char *path);

/* The scripts of a Python virtual environment hold the path at which it was made, and the sandbox
   has it at another. For each one in the bot's folder, this adds copies of those files with the
   right path. A file that cannot be mended stays as it is. */
void venvs_move(struct mounts *mounts, struct bot_folder own);

#endif
