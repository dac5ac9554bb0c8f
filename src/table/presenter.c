#include "table/presenter.h"

#include "base/cell_path.h"
#include "base/i18n.h"
#include "base/unicode.h"

#include <stdlib.h>

void presenter_free(struct presenter *presenter)
{
    if (presenter->display->release)
        presenter->display->release(presenter->display);
    picture_free(&presenter->picture);
    pool_free(&presenter->names.pool);
}

void presenter_identify(struct presenter *presenter, const struct identity *seats)
{
    session_name_seats(presenter->session, seats, &presenter->names);
}

static const struct seat_names *names_of(const struct presenter *presenter)
{
    return presenter->names.plain[0] ? &presenter->names : session_names(presenter->session);
}

const char *presenter_name(const struct presenter *presenter, int seat)
{
    return names_of(presenter)->familiar[seat];
}

bool presenter_is_you(const struct presenter *presenter, int seat)
{
    return presenter->is_alone && seat == presenter->seat;
}

const char *presenter_formal_name(const struct presenter *presenter, int seat)
{
    return display_is_plain(presenter->display) ? names_of(presenter)->plain[seat]
                                                : presenter_name(presenter, seat);
}

const char *presenter_label(const struct presenter *presenter, int seat)
{
    if (display_is_plain(presenter->display))
        return names_of(presenter)->plain[seat];
    return seat_names_label(names_of(presenter), seat,
                            presenter_is_you(presenter, seat) ? seat : GG_NOBODY);
}

void presenter_add_full_name(const struct presenter *presenter, int seat, struct gg_text *text)
{
    const char *symbol = session_symbol(presenter->session, seat);
    const char *name = presenter_name(presenter, seat);
    if (symbol && strcmp(name, symbol) == 0)
        gg_say(text, _("%s (%s)"), names_of(presenter)->labels[seat], name);
    else
        gg_say(text, "%s", name);
}

void presenter_say(struct presenter *presenter, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    presenter->display->tell(presenter->display, buffer_text(&text));
    buffer_free(&text);
}

void presenter_quote(struct presenter *presenter, const char *speaker, const char *remark)
{
    if (presenter->display->quote)
        presenter->display->quote(presenter->display, speaker, remark);
    else if (speaker)
        presenter_say(presenter, _("%s says: %s"), speaker, remark);
    else
        presenter_say(presenter, _("You say: %s"), remark);
}

void presenter_tell_problems(struct presenter *presenter, struct problems *problems)
{
    char *text = problems_take_text(problems);
    presenter_say(presenter, "%s", text);
    free(text);
}

void presenter_offer_rules(struct presenter *presenter)
{
    struct gg_text text = {0};
    session_describe_rules(presenter->session, &text);
    if (presenter->display->redraws) {
        char *harmless = unicode_harmless_keeping(text.data, "\t\n");
        text_clear(&presenter->rules); /* a guest who comes back is offered them again */
        gg_say(&presenter->rules, "%s", harmless);
        free(harmless);
    } else {
        presenter->display->tell(presenter->display, text.data);
    }
}

void presenter_withdraw_rules(struct presenter *presenter)
{
    text_clear(&presenter->rules);
    presenter->captions.rules = NULL;
}

void presenter_show_rules(struct presenter *presenter)
{
    struct gg_text text = {0};
    session_describe_rules(presenter->session, &text);
    presenter->display->explain(presenter->display, text.data);
}

static struct viewpoint viewpoint_of(const struct presenter *presenter)
{
    return (struct viewpoint){presenter->seat, presenter->sees_all, .is_alone = presenter->is_alone,
                              .names = names_of(presenter)};
}

static void mark_better(struct presenter *presenter)
{
    const struct picture_grid *grid = &presenter->picture.grids[presenter->better_grid];
    for (int i = 0; i < presenter->better.count && i < GG_MAX_SIDE; i++) {
        struct gg_point at = presenter->better.cells[i];
        if (point_is_on_grid(at, grid->columns, grid->rows))
            picture_cell(grid, at.column, at.row)->marks |= MARK_BETTER;
    }
}

