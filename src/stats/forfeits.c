#include "stats/forfeits.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "records/result.h"

#include <stdlib.h>

static char *harmless_start(const char *text, size_t length)
{
    char *start = must(strndup(text, length < GG_TEXT_SIZE ? length : GG_TEXT_SIZE));
    char *harmless = unicode_harmless_keeping(start, "\n");
    free(start);
    return harmless;
}

static void free_detail(struct forfeit_detail detail)
{
    free(detail.text);
    free(detail.errors);
}

static void merge(struct forfeit_detail *kept, struct forfeit_detail added)
{
    added.games += kept->games;
    kept->games = added.games;
    bool replaces = *added.errors && (!*kept->errors || strcmp(added.errors, kept->errors) < 0);
    free_detail(replaces ? *kept : added);
    if (replaces)
        *kept = added;
}

/* One that gives way can never come back, so those that stay have been counted from the start. */
static void insert(struct forfeit_kind *kind, struct forfeit_detail added)
{
    for (struct forfeit_detail *kept = kind->details; kept < kind->details + kind->detail_count;
         kept++) {
        int order = strcmp(added.text, kept->text);
        if (order == 0) {
            merge(kept, added);
            return;
        }
        if (order < 0) {
            struct forfeit_detail later = *kept;
            *kept = added;
            added = later;
        }
    }
    if (kind->detail_count < DETAILS_KEPT)
        kind->details[kind->detail_count++] = added;
    else
        free_detail(added);
}

void forfeits_add(struct forfeits *forfeits, int answer, const char *detail, const char *errors)
{
    struct forfeit_kind *kind = &forfeits->kinds[GG_TIMEOUT - answer];
    kind->answer = answer;
    kind->games++;
    insert(kind, (struct forfeit_detail){harmless_start(detail, strcspn(detail, "\n")),
                                         harmless_start(errors ? errors : "", GG_TEXT_SIZE), 1});
}

void forfeits_free(struct forfeits *forfeits)
{
    for (int kind = 0; kind < FORFEIT_KINDS; kind++)
        for (int i = 0; i < forfeits->kinds[kind].detail_count; i++)
            free_detail(forfeits->kinds[kind].details[i]);
}

char *forfeits_main_reason(const struct forfeits *forfeits)
{
    const struct forfeit_kind *kind = forfeits->kinds;
    for (int i = 1; i < FORFEIT_KINDS; i++)
        if (forfeits->kinds[i].games > kind->games)
            kind = &forfeits->kinds[i];
    const struct forfeit_detail *detail = kind->details;
    for (int i = 1; i < kind->detail_count; i++)
        if (kind->details[i].games > detail->games)
            detail = &kind->details[i];
    return kind->games > 0 ? formatted("%s: %s", forfeit_word(kind->answer), detail->text) : NULL;
}
