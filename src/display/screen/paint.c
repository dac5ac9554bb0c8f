/* From the top: a title bar, the grids, their status, the log, the prompt, and the keys. */
#include "display/screen/paint.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "display/layout.h"
#include "display/screen/grids.h"
#include "display/screen/text_and_color.h"

#include <string.h>

enum {
    MARGIN = 1,
    BAR_ROWS = 1,
    PROMPT_ROWS = 3,
    LEAST_LOG_ROWS = 2,
    LEAST_WIDTH = 40,
    MOST_LOG_ROWS = 9
};

static struct words lines_of(struct pool *pool, const char *text)
{
    struct buffer lined_up = {0};
    struct buffer wrapped = {0};
    layout_columns(&lined_up, text, "");
    layout_wrap(&wrapped, buffer_text(&lined_up), COLS - 2 * MARGIN);
    buffer_free(&lined_up);
    char *rest = pool_keep(pool, buffer_release(&wrapped));
    struct words lines = {.items = pool_allocate(pool, strlen(rest), sizeof *lines.items)};
    for (char *end; (end = strchr(rest, '\n')); rest = end + 1) {
        *end = '\0';
        lines.items[lines.count++] = rest;
    }
    return lines;
}

static void paint_bar(const struct screen *screen)
{
    const struct picture *picture = screen->menu ? NULL : screen->picture;
    for (int column = 0; column < COLS; column++)
        write_text(0, column, A_REVERSE, " ");
    int end = write_text(0, MARGIN, A_REVERSE | A_BOLD,
                         picture && picture->title ? picture->title : PACKAGE);
    if (picture && picture->score) {
        int start = COLS - MARGIN - characters_width(picture->score);
        write_text(0, start > end + 2 ? start : end + 2, A_REVERSE, picture->score);
    }
}

/* The newest lines stand just above the question. Those from before the last move are faint. */
static void paint_log(const struct screen *screen, struct pool *pool, int top)
{
    int row = LINES - PROMPT_ROWS;
    if (screen->picture && top < row - MOST_LOG_ROWS)
        top = row - MOST_LOG_ROWS;
    for (size_t i = screen->logged; i > 0 && screen->logged - i < LOG_LINES && row > top; i--) {
        struct words lines = lines_of(pool, screen->log[(i - 1) % LOG_LINES]);
        if (lines.count > row - top && i < screen->logged)
            break; /* half a sentence would only puzzle */
        for (int line = lines.count; line-- > 0 && row > top;)
            write_text(--row, MARGIN, i > screen->logged_before_move ? A_NORMAL : A_DIM,
                       lines.items[line]);
    }
}

static const char *keys_line(const struct screen *screen)
{
    if (screen->menu)
        return _("Up, Down: choose   Enter: go on   Esc: back   q: quit");
    if (screen->page)
        return _("Up, Down: scroll   Any other key: back to the game");
    if (screen_is_aiming(screen) && picture_target(screen->picture, screen->cursor)->turns > 1)
        return _("Arrows: aim   Tab: turn   Enter: place   random   undo   quit   ?: help");
    if (screen_is_aiming(screen))
        return _("Arrows or mouse: aim   Enter: play   suggest   undo   quit   ?: help");
    if (screen->question)
        return screen->question->single_key ? _("Left, Right: step") : _("Enter: go on   quit");
    return screen->only_watchers ? _("Space: next move   q: quit") : _("Ctrl-C: quit");
}

static void paint_prompt(const struct screen *screen)
{
    write_text(LINES - 3, MARGIN, A_BOLD, screen->question->text);
    if (screen->question->single_key)
        return;
    const char *typed = characters_start_within(buffer_text(&screen->typed), COLS - 5);
    int end = write_text(LINES - 2, write_text(LINES - 2, MARGIN, A_BOLD, "> "), A_NORMAL, typed);
    if (!*typed && screen_is_aiming(screen))
        write_text(LINES - 2, end, A_DIM, screen_aim(screen)->aim.text);
    move(LINES - 2, end);
}

