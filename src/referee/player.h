/* A player plugin, opened for one game's rules. */
#ifndef REFEREE_PLAYER_H
#define REFEREE_PLAYER_H

#include "referee/identity.h"
#include "referee/services.h"

enum { TRAITS_USING_STDIN = GG_TRAIT_READS_STDIN | GG_TRAIT_OWNS_STDIO };

struct player;

/* Opens the plugin somewhere else, and returns the player's `self`. It sets the traits and the
 * learning, and may replace the calls. */
typedef void *player_opener(struct player *player, struct gg_error *error);

struct player {
    /* Set before player_open(): */
    const char *name; /* as in records */
    bool labelled;    /* the user chose the name */
    const struct plugin *plugin;
    const struct gg_value *options;
    struct gg_launcher *launcher; /* or NULL */
    struct gg_console *console;   /* or NULL */
    player_opener *opener;        /* or NULL */
    /* Set by it: */
    struct gg_host host;
    struct services *services;
    struct gg_table game_info;
    const struct gg_player *calls;
    const struct gg_listener *listener; /* or NULL */
    const struct gg_rewinder *rewinder; /* or NULL */
    const struct gg_details *details;   /* or NULL */
    const struct gg_analyst *analyst;   /* or NULL */
    void *self;
    unsigned traits;
    struct gg_learning learning; /* or zeroes */
    bool uses_launcher;          /* it has asked for it */
};

/* The player must not move in memory afterwards. A failure is explained in `error`. */
bool player_open(struct player *player, struct services *services, uint64_t key,
                 struct gg_error *error);
void player_close(struct player *player);

/* The shell command that it runs, or NULL. */
const char *player_command(const struct player *player);

/* Whether it starts a program of its own, which can be started once more. */
static inline bool player_starts_bot(const struct player *player)
{
    return player_command(player) && !(player->traits & GG_TRAIT_OWNS_STDIO);
}

/* Starts whatever the player needs. False, with `why`, if it is broken. */
static inline bool player_prepare(const struct player *player, struct gg_text *why)
{
    return !player->calls->prepare || player->calls->prepare(player->self, why);
}

static inline bool player_is_person(const struct player *player)
{
    return (player->traits & GG_TRAIT_PERSON) != 0;
}

/* Without titles. */
static inline struct identity player_identity(const struct player *player)
{
    return (struct identity){player->name, player_is_person(player), player->labelled};
}

#endif
