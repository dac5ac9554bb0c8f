/*
 * Opens the files of --record and --log. It refuses if the log or standard error would end up among
 * records.
 */
#ifndef COMMANDS_OUTPUT_FILES_H
#define COMMANDS_OUTPUT_FILES_H

#include "base/problems.h"
#include "referee/bot_log.h"
#include "store/record_file.h"

/* Either path may be NULL. Close both even if this fails. */
enum status output_files_open(struct record_file *record_file, const char *record_path,
                              struct bot_log *log, const char *log_path, struct problems *problems);

#endif
