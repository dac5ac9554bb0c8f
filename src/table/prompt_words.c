/*
 * The prompt words: what a person may type in place of an answer. A new word is a row of `words`
 * and a handler, which is called in the viewer's language. Give it `yields_to_move`, so that games
 * with a move of that name keep working. Then translate it, and describe it in gridgames(6).
 */
#include "base/answers.h"
#include "base/i18n.h"
#include "base/unicode.h"
#include "table/table_private.h"

#include <stdlib.h>

enum { MAX_REMARK = 1000 }; /* bytes */

/* When a word is typed. */
enum moment {
    OWN_TURN = 1,
    OTHERS_TURN = 2,
    SECOND_TRY = 4,
    AFTER_GAME = 8,
    SOLVING = 16, /* a puzzle, or a mistake that is tried again */
    OTHERWISE = 32,
    IN_PLAY = OWN_TURN | OTHERS_TURN,
    ALWAYS = 63
};

static enum moment moment_of(const struct viewer *viewer)
{
    enum topic topic = viewer->topic;
    if (topic == TOPIC_MOVE || topic == TOPIC_SUGGESTING)
        return OWN_TURN;
    if (topic == TOPIC_NEXT_GAME || topic == TOPIC_AGAIN || topic == TOPIC_DONE)
        return AFTER_GAME;
    if (topic == TOPIC_ACTIVITY && viewer->activity->wants_move)
        return SOLVING;
    if (topic == TOPIC_KEEP)
        return SECOND_TRY;
    return topic <= TOPIC_WAITING && viewer->table->phase == PHASE_MOVING ? OTHERS_TURN : OTHERWISE;
}

/* ---- The handlers. Each returns false if the word cannot do anything now after all. ---- */

static void list_words(const struct viewer *viewer, struct gg_text *text);

static bool is_host(const struct viewer *viewer)
{
    return viewer->table->setup.hosting && !viewer_is_elsewhere(viewer);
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
    if (is_host(viewer) && viewer->topic == TOPIC_WAITING) {
        buffer_add(&page, "\n");
        invitations_describe(viewer->table, &page);
    }
    display->explain(display, page.data);
    buffer_free(&page);
    return true;
}

static bool show_rules(struct viewer *viewer, const char *argument)
{
    (void)argument;
    presenter_show_rules(viewer_presenter(viewer));
    return true;
}

/* Before the start and during a hand-over, nothing has been shown that could be shown again. */
static bool has_board(struct viewer *viewer)
{
    const struct presenter *presenter = viewer_presenter(viewer);
    if (viewer->activity)
        return viewer->topic == TOPIC_ACTIVITY;
    return (presenter->picture.grid_count > 0 && !presenter->stale) ||
           (viewer->table->is_in_game && viewer->asked != TOPIC_READY);
}

static bool show_board(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (has_board(viewer))
        presenter_show(viewer_presenter(viewer), SHOW_REQUESTED);
    return has_board(viewer);
}

static bool is_read_out(const struct viewer *viewer)
{
    return viewer->presenter.display->speaks;
}

static bool tell_part(struct viewer *viewer, enum grid_part part, const char *name)
{
    if (has_board(viewer))
        presenter_tell_part(viewer_presenter(viewer), part, name);
    return has_board(viewer);
}

static bool tell_cell(struct viewer *viewer, const char *name)
{
    return tell_part(viewer, PART_CELL, name);
}

static bool tell_row(struct viewer *viewer, const char *name)
{
    return tell_part(viewer, PART_ROW, name);
}

static bool tell_column(struct viewer *viewer, const char *name)
{
    return tell_part(viewer, PART_COLUMN, name);
}

static bool tell_last_move(struct viewer *viewer, const char *argument)
{
    return tell_part(viewer, PART_CHANGES, argument);
}

static bool has_advice(const struct viewer *viewer)
{
    return session_has_advice(viewer->table->session);
}

static bool can_suggest(const struct viewer *viewer)
{
    return has_advice(viewer) && !advice_is_coming(viewer) && !viewer->activity;
}

static bool is_solving(const struct viewer *viewer)
{
    return moment_of(viewer) == SOLVING;
}

static bool suggest(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (viewer->activity)
        viewer->activity->kind->hint(viewer);
    else if (!has_advice(viewer))
        presenter_say(&viewer->presenter, _("There is no advice to be had in this game."));
    else if (!advice_is_coming(viewer))
        advice_suggest(viewer);
    return true;
}

static bool reveal(struct viewer *viewer, const char *argument)
{
    (void)argument;
    viewer->activity->kind->reveal(viewer);
    return true;
}

static bool review(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (has_advice(viewer))
        playback_review_game(viewer);
    else
        presenter_say(&viewer->presenter, _("There is no advice to be had in this game."));
    return true;
}