static void take_picture(struct presenter *presenter)
{
    struct viewpoint viewpoint = viewpoint_of(presenter);
    bool is_to_move = presenter_has_seat(presenter, session_mover(presenter->session));
    /* Only a display that redraws has a cursor. */
    viewpoint.with_moves = presenter->display->redraws && is_to_move;
    viewpoint.with_shade = viewpoint.with_moves || presenter->shades;
    session_picture(presenter->session, viewpoint, &presenter->picture);
    if (is_to_move && !presenter->picture.turn) /* in an activity, which has no players */
        presenter->picture.turn = _("Your turn");
    if (presenter->shades && is_to_move)
        picture_add_shade(&presenter->picture);
    presenter->captions = (struct picture_captions){
        presenter->title, presenter->score.data,
        presenter->rules.length ? presenter->rules.data : NULL, presenter->chart};
    if (presenter->chart)
        presenter->chart->at = (int)session_length(presenter->session);
    presenter->picture.captions = &presenter->captions;
    mark_better(presenter);
    presenter->stale = false;
}

void presenter_show(struct presenter *presenter, enum occasion occasion)
{
    struct display *display = presenter->display;
    take_picture(presenter);
    display->show(display, &presenter->picture, occasion);
}

void presenter_refresh(struct presenter *presenter)
{
    if (presenter->stale)
        presenter_show(presenter, SHOW_CHANGE);
}

void presenter_tell_move(struct presenter *presenter)
{
    struct gg_text text = {0};
    bool is_open = session_describe_move(presenter->session, viewpoint_of(presenter), &text);
    if (!session_repeats_secret_move(presenter->session, viewpoint_of(presenter)))
        presenter_say(presenter, "%s", text.data);
    /* A secret move is not worth drawing again, but may change the status or the active grid. */
    if (is_open || presenter->display->redraws)
        presenter->stale = true;
}

void presenter_tell_part(struct presenter *presenter, enum grid_part part, const char *name)
{
    struct picture picture = {0};
    struct buffer text = {0};
    struct gg_text move = {0};
    session_picture(presenter->session, viewpoint_of(presenter), &picture);
    if (part == PART_CHANGES && session_length(presenter->session) > 0) {
        session_describe_move(presenter->session, viewpoint_of(presenter), &move);
        buffer_printf(&text, "%s\n", move.data);
    }
    spoken_grids_add_part(&text, &picture, part, name);
    if (text.length > 0)
        presenter_say(presenter, "%s", text.data);
    else if (part == PART_CHANGES)
        presenter_say(presenter, _("No move has been made yet."));
    else
        presenter_say(presenter, _("Name one that is on the board, as in: %s B2, %s 2, %s B"),
                      _("cell"), _("row"), _("column"));
    buffer_free(&text);
    picture_free(&picture);
}

/* A display that redraws has the verdict and the summary in the picture. */
static void tell_result(struct presenter *presenter)
{
    const struct display *display = presenter->display;
    struct picture picture = {0};
    session_picture(presenter->session, viewpoint_of(presenter), &picture);
    const char *last_break = strrchr(picture.result, '\n');
    if (display_is_plain(display))
        presenter_say(presenter, "%s", picture.for_scripts->result);
    else if (display->speaks || !picture.verdict)
        presenter_say(presenter, "%s", picture.result);
    else if (last_break)
        presenter_say(presenter, "%.*s", (int)(last_break - picture.result), picture.result);
    if (display->speaks && picture.summary)
        presenter_say(presenter, "%s", picture.summary);
    picture_free(&picture);
}

/* With a screen reader the result comes before the grids, and otherwise below them. */
void presenter_tell_result(struct presenter *presenter)
{
    const struct display *display = presenter->display;
    if (display->speaks)
        tell_result(presenter);
    if (session_has_secrets(presenter->session) || display->redraws)
        presenter_show(presenter, SHOW_REQUESTED);
    presenter_refresh(presenter);
    if (!display->speaks)
        tell_result(presenter);
}

void presenter_point_at(struct presenter *presenter, int move, bool aimed)
{
    struct pointing pointing;
    if (presenter->display->point && picture_find_move(&presenter->picture, move, &pointing))
        presenter->display->point(presenter->display, pointing, aimed);
}

