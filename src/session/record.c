#include "session/record.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/siphash.h"
#include "base/text.h"
#include "referee/reasons.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Some tools write 1 as 1.0. */
static bool to_whole(const json_t *json, int64_t min, int64_t max, int64_t *number)
{
    double value = json_number_value(json);
    if (!json_is_number(json) || value < (double)min || value > (double)max ||
        value != floor(value))
        return false;
    *number = json_is_integer(json) ? json_integer_value(json) : (int64_t)value;
    return *number <= max;
}

/* Seats count from 1 in a record. */
static bool to_seat(const json_t *json, int seats, int *seat)
{
    int64_t number = 0;
    bool valid = to_whole(json, 1, seats, &number);
    *seat = (int)number - 1;
    return valid;
}

static bool read_game(struct record *record, json_t *json)
{
    return (record->game = json_string_value(json)) != NULL;
}

static bool read_options(struct record *record, json_t *json)
{
    return json_is_strings(record->options = json);
}

static bool read_players(struct record *record, json_t *json)
{
    if (json_array_size(json) < 1 || json_array_size(json) > GG_MAX_SEATS)
        return false;
    record->seats = (int)json_array_size(json);
    for (int seat = 0; seat < record->seats; seat++) {
        const char *name = record->players[seat] =
            json_string_value(json_array_get(json, (size_t)seat));
        if (!name)
            return false;
        for (int earlier = 0; earlier < seat; earlier++)
            if (strcmp(record->players[earlier], name) == 0)
                return false;
    }
    return true;
}

static bool to_hash(const json_t *json, uint64_t *hash)
{
    const char *text = json_string_value(json);
    if (!text || !*text || strlen(text) > 16 || text[strspn(text, DIGITS "abcdefABCDEF")])
        return false;
    *hash = strtoull(text, NULL, 16);
    return true;
}

static bool to_seed(const json_t *json, uint64_t *seed)
{
    return json_is_string(json) && text_to_number(json_string_value(json), UINT64_MAX, seed);
}

static bool read_run(struct record *record, json_t *json)
{
    return to_hash(json, &record->run);
}

static bool read_seed(struct record *record, json_t *json)
{
    return to_seed(json, &record->seed);
}

static bool read_number(struct record *record, json_t *json)
{
    int64_t number = 0;
    bool valid = to_whole(json, 1, (int64_t)MAX_GAME_NUMBER, &number);
    record->number = (uint64_t)number;
    return valid;
}

static bool read_first(struct record *record, json_t *json)
{
    return to_seat(json, record->seats, &record->first);
}

static bool read_moves(struct record *record, json_t *json)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const json_t *move = json_array_get(json, i);
        const json_t *outcome = json_array_get(move, 2);
        int seat;
        if (!to_seat(json_array_get(move, 0), record->seats, &seat) ||
            !json_is_string(json_array_get(move, 1)) || (outcome && !json_is_string(outcome)))
            return false;
        record->moves_made[seat]++;
    }
    record->moves = json;
    return json_is_array(json);
}

static bool read_end(struct record *record, json_t *json)
{
    for (enum end end = END_UNFINISHED; json_is_string(json) && end <= END_FORFEIT; end++)
        if (strcmp(json_string_value(json), end_word(end)) == 0) {
            record->result.end = end;
            return true;
        }
    return false;
}

/* After a resignation or a forfeit, a seat that gave up has 0. Only "faults" can name several. */
static bool read_scores(struct record *record, json_t *json)
{
    struct result *result = &record->result;
    size_t zeroes = 0;
    size_t ones = 0;
    for (int seat = 0; seat < record->seats; seat++) {
        int64_t score;
        if (!to_whole(json_array_get(json, (size_t)seat), INT_MIN, INT_MAX, &score))
            return false;
        result->scores[seat] = (int)score;
        zeroes += score == 0;
        ones += score == 1;
        if (score == 0)
            result->quitter = seat;
    }
    result->answer = GG_RESIGN;
    size_t faults = json_array_size(json_object_get(record->json, "faults"));
    bool are_quitters =
        zeroes == 1 || (result->end == END_FORFEIT && zeroes > 1 && zeroes == faults);
    return json_array_size(json) == (size_t)record->seats &&
           (result->end < END_RESIGN || (are_quitters && zeroes + ones == (size_t)record->seats));
}

static bool read_winner(struct record *record, json_t *json)
{
    int winner = GG_NOBODY;
    return (!json || json_is_null(json) || to_seat(json, record->seats, &winner)) &&
           winner == result_winner(&record->result, record->seats);
}

