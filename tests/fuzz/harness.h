/*
 * What the fuzz targets share. Besides what the sanitizers see, two things count as a crash:
 * output that could steer a terminal, and a failure that has no message.
 */
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include "commands/commands.h"

/* Each target defines this. The input is its standard input. The installation is as shipped. */
void fuzz(const struct installation *installation);

/* Runs a command with these operands and flags, from the start of the input. */
void harness_run(command_function *run, const struct installation *installation, const char *words);

/* The same, for a target whose first line of input is "GAME [KEY=VALUE]...". That takes the place
   of the first operands, and the command reads on after it. */
void harness_run_on_game(command_function *run, const struct installation *installation,
                         const char *flags);

/* Plays a short series between the one -p and random players, whatever players the input names. */
command_function harness_play;

/* libFuzzer's entry points. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
