#include "session/record_writer.h"

#include "config/options.h"
#include "session/record.h"

#include <inttypes.h>

static void add_rules(struct buffer *out, const struct game *game)
{
    buffer_printf(out, "{\"format\":%d,\"game\":", RECORD_FORMAT);
    json_add_text(out, game->plugin->name);
    buffer_add(out, ",\"options\":");
    json_add(out, options_to_json(game->plugin->exported->options, game->options));
}

static void update_head(struct record_writer *writer, const struct referee *referee, uint64_t run)
{
    const struct deal *deal = &referee->deal;
    int seats = referee->game->seats;
    bool is_same = writer->run == run && writer->seed == deal->seed;
    for (int seat = 0; seat < seats; seat++) {
        is_same &= writer->names[seat] == deal->players[seat]->name;
        writer->names[seat] = deal->players[seat]->name;
    }
    if (is_same)
        return;
    writer->run = run;
    writer->seed = deal->seed;
    if (writer->rules.length == 0)
        add_rules(&writer->rules, referee->game);
    struct buffer *head = &writer->head;
    buffer_truncate(head, 0);
    buffer_add(head, writer->rules.data);
    for (int seat = 0; seat < seats; seat++) {
        buffer_add(head, seat == 0 ? ",\"players\":[" : ",");
        json_add_text(head, deal->players[seat]->name);
    }
    buffer_printf(head, "],\"run\":\"%016" PRIx64 "\",\"seed\":\"%" PRIu64 "\",\"number\":", run,
                  deal->seed);
}

static void add_start(struct buffer *out, const struct referee *referee)
{
    if (referee->opening > 0 || referee->deal.set > 0) {
        buffer_add(out, ",\"opening\":");
        json_add_integer(out, (int64_t)referee->opening);
    }
    if (referee->deal.set > 0) {
        buffer_add(out, ",\"deal\":");
        json_add_integer(out, (int64_t)referee->deal.set);
    }
}

static void add_moves(struct buffer *out, const struct referee *referee)
{
    buffer_add(out, ",\"moves\":[");
    for (size_t i = 0; i < referee->steps; i++) {
        const struct gg_event *event = &referee->history[i].event;
        buffer_add(out, i == 0 ? "[" : ",[");
        json_add_integer(out, event->seat + 1);
        buffer_add(out, ",");
        json_add_text(out, event->move);
        if (*event->outcome) {
            buffer_add(out, ",");
            json_add_text(out, event->outcome);
        }
        buffer_add(out, "]");
    }
    buffer_add(out, "]");
}

static void add_result(struct buffer *out, const struct result *result, int seats)
{
    buffer_add(out, ",\"end\":");
    json_add_text(out, end_word(result->end));
    for (int seat = 0; seat < seats; seat++) {
        buffer_add(out, seat == 0 ? ",\"scores\":[" : ",");
        json_add_integer(out, result->scores[seat]);
    }
    buffer_add(out, "],\"winner\":");
    int winner = result_winner(result, seats);
    if (winner == GG_NOBODY)
        buffer_add(out, "null");
    else
        json_add_integer(out, winner + 1);
}

static void add_field(struct buffer *out, const char *key, json_t *value)
{
    buffer_add(out, ",");
    json_add_text(out, key);
    buffer_add(out, ":");
    json_add(out, value);
}

static void add_learned(struct buffer *out, const struct referee *referee)
{
    uint64_t hashes[GG_MAX_SEATS];
    for (int seat = 0; seat < referee->game->seats; seat++)
        hashes[seat] = referee->deal.players[seat]->learning.hash;
    json_t *learned = record_encode_files(hashes, referee->game->seats, false);
    if (learned)
        add_field(out, "learned", learned);
}

static json_t *encode_fault(const struct referee *referee, json_t *more)
{
    const struct result *result = &referee->result;
    json_t *fault = record_encode_fault(result->quitter, result->answer, referee->why.data);
    json_object_update(fault, json_object_get(more, "fault"));
    json_object_del(more, "fault");
    return fault;
}

void record_writer_add(struct record_writer *writer, const struct referee *referee, uint64_t run,
                       json_t *more, struct buffer *out)
{
    update_head(writer, referee, run);
    buffer_add_bytes(out, writer->head.data, writer->head.length);
    json_add_integer(out, (int64_t)referee->deal.number);
    buffer_add(out, ",\"first\":");
    json_add_integer(out, referee->deal.first + 1);
    add_start(out, referee);
    add_moves(out, referee);
    add_result(out, &referee->result, referee->game->seats);
    if (referee->result.end == END_FORFEIT)
        add_field(out, "fault", encode_fault(referee, more));
    add_learned(out, referee);
    const char *key;
    json_t *value;
    json_object_foreach (more, key, value)
        add_field(out, key, json_incref(value));
    json_decref(more);
    buffer_add(out, "}\n");
}

void record_writer_free(struct record_writer *writer)
{
    buffer_free(&writer->rules);
    buffer_free(&writer->head);
}
