#include "session/seat_names.h"

#include "base/buffer.h"
#include "base/characters.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

static const char *harmless(struct pool *pool, const char *text)
{
    return pool_keep(pool, unicode_harmless(text));
}

static const char *own_name(struct pool *pool, const struct identity *identity, int seat)
{
    bool is_nameless = identity->is_person && !identity->labelled;
    return is_nameless ? pool_printf(pool, _("Player %d"), seat + 1)
                       : harmless(pool, identity->name);
}

/* Where seats have symbols, the symbol alone will do for a name that nobody chose. */
static const char *with_symbol(struct pool *pool, const struct game *game, int seat,
                               const char *name, bool keeps_name)
{
    const char *symbol = game->narrator.symbol ? game->narrator.symbol(game->rules, seat) : NULL;
    if (!symbol)
        return name;
    return harmless(pool, keeps_name ? pool_printf(pool, "%s (%s)", name, symbol) : symbol);
}

/* A long name must not push the score or "has won" off the screen. Both ends stay, since the names
   of a class often start alike. */
static const char *shortened(struct pool *pool, const char *name)
{
    enum { WIDEST = 20, DOTS = 3, END = 8 };
    if (characters_width(name) <= WIDEST)
        return name;
    int start = (int)(characters_end_within(name, WIDEST - DOTS - END) - name);
    return pool_printf(pool, "%.*s...%s", start, name, characters_start_within(name, END));
}

static const char *short_label(struct pool *pool, const struct identity *seats, int seat)
{
    const struct identity *identity = &seats[seat];
    return shortened(pool, identity->title ? harmless(pool, identity->title)
                                           : own_name(pool, identity, seat));
}

void seat_names_set_familiar(struct seat_names *names, const struct game *game,
                             const struct identity *seats)
{
    struct pool *pool = &names->pool;
    const char *labels[GG_MAX_SEATS];
    for (int seat = 0; seat < game->seats; seat++)
        labels[seat] = short_label(pool, seats, seat);
    for (int seat = 0; seat < game->seats; seat++) {
        const struct identity *identity = &seats[seat];
        const char *label = labels[seat];
        if (text_is_repeated(labels, game->seats, seat))
            label = pool_printf(pool, "%s %d", label, seat + 1);
        names->labels[seat] = label;
        names->levels[seat] = identity->level ? harmless(pool, identity->level) : "";
        names->labelled[seat] = identity->labelled;
        names->familiar[seat] =
            with_symbol(pool, game, seat, label, identity->labelled || identity->title);
    }
}

void seat_names_set(struct seat_names *names, const struct game *game, const struct identity *seats)
{
    struct pool *pool = &names->pool;
    pool_free(pool);
    for (int seat = 0; seat < game->seats; seat++)
        names->plain[seat] =
            with_symbol(pool, game, seat, own_name(pool, &seats[seat], seat), seats[seat].labelled);
    seat_names_set_familiar(names, game, seats);
}

const char *seat_names_label(const struct seat_names *names, int seat, int you)
{
    return seat == you && !names->labelled[seat] ? _("You") : names->labels[seat];
}
