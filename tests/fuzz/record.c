/* A file of records, for every command that reads one whole. */
#include "harness.h"

void fuzz(struct world *world)
{
    harness_run(command_report, world, "-");
    harness_run(command_report, world, "--json -");
    harness_run(command_replay, world, "--check -");
    harness_run(command_replay, world, "-");
}
