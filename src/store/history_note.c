#include "store/history_note.h"

#include "base/json.h"
#include "base/memory.h"

#include <time.h>

json_t *history_field(const struct history_note *note, int seats)
{
    json_t *list = json_array();
    for (int seat = 0; seat < seats; seat++) {
        const struct identity *identity = &note->seats[seat];
        json_array_append_new(list, json_pack("{so sb sb si}", "player", json_text(identity->name),
                                              "person", identity->is_person, "labelled",
                                              identity->labelled, "moves", note->moves[seat]));
    }
    char now[32] = "";
    struct tm parts;
    if (gmtime_r(&(time_t){time(NULL)}, &parts))
        strftime(now, sizeof now, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return must(json_pack("{s{so ss so}}", "history", "name", json_text(note->name), "time", now,
                          "seats", list));
}

bool history_read_note(const struct record *record, struct history_note *note)
{
    json_t *list;
    if (json_unpack(record->json, "{s{ss ss so}}", "history", "name", &note->name, "time",
                    &note->time, "seats", &list) != 0)
        return false;
    for (int seat = 0; seat < record->seats; seat++) {
        const char *name;
        int is_person;
        int labelled;
        if (json_unpack(json_array_get(list, (size_t)seat), "{ss sb sb si}", "player", &name,
                        "person", &is_person, "labelled", &labelled, "moves",
                        &note->moves[seat]) != 0)
            return false;
        note->seats[seat] = (struct identity){name, is_person, labelled};
    }
    return true;
}
