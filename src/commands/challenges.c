/* Starts the games that have a purpose: on a ladder, a day's deal, and practice from a replay. */
#include "base/i18n.h"
#include "commands/play.h"
#include "display/output.h"
#include "store/history_note.h"

static void add_person(struct pool *pool, struct strings *players, const char *name)
{
    strings_append(
        pool, players,
        player_parts_join(pool, (struct player_parts){*name ? name : NULL, PLAYER_PERSON}));
}

static enum status play_once(const struct installation *installation,
                             const struct arguments *arguments, struct plan *plan,
                             const struct saved_game *save, struct problems *problems)
{
    struct autosave autosave = {0};
    plan->best_of = 1;
    enum status status = play_plan(installation, arguments, plan, save, &autosave, problems);
    autosave_release(&autosave);
    return status;
}

static bool is_save_of(struct pool *pool, const struct saved_game *save, const struct plan *plan,
                       const char *person)
{
    const struct player_spec *player = save->plan.players;
    const struct challenge *saved = &save->plan.challenge;
    return saved->kind == plan->challenge.kind && saved->strength == plan->challenge.strength &&
           saved->day.number == plan->challenge.day.number &&
           strcmp(player->labelled ? player->text : "", person) == 0 &&
           strcmp(challenge_rules(pool, &save->plan.game), challenge_rules(pool, &plan->game)) == 0;
}

/* The person's unfinished try at the plan's challenge, or NULL. */
static const char *find_save(struct pool *pool, const struct installation *installation,
                             const struct plan *plan, const char *person)
{
    struct idle_saves saves = autosave_list(pool);
    const char *found = NULL;
    for (int i = 0; i < saves.count && !found; i++) {
        struct saved_game save;
        if (saved_game_load(&save, installation, saves.items[i].path, NULL) &&
            is_save_of(pool, &save, plan, person))
            found = saves.items[i].path;
        saved_game_free(&save);
    }
    return found;
}

/* ---- A ladder ---- */

static enum status start_step(const struct installation *installation,
                              const struct arguments *arguments, struct plan *plan,
                              struct problems *problems)
{
    if (plan->game.seats == 1) {
        output_printf(stderr, "%s\n", _("The computer plays this game first..."));
        if (!arguments_seed(arguments, &plan->challenge.seed, problems) ||
            !challenge_find_par(&plan->challenge, installation, &plan->game, problems))
            return STATUS_FAILED;
    }
    return play_once(installation, arguments, plan, NULL, problems);
}

/* The first plan only tells how many seats there are. */
static bool plan_step(struct plan *plan, struct pool *pool, const struct installation *installation,
                      const struct request *given, const char *person, int strength,
                      struct problems *problems)
{
    struct request request = {PLAN_PLAY, given->game, given->settings};
    if (!plan_make(plan, installation, &request, problems))
        return false;
    add_person(pool, &request.players, person);
    while (request.players.count < plan->game.seats)
        strings_append(pool, &request.players,
                       pool_printf(pool, "%s:%d", PLAYER_COMPUTER, strength));
    plan_free(plan);
    bool is_made = plan_make(plan, installation, &request, problems);
    plan->challenge = (struct challenge){CHALLENGE_LADDER, strength};
    return is_made;
}

enum status play_ladder(const struct installation *installation, const struct arguments *arguments,
                        const struct request *given, const char *person, int strength,
                        struct problems *problems)
{
    struct pool pool = {0};
    struct plan plan;
    enum status status = STATUS_USAGE;
    if (plan_step(&plan, &pool, installation, given, person, strength, problems)) {
        const char *path = find_save(&pool, installation, &plan, person);
        progress_add(
            (struct deed){DEED_LADDER, person, challenge_rules(&pool, &plan.game), plan.name},
            NULL);
        status = path ? resume_file(installation, arguments, path, problems)
                      : start_step(installation, arguments, &plan, problems);
    }
    plan_free(&plan);
    pool_free(&pool);
    return status;
}

/* ---- A day's deal ---- */

static bool is_first_try(struct pool *pool, const struct plan *plan, const char *person)
{
    struct day day = plan->challenge.day;
    struct progress progress = progress_read(NULL);
    bool is_begun =
        progress_daily(&progress, person, challenge_rules(pool, &plan->game), day).is_begun;
    progress_free(&progress);
    return !is_begun && day.number == day_today().number;
}

