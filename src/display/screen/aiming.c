#include "display/screen/aiming.h"

#include "base/i18n.h"

static int wrap(int value, int count)
{
    return (value % count + count) % count;
}

static void point_at(struct screen *screen, int column, int row)
{
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    screen->cursor.pointing.at =
        (struct gg_point){wrap(column, grid->columns), wrap(row, grid->rows)};
}

static int pointed_cell(const struct screen *screen)
{
    struct gg_point at = screen->cursor.pointing.at;
    return at.row * picture_active_grid(screen->picture)->columns + at.column;
}

/* The name of the move that is meant as a whole, or NULL. */
static const char *chosen_move(const struct screen *screen)
{
    int chosen = screen->cursor.pointing.chosen;
    return chosen > 0 && chosen <= screen->picture->move_count ? screen->picture->moves[chosen - 1]
                                                               : NULL;
}

/* It stays where it was. On a large grid it starts in the middle, which is far from the corner. */
void aiming_place_cursor(struct screen *screen)
{
    enum { LARGEST_FROM_THE_CORNER = 10 };
    if (!screen_is_aiming(screen))
        return;
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    struct gg_point at = screen->cursor.pointing.at;
    if (!screen->cursor.is_placed && smaller(grid->columns, grid->rows) > LARGEST_FROM_THE_CORNER)
        at = (struct gg_point){grid->columns / 2, grid->rows / 2};
    screen->cursor.is_placed = true;
    point_at(screen, at.column, at.row);
}

void aiming_start_again(struct screen *screen)
{
    picking_set(&screen->cursor.picking, screen->picture, (struct gg_path){0});
}

/* Returns whether the click was in a cell, and not on a line. That cell is then pointed at. */
static bool point_at_click(struct screen *screen, const MEVENT *mouse)
{
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        struct gg_point at = {cell % grid->columns, cell / grid->columns};
        if (area_holds(cell_map_area(screen->aimed_cells, at), mouse->x, mouse->y)) {
            screen->cursor.pointing = (struct pointing){at, screen->cursor.pointing.turns};
            return true;
        }
    }
    return false;
}

/* Goes round the cells that may be picked next, and then the moves that need no more. */
static void go_to_next_offer(struct screen *screen)
{
    struct cursor *cursor = &screen->cursor;
    const struct picking *picking = &cursor->picking;
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    int cells = grid->columns * grid->rows;
    int place = pointed_cell(screen) - !cursor->is_aimed;
    for (int i = 0; cursor->is_aimed && i < picking->whole_count; i++)
        if (cursor->pointing.chosen == 1 + picking->whole[i])
            place = cells + i;
    do
        place = (place + 1) % (cells + picking->whole_count);
    while (place < cells && !picking->is_next[place]);
    cursor->pointing.chosen = place < cells ? 0 : 1 + picking->whole[place - cells];
    if (place < cells)
        point_at(screen, place % grid->columns, place / grid->columns);
    cursor->is_aimed = true;
}

static void unpick(struct screen *screen)
{
    struct cursor *cursor = &screen->cursor;
    struct gg_path picked = cursor->picking.picked;
    cursor->pointing = (struct pointing){picked.cells[--picked.count]};
    picking_set(&cursor->picking, screen->picture, picked);
}

/* Returns whether the key belongs to picking. */
static bool steer_picking(struct screen *screen, const struct key *key)
{
    bool goes_back = key->character == ESCAPE || key->code == KEY_BACKSPACE;
    if (key->character == '\t' && screen_has_offers(screen) && !screen_can_turn(screen))
        go_to_next_offer(screen);
    else if (goes_back && screen->cursor.picking.picked.count > 0)
        unpick(screen);
    else
        return false;
    return true;
}

bool aiming_steer(struct screen *screen, const struct key *key)
{
    struct cursor *cursor = &screen->cursor;
    bool is_right_click = key->code == KEY_MOUSE && (key->mouse.bstate & BUTTON3_PRESSED);
    int across = (key->code == KEY_RIGHT) - (key->code == KEY_LEFT);
    int down = (key->code == KEY_DOWN) - (key->code == KEY_UP);
    if (screen->typed.length == 0 && steer_picking(screen, key))
        return true;
    if ((key->character == '\t' || is_right_click) && screen_can_turn(screen))
        cursor->pointing.turns++;
    else if (!across && !down && !(key->character == ' ' && screen->typed.length == 0))
        return false;
    if (is_right_click)
        point_at_click(screen, &key->mouse);
    point_at(screen, cursor->pointing.at.column + across, cursor->pointing.at.row + down);
    cursor->pointing.chosen = 0;
    cursor->is_aimed = true;
    return true;
}

