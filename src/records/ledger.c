/* A hash table of pages, each with the bits of neighbouring games, and one summary for each run. */
#include "records/ledger.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/message.h"

#include <stdlib.h>

enum { WORDS_A_PAGE = 4, GAMES_A_PAGE = 64 * WORDS_A_PAGE };
enum { VACANT, SUMMARY, FIRST_PAGE };

struct page {
    uint64_t run, place;
    union {
        uint64_t bits[WORDS_A_PAGE];
        struct {
            uint64_t count, highest;
        };
    };
};

static uint64_t place_of(uint64_t number)
{
    return FIRST_PAGE + number / GAMES_A_PAGE;
}

/* The page, or the vacant slot where it belongs. */
static struct page *find(const struct ledger *ledger, uint64_t run, uint64_t place)
{
    uint64_t hash = gg_random(&(uint64_t){run}) + place;
    for (size_t slot = (size_t)gg_random(&hash);; slot++) {
        struct page *page = &ledger->pages[slot % ledger->capacity];
        if (page->place == VACANT || (page->run == run && page->place == place))
            return page;
    }
}

static void grow(struct ledger *ledger)
{
    struct ledger old = *ledger;
    ledger->capacity = old.capacity ? 2 * old.capacity : 64;
    ledger->pages = allocate(ledger->capacity, sizeof *ledger->pages);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.pages[i].place != VACANT)
            *find(ledger, old.pages[i].run, old.pages[i].place) = old.pages[i];
    free(old.pages);
}

static struct page *claim(struct ledger *ledger, uint64_t run, uint64_t place)
{
    if (4 * ledger->used >= 3 * ledger->capacity)
        grow(ledger);
    struct page *page = find(ledger, run, place);
    ledger->used += page->place == VACANT;
    page->run = run;
    page->place = place;
    return page;
}

void ledger_free(struct ledger *ledger)
{
    free(ledger->pages);
    *ledger = (struct ledger){0};
}

bool ledger_has(const struct ledger *ledger, uint64_t run, uint64_t number)
{
    return ledger->used > 0 &&
           (find(ledger, run, place_of(number))->bits[number / 64 % WORDS_A_PAGE] >> number % 64 &
            1);
}

bool ledger_add(struct ledger *ledger, uint64_t run, uint64_t number)
{
    if (ledger_has(ledger, run, number))
        return false;
    claim(ledger, run, place_of(number))->bits[number / 64 % WORDS_A_PAGE] |= UINT64_C(1)
                                                                              << number % 64;
    struct page *summary = claim(ledger, run, SUMMARY);
    summary->count++;
    if (number > summary->highest)
        summary->highest = number;
    return true;
}

void ledger_warn_of_gaps(const struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->capacity; i++) {
        const struct page *page = &ledger->pages[i];
        if (page->place == SUMMARY && page->count < page->highest)
            complain(_("run %016jx has gaps; games missing from its first %ju: %ju"),
                     (uintmax_t)page->run, (uintmax_t)page->highest,
                     (uintmax_t)(page->highest - page->count));
    }
}
