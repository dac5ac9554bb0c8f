/*
 * old_bot PLUGIN: the expert of another build's tictactoe.so, as a bot for five in a row on 10x10.
 */
#include "../claims/expert.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE = 10, LENGTH = 5 };

static struct board board;
static struct expert expert;

static int cell_named(const char *name)
{
    return ((int)strtol(name + 1, NULL, 10) - 1) * SIZE + name[0] - 'A';
}

/* False if the plugin cannot be opened. */
static bool obey(const char *path, const char *word, const char *first, const char *second)
{
    static uint64_t games;
    if (strcmp(word, "gridgames") == 0) {
        puts("ready");
    } else if (strcmp(word, "start") == 0) {
        expert_close(&expert);
        board_init(&board, SIZE, LENGTH);
        return expert_open(&expert, path, &board, ++games);
    } else if (strcmp(word, "played") == 0) {
        board_play(&board, cell_named(second));
    } else if (strcmp(word, "go") == 0) {
        int cell = expert_ask(&expert, &board).cell;
        printf("%s %c%d\n", first, 'A' + cell % SIZE, 1 + cell / SIZE);
    }
    return true;
}

int main(int argc, char **argv)
{
    char line[1024];
    bool works = argc == 2;
    while (works && fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0) {
        char words[3][32] = {""};
        sscanf(line, "%31s %31s %31s", words[0], words[1], words[2]);
        works = obey(argv[1], words[0], words[1], words[2]) && fflush(stdout) == 0;
    }
    expert_close(&expert);
    return works ? EXIT_SUCCESS : EXIT_FAILURE;
}
