/*
 * The table's state, and the functions that its files share. From the outside in:
 *
 *   loop.c           waits, and turns this terminal's keys, players' messages and time into events
 *   guests.c         the same for guests: they come, send lines and go
 *   spectators.c     those who watch in browsers
 *   input.c          where a line goes: to a word, to the question, or aside for later
 *   prompt_words.c   the prompt words, such as help and undo; word_handlers.c has what they do
 *   questions.c      which question each viewer has, and what its answers do
 *   waiting.c        what a viewer sees who has no question
 *   invitations.c    the lines, links and QR codes that bring guests
 *   table.c          opens the table, settles it after each event, and stops it
 *   games.c          from one game to the next
 *   moves.c, undo.c  within a game
 *   advice.c         suggestions, and the analyst who makes them
 *   challenges.c     what a game means for a ladder or a daily
 *   activity.c       what one viewer does apart from the game in hand (activity.h). Its kinds:
 *   playback.c       replays and reviews, with steps.c, chart.c and retry.c
 *   puzzle.c         puzzles
 *   announcements.c  the rules, the start of a game and the score, in words
 *
 * Three parts know nothing of the table: runner.h keeps a player in a child process, presenter.h
 * shows a game on one display, and saving.h writes saves, records and the history. guest_client.h
 * is the other end of a hosted game, and uses none of this.
 */
#ifndef TABLE_TABLE_PRIVATE_H
#define TABLE_TABLE_PRIVATE_H

#include "setup/analyst.h"
#include "table/activity.h"
#include "table/presenter.h"
#include "table/runner.h"
#include "table/saving.h"
#include "table/table.h"

/* What the table is waiting for. */
enum phase {
    PHASE_CHOOSING_SEAT,
    PHASE_DEALING,  /* every guest, to confirm the record of the game before */
    PHASE_STARTING, /* every player and every guest, to be ready */
    PHASE_HANDING_OVER,
    PHASE_MOVING,
    PHASE_SECOND_TRY, /* a person, to keep secret moves such as a fleet or to start again */
    PHASE_BETWEEN_GAMES,
    PHASE_REMATCH,
    PHASE_LEAVING,  /* reviews to end, and guests to confirm the last record */
    PHASE_ACTIVITY, /* the one viewer, at a table that has no game of its own */
    PHASE_CLOSED
};

/* What a viewer is being asked. */
enum topic {
    TOPIC_NONE, /* for a moment; what is typed meanwhile is left unread */
    /* These want no answer: */
    TOPIC_WAITING,
    TOPIC_SUGGESTING,
    TOPIC_ACTIVITY_WORKS,
    /* These do: */
    TOPIC_MOVE,
    TOPIC_SEAT,
    TOPIC_READY,
    TOPIC_KEEP,
    TOPIC_NEXT_GAME,
    TOPIC_AGAIN,
    TOPIC_ALLOW_UNDO,
    TOPIC_DONE,
    TOPIC_ACTIVITY,
    TOPIC_INVITATIONS,
    TOPIC_SURE_TO_RESIGN,
    TOPIC_SURE_TO_QUIT,
    TOPIC_SURE_TO_REPLACE
};

static inline bool topic_wants_answer(enum topic topic)
{
    return topic >= TOPIC_MOVE;
}

/* A question with its texts. */
struct prompt {
    struct question question;
    struct gg_text text;
    struct gg_text help; /* for a line that is no answer */
};

/* Where a viewer's lines come from. What it is shown goes to its presenter's display. */
struct viewer_kind {
    /* Passes on one event without waiting, as to viewer_hear(). False if it has none. */
    bool (*serve)(struct viewer *viewer);
    void (*watch)(const struct viewer *viewer, struct watch *watch);
    /* A viewer that is elsewhere has typed "quit". */
    void (*leave)(struct viewer *viewer);
    /* Optional: the table is closing. */
    void (*close)(struct viewer *viewer);
};

/* One display, and the people at it. They have any number of the seats, or only watch. */
struct viewer {
    struct table *table;
    const struct viewer_kind *kind;
    struct guest *guest;           /* or NULL */
    struct spectators *spectators; /* or NULL */
    struct presenter presenter;
    struct gg_text title;
    const char *language;   /* as for language_use() */
    bool is_away, has_left; /* a guest; the second if that was on purpose */

    /* What it has to answer. most_urgent_topic() in questions.c picks among these. */
    enum topic confirming;     /* that it is sure of resign, quit or save, or has seen `invite` */
    char *file;                /* that `save` would replace */
    struct activity *activity; /* or NULL */
    bool must_allow_undo;
    enum topic asked; /* by the table */

