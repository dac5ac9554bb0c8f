#include "base/loop.h"

void loop_run(struct loop_task task)
{
    signals_hold_for_sleep(true);
    for (enum loop_state state; (state = task.serve(task.context)) != LOOP_DONE;) {
        if (state == LOOP_BUSY)
            continue;
        struct watch watch = watch_start(-1);
        task.watch(task.context, &watch);
        signals_watch(&watch);
    }
    signals_hold_for_sleep(false);
}
