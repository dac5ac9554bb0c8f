#include "reports/stats/forfeits.h"

#include "base/memory.h"
#include "base/siphash.h"
#include "base/unicode.h"
#include "referee/result.h"
#include "reports/stats/traceback.h"

#include <stdlib.h>

static char *harmless_first_line(const char *text)
{
    size_t length = strcspn(text, "\n");
    char *start = must(strndup(text, length < GG_TEXT_SIZE ? length : GG_TEXT_SIZE));
    char *harmless = unicode_harmless(start);
    free(start);
    return harmless;
}

static char *harmless_end(const char *text)
{
    size_t length = strlen(text);
    return unicode_harmless_keeping(text + (length > GG_TEXT_SIZE ? length - GG_TEXT_SIZE : 0),
                                    "\t\n");
}

static bool comes_before(const struct reason *a, const struct reason *b)
{
    int order = strcmp(a->detail, b->detail);
    return a->games != b->games ? a->games > b->games
                                : (order ? order : strcmp(a->errors, b->errors)) < 0;
}

static void free_reason(struct reason *reason)
{
    free(reason->detail);
    free(reason->errors);
}

/* Moves a reason whose count has just gone up to its place in the list. Its texts are copied. */
static void rank_reason(struct reasons *reasons, struct reason reason)
{
    if (!reasons->items)
        reasons->items = allocate(REASONS_KEPT, sizeof reason);
    struct reason *items = reasons->items;
    size_t place = 0;
    while (place < reasons->count && items[place].hash != reason.hash)
        place++;
    if (place == REASONS_KEPT && !comes_before(&reason, &items[--place]))
        return;
    if (place == reasons->count)
        reasons->count++;
    free_reason(&items[place]);
    for (; place > 0 && comes_before(&reason, &items[place - 1]); place--)
        items[place] = items[place - 1];
    items[place] = reason;
    items[place].detail = duplicate(reason.detail);
    items[place].errors = duplicate(reason.errors);
}

static uint64_t count_game(struct map *counts, uint64_t hash)
{
    struct count {
        struct map_key key;
        uint64_t games;
    } *count = map_add(counts, (struct map_key){hash, 0}, sizeof *count);
    return ++count->games;
}

void forfeits_add(struct forfeits *forfeits, int answer, const char *detail, const char *errors)
{
    struct forfeit_kind *kind = &forfeits->kinds[GG_TIMEOUT - answer];
    char *line = harmless_first_line(detail);
    char *end = harmless_end(errors ? errors : "");
    traceback_drop_source(end);
    char *parts[REASON_DEPTHS] = {strchr(end, '\0'), end + (traceback_find(end) - end), end};
    struct reason reason = {line, .hash = siphash_text((uint64_t)answer, line)};
    kind->games++;
    for (int depth = 0; depth < REASON_DEPTHS; depth++) {
        reason.errors = parts[depth];
        reason.parent = reason.hash;
        reason.hash = siphash_text(reason.parent, reason.errors);
        reason.games = count_game(&forfeits->counts, reason.hash);
        rank_reason(&kind->commonest[depth], reason);
    }
    free(line);
    free(end);
}

static void free_reasons(struct reasons *reasons)
{
    for (size_t i = 0; i < reasons->count; i++)
        free_reason(&reasons->items[i]);
    free(reasons->items);
}

void forfeits_free(struct forfeits *forfeits)
{
    for (int kind = 0; kind < FORFEIT_KINDS; kind++)
        for (int depth = 0; depth < REASON_DEPTHS; depth++)
            free_reasons(&forfeits->kinds[kind].commonest[depth]);
    map_free(&forfeits->counts);
}

char *forfeits_main_reason(const struct forfeits *forfeits)
{
    const struct reason *best = NULL;
    int best_kind = 0;
    for (int kind = 0; kind < FORFEIT_KINDS; kind++) {
        const struct reason *first = forfeits->kinds[kind].commonest[BY_DETAIL].items;
        if (first && (!best || forfeits->kinds[kind].games > forfeits->kinds[best_kind].games)) {
            best = first;
            best_kind = kind;
        }
    }
    return best ? formatted("%s: %s", forfeit_word(GG_TIMEOUT - best_kind), best->detail) : NULL;
}