static void tell_shade(struct presenter *presenter, const struct picture *picture)
{
    const struct picture_grid *grid = picture_active_grid(picture);
    struct gg_text cells = {0};
    for (int i = 0; i < grid->columns * grid->rows; i++)
        if (picture->shade[i])
            picture_list_cell(&cells, grid, i);
    if (cells.length == 0)
        presenter_say(presenter, _("So far, every cell is worth a move."));
    else if (presenter->display->speaks)
        presenter_say(presenter, "%s: %s", cells.data, picture->shade_reason);
    else
        presenter_say(presenter, _("Cells with a - are shaded. %s"), picture->shade_reason);
}

bool presenter_toggle_shade(struct presenter *presenter)
{
    struct picture picture = {0};
    struct viewpoint viewpoint = viewpoint_of(presenter);
    viewpoint.with_shade = true;
    session_picture(presenter->session, viewpoint, &picture);
    bool has_shade = picture.shade != NULL;
    if (has_shade && !presenter->display->speaks) {
        presenter->shades = !presenter->shades;
        presenter_show(presenter, SHOW_REQUESTED);
    }
    if (has_shade && (presenter->shades || presenter->display->speaks))
        tell_shade(presenter, &picture);
    picture_free(&picture);
    return has_shade;
}

static void tell_advice(struct presenter *presenter, int move, const char *reason)
{
    char name[GG_NAME_SIZE];
    struct gg_text text = {0};
    if (session_name_move(presenter->session, move, name))
        gg_say(&text, _("Try %s."), name);
    presenter_say(presenter, "%s%s%s", text.data, *reason ? " " : "", reason);
}

void presenter_show_advice(struct presenter *presenter, int move, const struct gg_advice *advice)
{
    struct display *display = presenter->display;
    struct picture *picture = &presenter->picture;
    take_picture(presenter);
    picture_add_advice(picture, move);
    presenter_point_at(presenter, move, true);
    if (advice->has_chances)
        picture_add_chances(picture, advice->chances);
    /* With a screen reader, nobody can skip ahead to the answer. */
    if (display->speaks)
        tell_advice(presenter, move, advice->reason.data);
    if (advice->has_chances || display->redraws)
        display->show(display, picture, SHOW_REQUESTED);
    if (display->speaks)
        return;
    if (advice->has_chances)
        presenter_say(presenter, _("On the grid, a digit is that cell's chance in tenths."));
    tell_advice(presenter, move, advice->reason.data);
}

static void add_better(struct presenter *presenter, struct gg_point at)
{
    if (presenter->better.count < GG_MAX_SIDE)
        presenter->better.cells[presenter->better.count++] = at;
}

/* Where a move is aimed need not be where it lands, as with a disc that falls. False if the game
   does not mark that, or making the move would show a secret. */
static bool note_landing(struct presenter *presenter, int move)
{
    struct session *session = presenter->session;
    struct picture picture = {0};
    size_t length = session_length(session);
    int before = presenter->better.count;
    if (session_has_secrets(session) || move < 0 || move >= session_turn(session)->count)
        return false;
    session_take_answer(session, move, &(struct gg_text){0});
    session_picture(session, viewpoint_of(presenter), &picture);
    session_rewind(session, length);
    const struct picture_grid *grid = &picture.grids[presenter->better_grid];
    for (int i = 0; i < grid->columns * grid->rows; i++)
        if (grid->cells[i].marks & GG_MARK_LAST)
            add_better(presenter, (struct gg_point){i % grid->columns, i / grid->columns});
    picture_free(&picture);
    return presenter->better.count > before;
}

void presenter_note_better(struct presenter *presenter, int move)
{
    struct picture picture = {0};
    struct viewpoint viewpoint = viewpoint_of(presenter);
    viewpoint.with_moves = true;
    session_picture(presenter->session, viewpoint, &picture);
    picture_add_advice(&picture, move);
    if (picture.advice) {
        presenter->better_grid = (int)(picture_active_grid(&picture) - picture.grids);
        int count = note_landing(presenter, move) ? 0 : picture.advice->count;
        for (int i = 0; i < count && i < GG_MAX_SIDE; i++)
            add_better(presenter, picture.advice->cells[i]);
    }
    picture_free(&picture);
}
