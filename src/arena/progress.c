#include "arena/progress.h"

#include "base/buffer.h"
#include "base/characters.h"
#include "base/i18n.h"
#include "display/output.h"

#include <math.h>

enum { LONGEST_BAR = 40, MINUTE = 60, HOUR = 60 * MINUTE };

struct progress progress_start(uint64_t done, uint64_t total)
{
    return (struct progress){output_width(stderr) > 0, false, total, done, stopwatch_start()};
}

static void add_time_left(struct buffer *text, const struct progress *progress, uint64_t done)
{
    if (done <= progress->done_at_start || done > progress->total)
        return;
    double pace = progress->drawn / (double)(done - progress->done_at_start);
    long left = lround(fmin(pace * (double)(progress->total - done), 1e9));
    buffer_printf(text, _(", %ld:%02ld:%02ld left"), left / HOUR, left % HOUR / MINUTE,
                  left % MINUTE);
}

void progress_show(struct progress *progress, uint64_t done)
{
    if (!progress->wanted || stopwatch_read(&progress->stopwatch) - progress->drawn < 0.2)
        return;
    progress->drawn = progress->stopwatch.seconds;
    struct buffer label = {0};
    buffer_printf(&label, "%ju/%ju", (uintmax_t)done, (uintmax_t)progress->total);
    add_time_left(&label, progress, done);
    int length = (int)fmin(LONGEST_BAR, output_width(stderr) - characters_width(label.data) - 4);
    int filled = (int)(length * fmin(1, (double)done / (double)progress->total));
    struct buffer bar = {0};
    buffer_repeat(&bar, '#', filled);
    buffer_repeat(&bar, '-', length - filled);
    output_printf(stderr, "\r[%s] %s\033[K", buffer_text(&bar), label.data);
    progress->visible = true;
    buffer_free(&bar);
    buffer_free(&label);
}

void progress_hide(struct progress *progress)
{
    if (progress->visible)
        output_write(stderr, "\r\033[K");
    progress->visible = false;
}
