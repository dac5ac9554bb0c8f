/*
 * Checks what the tic-tac-toe expert and its manual claim, and believes none of the expert's words.
 *
 * claims PLUGIN SIZE LINE SEED random N: asks it about N random positions.
 * claims PLUGIN SIZE LINE SEED seat 1|2: plays it against every line, mirror images once.
 *
 * It prints the positions asked about, the wins claimed, those that were false, and the lines lost
 * and drawn.
 */
#include "wins.h"

#include <stdlib.h>
#include <string.h>

enum { SEEN_SLOTS = 1 << 20, RANDOM_AREA = 6 };

static struct board board;
static struct expert expert;
static long positions, claims, false_claims, lost, drawn;

static struct answer ask_and_check(void)
{
    struct answer answer = expert_ask(&expert, &board);
    positions++;
    claims += answer.wins_in > 0;
    false_claims += answer.wins_in > 0 && !win_holds(&expert, &board, answer);
    return answer;
}

/* The marks are close together, but nobody has a line to complete. */
static void ask_about_random_position(uint64_t *random)
{
    int side = board.size < RANDOM_AREA ? board.size : RANDOM_AREA;
    int margin = (board.size - side) / 2;
    for (int tries = 2 + gg_random_below(random, 3 * side); tries > 0; tries--) {
        int row = margin + gg_random_below(random, side);
        int cell = row * board.size + margin + gg_random_below(random, side);
        if (board.owner[cell] == VACANT && !board_lacks(&board, board_mover(&board), cell, 2))
            board_play(&board, cell);
    }
    ask_and_check();
    while (board.played > 0)
        board_undo(&board);
}

static bool is_new(void)
{
    static uint64_t seen[SEEN_SLOTS];
    static long count;
    uint64_t key = UINT64_MAX;
    for (int mirror = 0; mirror < MIRRORS; mirror++)
        if (board_hash(&board, mirror) < key)
            key = board_hash(&board, mirror);
    size_t slot = key % SEEN_SLOTS;
    for (; seen[slot]; slot = (slot + 1) % SEEN_SLOTS)
        if (seen[slot] == key)
            return false;
    if (++count == SEEN_SLOTS)
        abort();
    seen[slot] = key;
    return true;
}

static void let_expert_move(bool is_safe);

static void follow(int cell, bool is_safe)
{
    board_play(&board, cell);
    if (is_safe || is_new())
        let_expert_move(is_safe || board_potential(&board, 1 - board_mover(&board)) < 1);
    board_undo(&board);
}

/* Once the potential makes the expert safe, it need only keep it so. Then only the reply that
   raises the potential most is followed, and the line counts as lost if that reaches 1. */
static void try_strongest_reply(void)
{
    int best = 0;
    double highest = -1;
    for (int cell = 0; cell < board.cells; cell++) {
        if (board.owner[cell] != VACANT)
            continue;
        board_play(&board, cell);
        double potential = board_potential(&board, 1 - board_mover(&board));
        board_undo(&board);
        best = potential > highest ? cell : best;
        highest = potential > highest ? potential : highest;
    }
    lost += highest >= 1;
    drawn += highest <= 0;
    if (highest > 0 && highest < 1)
        follow(best, true);
}

static void try_replies(bool is_safe)
{
    if (board.nearly_full[board_mover(&board)] > 0)
        lost++;
    else if (is_safe || board.played == board.cells)
        try_strongest_reply();
    else
        for (int cell = 0; cell < board.cells; cell++)
            if (board.owner[cell] == VACANT)
                follow(cell, false);
}

/* A line ends where the expert completes one of its own, or claims a win. */
static void let_expert_move(bool is_safe)
{
    if (board.played == board.cells) {
        drawn++;
        return;
    }
    struct answer answer = ask_and_check();
    if (answer.wins_in > 0 || board_lacks(&board, board_mover(&board), answer.cell, 1))
        return;
    board_play(&board, answer.cell);
    try_replies(is_safe);
    board_undo(&board);
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
    int size = argc == 7 ? number(argv[2]) : 0;
    if (size < 3 || size > 10 || number(argv[3]) < 3 || number(argv[3]) > size)
        return EXIT_FAILURE;
    uint64_t random = (uint64_t)number(argv[4]);
    board_init(&board, size, number(argv[3]));
    bool opened = expert_open(&expert, argv[1], &board, random);
    if (opened && strcmp(argv[5], "random") == 0)
        for (int i = 0; i < number(argv[6]); i++)
            ask_about_random_position(&random);
    else if (opened && number(argv[6]) == 1)
        let_expert_move(false);
    else if (opened)
        try_replies(false);
    expert_close(&expert);
    printf("{\"positions\":%ld,\"claims\":%ld,\"false\":%ld,\"lost\":%ld,\"drawn\":%ld}\n",
           positions, claims, false_claims, lost, drawn);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}
