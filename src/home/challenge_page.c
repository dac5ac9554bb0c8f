/* The lists of ladders, of puzzles and of dailies, with how far the person has come in each. */
#include "home/page.h"

#include "base/i18n.h"
#include "reports/progress_report.h"
#include "session/puzzles.h"
#include "setup/titles.h"

/* A game that has what the page is for. */
struct offer {
    const struct definition *game;
    const char *title, *rules;
    int seats;
};

struct offers {
    int count;
    struct offer *items;
};

/* A preset that seats several people is not meant to be played against the computer. */
static bool is_for_people(struct pool *pool, const struct definition *game, const struct plan *plan)
{
    int people = 0;
    for (int seat = 0; seat < plan->player_count; seat++)
        people += text_same(player_spec_parts(pool, &plan->players[seat]).name, PLAYER_PERSON);
    return people > 1 && !text_same(game->name, game->plugin->name);
}

/* False if the game has none. */
static bool make_offer(const struct home *home, const struct definition *game, enum errand errand,
                       struct offer *offer)
{
    bool is_deal = errand == ERRAND_DAILY && challenge_has_daily_deal(game->plugin);
    const char *alone[] = {"seats=1", "first=1"};
    struct request request = {PLAN_PLAY, game->name, {is_deal ? COUNT(alone) : 0, alone}};
    struct plan plan;
    bool has_one = plan_make(&plan, home->installation, &request, NULL) &&
                   !is_for_people(home->pool, game, &plan) &&
                   (errand == ERRAND_LADDER || is_deal || !puzzles_obstacle(&plan.game));
    if (has_one)
        *offer = (struct offer){game, title_of_definition(home->pool, game).text,
                                challenge_rules(home->pool, &plan.game), plan.game.seats};
    plan_free(&plan);
    return has_one;
}

/* Presets with the same rules share their progress, so only the first is listed. */
static struct offers list_offers(const struct home *home, struct definitions games,
                                 enum errand errand)
{
    struct offers offers = {0,
                            pool_allocate(home->pool, (size_t)games.count, sizeof *offers.items)};
    for (int i = 0; i < games.count; i++) {
        struct offer *next = &offers.items[offers.count];
        bool is_new = make_offer(home, &games.items[i], errand, next);
        for (const struct offer *each = offers.items; is_new && each < next; each++)
            is_new = strcmp(each->rules, next->rules) != 0;
        offers.count += is_new;
    }
    return offers;
}

static const struct definition *find_game(struct definitions games, const char *name)
{
    for (int i = 0; name && i < games.count; i++)
        if (text_same(games.items[i].name, name))
            return &games.items[i];
    return NULL;
}

static int next_strength(int beaten)
{
    return beaten < LADDER_TOP ? beaten + 1 : LADDER_TOP;
}

/* ---- The items ---- */

static void describe_ladder(const struct home *home, const struct offer *offer,
                            struct menu_item *item)
{
    int beaten = progress_ladder(&home->progress, home->person, offer->rules);
    const char *aim = offer->seats == 1 ? _("Do as well without help, to climb the ladder.")
                      : beaten == LADDER_TOP - 1
                          ? _("Against this one, a draw without help will do.")
                          : _("Win without help, to climb the ladder.");
    item->value = pool_printf(home->pool, _("%d of %d beaten"), beaten, LADDER_TOP);
    item->bar = (struct menu_bar){beaten, LADDER_TOP};
    item->description =
        pool_printf(home->pool, "%s %s", progress_describe_ladder(home->pool, beaten),
                    beaten < LADDER_TOP ? aim : "");
}

static void describe_puzzles(const struct home *home, const struct offer *offer,
                             struct menu_item *item)
{
    item->value = pool_printf(home->pool, _("solved: %d"),
                              progress_puzzles_solved(&home->progress, home->person, offer->rules));
    item->description = _("Find the forced win. They get harder as you solve them.");
}

static void describe_daily(const struct home *home, const struct offer *offer,
                           struct menu_item *item)
{
    struct daily daily =
        progress_daily(&home->progress, home->person, offer->rules, home->memory->day);
    item->value = daily.end == DAILY_SOLVED     ? _("solved")
                  : daily.end == DAILY_GIVEN_UP ? _("given up")
                  : daily.is_begun              ? _("begun")
                                                : _("new");
    if (daily.end != DAILY_OPEN)
        item->description = _("That is done for today. Pick it for a line to share.");
    else if (offer->seats == 1)
        item->description = _(
            "One game for everybody, with the computer's result as par. Any daily without help keeps your streak.");
    else
        item->description =
            _("One forced win for everybody. Any daily without help keeps your streak.");
}

/* ---- The pages ---- */

static bool is_daily_over(const struct home *home, const struct offer *offer)
{
    return progress_daily(&home->progress, home->person, offer->rules, home->memory->day).end !=
           DAILY_OPEN;
}

