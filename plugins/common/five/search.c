/*
 * Alpha-beta with a null window for all but the first move. The less the network thinks of a move,
 * the less deep it is searched, unless it turns out well; and the worst are left out.
 *
 * Wins and losses that it reports as proved are certain: a position counts as lost only when every
 * move that could matter has been tried.
 *
 * The amounts were tuned by self-play.
 */
#include "search.h"

#include "moves.h"
#include "threats.h"

#include <stdlib.h>

enum { NOISE = 16 };

struct node {
    int seat, depth, alpha, beta;
    bool is_root;
    bool is_wide;       /* an exact score is wanted, and not only whether it passes alpha */
    struct entry entry; /* what was known of it before */
    int tried;
    struct finding best; /* its cell is 0 until a move beats alpha */
};

/* ---- What needs no search ---- */

static uint64_t key_of(const struct board *board, int seat)
{
    static const uint64_t seat_keys[] = {UINT64_C(0x243f6a8885a308d3),
                                         UINT64_C(0x13198a2e03707344)};
    return board->placings[board->stones].key ^ seat_keys[seat];
}

/* A first look at a position finds a win by fours, or else what the network thinks. */
static struct entry look_at(struct searcher *searcher, int seat, uint64_t key)
{
    int placed = 0;
    struct finding found = threats_win_by_fours(&searcher->board, seat, &placed);
    searcher->work += placed * WORK_A_STONE + WORK_AN_ESTIMATE;
    if (found.score == SCORE_NONE) {
        int noise = (int)((key * searcher->salt >> 32) % NOISE) - NOISE / 2;
        found = (struct finding){0, network_value(&searcher->network, seat) + noise};
    }
    struct entry entry = {.key = key,
                          .score = (int16_t)found.score,
                          .estimate = (int16_t)found.score,
                          .cell = (uint16_t)found.cell,
                          .bounds = BOUND_EXACT,
                          .is_threatened = board_is_threatened(&searcher->board, seat)};
    cache_store(&searcher->cache, entry);
    return entry;
}

/* Whether the estimate is so far above beta that the depth is unlikely to bring it down. */
static bool is_clearly_good(const struct entry *entry, int depth, int beta)
{
    enum { MARGIN_A_PLY = 50, THREATENED_MARGIN = 136, THREATENED_MARGIN_A_PLY = 180 };
    int margin = entry->is_threatened ? THREATENED_MARGIN + THREATENED_MARGIN_A_PLY * depth / PLY
                                      : MARGIN_A_PLY * depth / PLY;
    bool is_refuted = entry->bounds & BOUND_UPPER && entry->score < beta;
    return abs(beta) <= SCORE_ESTIMATE && entry->estimate - margin >= beta && !is_refuted;
}

static bool proves_win(const struct entry *entry)
{
    return entry->bounds & BOUND_LOWER && entry->score >= SCORE_PROVED;
}

static bool proves_loss(const struct entry *entry)
{
    return entry->bounds & BOUND_UPPER && entry->score <= -SCORE_PROVED;
}

/* The score that a cache entry gives, or SCORE_NONE if a search is needed. A proof serves at any
   depth, unless the window asks for a quicker win. */
static int answer_from(const struct entry *entry, int depth, int alpha, int beta)
{
    int score = entry->score;
    if ((proves_win(entry) && score > alpha) || (proves_loss(entry) && score < beta))
        return score;
    unsigned needed = score >= beta ? BOUND_LOWER : score <= alpha ? BOUND_UPPER : 0;
    if (entry->bounds & needed && entry->depth >= depth / DEPTH_GRAIN)
        return score;
    if (depth <= 0)
        return entry->bounds == BOUND_EXACT ? score : entry->estimate;
    return beta - alpha == 1 && is_clearly_good(entry, depth, beta) ? (entry->estimate + beta) / 2
                                                                    : SCORE_NONE;
}

/* ---- One move ---- */

/* The score for the seat that makes it. The cache often saves placing the stone. */
static int search_move(struct searcher *searcher, int seat, int cell, int depth, int alpha,
                       int beta)
{
    struct board *board = &searcher->board;
    const struct entry *entry =
        cache_find(&searcher->cache, key_of(board, 1 - seat) ^ board->keys[seat][cell]);
    int score = entry ? answer_from(entry, depth, -beta, -alpha) : SCORE_NONE;
    searcher->work += WORK_A_LOOKUP;
    if (score != SCORE_NONE)
        return -score;
    searcher->work += WORK_A_STONE;
    board_place(board, seat, cell);
    score = search_position(searcher, 1 - seat, depth, -beta, -alpha);
    board_take_back(board);
    network_take_back(&searcher->network);
    return -score;
}

