#include "ships.h"

#include "common/i18n.h"
#include "evidence.h"

const char *ship_name(int length)
{
    /* TRANSLATORS: ships of length 1 to 5, and longer. Keep each to 12 columns. */
    static const char *const names[] = {N_("Dinghy"),  N_("Destroyer"), N_("Submarine"),
                                        N_("Cruiser"), N_("Carrier"),   N_("Flagship")};
    enum { NAMED = sizeof names / sizeof *names };
    return names[(length < NAMED ? length : NAMED) - 1];
}

static void set_state(struct gg_piece *piece, enum gg_piece_state state)
{
    static const char *const words[] = {
        /* TRANSLATORS: said after a ship's name, as are "to place now", "afloat" and "sunk". */
        [GG_PIECE_WAITING] = N_("not placed"),
        [GG_PIECE_NEXT] = N_("to place now"),
        [GG_PIECE_IN_PLAY] = N_("afloat"),
        [GG_PIECE_LOST] = N_("sunk"),
    };
    piece->state = state;
    piece->word = words[state];
}

static void show_at(struct gg_piece *piece, const struct location *location)
{
    piece->is_shown = true;
    piece->from = cell_point(location->first);
    piece->to = cell_point(location->last);
}

static void describe_known(const struct location *location, struct bits hit, struct gg_piece *piece)
{
    show_at(piece, location);
    set_state(piece, bits_within(location->cells, hit) ? GG_PIECE_LOST : GG_PIECE_IN_PLAY);
    struct bits cells = location->cells;
    for (int i = 0; bits_any(cells); i++)
        piece->damage |= (uint32_t)bits_has(hit, bits_take(&cells)) << i;
}

/* Nobody is told where a wreck lies, so it is shown only if the shots leave it one place. */
static void describe_hidden(const struct rules *rules, const struct candidates *candidates,
                            struct gg_piece *piece)
{
    set_state(piece, candidates->sunk ? GG_PIECE_LOST : GG_PIECE_IN_PLAY);
    if (candidates->sunk && candidates->count == 1)
        show_at(piece, &rules->locations[candidates->locations[0]]);
}

void ships_describe(const struct rules *rules, const struct view *view, int side,
                    struct gg_piece pieces[MAX_SHIPS])
{
    /* None can be taken for a shot's mark, or for a digit. */
    static const char *const letters[MAX_SHIPS] = {"A", "B", "C", "D", "E",
                                                   "F", "G", "H", "J", "K"};
    const struct waters *waters = &view->battle.waters[side];
    const struct fleet *fleet = &view->fleets[side];
    struct evidence evidence;
    if (!fleet->known)
        evidence_gather(&evidence, rules, waters);
    for (int ship = 0; ship < rules->ships; ship++) {
        struct gg_piece *piece = &pieces[ship];
        *piece =
            (struct gg_piece){ship_name(rules->length[ship]), fleet->known ? letters[ship] : NULL,
                              .length = rules->length[ship]};
        if (ship >= waters->placed)
            set_state(piece, ship == waters->placed && side == view->battle.mover
                                 ? GG_PIECE_NEXT
                                 : GG_PIECE_WAITING);
        else if (fleet->known)
            describe_known(&rules->locations[fleet->layout.location[ship]], waters->hit, piece);
        else
            describe_hidden(rules, &evidence.ships[ship], piece);
    }
}
