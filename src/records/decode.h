/* Reads a record out of JSON, and checks it as far as that is possible without its game. */
#ifndef RECORDS_DECODE_H
#define RECORDS_DECODE_H

#include "records/record.h"

/* A fault is reported at `origin`. */
bool record_decode(struct record *record, json_t *json, struct origin origin);

#endif