    enum topic topic; /* that it has been shown */
    struct prompt prompt;
    bool has_only_asked; /* its latest line was a word that changes nothing */
    struct bell bell;
    bool must_pose_again; /* it has entered a line, so the question must be shown again */

    struct buffer typed_ahead; /* lines that were typed ahead, each with its NUL */
    bool has_ended;            /* its input */
    struct gg_text end_reason;

    struct analyst analyst; /* opened by the first `suggest` or review */
    double job_began;       /* the suggestion, or the step of a review */
};

/* Spectators share one viewer for each language. */
enum { MOST_GALLERIES = 8, MOST_VIEWERS = 1 + GG_MAX_SEATS + MOST_GALLERIES };

struct table {
    struct table_setup setup; /* whose `save` is NULL once its game goes on */
    const struct game *game;
    struct session *session;
    struct pool pool;
    double now;    /* the time of the event in hand */
    bool was_busy; /* the loop, in its last round */
    /* When the screen was last painted, or the loop woke if that is later. */
    double unpainted_since;

    int viewer_count;
    struct viewer viewers[MOST_VIEWERS]; /* this terminal's, then guests', then spectators' */
    struct deal deal;
    struct identity identities[GG_MAX_SEATS];
    struct series series;
    struct series total; /* of all games, series after series */
    struct saving saving;
    struct pool invitations; /* holds those that were last listed */
    struct link_code {
        const char *link;
        const struct qr_code *code; /* or NULL */
    } link_codes[GG_MAX_SEATS + 1]; /* the latest of each seat, and then the one for watching */

    enum phase phase;
    double phase_began;
    double deadline; /* of a pause in the phase; or 0 */
    bool has_begun;  /* the first game has */
    bool has_had_guest;
    bool is_in_game; /* that has begun, and is not yet recorded */
    bool has_failed;
    bool has_climbed; /* the latest game was a step on a ladder */
    enum replay_end replay_end;

    /* The mover's answer, until the table is ready for it. */
    struct {
        bool is_there;
        int number;
        struct gg_text why;
    } answer;
    bool has_told_of_hang;
    struct {
        struct viewer *asker; /* NULL unless it waits for the others to agree */
        struct undo moves;
        /* The game before in this series. A display without a pause between games needs it. */
        struct session *previous;
        bool has_previous;
        struct session *target; /* that one, or the game in hand */
        bool reopens_game;      /* that was over: the next deal takes it up again */
    } undo;
};

/* Seconds until a wait is shown as going on, and until it is taken for a possible hang. */
#define LONG_WAIT 1.0
#define SUSPECT_WAIT 30.0

static inline struct viewer *table_own(struct table *table)
{
    return &table->viewers[0];
}

/* Such a viewer can neither stop the table, nor name a file, nor see the invitations. */
static inline bool viewer_is_elsewhere(const struct viewer *viewer)
{
    return viewer != viewer->table->viewers;
}

static inline bool viewer_is_host(const struct viewer *viewer)
{
    return viewer->table->setup.hosting && !viewer_is_elsewhere(viewer);
}

static inline bool viewer_is_interactive(const struct viewer *viewer)
{
    return viewer->presenter.display->interactive;
}

static inline bool viewer_has_buttons(const struct viewer *viewer)
{
    return viewer->presenter.display->has_buttons;
}

/* Runs its body for each viewer, in that one's language. It must run to its end, and leaves the
   user's own language in use. */
#define viewers_foreach(each, table)                                                               \
    for (struct viewer * (each) = viewers_next(table, NULL); each;                                 \
         (each) = viewers_next(table, each))

/* ---- table.c ---- */

/* Seats the players, and starts on the first game. */
struct table *table_open(const struct table_setup *setup, const struct viewer_kind *terminal,
                         double now);
/* The same for an activity, which the caller then starts. It borrows the game and the session. */
struct table *table_open_bare(const struct table_setup *setup, const struct viewer_kind *terminal,
                              const struct game *game, struct session *session);
/* False if the table has failed. */
bool table_close(struct table *table);

/* Does all that the latest event has made possible, and gives each viewer its question. Call it
   after every event. */
void table_settle(struct table *table);

void table_enter(struct table *table, enum phase phase);
/* Stops for good. After a failure, the problems say why. */
void table_quit(struct table *table);
void table_fail(struct table *table);
/* As table_fail(), with what a player has said. */
void table_blame(struct table *table, const struct player *player, const char *why);