static void paint_page(struct screen *screen, struct pool *pool)
{
    struct words lines = lines_of(pool, screen->page);
    int rows = LINES - BAR_ROWS - 2;
    if (screen->page_scroll > lines.count - rows)
        screen->page_scroll = lines.count - rows;
    if (screen->page_scroll < 0)
        screen->page_scroll = 0;
    for (int i = 0; i < rows && screen->page_scroll + i < lines.count; i++)
        write_text(BAR_ROWS + 1 + i, MARGIN, A_NORMAL, lines.items[screen->page_scroll + i]);
}

static void paint_menu(struct menu *menu, struct pool *pool)
{
    struct buffer text = {0};
    struct buffer table = {0};
    for (int i = 0; i < menu->items.count; i++)
        buffer_printf(&text, "%c %d\t%s\n", i == menu->selected ? '>' : ' ', i + 1,
                      menu->items.items[i]);
    layout_columns(&table, buffer_text(&text), "");
    buffer_free(&text);
    char *line = pool_keep(pool, buffer_release(&table));
    menu->top = BAR_ROWS + 3;
    int rows = LINES - menu->top - 2;
    menu->first_shown = menu->selected < rows ? 0 : menu->selected - rows + 1;
    write_text(menu->top - 2, MARGIN + 1, A_BOLD, menu->title);
    for (int i = 0; i < menu->items.count && i < menu->first_shown + rows; i++) {
        char *end = line + strcspn(line, "\n");
        *end = '\0';
        if (i >= menu->first_shown)
            write_text(menu->top + i - menu->first_shown, MARGIN + 1,
                       i == menu->selected ? A_REVERSE : A_NORMAL, line);
        line = end + 1;
    }
}

static struct extent room_needed(const struct screen *screen, int status_rows, bool ruled)
{
    struct extent needed = {LEAST_WIDTH, BAR_ROWS + status_rows + LEAST_LOG_ROWS + PROMPT_ROWS + 1};
    if (screen->picture) {
        struct extent grids = grids_extent(screen->picture, ruled);
        needed.width = grids.width > needed.width ? grids.width : needed.width;
        needed.height += grids.height;
    }
    return needed;
}

static bool fits(struct extent needed)
{
    return needed.width <= COLS && needed.height <= LINES;
}

static void paint_game(struct screen *screen, struct pool *pool, struct words status)
{
    int row = BAR_ROWS;
    if (screen->picture) {
        /* Room is kept for a status to come, so that the style does not change in mid-game. */
        int status_rows = status.count > 2 ? status.count : 2;
        bool ruled =
            screen->picture->grid_count == 1 && fits(room_needed(screen, status_rows, true));
        row += room_needed(screen, status_rows, ruled).height + 2 <= LINES;
        grids_draw(screen, row, ruled);
        row += grids_extent(screen->picture, ruled).height;
    }
    for (int i = 0; i < status.count; i++)
        write_text(row++, (COLS - characters_width(status.items[i])) / 2, A_NORMAL,
                   status.items[i]);
    paint_log(screen, pool, row + (LINES - PROMPT_ROWS - row > 4));
    if (screen->question)
        paint_prompt(screen);
}

static void paint_too_small(struct pool *pool, struct extent needed)
{
    struct words lines = lines_of(
        pool,
        pool_keep(pool, formatted(_("The window is too small. This needs %d by %d, or --plain."),
                                  needed.width, needed.height)));
    for (int i = 0; i < lines.count; i++)
        write_text(i, 0, A_NORMAL, lines.items[i]);
}

void paint(struct screen *screen)
{
    struct pool pool = {0};
    struct words status = lines_of(&pool, screen->picture ? screen->picture->status : "");
    struct extent needed = room_needed(screen, status.count, false);
    screen->too_small = !fits(needed);
    erase();
    if (screen->too_small) {
        paint_too_small(&pool, needed);
    } else {
        paint_bar(screen);
        write_text(LINES - 1, MARGIN, A_DIM, keys_line(screen));
        if (screen->menu)
            paint_menu(screen->menu, &pool);
        else if (screen->page)
            paint_page(screen, &pool);
        else
            paint_game(screen, &pool, status);
    }
    curs_set(screen->question && !screen->question->single_key && !screen->page &&
             !screen->too_small);
    refresh();
    pool_free(&pool);
}
