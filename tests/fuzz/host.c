/* A game's name and options, then all that its two guests send. */
#include "fake_net.h"
#include "harness.h"

#include <stdlib.h>

static enum status host(const struct installation *installation, const struct arguments *arguments,
                        struct problems *problems)
{
    fake_net_take_input();
    return command_host(installation, arguments, problems);
}

void fuzz(const struct installation *installation)
{
    unsetenv("HOME"); /* so that nothing is saved */
    unsetenv("XDG_STATE_HOME");
    harness_run_on_game(host, installation, "-p guest -p guest --listen 127.0.0.1");
}