static enum page_end share(const struct home *home, const struct offer *offer)
{
    const char *line = progress_line_to_share(home->pool, &home->progress, home->person,
                                              offer->rules, offer->title, home->memory->day);
    const char *text = pool_printf(home->pool, "%s\n\n%s\n\n%s\n", _("A line to share:"), line,
                                   _("It gives nothing away. There is a new daily tomorrow."));
    return page_end_of(
        page_pick(home, &(struct menu){_("Daily puzzle"), .text = text, .is_to_copy = true}));
}

enum page_end challenge_page_share(struct home *home, struct definitions games)
{
    const struct definition *game = find_game(games, home->memory->game.data);
    struct offer offer;
    return game && make_offer(home, game, ERRAND_DAILY, &offer) && is_daily_over(home, &offer)
               ? share(home, &offer)
               : PAGE_BACK;
}

static struct menu make_menu(const struct home *home, struct offers offers, enum errand errand)
{
    const char *latest =
        errand == ERRAND_LADDER ? progress_latest_ladder(&home->progress, home->person) : NULL;
    struct menu menu = {errand == ERRAND_LADDER ? _("Ladder") : _("Puzzles"),
                        .count = offers.count};
    if (errand == ERRAND_DAILY)
        menu.title = pool_printf(home->pool, _("Daily puzzle of %s"), home->memory->day.text);
    menu.items = pool_allocate(home->pool, (size_t)offers.count, sizeof *menu.items);
    for (int i = 0; i < offers.count; i++) {
        const struct offer *offer = &offers.items[i];
        menu.items[i].label = offer->title;
        (errand == ERRAND_LADDER  ? describe_ladder
         : errand == ERRAND_DAILY ? describe_daily
                                  : describe_puzzles)(home, offer, &menu.items[i]);
        if (text_same(offer->game->name, latest ? latest : home->memory->game.data))
            menu.selected = i;
    }
    return menu;
}

static enum menu_action pick_offer(const struct home *home, struct offers offers, struct menu *menu)
{
    struct picture sample = {0};
    enum menu_action action;
    do {
        menu->picture = sample_take_named(&sample, home, offers.items[menu->selected].game->name);
        action = display_run_menu(home->display, menu);
    } while (action == MENU_MOVED);
    menu->picture = NULL;
    picture_free(&sample);
    return action;
}

enum page_end challenge_page_run(struct home *home, struct definitions games, enum errand errand)
{
    struct offers offers = list_offers(home, games, errand);
    home->memory->day = day_today();
    struct menu menu = make_menu(home, offers, errand);
    if (offers.count == 0)
        return page_read(home, menu.title, _("None of the installed games has this."), NULL);
    for (;;) {
        enum menu_action action = pick_offer(home, offers, &menu);
        const struct offer *offer = &offers.items[menu.selected];
        if (action != MENU_PICKED)
            return page_end_of(action);
        if (errand != ERRAND_DAILY || !is_daily_over(home, offer)) {
            home->errand = errand;
            home->request = (struct request){PLAN_PLAY, offer->game->name};
            home->strength =
                next_strength(progress_ladder(&home->progress, home->person, offer->rules));
            return PAGE_DONE;
        }
        if (share(home, offer) == PAGE_DONE)
            return PAGE_DONE;
    }
}

/* ---- For other pages ---- */

const char *challenge_next_opponent(const struct home *home, struct definitions games, int *beaten)
{
    const struct definition *game =
        find_game(games, progress_latest_ladder(&home->progress, home->person));
    struct offer offer;
    if (!game || !make_offer(home, game, ERRAND_LADDER, &offer))
        return NULL;
    *beaten = progress_ladder(&home->progress, home->person, offer.rules);
    return pool_printf(home->pool, _("%s: %s"), offer.title,
                       progress_describe_ladder(home->pool, *beaten));
}

void challenge_sum_up(const struct home *home, struct definitions games, struct buffer *out)
{
    struct streak streak = progress_streak(&home->progress, home->person, day_today());
    struct offers offers = list_offers(home, games, ERRAND_LADDER);
    size_t start = out->length;
    if (streak.longest > 0)
        buffer_printf(out, _("Dailies in a row: %d; the longest streak: %d\n"), streak.days,
                      streak.longest);
    for (const struct offer *each = offers.items; each < offers.items + offers.count; each++) {
        int beaten = progress_ladder(&home->progress, home->person, each->rules);
        int solved = progress_puzzles_solved(&home->progress, home->person, each->rules);
        if (beaten > 0)
            buffer_printf(out, _("%s, ladder: %d of %d beaten\n"), each->title, beaten, LADDER_TOP);
        if (solved > 0)
            buffer_printf(out, _("%s, puzzles solved: %d\n"), each->title, solved);
    }
    buffer_add(out, out->length > start ? "\n" : "");
}
