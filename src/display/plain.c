#include "base/answers.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"
#include "display/display.h"
#include "display/line_editor.h"
#include "display/output.h"
#include "display/spoken_grids.h"
#include "display/terminal_mode.h"
#include "display/text_grids.h"
#include "display/typeset.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Menus, as numbered lines ---- */

/* MENU_MOVED stands for an answer that means nothing. */
static enum menu_action read_answer(struct menu *menu, const char *answer)
{
    if (answer_is(answer, "quit"))
        return MENU_QUIT;
    char *tidy = unicode_tidy(answer);
    enum menu_action action = *tidy ? MENU_MOVED : MENU_PICKED;
    uint64_t number;
    if (text_to_number(tidy, (uint64_t)menu->count, &number) && number > 0) {
        menu->selected = (int)number - 1;
        action = MENU_PICKED;
    } else if (strcmp(tidy, "q") == 0) {
        action = MENU_QUIT;
    } else if (strcmp(tidy, "b") == 0 && !menu->is_home) {
        action = MENU_BACK;
    }
    free(tidy);
    return action;
}

static void tell_items(struct display *display, const struct menu *menu)
{
    struct buffer text = {0};
    for (int i = 0; i < menu->count; i++) {
        const struct menu_item *item = &menu->items[i];
        const char *beside = item->value ? item->value : item->description;
        buffer_printf(&text, "%2d  %s\t%s\t%s\n", i + 1, item->label, beside ? beside : "",
                      item->second_line ? item->second_line : "");
    }
    struct buffer lined_up = {0};
    typeset_columns(&lined_up, menu->count > 0 ? text.data : menu->text,
                    menu->sides ? menu->sides : "");
    display->tell(display, buffer_text(&lined_up));
    buffer_free(&lined_up);
    buffer_free(&text);
}

static void show_choices(struct display *display, const struct menu *menu, struct gg_text *question)
{
    display->tell(display, "\n");
    display->tell(display, menu->title);
    if (menu->picture && menu->is_position)
        display->show(display, menu->picture, SHOW_REQUESTED);
    tell_items(display, menu);
    if (menu->warning)
        display->tell(display, menu->warning);
    if (menu->count == 0)
        gg_say(question, _("Press Enter to go back."));
    else
        /* TRANSLATORS: keep the letters b and q: they are what is typed. */
        gg_say(question,
               menu->is_home
                   ? _("Type a number from 1 to %d, Enter for %d, or q to quit.")
                   : _("Type a number from 1 to %d, Enter for %d, b to go back, or q to quit."),
               menu->count, menu->selected + 1);
}

/* Shows what comes before the menu's question, and sets the text of that. */
static void show_menu(struct display *display, const struct menu *menu, struct gg_text *question)
{
    if (!menu->is_editing) {
        show_choices(display, menu, question);
        return;
    }
    const struct menu_item *item = &menu->items[menu->selected];
    if (item->description)
        display->tell(display, item->description);
    gg_say(question, _("%s: type it, or just press Enter for the usual one."), item->label);
}

/* Sets the menu's action. False if the line means nothing. */
static bool read_menu_answer(struct menu *menu, const char *line)
{
    menu->action = menu->is_editing ? MENU_PICKED : read_answer(menu, line);
    if (menu->count == 0 && menu->action != MENU_QUIT)
        menu->action = MENU_BACK;
    return menu->action != MENU_MOVED;
}

/* ---- The display ---- */

struct plain {
    struct display display;
    FILE *out;
    struct lines *in;
    struct line_editor editor; /* which reads them */
    enum plain_style style;
    char *status;                    /* the last that was read out */
    const struct question *question; /* or NULL */
    struct gg_text menu_question;
    bool has_refused_line;
};

/* Lines are broken only for a terminal, so that a program can search the text. */
static void tell(struct display *display, const char *text)
{
    struct plain *plain = (struct plain *)display;
    int width = output_width(plain->out);
    struct buffer wrapped = {0};
    line_editor_hide(&plain->editor);
    if (width > 0)
        typeset_wrap(&wrapped, text, (width < USUAL_WIDTH ? width : USUAL_WIDTH) - 1);
    output_columns(plain->out, width > 0 ? buffer_text(&wrapped) : text, "");
    buffer_free(&wrapped);
}

static void add_new_lines(struct buffer *out, const char *text, const char *old)
{
    struct pool pool = {0};
    struct strings lines = text_split(&pool, text, "\n");
    struct strings known = text_split(&pool, old, "\n");
    for (int i = 0; i < lines.count; i++)
        if (strings_find(known, lines.items[i]) < 0)
            buffer_printf(out, "%s\n", lines.items[i]);
    pool_free(&pool);
}

/* Every move is announced anyway, so unless it is asked for, only a new status is worth hearing. */
static void read_out(struct display *display, const struct picture *picture, enum occasion occasion)
{
    struct plain *plain = (struct plain *)display;
    struct buffer status = {0};
    spoken_grids_add_pieces(&status, picture);
    buffer_add(&status, picture->status);
    struct buffer text = {0};
    if (occasion == SHOW_REQUESTED)
        spoken_grids_add(&text, picture);
    bool tells_all = occasion == SHOW_REQUESTED && !picture_has_chances(picture);
    add_new_lines(&text, buffer_text(&status), tells_all || !plain->status ? "" : plain->status);
    tell(display, buffer_text(&text));
    buffer_free(&text);
    free(plain->status);
    plain->status = buffer_release(&status);
}

