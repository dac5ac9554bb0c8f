#include "base/spelling.h"

#include "base/i18n.h"
#include "base/text.h"

#include <string.h>

enum { LONGEST = 40 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The insertions, deletions, changes and swaps of neighbours that turn one word into the other. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t cost[LONGEST + 1][LONGEST + 1];
    size_t rows = strlen(a);
    size_t columns = strlen(b);
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            cost[i][j] = i + j;
            if (i > 0 && j > 0)
                cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

void spelling_offer(struct spelling *spelling, const char *name)
{
    buffer_add_item(&spelling->names, ", ", name);
    char written[LONGEST + 1];
    char offered[LONGEST + 1];
    snprintf(written, sizeof written, "%s", spelling->written);
    snprintf(offered, sizeof offered, "%s", name);
    size_t distance = edit_distance(text_fold(written), text_fold(offered));
    bool near = distance <= (strlen(written) + 1) / 3 ||
                (strlen(written) >= 3 && text_after(offered, written));
    if (near && (!spelling->nearest || distance < spelling->distance)) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
}

char *spelling_advice(struct spelling *spelling)
{
    char *advice;
    if (spelling->nearest)
        advice = formatted(_("did you mean \"%s\"?"), spelling->nearest);
    else if (spelling->names.length > 0)
        advice = formatted(_("choose from: %s"), spelling->names.data);
    else
        advice = duplicate(_("there are none"));
    buffer_free(&spelling->names);
    return advice;
}