/* Forcing moves leave few replies, so they use up less depth. */
static int depth_after(const struct board *board, const struct node *node, int cell)
{
    enum { FOUR = 12, DEFENCE = 6, FOUR_IN_DEFENCE = 3 };
    bool is_four = board_threat(board, node->seat, cell) >= THREAT_FOUR;
    if (node->entry.is_threatened)
        return node->depth - (is_four ? FOUR_IN_DEFENCE : DEFENCE);
    return node->depth - (is_four ? FOUR : PLY);
}

/* How much less deep to search a move. That grows with the number of moves tried before it, with
   how far its merit is below the top, and with the depth. */
static int reduction_of(const struct node *node, int gap)
{
    enum {
        LEAST = 12,
        AN_ODDS_UNIT = 14,
        A_DOUBLING = 8,
        DEPTH_OFFSET = 200,
        USUAL_DEPTH = 4 * PLY
    };
    if (node->tried == 0)
        return 0;
    int doublings = 31 - __builtin_clz((unsigned)node->tried);
    int reduction = LEAST + AN_ODDS_UNIT * gap / ODDS_UNIT + A_DOUBLING * doublings;
    reduction = reduction * (DEPTH_OFFSET + node->depth) / (DEPTH_OFFSET + USUAL_DEPTH);
    reduction += node->entry.is_threatened ? reduction / 5 : 0;
    return node->is_wide ? reduction * 3 / 5 : reduction;
}

static void try_move(struct searcher *searcher, struct node *node, int cell, int reduction)
{
    int seat = node->seat;
    int alpha = node->alpha;
    int depth = depth_after(&searcher->board, node, cell);
    bool is_doubted = node->tried++ > 0 && node->is_wide;
    int score = SCORE_WON;
    if (reduction > 0)
        score = search_move(searcher, seat, cell, depth - reduction, alpha, alpha + 1);
    if (score > alpha && is_doubted)
        score = search_move(searcher, seat, cell, depth, alpha, alpha + 1);
    if (score > alpha && (!is_doubted || score < node->beta))
        score = search_move(searcher, seat, cell, depth, alpha, node->beta);
    if (searcher_is_spent(searcher))
        return;
    node->best.score = score > node->best.score ? score : node->best.score;
    if (score <= alpha)
        return;
    node->best.cell = cell;
    node->alpha = score;
    if (node->is_root)
        searcher->best = (struct finding){cell, score};
}

/* ---- All the moves of a position ---- */

static bool is_finished(const struct searcher *searcher, const struct node *node)
{
    return node->alpha >= node->beta || searcher_is_spent(searcher);
}

/* How far below the top a move's merit may be. */
static int widest_gap(const struct node *node)
{
    enum { LEAST = 470, A_PLY = 190 };
    return LEAST + A_PLY * node->depth / PLY;
}

/* Whether to search one more move. The limit is higher while every move so far loses, and then
   there is none at the root or under a threat. */
static bool is_worth_trying(const struct node *node, int gap)
{
    enum { DEPTH_A_MOVE = 9, TIMES_MORE_IF_LOST = 4 };
    int most = 2 + node->depth / DEPTH_A_MOVE;
    if (node->best.score >= -SCORE_ESTIMATE - NOISE)
        return node->tried < most && gap <= widest_gap(node);
    return node->entry.is_threatened || node->is_root || node->tried < TIMES_MORE_IF_LOST * most;
}

static void try_likely_moves(struct searcher *searcher, struct node *node)
{
    struct moves moves;
    uint16_t tried[FIVE_MAX_CELLS];
    int count = 0;
    moves_list(&moves, searcher, node->seat);
    if (!node->entry.is_threatened && !node->is_root)
        moves_narrow(&moves, 2 * widest_gap(node));
    while (moves.count > 0 && !is_finished(searcher, node)) {
        int gap;
        int cell = moves_take(&moves, &gap);
        if (cell == node->entry.cell)
            continue;
        if (!is_worth_trying(node, gap))
            return;
        try_move(searcher, node, cell, reduction_of(node, gap));
        tried[count++] = (uint16_t)cell;
    }
    if (count > 0 && node->alpha >= node->beta && !node->entry.is_threatened)
        history_note(&searcher->histories[node->seat], &searcher->board, tried, count, node->depth);
}

/* Called when all the likely moves lose: returns whether every other move is proved to lose too.
   Except at the root, a shallow search does not try. */
