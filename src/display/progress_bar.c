#include "display/progress_bar.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "display/output.h"

#include <math.h>

enum { SPARE = 6 }; /* columns, for the brackets and for a ^C */
enum { LONGEST_BAR = 40, MINUTE = 60, HOUR = 60 * MINUTE };

struct progress_bar progress_bar_start(double share)
{
    return (struct progress_bar){output_width(stderr) > 0, false, share, stopwatch_start()};
}

bool progress_bar_is_due(struct progress_bar *progress)
{
    return progress->wanted && stopwatch_read(&progress->stopwatch) - progress->drawn >= 0.2;
}

static void add_time_left(struct buffer *text, const struct progress_bar *progress, double share)
{
    if (share <= progress->share_at_start || share > 1)
        return;
    double pace = progress->drawn / (share - progress->share_at_start);
    long left = lround(fmin(pace * (1 - share), 1e9));
    buffer_printf(text, _(", %ld:%02ld:%02ld left"), left / HOUR, left % HOUR / MINUTE,
                  left % MINUTE);
}

/* A line that is too long is cut by the terminal, since one that wraps could not be drawn over. */
void progress_bar_show(struct progress_bar *progress, double share, const char *label)
{
    progress->drawn = progress->stopwatch.seconds;
    struct buffer text = {0};
    buffer_add(&text, label);
    add_time_left(&text, progress, share);
    int length = (int)fmin(LONGEST_BAR, output_width(stderr) - characters_width(text.data) - SPARE);
    int filled = (int)(length * fmin(1, share));
    struct buffer bar = {0};
    buffer_repeat(&bar, '#', filled);
    buffer_repeat(&bar, '-', length - filled);
    output_printf(stderr, length < 0 ? "\r\033[?7l[%s] %s\033[K\033[?7h" : "\r[%s] %s\033[K",
                  buffer_text(&bar), text.data);
    progress->visible = true;
    buffer_free(&bar);
    buffer_free(&text);
}

void progress_bar_hide(struct progress_bar *progress)
{
    if (progress->visible)
        output_write(stderr, "\r\033[K");
    progress->visible = false;
}
