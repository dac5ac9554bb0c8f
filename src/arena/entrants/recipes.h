/* Works out how a hand-in is built, and then how it is started. */
#ifndef ARENA_ENTRANTS_RECIPES_H
#define ARENA_ENTRANTS_RECIPES_H

#include "arena/entrants/programs.h"
#include "setup/bots.h"

struct recipe {
    const char *fallback; /* --command, if that is what starts it; or NULL */
    struct program program;
    bool needs_copy;     /* to build in, or to mend its text in */
    const char *command; /* that builds it, or NULL */
    const char *inner;   /* the folder to do that in, as in struct entrant */
};

/* For an entrant whose files are listed. `fallback` is --command, or NULL. */
struct recipe recipe_find(struct pool *pool, const struct entrant *entrant, const char *fallback);

/* Whether the copy gets this file as plain text. */
bool recipe_mends(const char *path);

/* Sets the entrant's command and inner folder, or else its fault. `files` are those of its home,
   and `products` those that the build has written. */
void recipe_settle(const struct recipe *recipe, struct pool *pool, struct entrant *entrant,
                   struct strings files, struct strings products);

#endif
