/* The settings of all layers, as they were written, each with its origin. */
#ifndef CONFIG_CONFIG_H
#define CONFIG_CONFIG_H

#include "base/memory.h"
#include "base/problems.h"

enum section_kind { SECTION_HOST, SECTION_GAME, SECTION_PLAYER };

struct setting {
    const char *key; /* in lower case */
    /* All that follows the '='. Whether a ';' in it starts a comment depends on the option. */
    const char *raw;
    bool literal; /* it is not from an INI file, so it has no comment */
    struct origin origin;
    struct setting *next;
};

struct section {
    enum section_kind kind;
    const char *name; /* "" for [gridgames] */
    struct setting *settings;
    struct section *next;
};

/* Start one zeroed. */
struct config {
    struct pool pool; /* private: it holds the sections and nothing else */
    struct section *sections;
};

void config_free(struct config *config);

/* NULL if there is none. Names match in any case. */
struct section *config_find(const struct config *config, enum section_kind kind, const char *name);

/* Finds the section, or adds it at the end. */
struct section *config_section(struct config *config, enum section_kind kind, const char *name);

/* Sets a key of one of its sections, as section_set() does. */
void config_set(struct config *config, struct section *section, const char *key, const char *raw,
                struct origin origin);

/* A copy of a section, or of nothing for NULL, that belongs to the pool and can be changed. */
struct section *section_copy(struct pool *pool, const struct section *section);

/* Sets a key, in place of any earlier value. `pool` is the one that owns the section. The origin's
   file name is not copied. A setting that is from no file is literal. */
struct setting *section_set(struct pool *pool, struct section *section, const char *key,
                            const char *raw, struct origin origin);

/* Drops the settings that come from anywhere but this file. */
void section_keep_only(struct section *section, const char *file);

/* NULL if the key is not set, or the section is NULL. */
struct setting *section_find(const struct section *section, const char *key);

/* Where the key was set; the command line's origin if it was not. */
struct origin section_origin(const struct section *section, const char *key);

/* "gridgames", "game" or "player". */
const char *section_kind_word(enum section_kind kind);

#endif
