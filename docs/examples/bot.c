/*
 * A bot for any game, to start your own from: it plays a random legal move.
 * See gridgames-protocol(7). Try it with:
 *
 *     gridgames check battleship --hand-in bot.c
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1 << 16, MOST_WORDS = LONGEST_LINE / 2 };

/* Put your own ideas here. Send any messages to stderr. */
static const char *choose(char **moves, int count)
{
    return moves[rand() % count]; /* NOLINT: any dice will do */
}

static int split(char *line, char **words)
{
    int count = 0;
    for (char *word = strtok(line, " \r\n"); word; word = strtok(NULL, " \r\n"))
        words[count++] = word;
    return count;
}

int main(void)
{
    static char line[LONGEST_LINE];
    static char *words[MOST_WORDS];
    while (fgets(line, sizeof line, stdin)) {
        int count = split(line, words);
        const char *word = count > 0 ? words[0] : "";
        if (strcmp(word, "gridgames") == 0)
            puts("ready");
        else if (strcmp(word, "start") == 0 && count > 3) /* start SEAT SEATS SEED */
            srand((unsigned)strtoull(words[3], NULL, 10));
        else if (strcmp(word, "go") == 0 && count > 3) /* go ID MILLISECONDS MOVE... */
            printf("%s %s\n", words[1], choose(words + 3, count - 3));
        else if (strcmp(word, "quit") == 0)
            break;
        fflush(stdout); /* or the answer would wait in a buffer */
    }
    return 0;
}
