#include "reports/web/game_sample.h"

#include <stdlib.h>

enum { MOST_MOVES = 5000 };

struct game_sample *game_sample_open(void)
{
    return allocate(1, sizeof(struct game_sample));
}

void game_sample_close(struct game_sample *sample)
{
    for (int player = 0; player < MAX_PLAYERS_A_RUN; player++)
        for (int kind = 0; kind < SAMPLE_KINDS; kind++)
            for (int i = 0; i < SAMPLES_A_KIND; i++)
                free(sample->games[player][kind][i].record);
    free(sample);
}

enum sample_kind game_sample_kind(const struct game_summary *game, int seat)
{
    static const enum sample_kind kinds[] = {
        [STANDING_LOSS] = SAMPLE_LOSS, [STANDING_DRAW] = SAMPLE_DRAW, [STANDING_WIN] = SAMPLE_WIN};
    if (game->result.end == END_FORFEIT && result_gave_up(&game->result, seat))
        return SAMPLE_FORFEIT;
    return kinds[result_standing(&game->result, game->seats, seat)];
}

/* A game that was played to its end is better to watch, so it gets a smaller hash than any other.
 */
static uint64_t hash_of(const struct record *record)
{
    return record_fingerprint(record) >> 1 | (uint64_t)(record->result.end != END_RULES) << 63;
}

static bool is_better(uint64_t hash, const struct sampled_game *kept)
{
    return !kept->record || hash < kept->hash;
}

static void insert(struct sampled_game kept[SAMPLES_A_KIND], struct sampled_game added)
{
    int place = SAMPLES_A_KIND - 1;
    free(kept[place].record);
    for (; place > 0 && is_better(added.hash, &kept[place - 1]); place--)
        kept[place] = kept[place - 1];
    kept[place] = added;
}

void game_sample_offer(const struct record *record, const struct game_summary *game, void *context)
{
    struct game_sample *sample = context;
    if (record_length(record) == 0 || record_length(record) > MOST_MOVES)
        return;
    uint64_t hash = hash_of(record);
    for (int seat = 0; seat < game->seats; seat++) {
        struct sampled_game *kept =
            sample->games[game->players[seat]][game_sample_kind(game, seat)];
        if (is_better(hash, &kept[SAMPLES_A_KIND - 1]))
            insert(kept, (struct sampled_game){must(json_dumps(record->json, JSON_COMPACT)), hash,
                                               record->origin, *game});
    }
}

const struct sampled_game *game_sample_get(const struct game_sample *sample, int player, int place)
{
    const struct sampled_game *game =
        &sample->games[player][place % SAMPLE_KINDS][place / SAMPLE_KINDS];
    return game->record ? game : NULL;
}
