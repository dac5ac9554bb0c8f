#include "arena/attendance.h"

#include "base/language.h"

#include <stdlib.h>

/* For one that has started before, and so may just have been unlucky. */
enum { MOST_FAILURES_IN_A_ROW = 3 };

struct absence {
    struct player stand_in;
    int failures;
    struct gg_text why, errors;
};

/* A stand-in is never asked for a move. */
static const struct gg_player no_calls;

static const char *tell_nothing(void *self)
{
    (void)self;
    return NULL;
}

static const char *tell_errors(void *self)
{
    return ((struct absence *)self)->errors.data;
}

/* `errors` may be NULL. */
static void note_absence(struct attendance *attendance, int index, const char *why,
                         const char *errors)
{
    static const struct gg_details details = {tell_nothing, tell_errors};
    const struct player *player = &attendance->lineup->players[index];
    if (!attendance->absences[index])
        attendance->absences[index] = allocate(1, sizeof(struct absence));
    struct absence *absence = attendance->absences[index];
    *absence = (struct absence){{.name = player->name,
                                 .plugin = player->plugin,
                                 .calls = &no_calls,
                                 .details = &details,
                                 .self = absence},
                                absence->failures + 1};
    gg_say(&absence->why, "did not start: %s", why);
    gg_say(&absence->errors, "%s", errors ? errors : "");
}

/* A forfeit goes into records, so its reason is English. */
static bool try_to_start(struct attendance *attendance, int index)
{
    const struct player *player = &attendance->lineup->players[index];
    const char *fault = attendance->plan->players[index].entrant->fault;
    struct gg_text why = {0};
    const char *language = language_use("en");
    bool started = !fault && player_prepare(player, &why);
    language_use(language);
    if (!started)
        note_absence(attendance, index, fault ? fault : why.data,
                     player->details ? player->details->errors(player->self) : NULL);
    else if (attendance->absences[index])
        attendance->absences[index]->failures = 0;
    attendance->has_started[index] |= started;
    return started;
}

static bool is_given_up(const struct attendance *attendance, int index)
{
    const struct absence *absence = attendance->absences[index];
    return absence &&
           absence->failures >= (attendance->has_started[index] ? MOST_FAILURES_IN_A_ROW : 1);
}

/* Puts it first among those that run, and ends the last if there is no room. */
static void move_to_front(struct attendance *attendance, int index, struct referee *referee)
{
    int *running = attendance->running;
    int place = 0;
    while (place < attendance->count && running[place] != index)
        place++;
    if (place == PAIRINGS_BLOCK + attendance->plan->game.seats + 1) {
        struct player *resting = &attendance->lineup->players[running[--place]];
        referee->running = resting;
        player_close(resting);
    } else if (place == attendance->count) {
        attendance->count++;
    }
    memmove(running + 1, running, (size_t)place * sizeof *running);
    running[0] = index;
}

static bool wake(struct attendance *attendance, int index, struct referee *referee)
{
    struct player *player = &attendance->lineup->players[index];
    move_to_front(attendance, index, referee);
    referee->running = player;
    if (player->self)
        return true;
    struct gg_error error = {0};
    bool opened = player_open(player, player->services, player->table.key, &error);
    referee->why = error.message;
    return opened;
}

bool attendance_call(struct attendance *attendance, struct deal *deal, struct referee *referee)
{
    for (int seat = 0; seat < attendance->plan->game.seats; seat++) {
        int index = (int)(deal->players[seat] - attendance->lineup->players);
        bool is_absent = is_given_up(attendance, index);
        referee->speaker = seat;
        if (!is_absent && !wake(attendance, index, referee))
            return false;
        if (is_absent ||
            (attendance->plan->players[index].entrant && !try_to_start(attendance, index)))
            deal->players[seat] = &attendance->absences[index]->stand_in;
    }
    return true;
}

/* Where none could start, the first move is still shared, and so the forfeits are. */
void attendance_settle(struct referee *referee)
{
    int seats = referee->game->seats;
    for (int turn = 0; turn < seats && referee->mover != GG_NOBODY; turn++) {
        int seat = (referee->mover + turn) % seats;
        const struct player *player = referee->deal.players[seat];
        if (player->calls == &no_calls) {
            referee->why = ((const struct absence *)player->self)->why;
            referee_give_up(referee, seat, GG_CRASH);
        }
    }
}

void attendance_free(struct attendance *attendance)
{
    for (int i = 0; i < attendance->lineup->count; i++)
        free(attendance->absences[i]);
}
