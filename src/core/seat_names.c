#include "core/seat_names.h"

#include "base/buffer.h"
#include "base/characters.h"
#include "base/i18n.h"
#include "base/unicode.h"

static const char *harmless(struct pool *pool, const char *text)
{
    return pool_keep(pool, unicode_harmless(text));
}

static const char *own_name(struct pool *pool, const struct identity *identity, int seat)
{
    bool is_nameless = identity->is_person && !identity->labelled;
    return is_nameless ? pool_keep(pool, formatted(_("Player %d"), seat + 1))
                       : harmless(pool, identity->name);
}

/* Where seats have symbols, the symbol alone will do for a name that nobody chose. */
static const char *with_symbol(struct pool *pool, const struct game *game, int seat,
                               const char *name, bool keeps_name)
{
    const char *symbol = game->narrator.symbol ? game->narrator.symbol(game->rules, seat) : NULL;
    if (!symbol)
        return name;
    return harmless(pool,
                    keeps_name ? pool_keep(pool, formatted("%s (%s)", name, symbol)) : symbol);
}

/* A long name must not push the score or "has won" off the screen. */
static const char *shortened(struct pool *pool, const char *name)
{
    enum { WIDEST = 20, DOTS = 3 };
    if (characters_width(name) <= WIDEST)
        return name;
    return pool_keep(
        pool, formatted("%.*s...", (int)(characters_end_within(name, WIDEST - DOTS) - name), name));
}

static bool title_is_shared(const struct identity *seats, int count, int seat)
{
    for (int other = 0; other < count; other++)
        if (other != seat && seats[other].title &&
            strcmp(seats[other].title, seats[seat].title) == 0)
            return true;
    return false;
}

void seat_names_set_familiar(struct seat_names *names, const struct game *game,
                             const struct identity *seats)
{
    struct pool *pool = &names->pool;
    for (int seat = 0; seat < game->seats; seat++) {
        const struct identity *identity = &seats[seat];
        const char *label =
            identity->title ? harmless(pool, identity->title) : own_name(pool, identity, seat);
        label = shortened(pool, label);
        if (identity->title && title_is_shared(seats, game->seats, seat))
            label = pool_keep(pool, formatted("%s %d", label, seat + 1));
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
