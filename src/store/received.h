/* The record of a finished game, as a host has sent it. It may come twice, and is kept once. */
#ifndef STORE_RECEIVED_H
#define STORE_RECEIVED_H

#include "store/history_note.h"
#include "store/record_file.h"

/* It borrows from the JSON. */
struct received {
    struct record record;
    struct history_note note;
};

/* False if it is no such record. */
bool received_read(struct received *received, json_t *json);

bool received_record(const struct received *received, const struct record_file *record_file,
                     struct problems *problems);
/* Adds its line for the history, unless the history has the game. */
void received_add_history_line(const struct received *received, struct buffer *out,
                               struct problems *warnings);

#endif
