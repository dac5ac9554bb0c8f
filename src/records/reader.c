#include "records/reader.h"

#include "base/i18n.h"
#include "base/text.h"
#include "records/decode.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

struct reading {
    record_visitor *visit;
    void *context;
    bool quietly;
    struct origin origin; /* where the value in hand starts */
    struct buffer spread; /* the lines so far of a value that has several */
    int depth;            /* of their brackets */
    bool in_list;         /* between the lines [ and ], where the records are read one by one */
};

/* By how much the line deepens the nesting. No JSON string runs over lines. */
static int nesting(const char *line)
{
    int depth = 0;
    bool in_string = false;
    for (const char *c = line; *c; c++) {
        if (*c == '\\' && c[1])
            c++;
        else if (*c == '"')
            in_string = !in_string;
        else if (!in_string)
            depth += (*c == '{' || *c == '[') - (*c == '}' || *c == ']');
    }
    return depth;
}

static enum visit visit_value(const struct reading *reading, json_t *json)
{
    struct record record;
    return record_decode(&record, json, reading->origin) ? reading->visit(&record, reading->context)
                                                         : VISIT_FAILED;
}

static enum visit parse(const struct reading *reading, const char *text, bool may_be_torn)
{
    size_t length = strlen(text);
    json_error_t error;
    json_t *json =
        json_loadb(text, length - (text[length - 1] == ','), JSON_REJECT_DUPLICATES, &error);
    if (!json && may_be_torn && *text == '{' && nesting(text) > 0) {
        if (!reading->quietly)
            complain_at(reading->origin, _("the last line is torn, and is left out"));
        return VISIT_NEXT;
    }
    if (!json) {
        complain_at(reading->origin, _("this is not valid JSON: %s"), error.text);
        return VISIT_FAILED;
    }
    enum visit visit = json_is_array(json) ? VISIT_NEXT : visit_value(reading, json);
    for (size_t i = 0; visit == VISIT_NEXT && i < json_array_size(json); i++)
        visit = visit_value(reading, json_array_get(json, i));
    json_decref(json);
    return visit;
}

static enum visit gather(struct reading *reading, const char *line)
{
    buffer_add_item(&reading->spread, " ", line);
    reading->depth += nesting(line);
    if (reading->spread.length > MAX_RECORD_LINE) {
        complain_at(reading->origin, _("the record is too long; the limit is %d bytes"),
                    MAX_RECORD_LINE);
        return VISIT_FAILED;
    }
    if (reading->depth > 0)
        return VISIT_NEXT;
    enum visit visit = parse(reading, reading->spread.data, false);
    buffer_truncate(&reading->spread, 0);
    reading->depth = 0;
    return visit;
}

static enum visit read_line(struct reading *reading, const struct lines *lines, const char *line)
{
    if (reading->depth > 0)
        return gather(reading, line);
    reading->origin.line = lines->number;
    if (!*line)
        return VISIT_NEXT;
    if (strcmp(line, reading->in_list ? "]" : "[") == 0) {
        reading->in_list = !reading->in_list;
        return VISIT_NEXT;
    }
    if (strcmp(line, "{") == 0 && !lines->unterminated)
        return gather(reading, line);
    return parse(reading, line, lines->unterminated);
}

enum visit records_read_lines(struct lines *lines, const char *name, bool quietly,
                              record_visitor *visit, void *context)
{
    struct reading reading = {visit, context, quietly, {name, 0}};
    enum visit outcome = VISIT_NEXT;
    enum line_status status = LINE_READ;
    char *line;
    while (outcome == VISIT_NEXT && (status = lines_next(lines, &line)) == LINE_READ)
        outcome = read_line(&reading, lines, text_trim(line));
    /* Only whole lines are ever written, so these were cut off some other way, and are faults. */
    if (status == LINE_END && (reading.depth > 0 || reading.in_list))
        outcome = parse(&reading, reading.depth > 0 ? reading.spread.data : "[", false);
    if (status != LINE_READ && status != LINE_END) {
        struct gg_text why = {0};
        lines_explain(lines, status, &why);
        if (status != LINE_INTERRUPTED)
            complain_at((struct origin){name, lines->number}, "%s", why.data);
        outcome = VISIT_FAILED;
    }
    buffer_free(&reading.spread);
    return outcome;
}

enum visit records_read_file(const char *path, bool quietly, record_visitor *visit, void *context)
{
    bool is_stdin = strcmp(path, "-") == 0;
    int fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0) {
        complain_of_file(path);
        return VISIT_FAILED;
    }
    struct lines lines = lines_from_fd(fd, MAX_RECORD_LINE);
    enum visit outcome =
        records_read_lines(&lines, is_stdin ? _("standard input") : path, quietly, visit, context);
    lines_free(&lines);
    if (!is_stdin)
        close(fd);
    return outcome;
}
