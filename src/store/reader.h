/* Streams the records of a file: one after another or in a list, wherever the lines break. */
#ifndef STORE_READER_H
#define STORE_READER_H

#include "base/lines.h"
#include "session/record.h"

/* A record may be longer than MAX_RECORD_LINE, up to WAIVED_LINE_LIMIT, if this field begins within
   that many bytes. Only moves make a record so long, and other long input is refused early. */
#define RECORD_WAIVER "\"moves\""

enum visit { VISIT_NEXT, VISIT_ENOUGH, VISIT_FAILED };

/* The record is valid during the call. */
typedef enum visit record_visitor(const struct record *record, void *context,
                                  struct problems *problems);

/* Each returns how the last visit ended, or VISIT_FAILED with an error. A last line that was
   torn off gets a warning, unless `quietly`. */
enum visit records_read_lines(struct lines *lines, const char *name, bool quietly,
                              record_visitor *visit, void *context, struct problems *problems);

/* "-" is standard input. */
enum visit records_read_file(const char *path, bool quietly, record_visitor *visit, void *context,
                             struct problems *problems);

#endif
