#include "display/screen/keys.h"

#include "base/characters.h"
#include "base/signals.h"
#include "base/system.h"
#include "base/unicode.h"
#include "display/screen/paint.h"

#include <langinfo.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <uniconv.h>
#include <unistd.h>
#include <wctype.h>

enum { MAX_TYPED = 4096 };

/* A click may have waited while the screen changed, so it goes by what is there now. Buttons that
   were painted later lie on top. */
static struct button find_button(struct screen *screen, struct key key)
{
    if (input_is_click(&key)) {
        paint(screen);
        for (int i = screen->button_count; i-- > 0;)
            if (area_holds(screen->buttons[i].area, key.mouse.x, key.mouse.y))
                return screen->buttons[i];
    }
    return (struct button){.key = key, .item = NO_ITEM};
}

struct button keys_await(struct screen *screen, double deadline)
{
    enum { PATIENCE = 100 }; /* a terminal that has gone is always readable, and gives no key */
    struct key key;
    for (int empty_reads = 0; empty_reads < PATIENCE && !signals_interrupted();) {
        if (input_take(&key))
            return find_button(screen, key);
        paint(screen);
        enum wake wake =
            signals_wait(STDIN_FILENO, deadline > 0 ? fmax(0, deadline - clock_seconds()) : -1);
        if (wake == WAKE_TIME)
            return find_button(screen, (struct key){NO_KEY_IN_TIME});
        empty_reads += wake == WAKE_INPUT;
    }
    return find_button(screen, (struct key){NO_MORE_KEYS});
}

static void type(struct buffer *typed, wint_t character)
{
    char local[MB_LEN_MAX + 1] = "";
    if (typed->length >= MAX_TYPED || wctomb(local, (wchar_t)character) < 0)
        return;
    uint8_t *text = u8_strconv_from_encoding(local, nl_langinfo(CODESET), iconveh_question_mark);
    if (text)
        unicode_add_harmless(typed, (const char *)text, "");
    free(text);
}

/* Line breaks and tabs make one space, and none at the start. */
static void paste(struct buffer *typed, wint_t character)
{
    if (!iswspace(character) && iswprint(character))
        type(typed, character);
    else if (iswspace(character) && typed->length > 0 &&
             (character == ' ' || typed->data[typed->length - 1] != ' '))
        type(typed, ' ');
}

void keys_edit(struct buffer *typed, const struct key *key)
{
    const char *text = buffer_text(typed);
    if (key->code == KEY_BACKSPACE)
        buffer_truncate(typed, (size_t)(characters_last(text) - text));
    else if (key->character == ESCAPE || key->character == CONTROL('U'))
        buffer_truncate(typed, 0);
    else if (key->code == PASTED_KEY)
        paste(typed, key->pasted);
    else if (key->code == 0 && iswprint(key->character))
        type(typed, key->character);
}

const char *keys_take_line(struct screen *screen)
{
    free(screen->line);
    screen->line = duplicate(buffer_text(&screen->typed));
    buffer_truncate(&screen->typed, 0);
    return text_trim(screen->line);
}