static void draw(struct display *display, const struct picture *picture, enum occasion occasion)
{
    (void)occasion;
    struct plain *plain = (struct plain *)display;
    int width = output_width(plain->out);
    struct buffer text = {0};
    picture = picture_for_scripts(picture);
    buffer_add(&text, "\n");
    text_grids_add(&text, picture, width, plain->style == PLAIN_COLOR);
    buffer_add(&text, "\n");
    line_editor_hide(&plain->editor);
    output_write(plain->out, text.data);
    buffer_free(&text);
    tell(display, picture->status);
}

static bool flush(struct display *display)
{
    struct plain *plain = (struct plain *)display;
    line_editor_show(&plain->editor);
    return output_flush(plain->out);
}

static void tell_question(struct plain *plain)
{
    tell(&plain->display,
         plain->question->menu ? plain->menu_question.data : plain->question->text);
}

/* A camera needs dark on light, so a terminal gets those colours even if it otherwise has none. */
static void draw_code(struct plain *plain, const struct qr_code *code)
{
    const char *term = getenv("TERM");
    bool has_colors = plain->style == PLAIN_COLOR ||
                      (output_width(plain->out) > 0 && term && strcmp(term, "dumb") != 0);
    bool has_blocks = output_has_unicode();
    struct buffer text = {0};
    for (int y = 0; y < qr_code_extent(code); y += 1 + has_blocks) {
        buffer_add(&text, has_colors ? "\033[37;40m" : "");
        for (int x = 0; x < qr_code_extent(code); x++)
            if (has_blocks)
                buffer_add(&text, qr_code_block(code, x, y));
            else
                buffer_add(&text, qr_code_is_dark(code, x, y) ? "  " : "\033[7m  \033[27m");
        buffer_add(&text, has_colors ? "\033[m\n" : "\n");
    }
    if (has_blocks || has_colors)
        output_write(plain->out, text.data);
    buffer_free(&text);
}

/* A link must stay in one piece. */
static void show_notices(struct plain *plain, const struct question *question)
{
    for (int i = 0; i < question->notices.count; i++) {
        const struct notice *notice = &question->notices.items[i];
        tell(&plain->display, notice->heading);
        output_columns(plain->out, notice->lines, "");
        if (notice->code)
            draw_code(plain, notice->code);
    }
}

static void pose(struct display *display, const struct question *question)
{
    struct plain *plain = (struct plain *)display;
    plain->question = question;
    if (!question)
        return;
    line_editor_prepare(&plain->editor);
    text_clear(&plain->menu_question);
    if (question->menu)
        show_menu(display, question->menu, &plain->menu_question);
    show_notices(plain, question);
    /* A screen reader is left with the answer to what its user has asked. */
    if (!question->is_repeated || !display->speaks || !display->interactive)
        tell_question(plain);
}

/* Escape alone stops what is being waited for. At other questions, answers are typed. */
static const char *answer_to_escape(const struct question *question)
{
    for (const struct shortcut *each = question->shortcuts; each->answer; each++)
        if (each->key == SHORTCUT_ESCAPE && question->is_idle)
            return each->answer;
    return NULL;
}

/* A bad line is answered, and gets another try, but one that never ends does not. */
static enum reply read_line(struct plain *plain, const char **answer, struct gg_text *why)
{
    struct menu *menu = plain->question->menu;
    char *line;
    uint64_t number = plain->in->number;
    enum line_status status = line_editor_read(&plain->editor, &line);
    if (status == LINE_NOT_YET) {
        *answer =
            line_editor_took_escape(&plain->editor) ? answer_to_escape(plain->question) : NULL;
        return *answer ? REPLY_LINE : REPLY_NOT_YET;
    }
    if (status == LINE_READ && (!menu || read_menu_answer(menu, text_trim(line)))) {
        *answer = text_trim(line);
        return REPLY_LINE;
    }
    struct gg_text reason = {0};
    bool can_retry = status == LINE_READ || plain->in->number > number;
    if (status != LINE_READ)
        lines_explain(plain->in, status, can_retry ? &reason : why);
    if (!can_retry)
        return REPLY_NEVER;
    tell(&plain->display, reason.data);
    tell_question(plain);
    plain->has_refused_line = true;
    return REPLY_NOT_YET;
}

static enum reply poll_line(struct display *display, const char **line, struct gg_text *why)
{
    struct plain *plain = (struct plain *)display;
    enum reply reply = REPLY_NOT_YET;
    if (terminal_mode_resume())
        tell_question(plain);
    /* More lines may have been read along with a bad one, and no descriptor would tell of them. */
    for (bool reads = true; reads; reads = plain->has_refused_line) {
        plain->has_refused_line = false;
        reply = flush(display) ? read_line(plain, line, why) : REPLY_NEVER;
    }
    return reply;
}

static void hide(struct display *display)
{
    /* Home, clear the screen, clear the lines that have scrolled off it. */
    output_write(((struct plain *)display)->out, "\033[H\033[2J\033[3J");
}

static void ring(struct display *display)
{
    output_write(((struct plain *)display)->out, "\a");
}

static void close_display(struct display *display)
{
    line_editor_free(&((struct plain *)display)->editor);
    free(((struct plain *)display)->status);
    free(display);
}

struct display *plain_open(FILE *out, struct lines *in, enum plain_style style)
{
    struct plain *plain = allocate(1, sizeof *plain);
    *plain = (struct plain){.out = out, .in = in, .editor = {in, out}, .style = style};
    plain->display = (struct display){
        .interactive = isatty(in->fd) && isatty(fileno(out)),
        .speaks = style == PLAIN_WORDS,
        .input_fd = in->fd,
        .show = style == PLAIN_WORDS ? read_out : draw,
        .tell = tell,
        .explain = tell,
        .pose = pose,
        .poll = poll_line,
        .hide = hide,
        .ring = ring,
        .flush = flush,
        .close = close_display,
    };
    return &plain->display;
}
