/* Gives files to a fuzz target, where there is no libFuzzer to bring its own main(). */
#include "harness.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    static uint8_t data[1 << 20];
    LLVMFuzzerInitialize(&argc, &argv);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return STATUS_FAILED;
        size_t size = fread(data, 1, sizeof data, file);
        fclose(file);
        LLVMFuzzerTestOneInput(data, size);
    }
    return STATUS_DONE;
}
