/* What a game means for the progress of the people at this terminal: names, ladders and dailies. */
#include "base/i18n.h"
#include "reports/progress_report.h"
#include "setup/titles.h"
#include "table/table_private.h"

static const struct challenge *challenge_of(const struct table *table)
{
    return &table->setup.plan->challenge;
}

/* The seat of the only person in the game, if that one is at this terminal; or else GG_NOBODY. */
static int lone_seat(const struct table *table)
{
    return table->setup.hosting ? GG_NOBODY
                                : identities_lone_person(table->identities, table->game->seats);
}

static const char *person_in(const struct table *table, int seat)
{
    return table->identities[seat].labelled ? table->identities[seat].name : "";
}

static struct deed daily_deed(struct table *table, struct daily daily)
{
    return (struct deed){DEED_DAILY, person_in(table, 0),
                         challenge_rules(&table->pool, table->game),
                         .day = challenge_of(table)->day, .daily = daily};
}

/* A name is not worth keeping a game for, so a failure is passed over. */
static void remember_names(struct table *table)
{
    struct progress progress = progress_read(NULL);
    struct strings known = progress_people(&progress, &table->pool);
    for (int seat = 0; seat < table->game->seats; seat++)
        if (presenter_has_seat(&table_own(table)->presenter, seat) && *person_in(table, seat) &&
            strings_find(known, person_in(table, seat)) < 0)
            progress_add((struct deed){DEED_NAME, person_in(table, seat)}, NULL);
    progress_free(&progress);
}

static void tell_aim(struct table *table)
{
    const struct challenge *challenge = challenge_of(table);
    struct presenter *presenter = &table_own(table)->presenter;
    if (table->game->seats == 1)
        presenter_say(presenter, _("The computer has played the same game. Par is %s."),
                      progress_describe_par(&table->pool, challenge->par));
    if (challenge->kind == CHALLENGE_DAILY)
        presenter_say(presenter, _("Finish it without help, for your streak."));
    else if (challenge->kind == CHALLENGE_REPEAT)
        presenter_say(presenter, _("Only your first try on the day itself counts."));
    else if (table->game->seats == 1)
        presenter_say(presenter, _("Do as well without help, to climb the ladder."));
    else
        presenter_say(presenter, _("Win without help, to climb the ladder."));
    if (challenge->kind != CHALLENGE_REPEAT)
        prompt_words_name_help(presenter);
}

static void tell_of_help(struct table *table)
{
    enum challenge_kind kind = challenge_of(table)->kind;
    if (kind == CHALLENGE_LADDER || kind == CHALLENGE_DAILY)
        presenter_say(&table_own(table)->presenter, _("With this help, the game is just for fun."));
}

void challenges_note_help(struct table *table, unsigned seats)
{
    if (!session_is_practice(table->session) && !session_was_helped(table->session, 0))
        tell_of_help(table);
    session_mark_helped(table->session, seats);
}

/* A daily is saved before it is marked as begun, so that it can always be taken up again. */
void challenges_begin(struct table *table)
{
    enum challenge_kind kind = challenge_of(table)->kind;
    if (table->saving.keeps_history)
        remember_names(table);
    if (kind == CHALLENGE_DAILY) {
        saving_update(&table->saving);
        saving_add_deed(&table->saving, daily_deed(table, (struct daily){0}));
    }
    if (kind == CHALLENGE_NONE || session_is_practice(table->session))
        return;
    if (session_was_helped(table->session, 0))
        tell_of_help(table);
    else
        tell_aim(table);
}

void challenges_describe(const struct table *table, struct gg_text *text)
{
    const struct challenge *challenge = challenge_of(table);
    struct pool pool = {0};
    if (challenge->kind == CHALLENGE_NONE)
        return;
    gg_say(text, "%s", challenge_title(&pool, challenge));
    if (challenge->kind != CHALLENGE_PRACTICE && table->game->seats == 1) {
        gg_say(text, " - ");
        gg_say(text, _("Par: %s"), progress_describe_par(&pool, challenge->par));
    }
    pool_free(&pool);
}

static struct par result_alone(const struct session *session)
{
    return (struct par){session_result(session)->scores[0], session_count_open_moves(session, 0)};
}