static bool read_fault(struct record *record, json_t *json)
{
    const char *reason = json_string_value(json_object_get(json, "reason"));
    const char *detail = json_string_value(json_object_get(json, "detail"));
    record->detail = detail ? detail : "";
    record->errors = json_string_value(json_object_get(json, "stderr"));
    if (record->result.end != END_FORFEIT)
        return true;
    for (int answer = GG_TIMEOUT; reason && forfeit_word(answer); answer--)
        if (strcmp(reason, forfeit_word(answer)) == 0)
            record->result.answer = answer;
    to_hash(json_object_get(json, "sandbox"), &record->sandbox);
    return record->result.answer != GG_RESIGN &&
           to_seat(json_object_get(json, "seat"), record->seats, &record->result.quitter) &&
           result_gave_up(&record->result, record->result.quitter);
}

json_t *record_encode_fault(int seat, int answer, const char *detail)
{
    char *line = must(strndup(detail, strcspn(detail, "\n")));
    char *why = answer == GG_ILLEGAL ? strstr(line, REASON_ILLEGAL) : NULL;
    if (why) {
        why += strlen(REASON_ILLEGAL);
        *(why - strlen(". ")) = '\0';
    }
    json_t *fault = json_pack("{si ss so so*}", "seat", seat + 1, "reason", forfeit_word(answer),
                              "detail", json_text(line), "why", why ? json_text(why) : NULL);
    free(line);
    return must(fault);
}

char *record_whole_detail(const struct record *record)
{
    const char *why =
        json_string_value(json_object_get(json_object_get(record->json, "fault"), "why"));
    return formatted("%s%s%s", record->detail, why ? ". " : "", why ? why : "");
}

/* In this order, since later fields are checked against earlier ones. */
static const struct {
    const char *name;
    bool (*read)(struct record *record, json_t *json);
    const char *expected;
} fields[] = {
    {"game", read_game, N_("a string")},
    {"options", read_options, N_("an object of strings")},
    {"players", read_players, N_("a list of different names, one for each seat")},
    {"run", read_run, N_("a string of up to 16 hexadecimal digits")},
    {"seed", read_seed, N_("a string of decimal digits")},
    {"number", read_number, N_("a number from 1 to 2^53")},
    {"first", read_first, N_("a seat's number")},
    {"moves", read_moves, N_("a list of [seat, move] or [seat, move, outcome]")},
    {"end", read_end, N_("rules, resign, forfeit or unfinished")},
    {"scores", read_scores,
     N_("a whole number for each seat; if one gave up, 0 for it and 1 for others")},
    {"winner", read_winner, N_("the seat with the sole best score, or null")},
    {"fault", read_fault, N_("the seat that forfeited, and its reason")},
};

static bool read_contest(struct contest_note *note, const json_t *json, int seats)
{
    if (!to_hash(json_object_get(json, "id"), &note->id) ||
        !to_seed(json_object_get(json, "seed"), &note->seed))
        return false;
    const json_t *versions = json_object_get(json, "versions");
    const json_t *revisions = json_object_get(json, "revisions");
    for (size_t seat = 0; seat < (size_t)seats; seat++) {
        int64_t revision;
        if (!to_hash(json_array_get(versions, seat), &note->versions[seat].id) ||
            !to_whole(json_array_get(revisions, seat), 1, INT_MAX, &revision))
            return false;
        note->versions[seat].revision = (uint64_t)revision;
        note->is_reference[seat] =
            json_is_true(json_array_get(json_object_get(json, "references"), seat));
        note->ids[seat] = json_string_value(json_array_get(json_object_get(json, "ids"), seat));
    }
    return true;
}

/* Each list is left out if it would say nothing. */
static void add_roles(json_t *contest, const struct contest_note *note, int seats)
{
    json_t *references = json_array();
    json_t *ids = json_array();
    for (int seat = 0; seat < seats; seat++) {
        json_array_append_new(references, json_boolean(note->is_reference[seat]));
        json_array_append_new(ids, note->ids[seat] ? json_text(note->ids[seat]) : json_null());
    }
    for (int seat = 0; seat < seats; seat++)
        if (note->is_reference[seat])
            json_object_set(contest, "references", references);
    for (int seat = 0; seat < seats; seat++)
        if (note->ids[seat])
            json_object_set(contest, "ids", ids);
    json_decref(references);
    json_decref(ids);
}

json_t *record_encode_contest(const struct contest_note *note, int seats)
{
    json_t *versions = json_array();
    json_t *revisions = json_array();
    for (const struct version *each = note->versions; each < note->versions + seats; each++) {
        json_array_append_new(versions, json_hash(each->id));
        json_array_append_new(revisions, json_integer((json_int_t)each->revision));
    }
    json_t *contest =
        must(json_pack("{so so so so}", "id", json_hash(note->id), "seed", json_decimal(note->seed),
                       "versions", versions, "revisions", revisions));
    add_roles(contest, note, seats);
    return contest;
}

