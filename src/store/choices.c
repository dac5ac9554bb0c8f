#include "store/choices.h"

#include "base/paths.h"
#include "base/system.h"

#include <stdlib.h>

#define FILE_NAME "choices.json"

/* An object, which is empty if the file is missing or damaged. */
static json_t *read_choices(void)
{
    char *path = path_personal(PERSONAL_STATE, FILE_NAME);
    json_t *all = path ? json_load_file(path, 0, NULL) : NULL;
    free(path);
    if (json_is_object(json_object_get(all, "games")))
        return all;
    json_decref(all);
    return must(json_pack("{s{}}", "games"));
}

const char *choices_last_game(struct pool *pool)
{
    json_t *all = read_choices();
    const char *name = json_string_value(json_object_get(all, "last"));
    name = name ? pool_duplicate(pool, name) : NULL;
    json_decref(all);
    return name;
}

static json_t *games_in(json_t *all, bool has_guests)
{
    if (has_guests && !json_is_object(json_object_get(all, "hosted")))
        json_object_set_new(all, "hosted", json_object());
    return json_object_get(all, has_guests ? "hosted" : "games");
}

struct choices choices_load(const char *game, bool has_guests)
{
    struct choices choices = {game, has_guests, must(json_object()), must(json_array())};
    json_t *all = read_choices();
    json_t *own = json_object_get(games_in(all, has_guests), game);
    if (json_is_strings(json_object_get(own, "settings")))
        json_object_update(choices.settings, json_object_get(own, "settings"));
    choices.has_web = has_guests && json_is_true(json_object_get(own, "web"));
    json_t *players = json_object_get(own, "players");
    for (size_t i = 0; json_is_string(json_array_get(players, i)); i++)
        json_array_append(choices.players, json_array_get(players, i));
    json_decref(all);
    return choices;
}

void choices_clear(struct choices *choices)
{
    json_object_clear(choices->settings);
    json_array_clear(choices->players);
    choices->has_web = false;
}

bool choices_are_made(const struct choices *choices)
{
    return json_object_size(choices->settings) > 0 || json_array_size(choices->players) > 0 ||
           choices->has_web;
}

void choices_store(const struct choices *choices)
{
    json_t *all = read_choices();
    json_object_set_new(all, "last", json_text(choices->game));
    json_object_set_new(games_in(all, choices->has_guests), choices->game,
                        json_pack("{sO sO so*}", "settings", choices->settings, "players",
                                  choices->players, "web", choices->has_web ? json_true() : NULL));
    struct buffer text = {0};
    json_add_line(&text, all);
    char *path = path_personal(PERSONAL_STATE, FILE_NAME);
    if (path && path_make_directories(path))
        write_private_file(path, text.data, text.length);
    free(path);
    buffer_free(&text);
}

void choices_free(struct choices *choices)
{
    json_decref(choices->settings);
    json_decref(choices->players);
}

struct request choices_request(const struct choices *choices, struct pool *pool)
{
    struct request request = {PLAN_PLAY, choices->game, .has_guests = choices->has_guests,
                              .has_web = choices->has_web};
    request.settings.items =
        pool_allocate(pool, json_object_size(choices->settings), sizeof(char *));
    request.players.items = pool_allocate(pool, json_array_size(choices->players), sizeof(char *));
    const char *key;
    json_t *value;
    json_object_foreach (choices->settings, key, value)
        request.settings.items[request.settings.count++] =
            pool_printf(pool, "%s=%s", key, json_string_value(value));
    size_t index;
    json_array_foreach (choices->players, index, value)
        request.players.items[request.players.count++] =
            pool_duplicate(pool, json_string_value(value));
    return request;
}
