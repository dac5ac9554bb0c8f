#include "play/playback.h"

#include "base/i18n.h"
#include "core/verify.h"
#include "play/questions.h"

static void introduce(struct presenter *presenter, const struct record *record)
{
    struct player players[GG_MAX_SEATS];
    const struct player *seated[GG_MAX_SEATS];
    for (int seat = 0; seat < record->seats; seat++) {
        players[seat] = (struct player){.name = record->players[seat], .labelled = true};
        seated[seat] = &players[seat];
    }
    presenter_name_seats(presenter, seated);
    struct gg_text names = {0};
    for (int seat = 0; seat < record->seats; seat++)
        gg_say(&names, "%s%s", seat ? ", " : "", presenter->names[seat]);
    presenter_say(presenter, _("Game %ju, %s: %s"), (uintmax_t)record->number,
                  presenter->referee->game->plugin->name, names.data);
}

/* Makes the next move, if there is one, and tells of it and of the result that may follow. */
static bool go_forward(struct presenter *presenter, const struct record *record, bool with_board)
{
    struct referee *referee = presenter->referee;
    if (referee->steps < record_length(record)) {
        if (!verify_move(referee, record, referee->steps, presenter->problems))
            return false;
        presenter_tell_move(presenter);
    }
    if (referee->steps < record_length(record)) {
        if (with_board)
            presenter_show(presenter, SHOW_CHANGE);
        return true;
    }
    if (!verify_end(referee, record, presenter->problems))
        return false;
    presenter_tell_result(presenter);
    return true;
}

static enum visit step_through(struct presenter *presenter, const struct record *record)
{
    struct referee *referee = presenter->referee;
    size_t count = record_length(record);
    for (bool finished = false;;) {
        int wish = finished ? STEP_NEXT : STEP_FORWARD;
        if (presenter->display->interactive)
            wish = question_step(presenter, referee->steps, count);
        if (wish < 0)
            return VISIT_ENOUGH;
        if (wish == STEP_BACK) {
            referee_rewind(referee, referee->steps - (referee->steps > 0));
            presenter_show(presenter, SHOW_CHANGE);
            finished = false;
            continue;
        }
        if (wish == STEP_NEXT || finished)
            return VISIT_NEXT;
        do {
            if (!go_forward(presenter, record, wish == STEP_FORWARD))
                return VISIT_FAILED;
            finished = referee->steps == count;
        } while (wish == STEP_END && !finished);
    }
}

enum visit playback_show(struct display *display, struct referee *referee,
                         const struct record *record, struct problems *problems)
{
    struct presenter presenter;
    presenter_init(&presenter, display, referee, problems);
    presenter.all_seeing = true;
    presenter.title = referee->game->plugin->name;
    introduce(&presenter, record);
    presenter_show(&presenter, SHOW_CHANGE);
    enum visit outcome = step_through(&presenter, record);
    presenter_say(&presenter, "\n");
    presenter_free(&presenter);
    return display->flush(display) ? outcome : VISIT_FAILED;
}
