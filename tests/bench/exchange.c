/*
 * exchange bot FILE: a bot that answers at once, and at the end appends its CPU seconds to FILE.
 * exchange floor N: prints its CPU seconds for N bare write-poll-read exchanges with that bot.
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int be_bot(const char *path)
{
    char line[4096];
    while (fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0) {
        const char *word = strtok(line, " ");
        if (strcmp(word, "gridgames") == 0) {
            puts("ready");
        } else if (strcmp(word, "go") == 0) {
            const char *id = strtok(NULL, " ");
            strtok(NULL, " ");
            printf("%s %s\n", id, strtok(NULL, " \n"));
        }
        fflush(stdout);
    }
    FILE *file = fopen(path, "a");
    if (!file)
        return EXIT_FAILURE;
    fprintf(file, "%f\n", cpu_seconds());
    return fclose(file) != 0;
}

static int measure_floor(long exchanges)
{
    static const char request[] = "go 1 5000 A1\n";
    int down[2];
    int up[2];
    if (pipe(down) != 0 || pipe(up) != 0)
        return EXIT_FAILURE;
    if (fork() == 0) {
        close(down[1]);
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        return be_bot("/dev/null");
    }
    char reply[64];
    while (exchanges-- > 0)
        if (write(down[1], request, strlen(request)) < 0 ||
            poll(&(struct pollfd){up[0], POLLIN, 0}, 1, 5000) != 1 ||
            read(up[0], reply, sizeof reply) <= 0)
            return EXIT_FAILURE;
    printf("%f\n", cpu_seconds());
    close(down[1]);
    return wait(NULL) < 0;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    return strcmp(argv[1], "bot") == 0 ? be_bot(argv[2]) : measure_floor(strtol(argv[2], NULL, 10));
}
