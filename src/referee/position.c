#include "referee/position.h"

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"
#include "referee/move_reader.h"
#include "referee/referee.h"

#include <stdlib.h>
#include <string.h>

#define LIST_MARKS ",;"
#define SEPARATORS BLANKS "\r\n"

static bool fail(const struct referee *referee, const char *what, const char *move,
                 struct position_fault *fault)
{
    fault->what = what;
    fault->number = referee->opening + 1;
    snprintf(fault->move, sizeof fault->move, "%s", move);
    return false;
}

/* An index into the legal moves, or less than 0. */
static int find_legal(struct referee *referee, const char *name, struct position_fault *fault)
{
    text_clear(&fault->why);
    if (referee->mover == GG_NOBODY)
        return GG_NOT_A_MOVE;
    return read_move(&(struct legal_moves){referee->game, referee_turn(referee)}, name,
                     &fault->why);
}

static bool refuse_move(const struct referee *referee, const char *move,
                        struct position_fault *fault)
{
    return fail(referee,
                referee->mover == GG_NOBODY ? N_("comes after the end of the game")
                                            : N_("is not legal"),
                move, fault);
}

static bool try_move(struct referee *referee, const char *name, struct position_fault *fault)
{
    int index = find_legal(referee, name, fault);
    if (index < 0)
        return false;
    referee_play(referee, index);
    referee->opening++;
    return true;
}

/* The length of a cell such as "h8" at the start of the text, or 0. */
static size_t cell_length(const char *text)
{
    bool is_letter = *text && strchr(LETTERS, *text);
    size_t digits = is_letter ? strspn(text + 1, DIGITS) : 0;
    return digits > 0 ? 1 + digits : 0;
}

static const char *next_cell(const char *text)
{
    text += cell_length(text);
    return text + strspn(text, LIST_MARKS);
}

static bool is_joined_cells(const char *word)
{
    int count = 0;
    for (; cell_length(word) > 0; count++)
        word = next_cell(word);
    return !*word && count > 1;
}

static bool play_joined_cells(struct referee *referee, const char *word,
                              struct position_fault *fault)
{
    for (; *word; word = next_cell(word)) {
        char cell[QUOTED_MOVE_SIZE];
        snprintf(cell, sizeof cell, "%.*s", (int)cell_length(word), word);
        if (!try_move(referee, cell, fault))
            return refuse_move(referee, cell, fault);
    }
    return true;
}

/* Takes off the comma that follows an item of a list. Returns whether there was one. */
static bool cut_list_mark(char *word)
{
    size_t length = strlen(word);
    if (length < 2 || !strchr(LIST_MARKS, word[length - 1]))
        return false;
    word[length - 1] = '\0';
    return true;
}

/* A word such as "h8i9" is tried as one move before it is split, since a move may have any name. */
static bool play_word(struct referee *referee, char *word, struct position_fault *fault)
{
    if (try_move(referee, word, fault) || (cut_list_mark(word) && try_move(referee, word, fault)))
        return true;
    return is_joined_cells(word) ? play_joined_cells(referee, word, fault)
                                 : refuse_move(referee, word, fault);
}

/* The words of an outcome are joined by colons, as in D5=sink:2. */
static bool suppose_word(struct referee *referee, char *word, struct position_fault *fault)
{
    cut_list_mark(word);
    char *equals = strchr(word, '=');
    text_clear(&fault->why);
    if (!equals)
        return fail(referee, N_("has no outcome, though others have"), word, fault);
    *equals = '\0';
    int index = find_legal(referee, word, fault);
    *equals = '=';
    if (index < 0)
        return refuse_move(referee, word, fault);
    char outcome[GG_OUTCOME_SIZE];
    snprintf(outcome, sizeof outcome, "%s", equals + 1);
    for (char *colon = text_fold(outcome); (colon = strchr(colon, ':'));)
        *colon = ' ';
    if (!referee_suppose(referee, index, outcome, &fault->why))
        return fail(referee, N_("is impossible"), word, fault);
    referee->opening++;
    return true;
}

/* For the caller to free. ASCII is left as it is, so that errors quote what was typed. */
static char *copy_plainly(const char *text)
{
    return text_is_ascii(text) ? duplicate(text) : unicode_tidy(text);
}

bool position_has_outcomes(const char *text)
{
    char *plain = copy_plainly(text);
    bool has = strchr(plain, '=') != NULL;
    free(plain);
    return has;
}

bool position_play(struct referee *referee, const char *text, bool on_paper,
                   struct position_fault *fault)
{
    char *words = copy_plainly(text);
    char *rest;
    char *word = strtok_r(words, SEPARATORS, &rest);
    while (word && (on_paper ? suppose_word : play_word)(referee, word, fault))
        word = strtok_r(NULL, SEPARATORS, &rest);
    bool played = !word;
    free(words);
    return played;
}

void position_explain(const struct position_fault *fault, struct gg_text *text)
{
    /* TRANSLATORS: the last part is such as "is not legal". */
    gg_say(text, _("move %zu, \"%s\", %s"), fault->number, fault->move, _(fault->what));
    if (fault->why.length > 0)
        gg_say(text, ". %s", fault->why.data);
}

void position_name_fault(const struct position_fault *fault, struct gg_text *text)
{
    gg_say(text, "move %zu, \"%s\", %s", fault->number, fault->move, fault->what);
}
