/*
 * Reads a line at a terminal, with the terminal's own keys for mending it. The terminal could do
 * that itself, but it would end the line at a pasted line break. Here that is a space.
 */
#ifndef DISPLAY_LINE_EDITOR_H
#define DISPLAY_LINE_EDITOR_H

#include "base/lines.h"

/* Start one as `{in, out}`. It borrows both. */
struct line_editor {
    struct lines *in;
    FILE *out;
    /* The rest is private. */
    struct buffer line;
    struct buffer sequence; /* from an Escape on, until it is whole */
    bool is_entered, has_ended, is_hidden;
    bool has_caught_up; /* with what was typed ahead */
};

/* Takes the terminal over, if there is one that can mark pastes. Call it before a question. */
void line_editor_prepare(struct line_editor *editor);

/* As lines_poll(), which it leaves the work to unless it has the terminal. */
enum line_status line_editor_read(struct line_editor *editor, char **line);

/* After a read that gave no line: whether the last key was Escape alone. That is told once. */
bool line_editor_took_escape(struct line_editor *editor);

/* Takes a half-typed line off the terminal, to make way for other text, and puts it back. */
void line_editor_hide(struct line_editor *editor);
void line_editor_show(struct line_editor *editor);

void line_editor_free(struct line_editor *editor);

#endif
