#include "store/received.h"

#include "base/json.h"
#include "store/history.h"

bool received_read(struct received *received, json_t *json)
{
    return record_decode(&received->record, json, (struct origin){0}, NULL) &&
           received->record.result.end != END_UNFINISHED &&
           history_read_note(&received->record, &received->note);
}

/* Other fields are left out: one could make it a saved game, with commands in it. */
static json_t *copy_known_fields(const struct record *record)
{
    static const char *const known[] = {"format", "game",  "options",  "players", "run", "seed",
                                        "number", "first", "opening",  "moves",   "end", "scores",
                                        "winner", "fault", "practice", "helped"};
    json_t *copy = must(json_object());
    for (size_t i = 0; i < COUNT(known); i++)
        json_object_set(copy, known[i], json_object_get(record->json, known[i]));
    return copy;
}

bool received_record(const struct received *received, const struct record_file *record_file,
                     struct problems *problems)
{
    struct buffer line = {0};
    json_add_line(&line, copy_known_fields(&received->record));
    bool is_kept = record_file_ends_in(record_file, line.data, line.length) ||
                   record_file_write(record_file, line.data, line.length, problems);
    buffer_free(&line);
    return is_kept;
}

enum { MOST_SINCE = 2000 }; /* games that may have been played before a host offers one again */

struct search {
    const struct record *wanted;
    bool is_found;
    int visits;
};

static enum visit compare(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct search *search = context;
    search->is_found =
        record->run == search->wanted->run && record->number == search->wanted->number;
    return search->is_found || ++search->visits == MOST_SINCE ? VISIT_ENOUGH : VISIT_NEXT;
}

void received_add_history_line(const struct received *received, struct buffer *out,
                               struct problems *warnings)
{
    struct search search = {&received->record};
    history_read_back(NULL, compare, &search, warnings);
    if (search.is_found)
        return;
    json_t *json = copy_known_fields(&received->record);
    json_t *note = history_field(&received->note, received->record.seats);
    json_object_update(json, note);
    json_decref(note);
    json_add_line(out, json);
}
