#include "home/page.h"

#include "store/choices.h"

enum { LONGEST_SAMPLE = 400 };

void sample_take(struct picture *picture, const struct game *game)
{
    struct session *session = session_open(game);
    uint64_t random = 1;
    session_begin(session, &(struct deal){.number = 1});
    while (session_mover(session) != GG_NOBODY && session_length(session) < LONGEST_SAMPLE)
        session_play_any(session, &random);
    session_rewind(session, (session_length(session) + 1) * 2 / 5);
    session_picture(session, (struct viewpoint){0}, picture);
    session_close(session);
}

bool sample_take_named(struct picture *picture, const struct installation *installation,
                       const char *name)
{
    struct pool pool = {0};
    struct choices choices = choices_load(name, false);
    struct request request = choices_request(&choices, &pool);
    struct plan plan;
    bool made = plan_make(&plan, installation, &request, NULL);
    if (made)
        sample_take(picture, &plan.game);
    plan_free(&plan);
    choices_free(&choices);
    pool_free(&pool);
    return made;
}
