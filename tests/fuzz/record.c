/* A file of records, for every command that reads one whole. */
#include "harness.h"

void fuzz(const struct installation *installation)
{
    harness_run(command_report, installation, "-");
    harness_run(command_report, installation, "--json -");
    harness_run(command_replay, installation, "--check -");
    harness_run(command_replay, installation, "-");
}
