#include "arena/work.h"

#include "base/i18n.h"

#include <string.h>

void work_take_shard(struct work *work, uint64_t shard, uint64_t shards)
{
    bool by_number = !work->schedule->plan->entrants;
    work->shard = shard;
    work->shards = shards;
    work->first = by_number ? shard : 1;
    work->stride = by_number ? shards : 1;
    work->count = (work->schedule->games + work->stride - work->first) / work->stride;
}

bool work_take_game(struct work *work, uint64_t number, struct problems *problems)
{
    const struct schedule *schedule = work->schedule;
    work->is_one_game = true;
    work->count = schedule->plan->entrants ? schedule->pairings : 1;
    work->stride = schedule->games / work->count;
    work->first = number;
    return number <= work->stride ||
           add_error(problems, _("there is no game %ju; with this -n, the last is %ju"),
                     (uintmax_t)number, (uintmax_t)work->stride);
}

bool work_skips(const struct work *work, uint64_t number)
{
    const struct schedule *schedule = work->schedule;
    if (!schedule->plan->entrants)
        return seen_games_has(work->done_before, schedule->id, number);
    if (number > schedule->games)
        return false;
    /* In a contest, games get other numbers when an entrant comes, and yet each must stay in its
       shard. So the shard goes by the pairing's seed and the opening, which also keeps a paired set
       together. */
    struct fixture fixture;
    schedule_fixture(schedule, number, &fixture);
    uint64_t lot = fixture.deal.seed % work->shards + fixture.opening;
    return lot % work->shards + 1 != work->shard ||
           seen_games_has(work->done_before, fixture.run, fixture.deal.number);
}

size_t message_size(const struct message *message)
{
    size_t unit = _Alignof(struct message);
    return (sizeof *message + message->record_size + message->text_size + unit - 1) / unit * unit;
}

void message_write(struct buffer *stream, struct message *message, const struct buffer *record,
                   const char *text)
{
    message->record_size = record ? (uint32_t)record->length : 0;
    message->text_size = text ? (uint32_t)strlen(text) + 1 : 0;
    size_t end = stream->length + message_size(message);
    buffer_add_bytes(stream, message, sizeof *message);
    if (record)
        buffer_add_bytes(stream, record->data, record->length);
    if (text)
        buffer_add_bytes(stream, text, message->text_size);
    buffer_repeat(stream, '\0', (int)(end - stream->length));
}

const char *message_record(const struct message *message)
{
    return (const char *)(message + 1);
}

const char *message_text(const struct message *message)
{
    return message->text_size ? message_record(message) + message->record_size : NULL;
}
