#include "store/saved_game.h"

#include "base/i18n.h"
#include "config/options.h"
#include "setup/reopen.h"
#include "store/reader.h"
#include "store/record_file.h"

#include <sys/stat.h>

enum { SAVE_VERSION = 1 };

void saved_game_add(struct buffer *out, struct session *session, uint64_t run,
                    const struct plan *plan, const struct series *series,
                    struct recording recording, const struct hosting *hosting)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < series->seats; seat++) {
        const struct player *player = session_deal(session)->players[seat];
        json_array_append_new(
            seats, json_pack("{ss so sb sb si}", "plugin", player->plugin->name, "options",
                             options_to_json(player->plugin->exported->options, player->options),
                             "labelled", player->labelled, "person", player_is_person(player),
                             "wins", series->wins[seat]));
    }
    /* clang-format off */
    json_t *series_json = json_pack("{si so si si si so so* sb sb so*}",
        "version", SAVE_VERSION,
        "name", json_text(plan->name),
        "first", plan->first,
        "best-of", series->best_of,
        "played", series->played,
        "seats", seats,
        "record", recording.path ? json_string(recording.path) : NULL,
        "recorded", recording.is_done,
        "in-history", recording.is_in_history,
        "host", hosting ? hosting_to_json(hosting, series->seats) : NULL);
    /* clang-format on */
    json_set_field(&series_json, "challenge", challenge_to_json(&plan->challenge));
    json_set_field(&series_json, "second-try", recording.offers_second_try ? json_true() : NULL);
    if (session_is_practice(session))
        json_object_set_new(series_json, "practice",
                            json_integer((json_int_t)session_given(session)));
    session_add_record(session, run, must(json_pack("{so}", "sitting", series_json)), out);
}

static bool refuse(const struct saved_game *save, struct problems *problems)
{
    return add_error_at(problems, save->record.origin,
                        _("this is not a saved game, or it is damaged"));
}

static bool read_seat(struct saved_game *save, const struct installation *installation,
                      json_t *json, int seat, struct problems *problems)
{
    struct player_spec *spec = &save->plan.players[seat];
    int *wins = &save->series.wins[seat];
    const char *plugin;
    json_t *options;
    int labelled;
    if (json_unpack(json, "{ss so sb si}", "plugin", &plugin, "options", &options, "labelled",
                    &labelled, "wins", wins) != 0 ||
        !json_is_strings(options) || *wins < 0 || *wins > save->series.played)
        return refuse(save, problems);
    struct origin origin = save->record.origin;
    save->is_person[seat] = json_is_true(json_object_get(json, "person"));
    *spec = (struct player_spec){
        save->record.players[seat], origin,
        reopen_plugin(installation, SECTION_PLAYER, plugin, origin, problems), NULL, labelled};
    if (spec->plugin)
        spec->section = reopen_section(&save->plan.pool, spec->plugin, options, origin, problems);
    return spec->section != NULL;
}

static bool read_series(struct saved_game *save, const struct installation *installation,
                        struct problems *problems)
{
    struct plan *plan = &save->plan;
    struct series *series = &save->series;
    json_t *json = json_object_get(save->record.json, "sitting");
    json_t *seats;
    if (!json)
        return add_error_at(problems, save->record.origin,
                            _("this is a record, not a saved game; \"gridgames replay\" shows it"));
    if (json_integer_value(json_object_get(json, "version")) > SAVE_VERSION)
        return add_error_at(problems, save->record.origin,
                            _("this was saved by a newer gridgames"));
    const json_t *practice = json_object_get(json, "practice");
    save->is_practice = practice != NULL;
    save->given = practice ? (size_t)json_integer_value(practice) : save->record.opening;
    int version;
    series->seats = plan->player_count = save->record.seats;
    if (json_unpack(json, "{si ss si si si so}", "version", &version, "name", &plan->name, "first",
                    &plan->first, "best-of", &plan->best_of, "played", &series->played, "seats",
                    &seats) != 0 ||
        version != SAVE_VERSION || plan->first < FIRST_ROTATE || plan->first >= series->seats ||
        series->played < 0 || series->played - save->is_practice >= plan->best_of ||
        save->given > save->record.opening || json_array_size(seats) != (size_t)series->seats)
        return refuse(save, problems);
    series->best_of = plan->best_of;
    plan->challenge = challenge_from_json(json_object_get(json, "challenge"));
    save->recording = (struct recording){json_string_value(json_object_get(json, "record")),
                                         json_is_true(json_object_get(json, "recorded")),
                                         json_is_true(json_object_get(json, "in-history")),
                                         json_is_true(json_object_get(json, "second-try"))};
    plan->players = pool_allocate(&save->plan.pool, GG_MAX_SEATS, sizeof *plan->players);
    for (int seat = 0; seat < series->seats; seat++)
        if (!read_seat(save, installation, json_array_get(seats, (size_t)seat), seat, problems))
            return false;
    json_t *host = json_object_get(json, "host");
    return ((save->is_practice || !series_is_over(series)) &&
            (!host || hosting_from_json(&save->hosting, plan, host))) ||
           refuse(save, problems);
}

static enum visit keep(const struct record *record, void *kept, struct problems *problems)
{
    (void)problems;
    *(struct record *)kept = *record;
    json_incref(record->json);
    return VISIT_ENOUGH;
}

/* The later games of the series start where this one did. */
static const char *read_opening(struct pool *pool, const struct record *record, size_t given)
{
    struct buffer position = {0};
    for (size_t i = 0; i < given; i++)
        buffer_add_item(&position, " ", record_move(record, i).name);
    return given > 0 ? pool_keep(pool, buffer_release(&position)) : NULL;
}

bool saved_game_load(struct saved_game *save, const struct installation *installation,
                     const char *path, struct problems *problems)
{
    *save = (struct saved_game){.record.origin.file = path};
    enum visit outcome = records_read_file(path, true, keep, &save->record, problems);
    if (outcome != VISIT_ENOUGH)
        return outcome == VISIT_NEXT && refuse(save, problems);
    if (!read_series(save, installation, problems))
        return false;
    save->plan.from = read_opening(&save->plan.pool, &save->record, save->given);
    return reopen_rules(&save->plan.game, &save->plan.pool, installation, &save->record, problems);
}

void saved_game_free(struct saved_game *save)
{
    plan_free(&save->plan);
    json_decref(save->record.json);
}

static bool is_save(const char *path)
{
    json_t *json = json_load_file(path, 0, NULL);
    bool has_name = json_is_string(json_object_get(json_object_get(json, "sitting"), "name"));
    json_decref(json);
    return has_name;
}

bool saved_game_may_replace(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode))
        return false;
    return status.st_size == 0 ? !is_record_file(path) : is_save(path);
}
