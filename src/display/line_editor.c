#include "display/line_editor.h"

#include "base/characters.h"
#include "base/signals.h"
#include "display/terminal_mode.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { ESCAPE = 27, DELETE = 127, LONGEST_SEQUENCE = 32 };

/* A terminal that a player reads too, as its standard input, must go on making lines. */
static bool may_take_terminal(const struct line_editor *editor)
{
    const char *term = getenv("TERM");
    return term && *term && strcmp(term, "dumb") != 0 && isatty(editor->in->fd) &&
           isatty(fileno(editor->out)) && (editor->in->fd == STDIN_FILENO || !isatty(STDIN_FILENO));
}

void line_editor_prepare(struct line_editor *editor)
{
    if (!terminal_mode_is_on() && may_take_terminal(editor))
        terminal_mode_start(editor->in->fd, fileno(editor->out), true);
}

static void echo(const struct line_editor *editor, const char *text)
{
    if (terminal_mode_usual()->c_lflag & ECHO)
        fputs(text, editor->out);
}

/* Control characters are left out, but those that part words make a space. */
static void type(struct line_editor *editor, unsigned char byte)
{
    struct buffer *line = &editor->line;
    if (byte >= '\t' && byte <= '\r' && line->length > 0 && line->data[line->length - 1] != ' ')
        byte = ' ';
    if (byte < ' ' || byte == DELETE || line->length == editor->in->limit)
        return;
    buffer_add_bytes(line, &byte, 1);
    echo(editor, line->data + line->length - 1);
}

static void wipe(const struct line_editor *editor, const char *text)
{
    for (int columns = characters_width(text); columns > 0; columns--)
        echo(editor, "\b \b");
}

void line_editor_hide(struct line_editor *editor)
{
    if (editor->is_hidden || editor->is_entered || editor->line.length == 0)
        return;
    wipe(editor, editor->line.data);
    editor->is_hidden = true;
}

void line_editor_show(struct line_editor *editor)
{
    if (editor->is_hidden)
        echo(editor, editor->line.data);
    editor->is_hidden = false;
}

static void erase_from(struct line_editor *editor, const char *start)
{
    wipe(editor, start);
    buffer_truncate(&editor->line, editor->line.length - strlen(start));
}

static const char *last_word(const char *text)
{
    const char *start = text + strlen(text);
    while (start > text && start[-1] == ' ')
        start--;
    while (start > text && start[-1] != ' ')
        start--;
    return start;
}

static bool is_key(unsigned char byte, int function)
{
    cc_t key = terminal_mode_usual()->c_cc[function];
    return byte == key && key != (cc_t)_POSIX_VDISABLE;
}

static void press(struct line_editor *editor, unsigned char byte)
{
    const char *text = buffer_text(&editor->line);
    if (byte == '\n' || byte == '\r') {
        echo(editor, "\n");
        editor->is_entered = true;
    } else if (is_key(byte, VEOF) || (byte == '\0' && !editor->has_caught_up)) {
        /* Linux makes a NUL of a Ctrl-D that came before the terminal was taken over. */
        editor->has_ended = !*text;
    } else if (is_key(byte, VERASE) || byte == '\b' || byte == DELETE) {
        erase_from(editor, characters_last(text));
    } else if (is_key(byte, VWERASE)) {
        erase_from(editor, last_word(text));
    } else if (is_key(byte, VKILL)) {
        erase_from(editor, text);
    } else if (is_key(byte, VREPRINT)) {
        echo(editor, "\n");
        echo(editor, text);
    } else {
        type(editor, byte);
    }
}

/* Whether the byte belongs to a control sequence, such as an arrow's or the mark of a paste. */
static bool take_in_sequence(struct line_editor *editor, unsigned char byte)
{
    struct buffer *sequence = &editor->sequence;
    bool goes_on = sequence->length == 1 ? byte == '[' || byte == 'O'
                                         : sequence->length > 1 && byte >= ' ' && byte < DELETE;
    if (!goes_on || sequence->length == LONGEST_SEQUENCE)
        buffer_truncate(sequence, 0);
    if (sequence->length == 0 && byte != ESCAPE)
        return false;
    buffer_add_bytes(sequence, &byte, 1);
    if (sequence->length > 2 && byte >= '@') {
        terminal_mode_note_sequence(sequence->data + 2);
        buffer_truncate(sequence, 0);
    }
    return true;
}

/* One at a time, so that what follows the line stays for whoever reads next. */
static enum line_status take_byte(struct line_editor *editor)
{
    unsigned char byte;
    ssize_t count = read(editor->in->fd, &byte, 1);
    if (count < 0)
        return errno == EINTR || errno == EAGAIN ? LINE_READ : LINE_ERROR;
    editor->has_ended = count == 0;
    if (count == 0 || take_in_sequence(editor, byte))
        return LINE_READ;
    if (terminal_mode_is_pasting())
        type(editor, byte);
    else
        press(editor, byte);
    fflush(editor->out); /* a failure shows at the display's next flush */
    return LINE_READ;
}

enum line_status line_editor_read(struct line_editor *editor, char **line)
{
    if (editor->is_entered)
        buffer_truncate(&editor->line, 0);
    editor->is_entered = false;
    line_editor_prepare(editor);
    while (!editor->is_entered && !editor->has_ended) {
        if (!terminal_mode_is_on())
            return lines_poll(editor->in, line);
        bool is_idle = signals_wait(editor->in->fd, 0) != WAKE_INPUT;
        editor->has_caught_up |= is_idle;
        enum line_status status = is_idle ? LINE_NOT_YET : take_byte(editor);
        if (status != LINE_READ)
            return status;
    }
    buffer_extend(&editor->line, 0); /* so that even an empty line has its text */
    *line = editor->line.data;
    return editor->has_ended ? LINE_END : LINE_READ;
}

/* An arrow key starts with the same byte, and over a network its rest may lag a little. */
bool line_editor_took_escape(struct line_editor *editor)
{
    static const double LAG_SECONDS = 0.025;
    if (editor->sequence.length != 1 || terminal_mode_is_pasting() ||
        signals_wait(editor->in->fd, LAG_SECONDS) == WAKE_INPUT)
        return false;
    buffer_truncate(&editor->sequence, 0);
    return true;
}

void line_editor_free(struct line_editor *editor)
{
    terminal_mode_stop();
    buffer_free(&editor->line);
    buffer_free(&editor->sequence);
}
