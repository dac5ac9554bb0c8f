#include "display/screen/keys.h"

#include "base/signals.h"
#include "base/system.h"
#include "display/screen/paint.h"

#include <unistd.h>

static bool take_key(struct key *key)
{
    wint_t got;
    int kind = get_wch(&got);
    *key = kind == KEY_CODE_YES ? (struct key){.code = (int)got} : (struct key){.character = got};
    if (kind == OK && (got == '\n' || got == '\r'))
        key->code = KEY_ENTER;
    if (kind == OK && (got == DELETE || got == '\b'))
        key->code = KEY_BACKSPACE;
    if (kind == OK && got == CONTROL('L'))
        clearok(curscr, true);
    if (key->code == KEY_MOUSE && getmouse(&key->mouse) != OK)
        key->mouse.bstate = 0;
    return kind != ERR;
}

struct key key_await(struct screen *screen, double deadline)
{
    enum { PATIENCE = 100 }; /* a terminal that has gone is always readable, and gives no key */
    struct key key;
    for (int empty_reads = 0; empty_reads < PATIENCE && !signals_interrupted();) {
        if (take_key(&key))
            return key;
        paint(screen);
        double left = deadline > 0 ? deadline - clock_seconds() : -1;
        if (deadline > 0 && left <= 0)
            return (struct key){.code = NO_KEY_IN_TIME};
        empty_reads += signals_wait(STDIN_FILENO, left) == WAKE_INPUT;
    }
    return (struct key){.code = NO_MORE_KEYS};
}
