#include "config/layers.h"

#include "base/buffer.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "config/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME PACKAGE ".ini"

static const unsigned char shipped_file[] = {
#include "shipped-ini.h"
};

/* Shipped since the first release, so people may have presets of their own with these names. */
static const char *const later_presets[] = {"tictactoe-party"};

/* A file that names the plugin of such a preset starts it afresh. */
static bool read_layer(struct config *config, const char *path, bool may_be_missing,
                       struct problems *problems)
{
    if (!config_read_file(config, path, may_be_missing, problems))
        return false;
    for (size_t i = 0; i < COUNT(later_presets); i++) {
        struct section *section = config_find(config, SECTION_GAME, later_presets[i]);
        const char *file = section_origin(section, "plugin").file;
        if (file && strcmp(file, path) == 0)
            section_keep_only(section, path);
    }
    return true;
}

static int is_drop_in(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && strcmp(dot, ".ini") == 0;
}

static bool read_drop_ins(struct config *config, const char *directory, struct problems *problems)
{
    struct dirent **entries;
    /* LC_COLLATE is never set, so this is the order of the bytes. */
    int count = scandir(directory, &entries, is_drop_in, alphasort);
    if (count < 0)
        return errno == ENOENT || errno == ENOTDIR || add_file_error(problems, directory);
    bool read = true;
    for (int i = 0; i < count; i++) {
        char *path = formatted("%s/%s", directory, entries[i]->d_name);
        read = read && read_layer(config, path, true, problems);
        free(path);
        free(entries[i]);
    }
    free(entries);
    return read;
}

bool config_read_layers(struct config *config, const char *own_file, struct problems *problems)
{
    char *etc = path_installed(INSTALLED_CONFIG);
    char *system = formatted("%s/" FILE_NAME, etc);
    char *drop_ins = formatted("%s/" PACKAGE ".d", etc);
    char *personal = path_personal(PERSONAL_CONFIG, FILE_NAME);
    const char *last = own_file ? own_file : personal;
    bool read =
        config_read_memory(config, _("built-in"), shipped_file, sizeof shipped_file, problems) &&
        read_layer(config, system, true, problems) && read_drop_ins(config, drop_ins, problems) &&
        (!last || read_layer(config, last, !own_file, problems));
    free(personal);
    free(drop_ins);
    free(system);
    free(etc);
    return read;
}
