/* It has a file to itself, since <term.h> makes macros of words such as "lines". */
#include "display/display.h"

#include <curses.h>
#include <term.h>

bool terminfo_has_colors(int fd)
{
    int found;
    if (setupterm(NULL, fd, &found) != OK)
        return false;
    bool has_them = tigetnum("colors") >= 8;
    del_curterm(cur_term);
    return has_them;
}