static enum status print_deal(const struct challenge *challenge)
{
    return output_json_line(must(json_pack("{ss so si si}", "date", challenge->day.text, "seed",
                                           json_decimal(challenge->seed), "par",
                                           challenge->par.moves, "score", challenge->par.score)))
               ? STATUS_DONE
               : STATUS_FAILED;
}

enum status play_daily_deal(const struct installation *installation,
                            const struct arguments *arguments, const struct request *given,
                            const char *person, struct day day, struct problems *problems)
{
    struct pool pool = {0};
    struct plan plan;
    struct request request = {PLAN_PLAY, given->game, given->settings};
    strings_append(&pool, &request.settings, "seats=1");
    strings_append(&pool, &request.settings, "first=1");
    add_person(&pool, &request.players, person);
    enum status status = STATUS_USAGE;
    if (plan_make(&plan, installation, &request, problems)) {
        bool as_json = arguments_value(arguments, FLAG_JSON) != NULL;
        plan.challenge = (struct challenge){CHALLENGE_DAILY, LADDER_TOP, day,
                                            challenge_daily_seed(&plan.game, day)};
        const char *path = as_json ? NULL : find_save(&pool, installation, &plan, person);
        if (!is_first_try(&pool, &plan, person))
            plan.challenge.kind = CHALLENGE_REPEAT;
        if (path)
            status = resume_file(installation, arguments, path, problems);
        else if (!challenge_find_par(&plan.challenge, installation, &plan.game, problems))
            status = STATUS_FAILED;
        else
            status = as_json ? print_deal(&plan.challenge)
                             : play_once(installation, arguments, &plan, NULL, problems);
    }
    plan_free(&plan);
    pool_free(&pool);
    return status;
}

/* ---- Playing on from a replay ---- */

/* People keep their seats, and the computer its level. Any other player's seat goes to the
   computer, since a record must not start a program. Without people, the mover becomes one. */
static struct strings seat_for_practice(struct pool *pool, const struct history_note *note,
                                        int seats, int mover)
{
    struct strings players = {0};
    bool has_people = false;
    for (int seat = 0; seat < seats; seat++)
        has_people |= note->seats[seat].is_person;
    for (int seat = 0; seat < seats; seat++) {
        const struct identity *player = &note->seats[seat];
        const char *level = player->name ? text_after(player->name, PLAYER_COMPUTER ":") : NULL;
        bool is_named =
            has_people && player->labelled && player->name && progress_allows_name(player->name);
        if (has_people ? player->is_person : seat == mover)
            add_person(pool, &players, is_named ? player->name : "");
        else if (level && challenge_strength_of(level))
            strings_append(pool, &players, player->name);
        else
            strings_append(pool, &players, PLAYER_COMPUTER);
    }
    return players;
}

/* Its options are the record's, whatever the configuration says now. */
static bool plan_practice(struct plan *plan, struct pool *pool,
                          const struct installation *installation, const struct record *record,
                          int mover, struct problems *problems)
{
    struct history_note note;
    if (!history_read_note(record, &note))
        note = (struct history_note){record->game};
    struct strings players = seat_for_practice(pool, &note, record->seats, mover);
    *plan = (struct plan){.name = note.name,
                          .first = record->first,
                          .player_count = record->seats,
                          .challenge.kind = CHALLENGE_PRACTICE};
    plan->players = pool_allocate(&plan->pool, GG_MAX_SEATS, sizeof *plan->players);
    for (int seat = 0; seat < record->seats; seat++)
        plan->players[seat].text = players.items[seat];
    return reopen_rules(&plan->game, &plan->pool, installation, record, problems);
}

enum status play_on(const struct installation *installation, const struct arguments *arguments,
                    const struct record *record, const struct session *session,
                    struct problems *problems)
{
    struct pool pool = {0};
    struct saved_game save = {*record, .series = {1, record->seats, 1}, .is_practice = true};
    save.record.json = save.record.moves = must(json_array());
    save.record.result = (struct result){END_UNFINISHED};
    save.record.opening = session_length(session);
    for (size_t i = 0; i < session_length(session); i++)
        json_array_append(save.record.moves, json_array_get(record->moves, i));
    enum status status =
        plan_practice(&save.plan, &pool, installation, record, session_mover(session), problems)
            ? play_once(installation, arguments, &save.plan, &save, problems)
            : STATUS_FAILED;
    saved_game_free(&save);
    pool_free(&pool);
    return status;
}
