#include "sitting/playback.h"

#include "base/i18n.h"
#include "records/verify.h"
#include "sitting/questions.h"

static void introduce(struct stage *stage, const struct record *record)
{
    struct player players[GG_MAX_SEATS];
    const struct player *seated[GG_MAX_SEATS];
    for (int seat = 0; seat < record->seats; seat++) {
        players[seat] = (struct player){.name = record->players[seat], .labelled = true};
        seated[seat] = &players[seat];
    }
    stage_name_seats(stage, seated);
    struct gg_text names = {0};
    for (int seat = 0; seat < record->seats; seat++)
        gg_say(&names, "%s%s", seat ? ", " : "", stage->names[seat]);
    stage_say(stage, _("Game %ju, %s: %s"), (uintmax_t)record->number,
              stage->referee->game->plugin->name, names.data);
}

/* Makes the next move, if there is one, and tells of it and of the result that may follow. */
static bool go_forward(struct stage *stage, const struct record *record, bool with_board)
{
    struct referee *referee = stage->referee;
    if (referee->steps < record_length(record)) {
        if (!verify_move(referee, record, referee->steps))
            return false;
        stage_tell_move(stage);
    }
    if (referee->steps < record_length(record)) {
        if (with_board)
            stage_show(stage, SHOW_CHANGE);
        return true;
    }
    if (!verify_end(referee, record))
        return false;
    stage_tell_result(stage);
    return true;
}

static enum visit step_through(struct stage *stage, const struct record *record)
{
    struct referee *referee = stage->referee;
    size_t count = record_length(record);
    for (bool finished = false;;) {
        int wish = finished ? STEP_NEXT : STEP_FORWARD;
        if (stage->display->interactive)
            wish = question_step(stage, referee->steps, count);
        if (wish < 0)
            return VISIT_ENOUGH;
        if (wish == STEP_BACK) {
            referee_rewind(referee, referee->steps - (referee->steps > 0));
            stage_show(stage, SHOW_CHANGE);
            finished = false;
            continue;
        }
        if (wish == STEP_NEXT || finished)
            return VISIT_NEXT;
        do {
            if (!go_forward(stage, record, wish == STEP_FORWARD))
                return VISIT_FAILED;
            finished = referee->steps == count;
        } while (wish == STEP_END && !finished);
    }
}

enum visit playback_show(struct display *display, struct referee *referee,
                         const struct record *record)
{
    struct stage stage;
    stage_init(&stage, display, referee);
    stage.all_seeing = true;
    stage.title = referee->game->plugin->name;
    introduce(&stage, record);
    stage_show(&stage, SHOW_CHANGE);
    enum visit outcome = step_through(&stage, record);
    stage_say(&stage, "\n");
    stage_free(&stage);
    return display->flush(display) ? outcome : VISIT_FAILED;
}
