/* What every plugin has: its one exported symbol, its options, and a few helpers. */
#ifndef GRIDGAMES_PLUGIN_H
#define GRIDGAMES_PLUGIN_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum {
    GG_NOBODY = -1, /* in place of a seat: the game is over, or the viewer is a spectator */
    GG_MAX_SEATS = 8,
    GG_MAX_SIDE = 26,     /* columns or rows in a grid */
    GG_MAX_GRIDS = 8,     /* grids in one drawing */
    GG_NAME_SIZE = 32,    /* bytes for a move's name, with its NUL */
    GG_OUTCOME_SIZE = 64, /* bytes for an outcome, with its NUL */
    GG_LABEL_SIZE = 4,    /* bytes for the label of a column or a row, with its NUL */
    GG_WIDEST_CELL = 8,   /* characters */
    GG_TEXT_SIZE = 4096
};

/* Text for people: add to it with gg_say(). The host passes it in empty; start your own as {0}. */
struct gg_text {
    size_t length;
    char data[GG_TEXT_SIZE];
};

enum gg_option_type {
    GG_OPTION_NUMBER,  /* `number`, from min to max */
    GG_OPTION_SWITCH,  /* `number` is 1 for yes and 0 for no */
    GG_OPTION_CHOICE,  /* `number` is the word's place in `choices`, from 0 */
    GG_OPTION_NUMBERS, /* `count` (1 or more) `numbers`, each from min to max */
    GG_OPTION_SYMBOLS, /* `count` `symbols`: a different visible character for every seat */
    GG_OPTION_TEXT,    /* `text`. A game's has no spaces, since bots are sent it as one word */
    GG_OPTION_COMMAND  /* `text` as it was written, quotes and all. For players only */
};

/* A setting that users can change. The host checks each value before `open` sees it. */
struct gg_option {
    const char *name; /* lower-case letters, digits and '-' */
    enum gg_option_type type;
    const char *fallback; /* the default, as a user would write it. For a number it may instead be
                             the name of an earlier option, whose value is then used */
    int min, max;         /* 0 or more */
    const char *choices;  /* "single,again,salvo" */
    const char *help;     /* msgid, one line */
};

/* An option's value. `open` gets one for each option, in order; they stay valid until `close`. */
struct gg_value {
    const char *text; /* the canonical form, for every type */
    int number;
    int count;
    const int *numbers;
    const char *const *symbols;
};

/* Why `open` failed. It is shown as "FILE:LINE: OPTION: MESSAGE", with the line that set the
   option. If `open` succeeds and yet writes a message, that is shown as a warning. */
struct gg_error {
    const char *option;
    struct gg_text message;
};

/* This struct and all that it points to must stay valid while the plugin is loaded. */
struct gg_plugin {
    const char *summary;     /* msgid, one line */
    const char *text_domain; /* NULL if there are no translations */
    /* Where the domain's catalogs are; NULL for beside the host's. A plugin that is a folder with
       a locale/ in it has them there. */
    const char *locale_dir;
    /* An array that ends with a NULL name, or NULL for none. See also GG_PLAYER. */
    const struct gg_option *options;
    /* Returns the interface with this id, or NULL. Every plugin offers GG_GAME or GG_PLAYER. */
    const void *(*get)(const char *id);
};

/* The one export: `const struct gg_plugin GG_PLUGIN = {...};`. Its name carries the revision. */
#define GG_PLUGIN gg_plugin_1

/* ---- A first game needs nothing below this line. ---- */

#ifdef __GNUC__
#define GG_EXPORT __attribute__((visibility("default")))
#define GG_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define GG_EXPORT
#define GG_PRINTF(format_at, first_at)
#endif

#ifdef __cplusplus
extern "C" {
#endif
extern GG_EXPORT const struct gg_plugin GG_PLUGIN;
#ifdef __cplusplus
}
#endif

/* Appends as printf() would. What does not fit is cut off. */
GG_PRINTF(2, 3) static inline void gg_say(struct gg_text *text, const char *format, ...)
{
    size_t room = sizeof text->data - text->length;
    va_list arguments;
    va_start(arguments, format);
    int written = vsnprintf(text->data + text->length, room, format, arguments);
    va_end(arguments);
    if (written > 0)
        text->length += (size_t)written < room ? (size_t)written : room - 1;
}

/* A row of the table in which a plugin's `get` can look its interfaces up. */
struct gg_offer {
    const char *id;
    const void *interface;
};

/* The interface with this id, or NULL. The table ends with a NULL id. */
static inline const void *gg_find_offer(const struct gg_offer *offers, const char *id)
{
    while (offers->id && strcmp(offers->id, id) != 0)
        offers++;
    return offers->id ? offers->interface : NULL;
}

/* Steps the generator `*random` and returns 64 random bits, which are the same on every machine
   (SplitMix64). Any seed will do as the generator's first value. */
static inline uint64_t gg_random(uint64_t *random)
{
    uint64_t mixed = *random += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* A number from 0 to bound - 1, for a bound of 1 or more. The bias is under bound / 2^64. */
static inline int gg_random_below(uint64_t *random, int bound)
{
    uint64_t number = gg_random(random);
    return bound > 1 ? (int)(number % (uint64_t)bound) : 0;
}

enum gg_topic {
    GG_TOPIC_PLUGIN, /* `name` is NULL */
    GG_TOPIC_OPTION, /* `name` is the option's */
    GG_TOPIC_CHOICE, /* `name` is as in "level=easy" */
    GG_TOPIC_PRESET  /* `name` is that of a section that comes with the plugin */
};

/* The name that menus show for the plugin, or for one of its options, choices or presets. */
struct gg_title {
    enum gg_topic topic;
    const char *name;
    const char *title;       /* msgid, a few words */
    const char *description; /* msgid, a sentence; or NULL for the summary or the option's help */
};

/* For a game or a player: an array of struct gg_title that ends with a NULL title. Menus show the
   plain name of anything that is not in it. */
#define GG_TITLES "gg.titles/1"

#endif
