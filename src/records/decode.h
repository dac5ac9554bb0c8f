/* Reads a record out of JSON, and checks it as far as that is possible without its game. */
#ifndef RECORDS_DECODE_H
#define RECORDS_DECODE_H

#include "records/record.h"

/* An error is put at `origin`. */
bool record_decode(struct record *record, json_t *json, struct origin origin,
                   struct problems *problems);

#endif
