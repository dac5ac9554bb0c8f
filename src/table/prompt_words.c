/*
 * The prompt words: what a person may type in place of an answer. A new word is a row of `words`,
 * and a handler in word_handlers.c. Give it `yields_to_move`, so that games with a move of that
 * name keep working. Then translate it, and describe it in gridgames(6).
 */
#include "base/answers.h"
#include "base/i18n.h"
#include "table/word_handlers.h"

static const char SHORT_HELP[] = "?";

static bool show_help(struct viewer *viewer, const char *argument);

static const struct word {
    const char *name, *help; /* msgids */
    unsigned moments;        /* when it works */
    bool (*obey)(struct viewer *viewer, const char *argument);
    const char *argument; /* how help shows it; NULL if the word takes none */
    /* Where it comes in a screen's bottom line, from 1; and whether it is worth offering there. */
    int place;
    bool (*is_useful)(const struct viewer *viewer);
    enum shortcut_key key;
    enum gg_word id;     /* only for the words that plugins know */
    bool yields_to_move; /* a legal move of the same name wins; `check` forbids the other names */
    bool only_tells;     /* it changes nothing, so the question after it is the same */
} words[] = {
    /* TRANSLATORS: help, rules, board, suggest, undo, save, resign, quit, hint, solution, shade,
       say, invite, review, cancel, cell, row, column and last are typed at the prompt. Each must be
       one word, and all must differ. */
    {N_("help"), N_("show this list"), ALWAYS, show_help, .id = GG_WORD_HELP, .only_tells = true},
    {N_("rules"), N_("show the rules, and how to type a move"), ALWAYS, word_rules,
     .id = GG_WORD_RULES, .only_tells = true},
    {N_("board"), N_("show the board again"), ALWAYS, word_board, .id = GG_WORD_BOARD,
     .only_tells = true},
    {N_("cell"), N_("say what is on a cell"), ALWAYS, word_cell, N_("NAME"),
     .is_useful = viewer_is_read_out, .yields_to_move = true, .only_tells = true},
    {N_("row"), N_("read out one row"), ALWAYS, word_row, N_("NAME"),
     .is_useful = viewer_is_read_out, .yields_to_move = true, .only_tells = true},
    {N_("column"), N_("read out one column"), ALWAYS, word_column, N_("NAME"),
     .is_useful = viewer_is_read_out, .yields_to_move = true, .only_tells = true},
    {N_("last"), N_("tell the last move again"), ALWAYS, word_last, .is_useful = viewer_is_read_out,
     .yields_to_move = true, .only_tells = true},
    {N_("suggest"), N_("ask the computer for a move"), OWN_TURN | SOLVING, word_suggest, .place = 4,
     viewer_can_suggest, .id = GG_WORD_SUGGEST, .only_tells = true},
    {N_("undo"), N_("go back to your previous turn"), IN_PLAY | SECOND_TRY | AFTER_GAME, word_undo,
     .place = 3, viewer_can_undo, .id = GG_WORD_UNDO},
    {N_("save"), N_("keep the game, for \"gridgames resume\""), IN_PLAY, word_save, N_("[FILE]"),
     .id = GG_WORD_SAVE},
    {N_("resign"), N_("give this game up"), IN_PLAY | SOLVING, word_resign, .place = 7,
     viewer_can_resign, .id = GG_WORD_RESIGN},
    {N_("quit"), N_("leave"), ALWAYS, word_quit, .place = 8, viewer_has_no_other_way_out,
     .id = GG_WORD_QUIT},
    {N_("hint"), N_("get help with your move"), OWN_TURN | SOLVING, word_suggest, .place = 4,
     viewer_is_solving, .id = GG_WORD_HINT, .yields_to_move = true, .only_tells = true},
    {N_("solution"), N_("give up, and see the answer"), SOLVING, word_solution, .place = 7,
     .yields_to_move = true},
    {N_("shade"), N_("show which cells are not worth a move, or stop that"), OWN_TURN, word_shade,
     .place = 2, viewer_has_shade, SHORTCUT_TAB, GG_WORD_SHADE, .yields_to_move = true,
     .only_tells = true},
    {N_("say"), N_("talk to the others"), ALWAYS, word_say, N_("TEXT"), .place = 5,
     viewer_has_others, .yields_to_move = true},
    {N_("invite"), N_("show the links and their QR codes again"), ALWAYS, word_invite, .place = 6,
     viewer_can_invite, .yields_to_move = true},
    {N_("review"), N_("look for mistakes in the game that has ended"), AFTER_GAME, word_review,
     .place = 6, viewer_has_advice, .yields_to_move = true},
    {N_("cancel"), N_("stop what you are waiting for; Esc does the same"), ALWAYS, word_cancel,
     .place = 1, viewer_can_cancel, SHORTCUT_ESCAPE, .yields_to_move = true},
};

/* ---- Obeying ---- */

static const struct word *find_word(const char *line, const char **argument)
{
    for (const struct word *word = words; word < words + COUNT(words); word++)
        if ((*argument = answer_after(line, word->name)) && (!**argument || word->argument))
            return word;
    *argument = "";
    return answer_is(line, SHORT_HELP) ? &words[0] : NULL;
}

static bool is_legal_move(struct viewer *viewer, const char *line)
{
    return (moment_of(viewer) & (OWN_TURN | SOLVING)) &&
           session_read(viewer_presenter(viewer)->session, line, &(struct gg_text){0}) !=
               GG_NOT_A_MOVE;
}

