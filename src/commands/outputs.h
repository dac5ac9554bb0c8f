/* Opens the files of --record and --log, unless something else would be written among records. */
#ifndef COMMANDS_OUTPUTS_H
#define COMMANDS_OUTPUTS_H

#include "base/message.h"
#include "records/journal.h"
#include "referee/log.h"

/* Either path may be NULL. Close both even if this fails, which is reported. */
enum status outputs_open(struct journal *journal, const char *record_path, struct log *log,
                         const char *log_path);

#endif
