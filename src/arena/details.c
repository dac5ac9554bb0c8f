#include "arena/details.h"

#include "base/json.h"
#include "base/memory.h"
#include "base/system.h"

#include <math.h>

enum { MOST_NOTE_BYTES = 128 << 10 }; /* in one game */

static json_t *take_note(const struct player *player, size_t *room)
{
    const char *note = player->details ? player->details->note(player->self) : NULL;
    if (!note || strlen(note) > *room)
        return json_null();
    *room -= strlen(note);
    return json_text(note);
}

unsigned details_movers(const struct referee *referee)
{
    int own[GG_MAX_SEATS];
    unsigned movers = 0;
    memcpy(own, referee->moves_made, sizeof own);
    for (size_t i = 0; i < referee->opening && i < referee->steps; i++)
        own[referee->history[i].event.seat]--;
    for (int seat = 0; seat < referee->game->seats; seat++)
        movers |= (unsigned)(own[seat] > 0) << seat;
    return movers;
}

void details_add_fault(const struct referee *referee, bool with_errors, uint64_t sandbox,
                       json_t **fields)
{
    const struct player *player = referee->deal.players[referee->result.quitter];
    const char *errors =
        with_errors && player->details ? player->details->errors(player->self) : NULL;
    json_t *fault = must(json_object());
    if (errors)
        json_object_set_new(fault, "stderr", json_text(errors));
    if (sandbox)
        json_object_set_new(fault, "sandbox", json_hash(sandbox));
    json_set_field(fields, "fault", fault);
}

bool details_run(struct referee *referee, json_t **fields)
{
    json_t *times = json_array();
    json_t *notes = json_array();
    *fields = must(json_pack("{so so}", "times", times, "notes", notes));
    for (size_t i = 0; i < referee->opening; i++) {
        json_array_append_new(times, json_integer(0));
        json_array_append_new(notes, json_null());
    }
    size_t room = MOST_NOTE_BYTES;
    while (referee->mover != GG_NOBODY) {
        const struct player *player = referee->deal.players[referee->mover];
        double began = clock_seconds();
        if (referee_step(referee) < 0)
            break;
        json_array_append_new(times, json_integer(llround(1000 * (clock_seconds() - began))));
        json_array_append_new(notes, take_note(player, &room));
    }
    return referee->result.end != END_UNFINISHED;
}
