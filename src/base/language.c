#include "base/language.h"

#include "base/buffer.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/text.h"

#include <dirent.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

char *language_wishes(void)
{
    const char *locale = setlocale(LC_MESSAGES, NULL);
    const char *list = getenv("LANGUAGE");
    /* As gettext sees it. */
    return list && strcmp(locale, "C") != 0 ? formatted("%s:%s", list, locale) : duplicate(locale);
}

static bool has_catalog(const char *folder, const char *name)
{
    char *path = formatted("%s/%s/LC_MESSAGES/" PACKAGE ".mo", folder, name);
    bool found = access(path, R_OK) == 0;
    free(path);
    return found;
}

static struct strings list_languages(struct pool *pool)
{
    const char *folder = pool_keep(pool, path_installed(INSTALLED_LOCALES));
    struct buffer names = {0};
    buffer_add(&names, "en");
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (has_catalog(folder, entry->d_name))
            buffer_add_item(&names, "/", entry->d_name);
    if (listing)
        closedir(listing);
    return text_split(pool, pool_keep(pool, buffer_release(&names)), "/");
}

void language_pick(const char *wishes, char language[LANGUAGE_SIZE])
{
    struct pool pool = {0};
    struct strings known = list_languages(&pool);
    struct strings wanted = text_split(&pool, wishes, ":");
    int found = -1;
    for (int i = 0; found < 0 && i < wanted.count; i++) {
        const char *wish = wanted.items[i];
        found = strings_find(known, pool_copy(&pool, wish, strcspn(wish, ".@")));
        if (found < 0)
            found = strings_find(known, pool_copy(&pool, wish, strcspn(wish, "_.@")));
    }
    snprintf(language, LANGUAGE_SIZE, "%s", known.items[found < 0 ? 0 : found]);
    pool_free(&pool);
}

#ifdef ENABLE_NLS
/* $LANGUAGE needs no locale of its own language, but counts for nothing in the C locale, and with
   later libraries in C.UTF-8. */
static void leave_c_locale(void)
{
    const char *locale = setlocale(LC_MESSAGES, NULL);
    if ((strcmp(locale, "C") == 0 || text_after(locale, "C.")) &&
        !setlocale(LC_MESSAGES, "en_US.UTF-8"))
        setlocale(LC_MESSAGES, "C.UTF-8");
}

static void switch_language(const char *from, const char *to)
{
    static char *own_list;
    if (!from) {
        own_list = getenv("LANGUAGE") ? duplicate(getenv("LANGUAGE")) : NULL;
        leave_c_locale();
    }
    if (to || own_list)
        setenv("LANGUAGE", to ? to : own_list, 1);
    else
        unsetenv("LANGUAGE");
    if (!to) {
        free(own_list);
        if (!setlocale(LC_MESSAGES, ""))
            setlocale(LC_MESSAGES, "C");
    }
    textdomain(PACKAGE); /* which has gettext forget what it has looked up */
}
#endif

const char *language_use(const char *language)
{
    static const char *current;
    const char *before = current;
    current = language;
#ifdef ENABLE_NLS
    if (language != before)
        switch_language(before, language);
#endif
    return before;
}
