/* Finds the legal move that a text means. */
#ifndef REFEREE_MOVE_READER_H
#define REFEREE_MOVE_READER_H

#include "referee/game.h"

enum cell_spelling {
    CELLS_BY_NAME, /* "C2" */
    CELLS_AS_TYPED /* also "c 2", "2c", "3,2", "3 2" and "(3, 2)" */
};

/* Reads one cell or several, as in "c3-d4", "c3xe5" and "c3 d4". False unless that is all of the
   text. A cell may lie beyond the grid's last column or row. */
bool read_cells(const struct gg_layout *layout, const char *text, enum cell_spelling spelling,
                struct gg_path *path);

struct legal_moves {
    const struct game *game;
    const struct gg_turn *turn;
    const char *const *names; /* or NULL; they save asking the game for each name */
};

/* The index of the move with this name, in any case; or GG_NOT_A_MOVE. */
int find_move(const struct legal_moves *legal, const char *text);

/* The cells of the move with this index: the game's path, or else those of its name. It has none
   unless all lie on the grid. */
void trace_move(const struct legal_moves *legal, const struct active_grid *grid, int index,
                struct gg_path *path);

/* Reads a move as a person may type it. It answers as struct gg_reader's `read` does. */
int read_move(const struct legal_moves *legal, const char *text, struct gg_text *why);

#endif
