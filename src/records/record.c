#include "records/record.h"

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
