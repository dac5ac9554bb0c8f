#include "arena/report.h"

#include <string.h>

size_t report_size(const struct report *report)
{
    size_t unit = _Alignof(struct report);
    return (sizeof *report + report->record_size + report->text_size + unit - 1) / unit * unit;
}

void report_write(struct buffer *stream, struct report *report, const struct buffer *record,
                  const char *text)
{
    report->record_size = record ? (uint32_t)record->length : 0;
    report->text_size = text ? (uint32_t)strlen(text) + 1 : 0;
    size_t end = stream->length + report_size(report);
    buffer_add_bytes(stream, report, sizeof *report);
    if (record)
        buffer_add_bytes(stream, record->data, record->length);
    if (text)
        buffer_add_bytes(stream, text, report->text_size);
    buffer_repeat(stream, '\0', (int)(end - stream->length));
}

const char *report_record(const struct report *report)
{
    return (const char *)(report + 1);
}

const char *report_text(const struct report *report)
{
    return report->text_size ? report_record(report) + report->record_size : NULL;
}
