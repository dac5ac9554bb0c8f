#include "store/reader.h"

#include "base/i18n.h"
#include "base/text.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LISTS = 2 }; /* jq -s of files that are lists gives a list of lists */

/* jansson reads one value at a time. Only the brackets and commas between values are read here, so
   that a list of any length is streamed, wherever its lines break. */
struct reading {
    struct lines *lines;
    enum line_status status; /* of the latest line */
    const char *rest, *end;  /* of that line */
    struct origin origin;    /* where the value in hand starts */
    size_t size;             /* of that value so far */
    int open_lists;
    bool quietly;
    struct problems *problems;
};

static bool next_line(struct reading *reading)
{
    char *line;
    if (reading->status != LINE_READ)
        return false;
    reading->status = lines_next(reading->lines, &line);
    reading->rest = reading->status == LINE_READ ? text_trim(line) : "";
    reading->end = reading->rest + strlen(reading->rest);
    return reading->status == LINE_READ;
}

/* Steps to the start of the next value. False if there is none. */
static bool find_value(struct reading *reading)
{
    for (;; reading->rest++) {
        while (!*reading->rest)
            if (!next_line(reading))
                return false;
        if (*reading->rest == '[' && reading->open_lists < MOST_LISTS)
            reading->open_lists++;
        else if (*reading->rest == ']' && reading->open_lists > 0)
            reading->open_lists--;
        else if (!strchr(BLANKS ",", *reading->rest))
            return true;
    }
}

/* Whether the value so far, with the rest of its line, is within the limit that a line has. */
static bool fits(const struct reading *reading)
{
    return reading->size + (size_t)(reading->end - reading->rest) <= reading->lines->limit;
}

/* Takes the next line of a value that has several. */
static bool continue_value(struct reading *reading)
{
    if (!next_line(reading))
        return false;
    if (strstr(reading->rest, RECORD_WAIVER))
        reading->lines->limit = WAIVED_LINE_LIMIT;
    reading->size++;
    return fits(reading);
}

/* Gives jansson no more than one line at a time, so that bytes which it reads past the value are
   still in the current line. */
static size_t feed(void *bytes, size_t room, void *context)
{
    struct reading *reading = context;
    if (!*reading->rest) {
        *(char *)bytes = '\n';
        return continue_value(reading) ? 1 : 0;
    }
    size_t count = strnlen(reading->rest, room);
    memcpy(bytes, reading->rest, count);
    reading->rest += count;
    reading->size += count;
    return count;
}

/* Explains why a value could not be read. A crash can cut off only a record on the file's last
   line, and that is a warning. Anything else is an error. */
static enum visit explain_failure(struct reading *reading, bool may_be_torn, const char *why)
{
    if (reading->status != LINE_READ && reading->status != LINE_END)
        return VISIT_FAILED; /* the line is to blame */
    if (may_be_torn) {
        if (!reading->quietly)
            add_warning_at(reading->problems, reading->origin,
                           _("the last line is torn, and is left out"));
        reading->rest = reading->end;
        return VISIT_NEXT;
    }
    if (!fits(reading))
        add_error_at(reading->problems, reading->origin,
                     _("the record is too long; the limit is %d bytes"),
                     (int)reading->lines->limit);
    else
        add_error_at(reading->problems, reading->origin, _("this is not valid JSON: %s"), why);
    return VISIT_FAILED;
}

static enum visit read_value(struct reading *reading, record_visitor *visit, void *context)
{
    reading->origin.line = reading->lines->number;
    reading->size = 0;
    reading->lines->limit =
        strstr(reading->rest, RECORD_WAIVER) ? WAIVED_LINE_LIMIT : MAX_RECORD_LINE;
    bool is_last = reading->lines->unterminated && *reading->rest == '{';
    bool looks_whole = is_last && reading->end[-1] == '}';
    json_error_t error;
    json_t *json =
        json_load_callback(feed, reading, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error);
    if (!json)
        return explain_failure(reading, is_last && (reading->status == LINE_END || !looks_whole),
                               error.text);
    reading->lines->limit = MAX_RECORD_LINE;
    reading->rest -= reading->size - (size_t)error.position;
    struct record record;
    enum visit outcome = record_decode(&record, json, reading->origin, reading->problems)
                             ? visit(&record, context, reading->problems)
                             : VISIT_FAILED;
    json_decref(json);
    return outcome;
}

enum visit records_read_lines(struct lines *lines, const char *name, bool quietly,
                              record_visitor *visit, void *context, struct problems *problems)
{
    const char *nothing = "";
    struct reading reading = {
        lines, LINE_READ, nothing, nothing, {name, 0}, .quietly = quietly, .problems = problems};
    lines->waiver = RECORD_WAIVER;
    enum visit outcome = VISIT_NEXT;
    while (outcome == VISIT_NEXT && find_value(&reading))
        outcome = read_value(&reading, visit, context);
    reading.origin.line = lines->number;
    if (reading.status != LINE_READ && reading.status != LINE_END) {
        struct gg_text why = {0};
        lines_explain(lines, reading.status, &why);
        if (reading.status != LINE_INTERRUPTED)
            add_error_at(problems, reading.origin, "%s", why.data);
        return VISIT_FAILED;
    }
    if (outcome == VISIT_NEXT && reading.open_lists > 0)
        return explain_failure(&reading, false, _("the list has no closing ]"));
    return outcome;
}

enum visit records_read_file(const char *path, bool quietly, record_visitor *visit, void *context,
                             struct problems *problems)
{
    bool is_stdin = strcmp(path, "-") == 0;
    int fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0) {
        add_file_error(problems, path);
        return VISIT_FAILED;
    }
    struct lines lines = lines_from_fd(fd, MAX_RECORD_LINE);
    enum visit outcome = records_read_lines(&lines, is_stdin ? _("standard input") : path, quietly,
                                            visit, context, problems);
    lines_free(&lines);
    if (!is_stdin)
        close(fd);
    return outcome;
}
