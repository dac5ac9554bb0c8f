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
        read = read && config_read_file(config, path, true, problems);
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
        config_read_file(config, system, true, problems) &&
        read_drop_ins(config, drop_ins, problems) &&
        (!last || config_read_file(config, last, !own_file, problems));
    free(personal);
    free(drop_ins);
    free(system);
    free(etc);
    return read;
}
