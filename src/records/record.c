#include "records/record.h"

#include "base/siphash.h"

#include <string.h>

size_t record_length(const struct record *record)
{
    return json_array_size(record->moves);
}

struct recorded_move record_move(const struct record *record, size_t index)
{
    const json_t *move = json_array_get(record->moves, index);
    const char *outcome = json_string_value(json_array_get(move, 2));
    return (struct recorded_move){(int)json_number_value(json_array_get(move, 0)) - 1,
                                  json_string_value(json_array_get(move, 1)),
                                  outcome ? outcome : ""};
}

static uint64_t hash_on(uint64_t hash, int number, const char *text)
{
    return siphash(hash, (uint64_t)number, text, strlen(text));
}

uint64_t record_fingerprint(const struct record *record)
{
    uint64_t hash = hash_on(record->seed, record->first, record->game);
    for (int seat = 0; seat < record->seats; seat++)
        hash = hash_on(hash, record->result.scores[seat], record->players[seat]);
    for (size_t i = 0; i < record_length(record); i++) {
        struct recorded_move move = record_move(record, i);
        hash = hash_on(hash, move.seat, move.name);
    }
    return hash_on(hash, record->result.answer, end_word(record->result.end));
}