/* Stops once reviews have ended, and guests have confirmed the last record. */
void table_begin_leaving(struct table *table);
void table_refuse_rematch(struct viewer *viewer);
/* Whether the table is asking anybody. */
bool table_is_asking(const struct table *table);

/* For a viewer whose connection has gone. The table's questions wait for its return, but whatever
   it has begun itself is dropped. */
void viewer_go_away(struct viewer *viewer);

/* It has no kind yet. */
struct viewer *viewers_add(struct table *table);
bool viewers_any(const struct table *table, bool (*holds)(const struct viewer *));
struct viewer *viewers_next(struct table *table, struct viewer *previous);
/* The one where the seat's person is; for a program, this terminal's. */
struct viewer *viewer_of_seat(struct table *table, int seat);

/* ---- games.c ---- */

/* Puts the player into the seat, or notes its new name. */
void games_seat(struct table *table, int seat, const struct player *player);
/* Starts on the first game, or first asks the one person which seat to take. */
void games_start(struct table *table);
void games_take_seat(struct viewer *viewer, int seat);
/* Goes on to the next phase if all that this one waits for is there, and returns whether it has. */
bool games_advance(struct table *table);
void games_end(struct table *table);

/* ---- moves.c ---- */

/* After any change of the position. */
void moves_begin_turn(struct table *table);
/* As a game begins or is resumed, perhaps at the question whether to keep secret moves. */
void moves_go_on(struct table *table, bool offers_second_try);
/* Whose view people who share a terminal get in this turn; GG_NOBODY for a spectator's. */
int moves_shared_seat(const struct viewer *viewer);
void moves_take_over(struct viewer *viewer);
void moves_keep_secret_ones(struct viewer *viewer, bool keeps);
/* The seat that `resign` would give up. */
int moves_resigning_seat(const struct viewer *viewer);
void moves_resign(struct table *table, int seat);
/* Cuts the mover's thought short. */
void moves_cancel(struct table *table);
/* Acts on the mover's answer if its time has come, and returns whether it has. */
bool moves_advance(struct table *table);
/* The event of a message from a seat's player. */
void moves_hear_player(struct table *table, int seat, const struct runner_message *message);
/* That of the player whose move is awaited, or NULL. */
struct runner *moves_runner(const struct table *table);

/* ---- undo.c ---- */

/* Whether the viewer's people could take a move back now. */
bool undo_is_possible(const struct viewer *viewer);
void undo_ask(struct viewer *viewer);
/* Asks to go back to where the game that is over had so many moves, and to play on from there. */
void undo_ask_to_play_on(struct viewer *viewer, size_t length);
void undo_answer(struct viewer *viewer, bool allows);
void undo_withdraw(struct table *table);
/* Takes the move back once all have agreed. Returns whether anything has changed. */
bool undo_advance(struct table *table);
/* Deals the game that was over again, without the moves taken back. False with an error. */
bool undo_reopen_game(struct table *table);

/* ---- input.c ---- */

/* The event of a line. It is not `current` if it was typed at an earlier question. */
void viewer_hear(struct viewer *viewer, const char *line, bool is_current);
/* The event that there will be no more lines. */
void viewer_hear_end(struct viewer *viewer, const char *why);
/* Whether a line should be read from this terminal now. */
bool viewer_takes_input(const struct viewer *viewer);
/* Answers its question with what was typed ahead, and returns whether there was any. */
bool viewer_use_typed_ahead(struct viewer *viewer);
/* For when what it was meant for has gone. A script's lines stay. */
void viewer_forget_typed_ahead(struct viewer *viewer);
/* Keeps the line for its next question, if that is what it must be meant for. */
bool viewer_keep_for_later(struct viewer *viewer, const char *line);

/* ---- prompt_words.c ---- */

/* Does what the line says, if it is a prompt word. Returns whether it is. */
bool prompt_words_obey(struct viewer *viewer, const char *line);
/* Adds shortcuts for the words that would do something at the viewer's question. */
void prompt_words_offer(struct viewer *viewer, struct question *question);
/* Says which of them count as help. */
void prompt_words_name_help(struct presenter *presenter);

/* ---- questions.c, waiting.c ---- */

/* Adds the keys that make a game's moves, and returns where the next shortcut goes. */
struct shortcut *questions_offer_keys(const struct session *session, struct shortcut *next);
/* Poses the viewer's question, if it has changed. */
void questions_pose(struct viewer *viewer);
/* Takes a line, or the end of the input, as the answer. */
void questions_answer(struct viewer *viewer, const char *line);
void questions_end(struct viewer *viewer);

