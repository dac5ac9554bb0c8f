/* Why the host has not looked at a bot for a while. A frozen container leaves no sign at all. */
#ifndef PIPE_ABSENCE_H
#define PIPE_ABSENCE_H

#include <stdbool.h>
#include <stdint.h>

/* The nanoseconds for which it has worked or waited for a core, ever; -1 where that is not told. */
int64_t absence_busy_time(void);

/* Stops by a signal are noticed only while this is on. Start no process meanwhile. */
void absence_watch_stops(bool is_on);

/* While that is on: whether it has been stopped and continued since it was last asked. */
bool absence_was_stopped(void);

#endif
