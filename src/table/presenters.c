#include "table/presenters.h"

#include "base/i18n.h"
#include "base/language.h"

struct presenter *presenters_next(struct presenters *all, struct presenter *previous)
{
    struct presenter *next = previous ? previous + 1 : all->items;
    if (next == all->items + all->count)
        next = NULL;
    language_use(next ? next->language : NULL);
    return next;
}

struct presenter *presenters_of_seat(struct presenters *all, int seat)
{
    for (int i = 0; i < all->count; i++)
        if (presenter_has_seat(&all->items[i], seat))
            return &all->items[i];
    return presenters_own(all);
}

void presenter_list_people(const struct presenter *presenter, const struct presenter *subject,
                           struct gg_text *list)
{
    for (int seat = 0; seat < GG_MAX_SEATS; seat++)
        if (presenter_has_seat(subject, seat))
            gg_say(list, "%s%s", list->length ? ", " : "", presenter_name(presenter, seat));
    if (subject->people == 0)
        gg_say(list, "%s%s", list->length ? ", " : "", _("The host"));
}

void presenters_tell_about(struct presenters *all, const struct presenter *subject,
                           const char *msgid)
{
    const char *language = language_use(NULL);
    presenters_foreach (each, all) {
        struct gg_text name = {0};
        presenter_list_people(each, subject, &name);
        const char *text = _(msgid);
        const char *mark = strstr(text, "%s");
        if (each != subject && mark)
            presenter_say(each, "%.*s%s%s", (int)(mark - text), text, name.data, mark + 2);
    }
    language_use(language);
}

/* This terminal comes last, since the others have further to go. */
bool presenters_flush(struct presenters *all)
{
    bool flushed = true;
    for (int i = all->count; i-- > 0;)
        flushed &= all->items[i].display->flush(all->items[i].display);
    return flushed;
}