/* Whether a wait is worth a question, in place of TOPIC_NONE. */
bool waiting_is_shown(const struct viewer *viewer, enum topic topic);
void waiting_describe(struct viewer *viewer, struct prompt *prompt);
void waiting_describe_job(struct viewer *viewer, struct prompt *prompt);
/* Says what the analyst is doing, if that is worth saying yet. */
void waiting_add_job(const struct viewer *viewer, const char *text, struct prompt *prompt);
/* Whether only programs stand between this person and its next question. */
bool waiting_is_for_programs(const struct viewer *viewer);
/* The event that time has passed. Thoughts are not taken to have gone on during a stop. */
void waiting_set_clock(struct table *table, double now);
/* Adds when the passing of time will next change something. */
void waiting_watch(const struct table *table, struct watch *watch);
/* Names a player that has been busy for suspiciously long; on leaving, for much less long. */
void waiting_tell_of_hang(struct table *table, bool is_leaving);

/* ---- advice.c ---- */

/* That of the viewer's analyst, or NULL. */
struct runner *advice_runner(const struct viewer *viewer);
/* Has the analyst think about the mover's turn in a session. False, with an error, if there is no
   analyst. */
bool advice_request(struct viewer *viewer, struct session *session, enum runner_message_kind kind,
                    const union runner_terms *terms, struct problems *problems);
bool advice_is_coming(const struct viewer *viewer);
void advice_suggest(struct viewer *viewer);
void advice_cancel(struct viewer *viewer);
void advice_show(struct viewer *viewer, int move, const struct gg_advice *advice);
/* The event of a message from the analyst. */
void advice_hear(struct viewer *viewer, const struct runner_message *message);

/* ---- challenges.c ---- */

/* As the first game begins. */
void challenges_begin(struct table *table);
/* These seats, of which there is a bit for each, have had a move suggested or taken back. */
void challenges_note_help(struct table *table, unsigned seats);
/* Counts the game that has ended, and says what it means. */
void challenges_count(struct table *table);
/* For a display that keeps it in view: what there is to beat, if anything. */
void challenges_describe(const struct table *table, struct gg_text *text);
/* Whether the same game again would make no sense. */
bool challenges_are_done(const struct table *table);

/* ---- guests.c ---- */

/* Makes a guest of a viewer that has its seat. */
void guests_add(struct viewer *viewer, int seat);
/* Takes one new connection without waiting. False if there is none. */
bool guests_serve_acceptor(struct table *table);
/* Tells them if the game can no longer be saved, or can again. */
void guests_tell_of_saving(struct table *table);
/* After a game. A guest who is away gets the record on coming back. */
void guests_send_records(struct table *table);
/* Whether it has yet to answer that record, and whether it has yet to store it. */
bool guest_owes_answer(const struct viewer *viewer);
bool guest_lacks_record(const struct viewer *viewer);
/* The next game begins, whose record is a secret until it ends. */
void guests_forget_records(struct table *table);

/* Tells a page what the game is, before all else. */
void guests_introduce(struct viewer *viewer, struct link *link, bool wants_name);
void guests_say_goodbye(const struct table *table, struct link *link);

/* ---- spectators.c ---- */

/* Takes over a link that has shown the token for watching. */
void spectators_admit(struct table *table, struct link *link);

/* ---- invitations.c ---- */

/* Those of all guests, or of those who are away. They last until the next call. What else the host
   should know is added to the text. */
struct notices invitations_list(struct table *table, bool of_all, struct gg_text *text);
/* All of them as text, without QR codes. */
void invitations_describe(struct table *table, struct buffer *text);

/* ---- announcements.c: call these in the viewer's language ---- */

/* Gives the presenter its title. */
void announce_title(struct viewer *viewer);
/* The title, the rules, and how to get help. */
void announce_run(struct viewer *viewer);
/* Gives the presenter the seats' names. */
void announce_seats(const struct table *table, struct presenter *presenter);
/* A game that has begun, or is taken up again. */
void announce_game(struct viewer *viewer, bool is_taken_up);
void announce_ending(struct viewer *viewer);
/* All of that so far, for whoever comes after the start. */
void announce_to_latecomer(struct viewer *viewer);
/* Puts the score where the display keeps it in view. */
void announce_score(struct viewer *viewer);
/* After a game that has been counted. */
void announce_standing(struct viewer *viewer);
/* Tells all the others. The msgid's one %s is for the people at the viewer. */
void announce_about(const struct viewer *subject, const char *msgid);
/* Adds the names of the people at `subject` to a list, as `viewer` calls them. */
void announce_add_people(const struct viewer *viewer, const struct viewer *subject,
                         struct gg_text *list);

#endif
