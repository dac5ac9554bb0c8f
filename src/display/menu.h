/* A list to choose from or a page to read, as plain data. All of its text is harmless. */
#ifndef DISPLAY_MENU_H
#define DISPLAY_MENU_H

#include "picture/picture.h"

struct menu_item {
    const char *label;
    const char *value;       /* or NULL */
    const char *second_line; /* or NULL */
    const char *description; /* or NULL */
    bool has_steps;          /* so MENU_LESS and MENU_MORE apply */
    bool is_typed;           /* picking it leads to display_edit_item() */
    bool starts_group;
    /* Unless its whole is 0: how far somebody has come. A screen draws it in place of the value. */
    struct menu_bar {
        int done, whole;
    } bar;
};

enum menu_action {
    MENU_PICKED,
    MENU_MOVED, /* to another item, which may have another picture */
    MENU_LESS,
    MENU_MORE,
    MENU_BACK,
    MENU_QUIT
};

struct menu {
    const char *title;
    bool is_home; /* there is nothing to go back to */
    int count, selected;
    struct menu_item *items;
    /* Where there are no items: lines to read, and the `sides` of typeset_columns() or NULL. */
    const char *text, *sides;
    bool is_to_copy;     /* those lines are, so the mouse is left to the terminal */
    const char *warning; /* or NULL */
    /* Or NULL. A display that keeps to lines shows it only if it `is_position`: no sample. */
    const struct picture *picture;
    bool is_position;
    bool is_editing;         /* a value is being typed for the selected item */
    enum menu_action action; /* what was done with it */
};

#endif
