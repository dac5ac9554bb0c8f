#include "display/output.h"

#include "base/i18n.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "display/typeset.h"

#include <errno.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <uniconv.h>
#include <unistd.h>

/* The C locale is most often a UTF-8 terminal that was never set up, so it gets UTF-8 too. */
static bool needs_conversion(const char *codeset)
{
    return strcmp(codeset, "UTF-8") != 0 && !strstr(codeset, "ASCII") &&
           !strstr(codeset, "ANSI_X3");
}

bool output_has_unicode(void)
{
    return !needs_conversion(nl_langinfo(CODESET));
}

void output_write(FILE *stream, const char *text)
{
    const char *codeset = nl_langinfo(CODESET);
    char *converted = NULL;
    if (needs_conversion(codeset))
        converted = u8_strconv_to_encoding((const uint8_t *)text, codeset, iconveh_question_mark);
    fputs(converted ? converted : text, stream);
    free(converted);
}

void output_printf(FILE *stream, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    output_write(stream, buffer_text(&text));
    buffer_free(&text);
}

void output_columns(FILE *stream, const char *text, const char *sides)
{
    struct buffer harmless = {0};
    struct buffer lined_up = {0};
    unicode_add_harmless(&harmless, text, "\t\n");
    typeset_columns(&lined_up, buffer_text(&harmless), sides);
    output_write(stream, buffer_text(&lined_up));
    buffer_free(&harmless);
    buffer_free(&lined_up);
}

/* errno of the first write that failed. A stream only remembers that one did. */
static int first_failure;

bool output_flush(FILE *stream)
{
    if (fflush(stream) == 0 && !ferror(stream))
        return true;
    if (!first_failure)
        first_failure = errno;
    return false;
}

bool output_finish(struct problems *problems)
{
    bool written = output_flush(stdout);
    /* A reader that has had enough, such as head, needs no message. */
    if (first_failure && first_failure != EPIPE)
        add_error(problems, _("cannot write the output: %s"), strerror(first_failure));
    return written;
}

int output_width(FILE *stream)
{
    struct winsize size;
    if (!isatty(fileno(stream)))
        return 0;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool output_json_line(json_t *value)
{
    struct buffer line = {0};
    json_add_line(&line, value);
    fputs(line.data, stdout);
    buffer_free(&line);
    return output_flush(stdout);
}
