#include "print.h"

static void print_row(const int16_t *numbers, int count, const char *after, FILE *out)
{
    for (int i = 0; i < count; i++)
        fprintf(out, "%c%d", i == 0 ? '{' : ',', numbers[i]);
    fprintf(out, "}%s\n", after);
}

void print_weights(const struct weights *weights, FILE *out)
{
    fputs("/* Written by \"make weights\": see train/main.c. */\n"
          "#include \"weights.h\"\n\n"
          "/* clang-format off */\n"
          "_Alignas(64) const struct weights five_weights = {\n.lines = {\n",
          out);
    for (int feature = 0; feature < FEATURES; feature++) {
        fputc('{', out);
        print_row(weights->lines[feature][0], CHANNELS, ",", out);
        print_row(weights->lines[feature][1], CHANNELS, "},", out);
    }
    fputs("},\n.threshold = ", out);
    print_row(weights->threshold, CHANNELS, ",\n.hidden = {", out);
    for (int i = 0; i < HIDDEN; i++)
        print_row(weights->hidden[i], BOTH_CHANNELS, ",", out);
    fputs("},\n.hidden_bias = ", out);
    print_row(weights->hidden_bias, HIDDEN, ",", out);
    fputs(".value = ", out);
    print_row(weights->value, HIDDEN, ",\n.policy = {", out);
    for (int i = 0; i < BOTH_CHANNELS; i++)
        print_row(weights->policy[i], HIDDEN, ",", out);
    fputs("},\n.policy_bias = ", out);
    print_row(weights->policy_bias, BOTH_CHANNELS, "};", out);
}
