#include "base/answers.h"

#include "base/i18n.h"
#include "base/unicode.h"

const char *answer_after(const char *answer, const char *msgid)
{
    const char *rest = unicode_after_word(answer, msgid);
    return rest ? rest : unicode_after_word(answer, _(msgid));
}

bool answer_is(const char *answer, const char *msgid)
{
    const char *rest = answer_after(answer, msgid);
    return rest && !*rest;
}

int answer_yes_or_no(const char *answer)
{
    /* TRANSLATORS: yes, y, no and n are answers that people type. */
    if (answer_is(answer, N_("yes")) || answer_is(answer, N_("y")))
        return 1;
    return answer_is(answer, N_("no")) || answer_is(answer, N_("n")) ? 0 : -1;
}