static bool prove_loss(struct searcher *searcher, struct node *node)
{
    enum { LEAST_DEPTH = 8 * PLY };
    const struct board *board = &searcher->board;
    if (node->entry.is_threatened)
        return true;
    if (node->depth < LEAST_DEPTH && !node->is_root)
        return false;
    for (int i = 0; i < board_area(board); i++) {
        if (board->owner[board->cells[i]] == EMPTY)
            try_move(searcher, node, board->cells[i], node->depth / 2);
        if (node->best.score > -SCORE_PROVED || is_finished(searcher, node))
            return false;
    }
    return true;
}

static int remember(struct searcher *searcher, const struct node *node, enum bound bounds)
{
    struct entry entry = node->entry;
    entry.score = (int16_t)node->best.score;
    entry.cell = node->best.cell ? (uint16_t)node->best.cell : entry.cell;
    entry.depth = (uint8_t)(node->depth / DEPTH_GRAIN);
    entry.bounds = bounds & BOUND_EXACT;
    bool loses_proof = (proves_win(&node->entry) && !proves_win(&entry)) ||
                       (proves_loss(&node->entry) && !proves_loss(&entry));
    if (!loses_proof)
        cache_store(&searcher->cache, entry);
    return node->best.score;
}

static int search_moves(struct searcher *searcher, struct node *node)
{
    /* At worst, the other seat makes two fours and then a five. */
    node->best.score = -(SCORE_WON - (searcher->board.stones + 4));
    if (node->entry.cell)
        try_move(searcher, node, node->entry.cell, 0);
    if (!is_finished(searcher, node))
        try_likely_moves(searcher, node);
    bool is_proved = node->best.score <= -SCORE_PROVED && !is_finished(searcher, node) &&
                     prove_loss(searcher, node);
    if (searcher_is_spent(searcher))
        return 0;
    if (node->best.score >= node->beta)
        return remember(searcher, node, BOUND_LOWER);
    if (node->best.score <= -SCORE_PROVED && !is_proved) {
        node->best.score += SCORE_DOUBT;
        return remember(searcher, node, BOUND_UPPER);
    }
    return remember(searcher, node, node->best.cell ? BOUND_EXACT : BOUND_UPPER);
}

/* ---- A position ---- */

/* Null-move pruning: whether the score would reach beta even if the seat passed. */
static bool can_afford_to_pass(struct searcher *searcher, const struct node *node)
{
    enum { LEAST_DEPTH = 55, MARGIN = 32, REDUCTION = 3 * PLY };
    if (node->is_wide || node->entry.is_threatened || node->depth < LEAST_DEPTH ||
        node->entry.estimate < node->beta + MARGIN || abs(node->beta) > SCORE_ESTIMATE)
        return false;
    return -search_position(searcher, 1 - node->seat, node->depth * 2 / 3 - REDUCTION, -node->beta,
                            1 - node->beta) >= node->beta;
}

/* Searches a position in which neither seat can make five at once. */
static int search_open_position(struct searcher *searcher, struct node *node)
{
    enum { DEEP = 4 * PLY, REDUCTION_IF_NEW = 12 };
    uint64_t key = key_of(&searcher->board, node->seat);
    const struct entry *known = cache_find(&searcher->cache, key);
    node->entry = known ? *known : look_at(searcher, node->seat, key);
    if (node->is_root)
        return search_moves(searcher, node);
    int score = answer_from(&node->entry, node->depth, node->alpha, node->beta);
    if (score != SCORE_NONE)
        return score;
    if (can_afford_to_pass(searcher, node))
        return node->beta;
    if (!node->entry.cell && node->depth > DEEP)
        node->depth -= REDUCTION_IF_NEW;
    return search_moves(searcher, node);
}

int search_position(struct searcher *searcher, int seat, int depth, int alpha, int beta)
{
    const struct board *board = &searcher->board;
    const struct fours *others = board_fours(board, 1 - seat);
    int score = threats_outcome(board, seat);
    if (score != SCORE_NONE)
        return score;
    if (others->fives > 0)
        return search_move(searcher, seat, others->best, depth, alpha, beta);
    /* No win from here is quicker than by a threat and then two fours. */
    if (alpha >= SCORE_WON - (board->stones + 5))
        return alpha;
    struct node node = {seat,
                        depth,
                        alpha,
                        beta,
                        .is_root = board->stones == searcher->root_stones,
                        .is_wide = beta - alpha > 1};
    return search_open_position(searcher, &node);
}

int search_recall_move(struct searcher *searcher, int seat)
{
    const struct entry *entry = cache_find(&searcher->cache, key_of(&searcher->board, seat));
    return entry && entry->cell ? entry->cell : NO_CELL;
}
