/* A replay, a review or a run of puzzles. It takes a viewer's display and lines while it lasts. */
#ifndef TABLE_ACTIVITY_H
#define TABLE_ACTIVITY_H

#include "setup/analyst.h"
#include "table/presenter.h"
#include "table/runner.h"
#include "table/table.h"

struct prompt;
struct table;
struct viewer;

enum { MOST_WRONG_MOVES = 64 }; /* that are remembered */

struct activity {
    const struct activity_kind *kind;
    struct presenter presenter;
    struct analyst_terms terms; /* for the viewer's analyst, once that is next opened */
    bool wants_move;            /* its question does */
    bool is_pausing;            /* until the table's deadline */
    /* In the position that it wants a move for: */
    bool has_hinted;
    int wrong_count, wrong_moves[MOST_WRONG_MOVES];
};

/* The functions are called in the viewer's language. */
struct activity_kind {
    /* Its question, and the event of a line that is no prompt word. */
    void (*describe)(struct viewer *viewer, struct prompt *prompt);
    void (*hear)(struct viewer *viewer, const char *line);
    /* The same two while the analyst thinks. The second returns whether it has used the line. */
    void (*describe_work)(struct viewer *viewer, struct prompt *prompt);
    bool (*hear_at_work)(struct viewer *viewer, const char *line);
    /* The event of the analyst's answer. */
    void (*take_advice)(struct viewer *viewer, int number, const union runner_result *result);
    /* Optional: stops the analyst's work, and ends a pause. */
    void (*cancel)(struct viewer *viewer);
    void (*resume)(struct viewer *viewer);
    /* The words "suggest" and "solution", while it wants a move. */
    void (*hint)(struct viewer *viewer);
    void (*reveal)(struct viewer *viewer);
    /* Frees all but the presenter and the activity's own block. */
    void (*close)(struct viewer *viewer);
};

/* The activity is the start of a block from allocate(), which the viewer then owns. */
void activity_begin(struct viewer *viewer, struct activity *activity);
/* Whether its analyst thinks, or it pauses. */
bool activity_is_working(const struct viewer *viewer);
/* Ends a pause whose time has come, and returns whether it has. */
bool activity_advance(struct table *table);
/* Ends it, and with it a table that has nothing else. The second is for what went wrong, and leaves
   the problems empty. */
void activity_leave(struct viewer *viewer);
void activity_fail(struct viewer *viewer, struct problems *problems);
void activity_close(struct viewer *viewer);
/* Makes the prompt one for a move in the activity's session. */
void activity_ask_for_move(struct viewer *viewer, struct prompt *prompt);
/* The index of the move that the line means; or less than 0, once the person has been told why. */
int activity_read_move(struct viewer *viewer, const char *line);
/* In a new position, hints start afresh. They leave out the moves that are ruled out. */
void activity_begin_turn(struct viewer *viewer);
void activity_rule_out(struct viewer *viewer, int move);
/* The first hint names a few moves, and the second the one with this index. */
void activity_hint(struct viewer *viewer, int move);
/* The one that has the viewer's display now. */
struct presenter *viewer_presenter(struct viewer *viewer);

/* ---- How each kind starts ---- */

void playback_review_game(struct viewer *viewer);
void playback_show_record(struct viewer *viewer, const struct record *record,
                          struct replay_terms terms);
void puzzle_start(struct viewer *viewer, const struct puzzle_order *order);

#endif
