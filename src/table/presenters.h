/* Every display that shows a game: the one of this terminal, and then one for each guest. */
#ifndef TABLE_PRESENTERS_H
#define TABLE_PRESENTERS_H

#include "table/presenter.h"

enum { MOST_PRESENTERS = 1 + GG_MAX_SEATS };

struct presenters {
    int count;
    struct presenter items[MOST_PRESENTERS];
};

/* Runs its body for each, in that one's language. It must run to its end, and leaves the user's own
   language in use. */
#define presenters_foreach(each, all)                                                              \
    for (struct presenter * (each) = presenters_next(all, NULL); each;                             \
         (each) = presenters_next(all, each))

struct presenter *presenters_next(struct presenters *all, struct presenter *previous);

static inline struct presenter *presenters_own(struct presenters *all)
{
    return &all->items[0];
}

/* The one where the seat's person is; for a program, this terminal's. */
struct presenter *presenters_of_seat(struct presenters *all, int seat);

/* Tells all but one of them. The msgid's one %s is for the name of the people at that one. */
void presenters_tell_about(struct presenters *all, const struct presenter *subject,
                           const char *msgid);
/* Adds the names of the people at `subject` to a list, as `presenter` calls them. */
void presenter_list_people(const struct presenter *presenter, const struct presenter *subject,
                           struct gg_text *list);

/* False if a write has failed. */
bool presenters_flush(struct presenters *all);

#endif
