#include "net/guest_display.h"

#include "net/link.h"
#include "picture/picture_json.h"

#include <limits.h>

static bool is_set(const json_t *message, const char *key)
{
    return json_is_true(json_object_get(message, key));
}

static bool show_picture(struct guest_display *guest, const json_t *message)
{
    struct picture picture = {.captions = &guest->captions};
    if (!picture_from_json(&picture, json_object_get(message, "picture"))) {
        picture_free(&picture);
        return false;
    }
    picture_free(&guest->picture);
    guest->picture = picture;
    guest->display->show(guest->display, &guest->picture,
                         is_set(message, "requested") ? SHOW_REQUESTED : SHOW_CHANGE);
    return true;
}

/* NULL if there is none to draw. */
static const struct picture_chart *read_chart(struct pool *pool, const json_t *json)
{
    enum { LONGEST = 1 << 20 };
    const json_t *points = json_object_get(json, "points");
    struct picture_chart *chart = pool_allocate(pool, 1, sizeof *chart);
    chart->title = json_harmless(pool, json_object_get(json, "title"), "");
    chart->length = json_clamped(json_object_get(json, "length"), 1, LONGEST);
    chart->at = json_clamped(json_object_get(json, "at"), 0, chart->length);
    for (size_t i = 0; i < json_array_size(points) && i < MOST_CHART_POINTS; i++) {
        const json_t *each = json_array_get(points, i);
        chart->points[chart->count++] =
            (struct chart_point){json_clamped(json_array_get(each, 0), 0, chart->length),
                                 json_clamped(json_array_get(each, 1), 0, CHART_TOP),
                                 json_is_true(json_array_get(each, 2))};
    }
    return chart->title && chart->count > 1 ? chart : NULL;
}

static bool set_captions(struct guest_display *guest, const json_t *message)
{
    struct pool *pool = &guest->captions_pool;
    pool_free(pool);
    guest->captions =
        (struct picture_captions){json_harmless(pool, json_object_get(message, "title"), ""),
                                  json_harmless(pool, json_object_get(message, "score"), ""),
                                  json_harmless(pool, json_object_get(message, "rules"), "\t\n"),
                                  read_chart(pool, json_object_get(message, "chart"))};
    return true;
}

static bool show_text(struct guest_display *guest, const json_t *message)
{
    struct display *display = guest->display;
    struct pool pool = {0};
    const char *text = json_harmless(&pool, json_object_get(message, "text"), "\t\n");
    if (text)
        (message_is(message, "tell") ? display->tell : display->explain)(display, text);
    pool_free(&pool);
    return text != NULL;
}

static void read_shortcuts(struct pool *pool, const json_t *list, struct shortcut *shortcuts)
{
    for (size_t i = 0; i < json_array_size(list) && i < MOST_SHORTCUTS; i++) {
        const json_t *each = json_array_get(list, i);
        shortcuts[i] = (struct shortcut){
            json_harmless(pool, json_object_get(each, "answer"), ""),
            (enum shortcut_key)json_clamped(json_object_get(each, "key"), 0, SHORTCUT_DOWN),
            json_harmless(pool, json_object_get(each, "label"), "")};
    }
}

static bool pose_question(struct guest_display *guest, const json_t *message)
{
    struct pool *pool = &guest->question_pool;
    const json_t *text = json_object_get(message, "text");
    if (!json_is_string(text))
        return false;
    pool_free(pool);
    guest->question_number = json_integer_value(json_object_get(message, "number"));
    guest->question =
        (struct question){json_harmless(pool, text, guest->display->redraws ? "" : "\n"),
                          is_set(message, "move"),
                          is_set(message, "single_key"),
                          is_set(message, "idle"),
                          is_set(message, "last"),
                          is_set(message, "repeated")};
    read_shortcuts(pool, json_object_get(message, "shortcuts"), guest->question.shortcuts);
    guest->display->pose(guest->display, &guest->question);
    return true;
}

static bool point(struct guest_display *guest, const json_t *message)
{
    struct pointing pointing = {{json_clamped(json_object_get(message, "column"), 0, GG_MAX_SIDE),
                                 json_clamped(json_object_get(message, "row"), 0, GG_MAX_SIDE)},
                                json_clamped(json_object_get(message, "turns"), 0, MOST_TURNS),
                                json_clamped(json_object_get(message, "chosen"), 0, INT_MAX)};
    if (guest->display->point)
        guest->display->point(guest->display, pointing, is_set(message, "aimed"));
    return true;
}

bool guest_display_apply(struct guest_display *guest, const json_t *message)
{
    static const struct {
        const char *type;
        bool (*apply)(struct guest_display *guest, const json_t *message);
    } kinds[] = {{"picture", show_picture}, {"captions", set_captions}, {"tell", show_text},
                 {"explain", show_text},    {"ask", pose_question},     {"point", point}};
    for (size_t i = 0; i < COUNT(kinds); i++)
        if (message_is(message, kinds[i].type))
            return kinds[i].apply(guest, message);
    return true;
}

void guest_display_free(struct guest_display *guest)
{
    guest->display->pose(guest->display, NULL);
    if (guest->display->release)
        guest->display->release(guest->display);
    picture_free(&guest->picture);
    pool_free(&guest->question_pool);
    pool_free(&guest->captions_pool);
}