/* A word that only needs the viewer's own turn may wait for that. */
static void refuse(struct viewer *viewer, const struct word *word, const char *line)
{
    struct presenter *presenter = &viewer->presenter;
    /* In a puzzle, the next question is one for a move too. */
    unsigned next = !viewer->activity ? OWN_TURN : viewer->activity->kind->resume ? SOLVING : 0;
    if (!(word->moments & OTHERS_TURN) && (word->moments & next) &&
        viewer_keep_for_later(viewer, line))
        return;
    if (word->moments == SOLVING)
        presenter_say(presenter, _("\"%s\" works when a puzzle asks for a move."), _(word->name));
    else if (viewer_is_solving(viewer))
        presenter_say(presenter, _("\"%s\" does not work in a puzzle."), _(word->name));
    else if (word->moments == AFTER_GAME)
        presenter_say(presenter, _("\"%s\" works at the question that follows a game."),
                      _(word->name));
    else if ((word->moments & OTHERS_TURN) && moment_of(viewer) != OTHERS_TURN)
        presenter_say(presenter, _("\"%s\" works when the game is waiting for a move."),
                      _(word->name));
    else
        presenter_say(presenter, _("\"%s\" works when you are asked for a move."), _(word->name));
}

bool prompt_words_obey(struct viewer *viewer, const char *line)
{
    const char *argument;
    const struct word *word = find_word(line, &argument);
    if (!word || (word->yields_to_move && is_legal_move(viewer, line)))
        return false;
    if (!(word->moments & moment_of(viewer)) || !word->obey(viewer, argument))
        refuse(viewer, word, line);
    else
        viewer->has_only_asked = word->only_tells && topic_wants_answer(viewer->topic);
    return true;
}

/* ---- Offering and listing ---- */

void prompt_words_name_help(struct presenter *presenter)
{
    presenter_say(presenter, _("\"%s\" and \"%s\" count as help."), _("suggest"), _("undo"));
}

static bool is_worth_offering(const struct viewer *viewer, const struct word *word)
{
    return (word->moments & moment_of(viewer)) && (!word->is_useful || word->is_useful(viewer));
}

void prompt_words_offer(struct viewer *viewer, struct question *question)
{
    struct shortcut *next = question->shortcuts;
    const struct shortcut *last = &question->shortcuts[MOST_SHORTCUTS - 1];
    while (next->answer)
        next++;
    for (int place = 1; place <= (int)COUNT(words); place++)
        for (const struct word *word = words; word < words + COUNT(words); word++)
            if (word->place == place && next < last && is_worth_offering(viewer, word))
                *next++ = (struct shortcut){_(word->name), word->key,
                                            word->key ? _(word->name) : NULL, word->name};
    if (moment_of(viewer) != AFTER_GAME)
        *next = (struct shortcut){SHORT_HELP, .label = _(words[0].name), .word = words[0].name};
}

static void list_word(struct gg_text *text, const struct word *word)
{
    gg_say(text, "%s %s\t%s\n", _(word->name), word->argument ? _(word->argument) : "",
           _(word->help));
}

/* At a move, the words that every game has are listed even while they would do nothing. */
static void list_words(const struct viewer *viewer, struct gg_text *text)
{
    for (const struct word *word = words; word < words + COUNT(words); word++)
        if ((word->id && word->id != GG_WORD_SHADE && moment_of(viewer) == OWN_TURN) ||
            is_worth_offering(viewer, word))
            list_word(text, word);
}

static bool show_help(struct viewer *viewer, const char *argument)
{
    (void)argument;
    struct display *display = viewer->presenter.display;
    struct gg_text text = {0};
    const char *lead = moment_of(viewer) & (OWN_TURN | SOLVING)
                           ? _("Type a move, or one of these words:")
                           : _("While you wait, you can type one of these words:");
    if (viewer->prompt.help.length > 0)
        lead = viewer->prompt.help.data;
    if (viewer->prompt.help.length > 0 && moment_of(viewer) != AFTER_GAME) {
        display->tell(display, lead);
        return true;
    }
    gg_say(&text, "%s\n", lead);
    list_words(viewer, &text);
    struct buffer page = {0};
    buffer_add(&page, text.data);
    if (viewer_is_host(viewer) && viewer->topic == TOPIC_WAITING) {
        buffer_add(&page, "\n");
        invitations_describe(viewer->table, &page);
    }
    display->explain(display, page.data);
    buffer_free(&page);
    return true;
}

/* ---- For plugins ---- */

static enum gg_word read_for_plugin(struct gg_words *service, const char *answer,
                                    const char **argument)
{
    (void)service;
    const char *rest;
    const struct word *word = find_word(answer, &rest);
    if (argument)
        *argument = word && word->id ? rest : "";
    return word ? word->id : GG_WORD_NONE;
}

static void list_for_plugin(struct gg_words *service, struct gg_text *text)
{
    (void)service;
    for (const struct word *word = words; word < words + COUNT(words); word++)
        if (word->id)
            list_word(text, word);
}

struct gg_words *words_service(void)
{
    static struct gg_words service = {read_for_plugin, list_for_plugin};
    return &service;
}

bool words_reserve(const char *name)
{
    for (const struct word *word = words; word < words + COUNT(words); word++)
        if (!word->yields_to_move && text_same(name, word->name))
            return true;
    return text_same(name, SHORT_HELP);
}
