#include "config/config.h"

#include "base/text.h"

void config_free(struct config *config)
{
    pool_free(&config->pool);
    config->sections = NULL;
}

struct section *config_find(const struct config *config, enum section_kind kind, const char *name)
{
    struct section *section = config->sections;
    while (section && !(section->kind == kind && text_same(section->name, name)))
        section = section->next;
    return section;
}

struct section *config_section(struct config *config, enum section_kind kind, const char *name)
{
    struct section *section = config_find(config, kind, name);
    if (section)
        return section;
    struct section **end = &config->sections;
    while (*end)
        end = &(*end)->next;
    *end = section = pool_allocate(&config->pool, 1, sizeof *section);
    section->kind = kind;
    section->name = pool_duplicate(&config->pool, name);
    return section;
}

void config_set(struct config *config, struct section *section, const char *key, const char *raw,
                struct origin origin)
{
    section_set(&config->pool, section, key, raw, origin);
}

struct section *section_copy(struct pool *pool, const struct section *section)
{
    struct section *copy = pool_allocate(pool, 1, sizeof *copy);
    for (const struct setting *each = section ? section->settings : NULL; each; each = each->next)
        section_set(pool, copy, each->key, each->raw, each->origin);
    return copy;
}

struct setting *section_set(struct pool *pool, struct section *section, const char *key,
                            const char *raw, struct origin origin)
{
    struct setting **place = &section->settings;
    while (*place && !text_same((*place)->key, key))
        place = &(*place)->next;
    if (!*place) {
        *place = pool_allocate(pool, 1, sizeof **place);
        (*place)->key = text_fold(pool_duplicate(pool, key));
    }
    (*place)->raw = pool_duplicate(pool, raw);
    (*place)->origin = origin;
    (*place)->literal = !origin.file;
    return *place;
}

void section_keep_only(struct section *section, const char *file)
{
    for (struct setting **place = &section->settings; *place;)
        if ((*place)->origin.file && strcmp((*place)->origin.file, file) == 0)
            place = &(*place)->next;
        else
            *place = (*place)->next;
}

struct setting *section_find(const struct section *section, const char *key)
{
    struct setting *setting = section ? section->settings : NULL;
    while (setting && !text_same(setting->key, key))
        setting = setting->next;
    return setting;
}

struct origin section_origin(const struct section *section, const char *key)
{
    const struct setting *setting = section_find(section, key);
    return setting ? setting->origin : (struct origin){0};
}

const char *section_kind_word(enum section_kind kind)
{
    static const char *const words[] = {
        [SECTION_HOST] = PACKAGE, [SECTION_GAME] = "game", [SECTION_PLAYER] = "player"};
    return words[kind];
}
