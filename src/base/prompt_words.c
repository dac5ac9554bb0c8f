#include "base/prompt_words.h"

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

static const char SHORT_HELP[] = "?";

static const struct word {
    const char *name, *help;
    const char *argument; /* how help shows it; NULL if the word takes none */
} words[] = {
    /* TRANSLATORS: help, rules, board, suggest, undo, save, resign, quit, hint and shade are typed
       at the prompt. Each must be one word, and all must differ. */
    [GG_WORD_HELP] = {N_("help"), N_("show this list")},
    [GG_WORD_RULES] = {N_("rules"), N_("show the rules, and how to type a move")},
    [GG_WORD_BOARD] = {N_("board"), N_("show the board again")},
    [GG_WORD_SUGGEST] = {N_("suggest"), N_("ask the computer for a move")},
    [GG_WORD_UNDO] = {N_("undo"), N_("go back to your previous turn")},
    [GG_WORD_SAVE] = {N_("save"), N_("keep the game, for \"gridgames resume\""), N_("[FILE]")},
    [GG_WORD_RESIGN] = {N_("resign"), N_("give this game up")},
    [GG_WORD_QUIT] = {N_("quit"), N_("leave")},
    [GG_WORD_HINT] = {N_("hint"), N_("the same as suggest")},
    [GG_WORD_SHADE] = {N_("shade"), N_("show which cells are not worth a move, or stop that")},
};

/* TRANSLATORS: one word, typed before a remark to the other players. */
static const struct word say = {N_("say"), N_("talk to the others"), N_("TEXT")};

/* What follows the msgid or its translation; NULL if the answer starts with neither. */
static const char *after_word(const char *answer, const char *msgid)
{
    const char *rest = unicode_after_word(answer, msgid);
    return rest ? rest : unicode_after_word(answer, _(msgid));
}

static bool is_just(const char *answer, const char *msgid)
{
    const char *rest = after_word(answer, msgid);
    return rest && !*rest;
}

enum gg_word prompt_word_read(const char *answer, const char **argument)
{
    if (argument)
        *argument = "";
    for (enum gg_word word = GG_WORD_HELP; word < COUNT(words); word++) {
        const char *rest = after_word(answer, words[word].name);
        if (!rest || (*rest && !words[word].argument))
            continue;
        if (argument)
            *argument = rest;
        return word;
    }
    return is_just(answer, SHORT_HELP) ? GG_WORD_HELP : GG_WORD_NONE;
}

const char *prompt_word_name(enum gg_word word)
{
    return words[word].name;
}

bool prompt_word_is_reserved(const char *name)
{
    for (const struct word *word = words + GG_WORD_HELP; word <= words + GG_WORD_QUIT; word++)
        if (text_same(name, word->name))
            return true;
    return text_same(name, SHORT_HELP);
}

static void list_word(struct gg_text *text, const struct word *word)
{
    gg_say(text, "%s %s\t%s\n", _(word->name), word->argument ? _(word->argument) : "",
           _(word->help));
}

void prompt_words_list(struct gg_text *text)
{
    for (const struct word *word = words + GG_WORD_HELP; word < words + COUNT(words); word++)
        list_word(text, word);
}

void prompt_words_list_say(struct gg_text *text)
{
    list_word(text, &say);
}

void prompt_words_list_out_of_turn(struct gg_text *text)
{
    list_word(text, &say);
    list_word(text, &words[GG_WORD_RULES]);
    list_word(text, &words[GG_WORD_BOARD]);
    list_word(text, &words[GG_WORD_QUIT]);
}

const char *prompt_word_say(void)
{
    return _(say.name);
}

const char *answer_after_say(const char *answer)
{
    return after_word(answer, say.name);
}

int answer_yes_or_no(const char *answer)
{
    /* TRANSLATORS: yes, y, no and n are answers that people type. */
    if (is_just(answer, N_("yes")) || is_just(answer, N_("y")))
        return 1;
    return is_just(answer, N_("no")) || is_just(answer, N_("n")) ? 0 : -1;
}

bool answer_is_review(const char *answer)
{
    /* TRANSLATORS: one word, typed after a game to have its mistakes shown. */
    return is_just(answer, N_("review"));
}
