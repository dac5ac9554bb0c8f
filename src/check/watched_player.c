#include "check/watched_player.h"

static const struct player *enter(void *self, const char *call)
{
    const struct watched_player *watched = self;
    watchdog_call(watched->watchdog, call);
    return watched->real;
}

static void leave(void *self)
{
    blame_the_game(((struct watched_player *)self)->watchdog);
}

static bool prepare(void *self, struct gg_text *why)
{
    bool is_ready = player_prepare(enter(self, "prepare"), why);
    leave(self);
    return is_ready;
}

static void begin(void *self, const struct gg_seating *seating)
{
    const struct player *real = enter(self, "begin");
    if (real->calls->begin)
        real->calls->begin(real->self, seating);
    leave(self);
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    const struct player *real = enter(self, "choose");
    int answer = real->calls->choose(real->self, turn, why);
    if (real->details && answer >= 0)
        enter(self, "note")->details->note(real->self);
    leave(self);
    return answer;
}

static void hear(void *self, const struct gg_event *event)
{
    const struct player *real = enter(self, "hear");
    real->listener->hear(real->self, event);
    leave(self);
}

static void finish(void *self, const int *scores)
{
    const struct player *real = enter(self, "finish");
    real->listener->finish(real->self, scores);
    leave(self);
}

static void rewound(void *self)
{
    const struct player *real = enter(self, "rewound");
    real->rewinder->rewound(real->self);
    leave(self);
}

void watched_player_init(struct watched_player *watched, const struct player *real,
                         struct watchdog *watchdog)
{
    static const struct gg_player calls = {.prepare = prepare, .begin = begin, .choose = choose};
    static const struct gg_listener listener = {hear, finish};
    static const struct gg_rewinder rewinder = {rewound};
    *watched = (struct watched_player){{.name = real->name,
                                        .calls = &calls,
                                        .listener = real->listener ? &listener : NULL,
                                        .rewinder = real->rewinder ? &rewinder : NULL,
                                        .self = watched},
                                       real,
                                       watchdog};
}
