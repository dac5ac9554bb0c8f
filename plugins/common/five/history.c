#include "history.h"

enum { MOST_BONUS = 650, REPEAT_BONUS = 128 };

/* A bonus moves a part of the way to its bound, and further after a deeper search. */
enum { WHOLE_WAY = 1024, LEAST_PART = 86, MOST_PART = 512 };

void history_note(struct history *history, const struct board *board, const uint16_t *cells,
                  int count, int depth)
{
    int part = LEAST_PART + depth < MOST_PART ? LEAST_PART + depth : MOST_PART;
    for (int i = 0; i < count; i++) {
        int16_t *bonus = &history->bonuses[cells[i]];
        int bound = i == count - 1 ? MOST_BONUS : -MOST_BONUS;
        *bonus = (int16_t)(*bonus + (bound - *bonus) * part / WHOLE_WAY);
    }
    history->at_depth[board->stones] = history->replies[board->placings[board->stones].cell] =
        cells[count - 1];
}

void history_add_bonuses(const struct history *history, const struct board *board,
                         const uint16_t *cells, int count, int32_t *merits)
{
    int at_depth = history->at_depth[board->stones];
    int reply = history->replies[board->placings[board->stones].cell];
    for (int i = 0; i < count; i++)
        merits[i] += history->bonuses[cells[i]] +
                     REPEAT_BONUS * ((cells[i] == at_depth) + (cells[i] == reply));
}