void aiming_follow_typing(struct screen *screen)
{
    const struct picture *picture = screen->picture;
    for (int move = 0; move < picture->move_count; move++) {
        if (!text_same(picture->moves[move], buffer_text(&screen->typed)))
            continue;
        picture_find_move(picture, move, &screen->cursor.pointing);
        screen->cursor.is_aimed = false; /* should the line be cleared, Enter must not play it */
    }
}

/* Returns NULL, for the caller to return in its turn. */
static const char *advise(struct screen *screen, const char *advice)
{
    if (screen->logged == 0 || strcmp(screen_log_line(screen, 0), advice) != 0)
        screen_log(screen, advice);
    return NULL;
}

/* For picked cells that make a move. If they make several, the first is offered. */
static const char *finish(struct screen *screen)
{
    struct cursor *cursor = &screen->cursor;
    cursor->pointing.chosen = 1 + cursor->picking.whole[0];
    return cursor->picking.whole_count == 1 ? chosen_move(screen) : NULL;
}

static const char *pick(struct screen *screen)
{
    struct cursor *cursor = &screen->cursor;
    struct gg_path picked = cursor->picking.picked;
    picked.cells[picked.count++] = cursor->pointing.at;
    picking_set(&cursor->picking, screen->picture, picked);
    cursor->is_aimed = true;
    return cursor->picking.next_count > 0 ? NULL : finish(screen);
}

/* For a cell that does not go on from those that are picked. The last of them ends the move there,
   or is put back. Another may start another move. */
static const char *pick_afresh(struct screen *screen)
{
    struct picking *picking = &screen->cursor.picking;
    struct gg_path picked = picking->picked;
    bool is_last = point_is(picked.cells[picked.count - 1], screen->cursor.pointing.at);
    if (is_last && picking->whole_count > 0)
        return finish(screen);
    if (is_last) {
        unpick(screen);
        return NULL;
    }
    aiming_start_again(screen);
    if (picking->is_next[pointed_cell(screen)])
        return pick(screen);
    picking_set(picking, screen->picture, picked);
    return advise(screen, _("Pick one of the marked cells, or press Esc to go back."));
}

/* A cell that starts no move is typed all the same, so that the game can say why. */
static const char *press(struct screen *screen)
{
    const struct picking *picking = &screen->cursor.picking;
    if (chosen_move(screen))
        return chosen_move(screen);
    if (picking->is_next[pointed_cell(screen)])
        return pick(screen);
    return picking->picked.count > 0 ? pick_afresh(screen) : screen_aim(screen)->aim.text;
}

/* Points at the cell whose name is typed, if that may be picked next and is not a move already. */
static bool point_at_typed_cell(struct screen *screen)
{
    const struct picture *picture = screen->picture;
    const struct picture_grid *grid = picture_active_grid(picture);
    const char *typed = buffer_text(&screen->typed);
    for (int move = 0; screen->cursor.picking.picked.count == 0 && move < picture->move_count;
         move++)
        if (text_same(picture->moves[move], typed))
            return false;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        struct gg_point at = {cell % grid->columns, cell / grid->columns};
        if (screen->cursor.picking.is_next[cell] &&
            text_same(grid_layout_name(&grid->layout, at, (char[GG_NAME_SIZE]){0}), typed)) {
            screen->cursor.pointing = (struct pointing){at};
            return true;
        }
    }
    return false;
}

/* A stray Enter must not make a move. */
bool aiming_enter(struct screen *screen, const char **answer)
{
    if (screen->typed.length > 0 && !point_at_typed_cell(screen))
        return false;
    bool is_aimed = screen->typed.length > 0 || (screen->cursor.is_aimed && !screen->too_small);
    buffer_truncate(&screen->typed, 0);
    *answer = is_aimed
                  ? press(screen)
                  : advise(screen, _("First aim with the arrow keys or Space, or type a move."));
    return true;
}

const char *aiming_click(struct screen *screen, const struct key *key)
{
    return !key->is_second_click && point_at_click(screen, &key->mouse) ? press(screen) : NULL;
}

void aiming_describe(const struct screen *screen, struct gg_text *text)
{
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    const struct picking *picking = &screen->cursor.picking;
    if (chosen_move(screen) || picking->picked.count == 0) {
        gg_say(text, "%s",
               chosen_move(screen) ? chosen_move(screen) : screen_aim(screen)->aim.text);
        return;
    }
    for (const struct gg_point *at = picking->picked.cells;
         at < picking->picked.cells + picking->picked.count; at++)
        picture_list_cell(text, grid, at->row * grid->columns + at->column);
    if (picking->is_next[pointed_cell(screen)])
        picture_list_cell(text, grid, pointed_cell(screen));
}
