/* Keeps progress.json whole, through kills, full disks and other programs that change it. */
#ifndef STORE_PROGRESS_FILE_H
#define STORE_PROGRESS_FILE_H

#include "base/json.h"
#include "base/problems.h"

/* An object. It is empty if there is no file, or with a warning if that cannot be read. */
json_t *progress_file_read(struct problems *problems);

/* Reads the file, has its object changed, and replaces it, all under a lock. False with a warning.
 */
bool progress_file_change(void (*change)(json_t *json, const void *context), const void *context,
                          struct problems *problems);

#endif