static bool read_hashes(uint64_t *hashes, int seats, const json_t *json)
{
    for (size_t seat = 0; seat < (size_t)seats; seat++) {
        const json_t *hash = json_array_get(json, seat);
        if (!json_is_null(hash) && !to_hash(hash, &hashes[seat]))
            return false;
    }
    return true;
}

json_t *record_encode_files(const uint64_t *files, int seats, bool even_if_none)
{
    uint64_t any = even_if_none;
    for (int seat = 0; seat < seats; seat++)
        any |= files[seat];
    json_t *hashes = any ? must(json_array()) : NULL;
    for (int seat = 0; any && seat < seats; seat++)
        json_array_append_new(hashes, files[seat] ? json_hash(files[seat]) : json_null());
    return hashes;
}

/* Reads the fields that came after release 1.0. That release let people add fields of any name, so
   a value of the wrong form is taken for theirs, and is no error. */
static void read_later_fields(struct record *record)
{
    int64_t number;
    if (to_whole(json_object_get(record->json, "opening"), 0, (int64_t)record_length(record),
                 &number))
        record->opening = (size_t)number;
    if (to_whole(json_object_get(record->json, "deal"), 1, (int64_t)MAX_GAME_NUMBER, &number))
        record->set = (uint64_t)number;
    record->contest.is_there =
        read_contest(&record->contest, json_object_get(record->json, "contest"), record->seats);
    record->has_files =
        read_hashes(record->files, record->seats, json_object_get(record->json, "files"));
    read_hashes(record->learned, record->seats, json_object_get(record->json, "learned"));
    record->is_practice = json_is_true(json_object_get(record->json, "practice"));
    json_t *helped = json_object_get(record->json, "helped");
    for (size_t i = 0; i < json_array_size(helped); i++)
        if (to_whole(json_array_get(helped, i), 1, record->seats, &number))
            record->helped |= 1U << (number - 1);
    record->is_aside = json_is_true(json_object_get(record->json, "aside"));
    json_t *terms = json_object_get(record->json, "terms");
    record->terms = json_is_strings(terms) ? terms : NULL;
}

bool record_decode(struct record *record, json_t *json, struct origin origin,
                   struct problems *problems)
{
    *record = (struct record){.origin = origin, .json = json};
    int64_t format;
    if (!to_whole(json_object_get(json, "format"), 1, INT_MAX, &format))
        return add_error_at(problems, origin,
                            _("this is not a gridgames record: it has no \"format\" number"));
    if (format != RECORD_FORMAT)
        return add_error_at(problems, origin,
                            _("this is in format %d, which needs a newer gridgames"), (int)format);
    for (size_t i = 0; i < COUNT(fields); i++)
        if (!fields[i].read(record, json_object_get(json, fields[i].name)))
            return add_error_at(problems, origin, _("bad record: \"%s\" should be %s"),
                                fields[i].name, _(fields[i].expected));
    read_later_fields(record);
    return true;
}

bool record_is_provisional(const struct record *record)
{
    return record->contest.is_there && result_is_provisional(&record->result, record->detail);
}

struct recorded_fault record_fault(const struct record *record, int seat)
{
    if (record->result.end != END_FORFEIT || !result_gave_up(&record->result, seat))
        return (struct recorded_fault){0};
    if (seat == record->result.quitter)
        return (struct recorded_fault){record->detail, record->errors};
    const json_t *faults = json_object_get(record->json, "faults");
    for (size_t i = 0; i < json_array_size(faults); i++) {
        const json_t *fault = json_array_get(faults, i);
        if (json_number_value(json_object_get(fault, "seat")) == seat + 1)
            return (struct recorded_fault){json_string_value(json_object_get(fault, "detail")),
                                           json_string_value(json_object_get(fault, "stderr"))};
    }
    return (struct recorded_fault){0};
}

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

const char *record_note(const struct record *record, size_t index)
{
    const char *note =
        json_string_value(json_array_get(json_object_get(record->json, "notes"), index));
    const char *rest = note ? text_after(note, "info ") : NULL;
    return rest ? rest : note;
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
    /* The errors are hashed too, so that a start that fails in a new way gets a new record. */
    for (int seat = 0; seat < record->seats && record_is_provisional(record); seat++) {
        struct recorded_fault fault = record_fault(record, seat);
        hash = hash_on(hash, seat, fault.detail ? fault.detail : "");
        hash = hash_on(hash, seat, fault.errors ? fault.errors : "");
    }
    return hash_on(hash, record->result.answer, end_word(record->result.end));
}
