#include "net/remote_display.h"

#include "picture/picture_json.h"

static json_t *encode_chart(const struct picture_chart *chart)
{
    json_t *points = json_array();
    for (const struct chart_point *each = chart->points; each < chart->points + chart->count;
         each++)
        json_array_append_new(points,
                              json_pack("[iib]", each->move, each->height, each->is_turning));
    return json_pack("{ss si si so}", "title", chart->title, "length", chart->length, "at",
                     chart->at, "points", points);
}

/* Captions change without a new picture. */
static void send_captions(struct remote_display *remote)
{
    const struct picture_captions *captions = remote->picture ? remote->picture->captions : NULL;
    if (!captions || !remote->display.redraws)
        return;
    json_t *fields = must(json_pack("{ss* ss* ss*}", "title", captions->title, "score",
                                    captions->score, "rules", captions->rules));
    json_set_field(&fields, "chart", captions->chart ? encode_chart(captions->chart) : NULL);
    if (!json_equal(fields, remote->captions))
        link_send(remote->link, "captions", json_incref(fields));
    json_decref(remote->captions);
    remote->captions = fields;
}

static bool send_picture(struct link *link, const struct picture *picture, enum occasion occasion)
{
    return link_send(link, "picture",
                     json_pack("{so sb sI}", "picture", picture_to_json(picture), "requested",
                               occasion == SHOW_REQUESTED, "length", (json_int_t)picture->length));
}

/* Should a game have too many ways to point for one message, its moves can still be typed. */
static void show(struct display *display, const struct picture *picture, enum occasion occasion)
{
    struct remote_display *remote = (struct remote_display *)display;
    remote->picture = picture;
    if (display_is_plain(display))
        picture = picture_for_scripts(picture);
    if (!remote->link || send_picture(remote->link, picture, occasion))
        return;
    struct picture lean = *picture;
    lean.targets = NULL;
    lean.paths = NULL;
    lean.move_count = 0;
    send_picture(remote->link, &lean, occasion);
}

static void send_text(struct display *display, const char *type, const char *text)
{
    if (*text)
        link_send(((struct remote_display *)display)->link, type,
                  json_pack("{so}", "text", json_text(text)));
}

static void tell(struct display *display, const char *text)
{
    send_text(display, "tell", text);
}

static void explain(struct display *display, const char *text)
{
    send_text(display, "explain", text);
}

static void quote(struct display *display, const char *speaker, const char *remark)
{
    link_send(((struct remote_display *)display)->link, "remark",
              json_pack("{ss* so}", "name", speaker, "text", json_text(remark)));
}

static json_t *encode_shortcuts(const struct shortcut *each)
{
    json_t *list = json_array();
    for (; each->answer; each++)
        json_array_append_new(list,
                              json_pack("{so si ss* ss*}", "answer", json_text(each->answer), "key",
                                        (int)each->key, "label", each->label, "word", each->word));
    return list;
}

/* A question that is posed again keeps its number, since its answer may be on the way. */
static void pose(struct display *display, const struct question *question)
{
    struct remote_display *remote = (struct remote_display *)display;
    remote->question_number += question != remote->question;
    remote->question = question;
    if (!question)
        return;
    /* clang-format off */
    link_send(remote->link, "ask", json_pack("{sI so sb sb sb sb sb so}",
        "number", remote->question_number,
        "text", json_text(question->text),
        "move", question->wants_move,
        "single_key", question->single_key,
        "idle", question->is_idle,
        "last", question->is_last,
        "repeated", question->is_repeated,
        "shortcuts", encode_shortcuts(question->shortcuts)));
    /* clang-format on */
}

static void point(struct display *display, struct pointing pointing, bool aimed)
{
    if (display->redraws)
        link_send(((struct remote_display *)display)->link, "point",
                  json_pack("{si si si si sb}", "column", pointing.at.column, "row",
                            pointing.at.row, "turns", pointing.turns, "chosen", pointing.chosen,
                            "aimed", aimed));
}

static void release(struct display *display)
{
    ((struct remote_display *)display)->picture = NULL;
}

/* A guest that has gone is no failure of the host's. */
static bool flush(struct display *display)
{
    struct remote_display *remote = (struct remote_display *)display;
    if (remote->link) {
        send_captions(remote);
        link_flush(remote->link);
    }
    return true;
}

static bool is_of_kind(const json_t *hello, const char *kind)
{
    const char *given = json_string_value(json_object_get(hello, "display"));
    return given && strcmp(given, kind) == 0;
}

void remote_display_connect(struct remote_display *remote, struct link *link, const json_t *hello)
{
    bool is_page = is_of_kind(hello, "page");
    json_decref(remote->captions);
    *remote = (struct remote_display){.link = link};
    remote->display = (struct display){
        .interactive = json_is_true(json_object_get(hello, "interactive")),
        .redraws = is_of_kind(hello, "screen") || is_page,
        .speaks = is_of_kind(hello, "words"),
        .has_buttons = is_page,
        .input_fd = -1,
        .show = show,
        .tell = tell,
        .explain = explain,
        .quote = is_page ? quote : NULL,
        .pose = pose,
        .point = point,
        .release = release,
        .flush = flush,
    };
}

void remote_display_forget_captions(struct remote_display *remote)
{
    json_decref(remote->captions);
    remote->captions = NULL;
}

void remote_display_pick_language(const json_t *hello, char language[LANGUAGE_SIZE])
{
    struct pool pool = {0};
    const char *wishes = json_harmless(&pool, json_object_get(hello, "languages"), "");
    language_pick(wishes ? wishes : "", language);
    pool_free(&pool);
}

json_t *remote_display_describe(const struct display *display)
{
    const char *kind = display->speaks ? "words" : "plain";
    return must(json_pack("{ss sb}", "display", display->redraws ? "screen" : kind, "interactive",
                          display->interactive));
}
