/* What playback.c, steps.c, chart.c and retry.c share. */
#ifndef TABLE_PLAYBACK_H
#define TABLE_PLAYBACK_H

#include "table/table_private.h"

enum step {
    STEP_FORWARD,
    STEP_BACK,
    STEP_END,
    STEP_MISTAKE,
    STEP_TURNING,
    STEP_RETRY,
    STEP_PLAY_ON,
    STEP_NEXT,
    STEP_QUIT
};

/* What the analyst has said of one move. */
struct verdict {
    bool is_known;
    int better; /* the index of a better move; less than 0 if it is no mistake */
    const char *why;
};

struct playback {
    struct activity activity;
    struct record record; /* with a reference to its JSON */
    struct pool pool;
    int person; /* the seat of the one person whose game it is, or GG_NOBODY */
    bool marks_mistakes, is_one_of_many;
    bool follows_game;        /* it has a session of its own, and the table goes on afterwards */
    struct verdict *verdicts; /* one for each move, if it marks mistakes */
    enum step step;           /* that is under way */
    bool has_stopped;         /* once, to be asked */
    bool is_finished;
    bool has_told_keys; /* a screen reader hears them once */

    bool is_charting;
    int subject; /* the seat whose chances the chart has */
    struct picture_chart chart;
    double values[MOST_CHART_POINTS]; /* of its points: the chances, or a score */

    struct {
        bool is_on;
        size_t done; /* 1 + the index of the move that was last tried again */
        int move;    /* that is being judged */
        struct viewpoint usual;
    } retry;
};

static inline struct playback *playback_of(const struct viewer *viewer)
{
    return (struct playback *)viewer->activity;
}

static inline struct session *playback_session(const struct playback *playback)
{
    return playback->activity.presenter.session;
}

/* How many moves have been made, which is the index of the next. */
static inline size_t playback_place(const struct playback *playback)
{
    return session_length(playback_session(playback));
}

/* ---- steps.c ---- */

/* Starts on the step. It may have to wait for the analyst, and it may end the activity. */
void steps_obey(struct viewer *viewer, enum step step);
/* Makes the move with this number as that step, from the position before it. 0 is the start. */
void steps_jump(struct viewer *viewer, size_t number, enum step step);
/* Shows the position after so many moves, without telling of them. */
void steps_show_position(struct playback *playback, size_t length);
/* Takes the analyst's verdict on the next move, and goes on with the step. */
void steps_take_review(struct viewer *viewer, int better, const char *why);

/* ---- chart.c ---- */

/* Starts on the graph, and takes each of the analyst's figures. Both return true once it is done,
   with the session back at the start. */
bool chart_begin(struct viewer *viewer);
bool chart_take(struct viewer *viewer, int graded, const struct gg_grade *grade);
/* Ends it, with the points that it has. */
void chart_end(struct viewer *viewer);
/* The first turning point after so many moves, or else the first of all; or NULL. */
const struct chart_point *chart_next_turning(const struct playback *playback, size_t length);
void chart_tell_turning(struct playback *playback, const struct chart_point *point);

/* ---- retry.c ---- */

/* Whether the move with this index is known to be a mistake. */
bool retry_is_due(const struct playback *playback, size_t index);
/* Asks for a better move than the next one. */
void retry_begin(struct viewer *viewer);
void retry_end(struct viewer *viewer);
void retry_hear(struct viewer *viewer, const char *line);
void retry_take_review(struct viewer *viewer, int better, const char *why);
void retry_hint(struct viewer *viewer);
void retry_reveal(struct viewer *viewer);

#endif
