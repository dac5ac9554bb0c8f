#include "store/progress.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "store/progress_file.h"

#include <limits.h>

/* A puzzle has one move more for every so many points. */
enum { POINTS_A_MOVE = 3, FIRST_POINTS = POINTS_A_MOVE * FIRST_PUZZLE_MOVES - 2 };
enum { MOST_POINTS = POINTS_A_MOVE * GG_LONGEST_PUZZLE - 1, DAYS_KEPT = 7, LARGEST = INT_MAX / 4 };

static int number_at(const json_t *object, const char *key)
{
    return json_clamped(json_object_get(object, key), 0, LARGEST);
}

/* ---- Reading ---- */

struct progress progress_read(struct problems *problems)
{
    return (struct progress){progress_file_read(problems)};
}

void progress_free(struct progress *progress)
{
    json_decref(progress->json);
    progress->json = NULL;
}

static json_t *find(const struct progress *progress, const char *person, const char *part)
{
    return json_object_get(json_object_get(json_object_get(progress->json, "people"), person),
                           part);
}

bool progress_allows_name(const char *name)
{
    return !strpbrk(name, "=:");
}

const char *progress_latest_person(const struct progress *progress)
{
    const char *name = json_string_value(json_object_get(progress->json, "person"));
    return name && progress_allows_name(name) ? name : "";
}

bool progress_has_person(const struct progress *progress)
{
    return json_is_string(json_object_get(progress->json, "person"));
}

struct strings progress_people(const struct progress *progress, struct pool *pool)
{
    json_t *people = json_object_get(progress->json, "people");
    struct strings names = {.items = pool_allocate(pool, json_object_size(people), sizeof(char *))};
    const char *name;
    json_t *each;
    json_object_foreach (people, name, each)
        if (*name && progress_allows_name(name))
            names.items[names.count++] = name;
    return names;
}

const char *progress_latest_ladder(const struct progress *progress, const char *person)
{
    return json_string_value(find(progress, person, "ladder"));
}

int progress_ladder(const struct progress *progress, const char *person, const char *rules)
{
    size_t wins = json_array_size(json_object_get(find(progress, person, "ladders"), rules));
    return wins < LADDER_TOP ? (int)wins : LADDER_TOP;
}

int progress_puzzles_solved(const struct progress *progress, const char *person, const char *rules)
{
    return number_at(json_object_get(find(progress, person, "puzzles"), rules), "solved");
}

static int points_of(const json_t *puzzles)
{
    const json_t *points = json_object_get(puzzles, "points");
    return points ? json_clamped(points, 0, MOST_POINTS) : FIRST_POINTS;
}

int progress_puzzle_moves(const struct progress *progress, const char *person, const char *rules)
{
    return 1 + points_of(json_object_get(find(progress, person, "puzzles"), rules)) / POINTS_A_MOVE;
}

static struct par decode_par(const json_t *json)
{
    return (struct par){json_clamped(json_array_get(json, 0), INT_MIN, INT_MAX),
                        json_clamped(json_array_get(json, 1), 0, INT_MAX)};
}

struct daily progress_daily(const struct progress *progress, const char *person, const char *rules,
                            struct day day)
{
    const json_t *json =
        json_object_get(json_object_get(find(progress, person, "dailies"), day.text), rules);
    const json_t *solved = json_object_get(json, "solved");
    struct daily daily = {json != NULL,
                          json_is_true(solved) ? DAILY_SOLVED : DAILY_GIVEN_UP,
                          number_at(json, "misses"),
                          number_at(json, "hints"),
                          decode_par(json_object_get(json, "result")),
                          decode_par(json_object_get(json, "par"))};
    if (!json_is_boolean(solved))
        daily.end = DAILY_OPEN;
    return daily;
}

/* How many days lie between the last of the streak and this one. */
static int days_since(const json_t *streak, struct day day)
{
    const char *text = json_string_value(json_object_get(streak, "last"));
    struct day last;
    return text && day_read(&last, text) ? day.number - last.number : INT_MAX;
}

struct streak progress_streak(const struct progress *progress, const char *person, struct day today)
{
    const json_t *streak = find(progress, person, "streak");
    return (struct streak){days_since(streak, today) <= 1 ? number_at(streak, "days") : 0,
                           number_at(streak, "longest"), days_since(streak, today) <= 0};
}

const char *progress_read_name(const struct progress *progress, struct pool *pool, const char *text,
                               struct problems *problems)
{
    const char *name =
        text_trim(pool_keep(pool, unicode_composed(pool_keep(pool, unicode_harmless(text)))));
    if (!progress_allows_name(name) || strlen(name) > LONGEST_NAME) {
        if (!progress_allows_name(name))
            add_error(problems, _("A name cannot have = or : in it."));
        else
            add_error(problems, _("the name is too long; the limit is %d bytes"), LONGEST_NAME);
        return NULL;
    }
    struct strings people = progress_people(progress, pool);
    const char *tidy = pool_keep(pool, unicode_tidy(name));
    if (json_object_get(json_object_get(progress->json, "people"), name))
        return name;
    for (int i = 0; i < people.count; i++)
        if (strcmp(tidy, pool_keep(pool, unicode_tidy(people.items[i]))) == 0)
            return pool_duplicate(pool, people.items[i]);
    return name;
}

/* ---- Applying deeds ---- */

/* The object under the key, which is made if it is missing. */
static json_t *enter(json_t *object, const char *key)
{
    if (!json_is_object(json_object_get(object, key)))
        json_object_set_new(object, key, must(json_object()));
    return json_object_get(object, key);
}

