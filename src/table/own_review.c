#include "table/own_review.h"

#include "setup/analyst.h"
#include "table/introductions.h"
#include "table/playback.h"

/* In a session of its own, so that no bot hears the moves again. */
static bool review_record(struct play *play, const struct presenter *usual,
                          const struct record *record, const struct player *analyst)
{
    struct session *session = session_open(&play->plan->game);
    struct presenter presenter = {usual->display,
                                  session,
                                  usual->title,
                                  usual->is_alone ? usual->viewer : GG_NOBODY,
                                  .sees_all = true,
                                  .party = usual->party,
                                  .is_alone = usual->is_alone};
    session_begin_record(session, record);
    introduce_seats(play, &presenter);
    bool shown = playback_review_own(&presenter, record, analyst, play->problems);
    presenter_free(&presenter);
    session_close(session);
    return shown;
}

bool own_review_show(struct play *play, struct presenter *usual)
{
    struct buffer line = {0};
    struct record record;
    struct analyst analyst;
    session_add_record(play->session, play->run, NULL, &line);
    json_t *json = json_loads(line.data, 0, NULL);
    bool shown = analyst_open(&analyst, play->installation, &play->plan->game, play->problems) &&
                 record_decode(&record, json, (struct origin){0}, play->problems) &&
                 review_record(play, usual, &record, &analyst.player);
    if (usual->display->redraws)
        presenter_show(usual, SHOW_REQUESTED);
    analyst_close(&analyst);
    json_decref(json);
    buffer_free(&line);
    return shown;
}
