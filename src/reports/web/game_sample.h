/*
 * Keeps a few of each player's wins, draws, losses and forfeits. It takes those with the smallest
 * hashes, so the choice is fair and does not depend on the order of the records.
 */
#ifndef REPORTS_WEB_GAME_SAMPLE_H
#define REPORTS_WEB_GAME_SAMPLE_H

#include "reports/record_totals.h"

/* In the order in which they are worth seeing. */
enum sample_kind { SAMPLE_LOSS, SAMPLE_WIN, SAMPLE_FORFEIT, SAMPLE_DRAW, SAMPLE_KINDS };

enum { SAMPLES_A_KIND = 2, SAMPLES_A_PLAYER = SAMPLE_KINDS * SAMPLES_A_KIND };

struct sampled_game {
    char *record;  /* as JSON, which takes less memory as text; NULL if there is no game */
    uint64_t hash; /* of this game alone, so it also names it in links */
    struct origin origin;
    struct game_summary summary;
};

struct game_sample {
    struct sampled_game games[MAX_PLAYERS_A_RUN][SAMPLE_KINDS][SAMPLES_A_KIND];
};

struct game_sample *game_sample_open(void);
void game_sample_close(struct game_sample *sample);

/* Its context is the sample. */
game_watcher game_sample_offer;

enum sample_kind game_sample_kind(const struct game_summary *game, int seat);

/* One of the SAMPLES_A_PLAYER places, the better ones first. NULL if it is empty. */
const struct sampled_game *game_sample_get(const struct game_sample *sample, int player, int place);

#endif
