#include "display/screen/keys.h"

#include "base/signals.h"
#include "base/system.h"
#include "display/screen/paint.h"

#include <unistd.h>

struct key key_await(struct screen *screen, double deadline)
{
    enum { PATIENCE = 100 }; /* a terminal that has gone is always readable, and gives no key */
    struct key key;
    for (int empty_reads = 0; empty_reads < PATIENCE && !signals_interrupted();) {
        if (input_take(&key))
            return key;
        paint(screen);
        double left = deadline > 0 ? deadline - clock_seconds() : -1;
        if (deadline > 0 && left <= 0)
            return (struct key){.code = NO_KEY_IN_TIME};
        empty_reads += signals_wait(STDIN_FILENO, left) == WAKE_INPUT;
    }
    return (struct key){.code = NO_MORE_KEYS};
}
