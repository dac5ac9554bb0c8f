#include "display/screen/state.h"

#include "base/unicode.h"

#include <stdlib.h>

enum { MOST_PARTING = 1 << 16 }; /* bytes; guests may talk without end */

void screen_log(struct screen *screen, const char *text)
{
    char *lines = unicode_harmless_keeping(text, "\t\n");
    char *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char **entry = &screen->log[screen->logged++ % LOG_LINES];
        free(*entry);
        *entry = duplicate(line);
        if (screen->parting.length < MOST_PARTING)
            buffer_printf(&screen->parting, "%s\n", line);
    }
    free(lines);
}