static bool can_undo(const struct viewer *viewer)
{
    return !viewer->table->undo.asker && undo_is_possible(viewer);
}

/* After a game, a script's next lines could only be meant for the next one. */
static bool undo(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (moment_of(viewer) == AFTER_GAME && !viewer_is_interactive(viewer))
        return false;
    if (moment_of(viewer) == SECOND_TRY)
        moves_keep_secret_ones(viewer, false);
    else
        undo_ask(viewer);
    return true;
}

void prompt_words_save(struct viewer *viewer, const char *path)
{
    struct saving *saving = &viewer->table->saving;
    if (viewer_is_elsewhere(viewer)) {
        presenter_say(&viewer->presenter, "%s", hosting_way_back(saving_retry(saving)));
    } else if (!*path) {
        saving_on_request(saving);
    } else if (!saving_to_file(saving, path, false)) {
        free(viewer->file);
        viewer->file = duplicate(path);
        viewer->confirming = TOPIC_SURE_TO_REPLACE;
    }
}

static bool save(struct viewer *viewer, const char *path)
{
    prompt_words_save(viewer, path);
    return true;
}

static bool can_resign(const struct viewer *viewer)
{
    return !viewer->activity && moves_resigning_seat(viewer) != GG_NOBODY;
}

static bool resign(struct viewer *viewer, const char *argument)
{
    if (is_solving(viewer))
        return reveal(viewer, argument);
    if (!can_resign(viewer))
        return false;
    if (viewer_is_interactive(viewer))
        viewer->confirming = TOPIC_SURE_TO_RESIGN;
    else
        moves_resign(viewer->table, moves_resigning_seat(viewer));
    return true;
}

static bool has_no_other_way_out(const struct viewer *viewer)
{
    return viewer->topic != TOPIC_AGAIN && viewer->topic != TOPIC_DONE;
}

/* A person is asked first if moves would be lost. The same word will do as the answer. */
static bool quit(struct viewer *viewer, const char *argument)
{
    (void)argument;
    struct table *table = viewer->table;
    if (viewer_is_elsewhere(viewer))
        viewer->kind->leave(viewer);
    else if (viewer->topic == TOPIC_AGAIN)
        table_refuse_rematch(viewer);
    else if (viewer->topic != TOPIC_SURE_TO_QUIT && viewer_is_interactive(viewer) &&
             table->has_begun && table->phase < PHASE_REMATCH && !saving_retry(&table->saving))
        viewer->confirming = TOPIC_SURE_TO_QUIT;
    else
        table_quit(table);
    return true;
}

static bool has_shade(const struct viewer *viewer)
{
    return session_has_shade(viewer->table->session);
}

static bool shade(struct viewer *viewer, const char *argument)
{
    (void)argument;
    if (!presenter_toggle_shade(&viewer->presenter))
        presenter_say(&viewer->presenter, _("There is nothing to shade now."));
    return true;
}

static bool has_others(const struct viewer *viewer)
{
    return viewer->table->viewer_count > 1;
}

static bool can_invite(const struct viewer *viewer)
{
    return is_host(viewer) && viewer->table->has_begun && viewer->table->setup.hosting->web.is_on;
}

/* A script's next line would be taken for the answer. */
static bool invite(struct viewer *viewer, const char *argument)
{
    (void)argument;
    struct buffer text = {0};
    if (!is_host(viewer))
        buffer_add(&text, _("Only a host has invitations."));
    else if (viewer_is_interactive(viewer))
        viewer->confirming = TOPIC_INVITATIONS;
    else
        invitations_describe(viewer->table, &text);
    presenter_say(&viewer->presenter, "%s", buffer_text(&text));
    buffer_free(&text);
    return true;
}

static void pass_on_remark(struct viewer *speaker, struct viewer *hearer, const char *remark)
{
    const struct table *table = speaker->table;
    struct gg_text name = {0};
    if (hearer != speaker)
        announce_add_people(hearer, speaker, &name);
    presenter_quote(&hearer->presenter, hearer != speaker ? name.data : NULL, remark);
    for (int i = 0; hearer == speaker && i < table->viewer_count; i++) {
        text_clear(&name);
        announce_add_people(speaker, &table->viewers[i], &name);
        if (table->viewers[i].is_away)
            presenter_say(&speaker->presenter, _("%s is away, and does not hear it."), name.data);
    }
}