/* That of the weakest opponent; 0 if one is not the computer. */
static int strength_against(const struct table *table, int person)
{
    int weakest = LADDER_TOP;
    for (int seat = 0; seat < table->game->seats; seat++) {
        const struct player *player = table->deal.players[seat];
        bool is_computer =
            strcmp(player->plugin->name, PLAYER_COMPUTER) == 0 && level_option(player->plugin);
        int strength = is_computer ? challenge_strength_of(player->options[0].text) : 0;
        weakest = seat != person && strength < weakest ? strength : weakest;
    }
    return weakest;
}

/* The strength that the seat has beaten, or 0. The strongest cannot be beaten in every game, so a
   draw with it counts for the last step, and for no other. */
static int strength_beaten(const struct table *table, int seat, int beaten)
{
    const struct session *session = table->session;
    const struct challenge *challenge = challenge_of(table);
    const struct result *result = session_result(session);
    if (result->end != END_RULES || session_opening(session) > 0 ||
        session_was_helped(session, seat))
        return 0;
    if (table->game->seats == 1)
        return challenge->kind == CHALLENGE_LADDER &&
                       par_is_met(challenge->par, result_alone(session))
                   ? challenge->strength
                   : 0;
    enum standing least = beaten == LADDER_TOP - 1 ? STANDING_DRAW : STANDING_WIN;
    return result_standing(result, table->game->seats, seat) >= least
               ? strength_against(table, seat)
               : 0;
}

static void count_for_ladder(struct table *table, struct pool *pool, int seat)
{
    const char *rules = challenge_rules(pool, table->game);
    struct deed deed = {DEED_LADDER, person_in(table, seat), rules, table->setup.plan->name,
                        pool_printf(pool, "%016jx/%ju", (uintmax_t)table->saving.resumed_run,
                                    (uintmax_t)table->deal.number)};
    struct progress before = deeds_foresee(&table->saving.deeds);
    int beaten = progress_ladder(&before, deed.person, rules);
    progress_free(&before);
    deed.strength = strength_beaten(table, seat, beaten);
    if (deed.strength <= beaten)
        return;
    saving_add_deed(&table->saving, deed);
    struct progress after = deeds_foresee(&table->saving.deeds);
    table->has_climbed = true;
    presenter_say(&table_own(table)->presenter, "%s %s", _("One step up!"),
                  progress_describe_ladder(pool, progress_ladder(&after, deed.person, rules)));
    progress_free(&after);
}

/* A daily that was begun on its day may be finished on the next. */
static void count_daily(struct table *table, struct pool *pool)
{
    const struct session *session = table->session;
    const struct challenge *challenge = challenge_of(table);
    struct daily daily = {.end = session_result(session)->end == END_RULES ? DAILY_SOLVED
                                                                           : DAILY_GIVEN_UP,
                          .hints = session_was_helped(session, 0),
                          .result = result_alone(session),
                          .par = challenge->par};
    struct deed deed = daily_deed(table, daily);
    struct presenter *presenter = &table_own(table)->presenter;
    if (daily.end == DAILY_SOLVED && par_is_met(daily.par, daily.result))
        presenter_say(presenter, "%s",
                      par_is_met(daily.result, daily.par) ? _("That is par!")
                                                          : _("You have beaten par!"));
    if (challenge->kind == CHALLENGE_REPEAT || day_today().number > challenge->day.number + 1) {
        presenter_say(presenter, _("%s: %s"), _("Result"), progress_describe_daily(pool, daily));
        return;
    }
    saving_add_deed(&table->saving, deed);
    struct progress progress = deeds_foresee(&table->saving.deeds);
    presenter_say(presenter, "%s\n%s", _("A line to share:"),
                  progress_line_to_share(
                      pool, &progress, deed.person, deed.rules,
                      plan_title(pool, table->setup.installation, table->setup.plan), deed.day));
    progress_free(&progress);
}

void challenges_count(struct table *table)
{
    const struct challenge *challenge = challenge_of(table);
    int seat = lone_seat(table);
    struct pool pool = {0};
    if (seat == GG_NOBODY || session_is_practice(table->session))
        return;
    if (challenge_is_daily(challenge))
        count_daily(table, &pool);
    else if (challenge->kind == CHALLENGE_LADDER || table->saving.keeps_history)
        count_for_ladder(table, &pool, seat);
    pool_free(&pool);
}

/* A par is for one deal. */
bool challenges_are_done(const struct table *table)
{
    enum challenge_kind kind = challenge_of(table)->kind;
    return kind != CHALLENGE_NONE &&
           (kind != CHALLENGE_LADDER || table->has_climbed || table->game->seats == 1);
}
