/*
 * A depth-first search of wins and losses (alpha-beta with a window of one), narrowed to threats.
 *
 * A mark never hurts its owner, so a move can only be part of a forced win if the attacker would
 * still win when the defender passed. The search is graded by how direct that must be. At order 1
 * every move threatens to complete a line, and the reply is forced. At order n every move threatens
 * a win of order n - 1. Low orders see very deep for little work, and high ones miss nothing.
 */
#include "prover.h"

enum { WORK_A_NODE = 3 };

static bool attack_from(struct prover *prover, const struct threats *position,
                        struct attack attack);

static struct bits cells_of(const struct prover *prover, const struct threats *position, int seat,
                            int most)
{
    return threats_cells(position, prover->geometry, seat, most);
}

static bool is_several(struct bits cells)
{
    bits_take(&cells);
    return bits_any(cells);
}

struct bits prover_openings(const struct prover *prover, const struct threats *position,
                            struct attack attack)
{
    struct bits blocks = cells_of(prover, position, 1 - attack.seat, 1);
    if (bits_any(blocks))
        return is_several(blocks) ? (struct bits){0} : blocks;
    int most = attack.order < attack.depth ? attack.order + 1 : attack.depth;
    return cells_of(prover, position, attack.seat, most);
}

static struct proof *look_up(struct prover *prover, const struct threats *position,
                             struct attack attack)
{
    uint64_t hash = position->key ^ prover->salt ^ (uint64_t)(2 * attack.order + attack.seat);
    hash = gg_random(&hash);
    struct proof *proof = &prover->cache[hash % PROOF_CACHE_SIZE];
    if (proof->check != hash >> 32)
        *proof = (struct proof){.check = (uint32_t)(hash >> 32)};
    return proof;
}

static bool remember(struct prover *prover, const struct threats *position, struct attack attack,
                     bool wins)
{
    struct proof *proof = look_up(prover, position, attack);
    if (wins)
        proof->wins_within = (uint8_t)attack.depth;
    else if (prover->work > 0)
        proof->fails_within = (uint8_t)attack.depth;
    return wins;
}

/* Order 1. On success, adds to `zone` every cell where one more mark of the defender could spoil
   the win: those that it uses, and those that would make a forced reply into a threat. */
static bool force(struct prover *prover, const struct threats *position, int seat, int depth,
                  struct bits *zone)
{
    struct attack attack = {seat, 1, depth};
    struct bits cells = depth < 2 ? (struct bits){0} : prover_openings(prover, position, attack);
    if (!bits_any(cells) || look_up(prover, position, attack)->fails_within >= depth)
        return false;
    while (bits_any(cells) && (prover->work -= WORK_A_NODE) > 0) {
        int cell = bits_take(&cells);
        struct threats next;
        threats_mark(&next, position, prover->geometry, seat, cell);
        struct bits wins = cells_of(prover, &next, seat, 1);
        if (!bits_any(wins))
            continue;
        if (!is_several(wins)) {
            threats_mark(&next, &next, prover->geometry, 1 - seat, bits_first(wins));
            if (!force(prover, &next, seat, depth - 1, zone))
                continue;
        }
        struct bits counters = cells_of(prover, position, 1 - seat, 2);
        *zone = bits_or(bits_or(*zone, counters), bits_or(wins, bits_of(cell)));
        return true;
    }
    return remember(prover, position, attack, false);
}

static void rank(struct prover *prover, const struct threats *position, int seat, struct bits cells,
                 struct ranking *ranking)
{
    ranking_start(ranking, position, prover->geometry, seat, cells);
    prover->work -= ranking->count;
}

/* The replies that the defender needs to try. False if it is under no threat of this order. */
static bool find_defences(struct prover *prover, const struct threats *position,
                          struct attack attack, struct bits *defences)
{
    *defences = (struct bits){0};
    if (attack.order > 1 && force(prover, position, attack.seat, attack.depth, defences))
        return true;
    *defences = position->empty;
    attack.order--;
    return attack.order > 1 && attack_from(prover, position, attack);
}

/* The defender is to move, and has no line to complete. */
static bool beats_every_defence(struct prover *prover, const struct threats *position,
                                struct attack attack)
{
    struct bits defences = cells_of(prover, position, attack.seat, 1);
    if (bits_any(defences) && is_several(defences))
        return attack.depth > 0;
    /* Erdos and Selfridge: by always taking the most potential, the defender keeps it this low. */
    if (attack.depth < 2 || threats_potential(position, prover->geometry, attack.seat) < CERTAIN)
        return false;
    if (!bits_any(defences) && !find_defences(prover, position, attack, &defences))
        return false;
    struct ranking ranking;
    rank(prover, position, 1 - attack.seat, defences, &ranking);
    while (ranking.count > 0) {
        struct threats next;
        threats_mark(&next, position, prover->geometry, 1 - attack.seat, ranking_take(&ranking));
        prover->work -= WORK_A_NODE;
        if (!attack_from(prover, &next, attack))
            return false;
    }
    return true;
}

bool prover_wins_by(struct prover *prover, const struct threats *position, struct attack attack,
                    int cell)
{
    struct threats next;
    threats_mark(&next, position, prover->geometry, attack.seat, cell);
    prover->work -= WORK_A_NODE;
    attack.depth--;
    return beats_every_defence(prover, &next, attack);
}

/* The attacker is to move, and has no line to complete. */
static bool attack_from(struct prover *prover, const struct threats *position, struct attack attack)
{
    if (attack.order == 1)
        return force(prover, position, attack.seat, attack.depth, &(struct bits){0});
    struct proof known = *look_up(prover, position, attack);
    if (known.wins_within > 0 && known.wins_within <= attack.depth)
        return true;
    if (known.fails_within >= attack.depth || prover->work <= 0)
        return false;
    if (attack_from(prover, position, (struct attack){attack.seat, attack.order - 1, attack.depth}))
        return remember(prover, position, attack, true);
    if (attack.order >= attack.depth)
        return false; /* so few marks leave no time for a slower threat */
    struct ranking ranking;
    rank(prover, position, attack.seat, prover_openings(prover, position, attack), &ranking);
    while (ranking.count > 0 && prover->work > 0)
        if (prover_wins_by(prover, position, attack, ranking_take(&ranking)))
            return remember(prover, position, attack, true);
    return remember(prover, position, attack, false);
}

bool prover_wins(struct prover *prover, const struct threats *position, struct attack attack)
{
    return bits_any(cells_of(prover, position, attack.seat, 1)) ||
           attack_from(prover, position, attack);
}