static bool say(struct viewer *viewer, const char *remark)
{
    struct presenter *presenter = &viewer->presenter;
    if (!has_others(viewer)) {
        presenter_say(presenter, _("There is nobody at another terminal to talk to."));
    } else if (!*remark) {
        presenter_say(presenter, _("Type your words after it, as in: %s Good luck!"), _("say"));
    } else if (strlen(remark) > MAX_REMARK) {
        presenter_say(presenter, _("That is too long to say; the limit is %d bytes."), MAX_REMARK);
    } else {
        char *harmless = unicode_harmless(remark);
        viewers_foreach (each, viewer->table)
            if (!each->spectators) /* the people who play cannot tell who watches */
                pass_on_remark(viewer, each, harmless);
        free(harmless);
    }
    return true;
}

static bool can_cancel_activity(const struct viewer *viewer)
{
    return (viewer->topic == TOPIC_ACTIVITY_WORKS || is_solving(viewer)) &&
           viewer->activity->kind->cancel;
}

static bool can_cancel(const struct viewer *viewer)
{
    return viewer->topic == TOPIC_SUGGESTING || can_cancel_activity(viewer) ||
           viewer->table->undo.asker == viewer || viewer->typed_ahead.length > 0;
}

static bool cancel(struct viewer *viewer, const char *argument)
{
    (void)argument;
    presenter_say(&viewer->presenter,
                  can_cancel(viewer) ? _("Cancelled.") : _("There is nothing to cancel."));
    viewer_forget_typed_ahead(viewer);
    if (can_cancel_activity(viewer))
        viewer->activity->kind->cancel(viewer);
    else if (!viewer->activity)
        advice_cancel(viewer);
    if (viewer->table->undo.asker == viewer)
        undo_withdraw(viewer->table);
    return true;
}

/* ---- The words ---- */

static const char SHORT_HELP[] = "?";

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
    {N_("rules"), N_("show the rules, and how to type a move"), ALWAYS, show_rules,
     .id = GG_WORD_RULES, .only_tells = true},
    {N_("board"), N_("show the board again"), ALWAYS, show_board, .id = GG_WORD_BOARD,
     .only_tells = true},
    {N_("cell"), N_("say what is on a cell"), ALWAYS, tell_cell, N_("NAME"),
     .is_useful = is_read_out, .yields_to_move = true, .only_tells = true},
    {N_("row"), N_("read out one row"), ALWAYS, tell_row, N_("NAME"), .is_useful = is_read_out,
     .yields_to_move = true, .only_tells = true},
    {N_("column"), N_("read out one column"), ALWAYS, tell_column, N_("NAME"),
     .is_useful = is_read_out, .yields_to_move = true, .only_tells = true},
    {N_("last"), N_("tell the last move again"), ALWAYS, tell_last_move, .is_useful = is_read_out,
     .yields_to_move = true, .only_tells = true},
    {N_("suggest"), N_("ask the computer for a move"), OWN_TURN | SOLVING, suggest, .place = 4,
     can_suggest, .id = GG_WORD_SUGGEST, .only_tells = true},
    {N_("undo"), N_("go back to your previous turn"), IN_PLAY | SECOND_TRY | AFTER_GAME, undo,
     .place = 3, can_undo, .id = GG_WORD_UNDO},
    {N_("save"), N_("keep the game, for \"gridgames resume\""), IN_PLAY, save, N_("[FILE]"),
     .id = GG_WORD_SAVE},
    {N_("resign"), N_("give this game up"), IN_PLAY | SOLVING, resign, .place = 7, can_resign,
     .id = GG_WORD_RESIGN},
    {N_("quit"), N_("leave"), ALWAYS, quit, .place = 8, has_no_other_way_out, .id = GG_WORD_QUIT},
    {N_("hint"), N_("get help with your move"), OWN_TURN | SOLVING, suggest, .place = 4, is_solving,
     .id = GG_WORD_HINT, .yields_to_move = true, .only_tells = true},
    {N_("solution"), N_("give up, and see the answer"), SOLVING, reveal, .place = 7,
     .yields_to_move = true},
    {N_("shade"), N_("show which cells are not worth a move, or stop that"), OWN_TURN, shade,
     .place = 2, has_shade, SHORTCUT_TAB, GG_WORD_SHADE, .yields_to_move = true,
     .only_tells = true},
    {N_("say"), N_("talk to the others"), ALWAYS, say, N_("TEXT"), .place = 5, has_others,
     .yields_to_move = true},
    {N_("invite"), N_("show the links and their QR codes again"), ALWAYS, invite, .place = 6,
     can_invite, .yields_to_move = true},
    {N_("review"), N_("look for mistakes in the game that has ended"), AFTER_GAME, review,
     .place = 6, has_advice, .yields_to_move = true},
    {N_("cancel"), N_("stop what you are waiting for; Esc does the same"), ALWAYS, cancel,
     .place = 1, can_cancel, SHORTCUT_ESCAPE, .yields_to_move = true},
};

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
    else if (is_solving(viewer))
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
