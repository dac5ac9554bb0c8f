/* What the rows of `words` in prompt_words.c point to. */
#ifndef TABLE_WORD_HANDLERS_H
#define TABLE_WORD_HANDLERS_H

#include "table/table_private.h"

/* When a word is typed. */
enum moment {
    OWN_TURN = 1,
    OTHERS_TURN = 2,
    SECOND_TRY = 4,
    AFTER_GAME = 8,
    SOLVING = 16, /* a puzzle, or a mistake that is tried again */
    OTHERWISE = 32,
    IN_PLAY = OWN_TURN | OTHERS_TURN,
    ALWAYS = 63
};

enum moment moment_of(const struct viewer *viewer);

/* Each is called in the viewer's language, with what follows the word. It returns false if the word
   cannot do anything now after all. */
bool word_rules(struct viewer *viewer, const char *argument);
bool word_board(struct viewer *viewer, const char *argument);
bool word_cell(struct viewer *viewer, const char *name);
bool word_row(struct viewer *viewer, const char *name);
bool word_column(struct viewer *viewer, const char *name);
bool word_last(struct viewer *viewer, const char *argument);
bool word_suggest(struct viewer *viewer, const char *argument);
bool word_solution(struct viewer *viewer, const char *argument);
bool word_review(struct viewer *viewer, const char *argument);
bool word_undo(struct viewer *viewer, const char *argument);
bool word_save(struct viewer *viewer, const char *path);
bool word_resign(struct viewer *viewer, const char *argument);
bool word_quit(struct viewer *viewer, const char *argument);
bool word_shade(struct viewer *viewer, const char *argument);
bool word_invite(struct viewer *viewer, const char *argument);
bool word_say(struct viewer *viewer, const char *remark);
bool word_cancel(struct viewer *viewer, const char *argument);

/* Whether a word is worth offering. */
bool viewer_is_read_out(const struct viewer *viewer);
bool viewer_has_advice(const struct viewer *viewer);
bool viewer_can_suggest(const struct viewer *viewer);
bool viewer_is_solving(const struct viewer *viewer);
bool viewer_can_undo(const struct viewer *viewer);
bool viewer_can_resign(const struct viewer *viewer);
bool viewer_has_no_other_way_out(const struct viewer *viewer);
bool viewer_has_shade(const struct viewer *viewer);
bool viewer_has_others(const struct viewer *viewer);
bool viewer_can_invite(const struct viewer *viewer);
bool viewer_can_cancel(const struct viewer *viewer);

#endif