static void add_to(json_t *object, const char *key, int more)
{
    json_object_set_new(object, key, json_integer(number_at(object, key) + more));
}

/* A win is one step, even against a strength that is further up. */
static void climb(json_t *person, const struct deed *deed)
{
    json_t *ladders = enter(person, "ladders");
    if (!json_is_array(json_object_get(ladders, deed->rules)))
        json_object_set_new(ladders, deed->rules, must(json_array()));
    json_t *wins = json_object_get(ladders, deed->rules);
    json_object_set_new(person, "ladder", json_text(deed->name));
    bool is_step = deed->game && (size_t)deed->strength > json_array_size(wins);
    for (size_t i = 0; is_step && i < json_array_size(wins); i++) {
        const char *game = json_string_value(json_array_get(wins, i));
        is_step = !game || strcmp(game, deed->game) != 0;
    }
    if (is_step)
        json_array_append_new(wins, json_text(deed->game));
}

static void count_puzzle(json_t *person, const struct deed *deed)
{
    json_t *puzzles = enter(enter(person, "puzzles"), deed->rules);
    int points = points_of(puzzles) + deed->step;
    if (deed->most_moves > 0 && points >= POINTS_A_MOVE * deed->most_moves)
        points = POINTS_A_MOVE * deed->most_moves - 1;
    json_object_set_new(puzzles, "points", json_integer(points > 0 ? points : 0));
    add_to(puzzles, "solved", deed->is_solved);
}

static void lengthen_streak(json_t *streak, struct day day)
{
    int gap = days_since(streak, day);
    int days = gap == 1 ? number_at(streak, "days") + 1 : 1;
    if (gap <= 0)
        return;
    json_object_set_new(streak, "last", json_string(day.text));
    json_object_set_new(streak, "days", json_integer(days));
    if (days > number_at(streak, "longest"))
        json_object_set_new(streak, "longest", json_integer(days));
}

static void forget_old_dailies(json_t *dailies, struct day today)
{
    const char *key;
    json_t *each;
    void *spare;
    struct day day;
    json_object_foreach_safe(dailies, spare, key, each)
    {
        if (!day_read(&day, key) || day.number < today.number - DAYS_KEPT)
            json_object_del(dailies, key);
    }
}

static json_t *encode_par(struct par par)
{
    return par.moves > 0 ? json_pack("[ii]", par.score, par.moves) : NULL;
}

/* Only the first try counts. */
static void count_daily(json_t *person, const struct deed *deed)
{
    json_t *dailies = enter(person, "dailies");
    forget_old_dailies(dailies, deed->day);
    json_t *daily = enter(enter(dailies, deed->day.text), deed->rules);
    if (json_is_boolean(json_object_get(daily, "solved")))
        return;
    add_to(daily, "misses", deed->daily.misses);
    add_to(daily, "hints", deed->daily.hints);
    if (deed->daily.end == DAILY_OPEN)
        return;
    json_object_set_new(daily, "solved", json_boolean(deed->daily.end == DAILY_SOLVED));
    json_set_field(&daily, "result", encode_par(deed->daily.result));
    json_set_field(&daily, "par", encode_par(deed->daily.par));
    if (deed->daily.end == DAILY_SOLVED && number_at(daily, "hints") == 0)
        lengthen_streak(enter(person, "streak"), deed->day);
}

static void apply(json_t *json, const void *context)
{
    const struct deeds *deeds = context;
    for (size_t i = 0; i < deeds->count; i++) {
        const struct deed *deed = &deeds->items[i];
        json_t *person = enter(enter(json, "people"), deed->person);
        if (deed->kind == DEED_PERSON)
            json_object_set_new(json, "person", json_text(deed->person));
        else if (deed->kind == DEED_LADDER)
            climb(person, deed);
        else if (deed->kind == DEED_PUZZLE)
            count_puzzle(person, deed);
        else if (deed->kind == DEED_DAILY)
            count_daily(person, deed);
    }
}

/* JSON's keys must be valid text. */
static const char *copy(struct pool *pool, const char *text)
{
    return text ? pool_keep(pool, unicode_harmless(text)) : NULL;
}

void deeds_add(struct deeds *deeds, struct deed deed)
{
    deed.person = copy(&deeds->pool, deed.person);
    deed.rules = copy(&deeds->pool, deed.rules);
    deed.name = copy(&deeds->pool, deed.name);
    deed.game = copy(&deeds->pool, deed.game);
    deeds->items = reserve(deeds->items, &deeds->capacity, deeds->count + 1, sizeof deed);
    deeds->items[deeds->count++] = deed;
}

bool deeds_store(struct deeds *deeds, struct problems *problems)
{
    if (deeds->count > 0 && progress_file_change(apply, deeds, problems))
        deeds_free(deeds);
    return deeds->count == 0;
}

struct progress deeds_foresee(const struct deeds *deeds)
{
    struct progress progress = progress_read(NULL);
    apply(progress.json, deeds);
    return progress;
}

void deeds_free(struct deeds *deeds)
{
    pool_free(&deeds->pool);
    free(deeds->items);
    *deeds = (struct deeds){0};
}

bool progress_add(struct deed deed, struct problems *problems)
{
    struct deeds deeds = {0};
    deeds_add(&deeds, deed);
    bool is_stored = deeds_store(&deeds, problems);
    deeds_free(&deeds);
    return is_stored;
}
