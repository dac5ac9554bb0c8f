#include "display/next_line.h"

#include "base/prompt_words.h"

#include <stdlib.h>

void next_line_poll(struct next_line *next)
{
    struct display *display = next->display;
    if (next->text || next->has_ended) {
        display->flush(display); /* a failure shows at the last one */
        return;
    }
    const char *line;
    enum reply reply = display->poll(display, &line, &next->why);
    next->text = reply == REPLY_LINE ? duplicate(line) : NULL;
    next->has_ended = reply == REPLY_NEVER;
}

bool next_line_is_due(const struct next_line *next, const struct question *question)
{
    if (question->is_idle && !next->display->interactive)
        return next->text && answer_after_say(next->text);
    return next->text || next->has_ended;
}

void next_line_drop(struct next_line *next)
{
    free(next->text);
    next->text = NULL;
}

void next_line_watch(const struct next_line *next, struct watch *watch)
{
    if (!next->text && !next->has_ended)
        watch_for_input(watch, next->display->input_fd);
}
