/*
 * One game after another under one set of rules, for whoever shows them. It is the front ends' only
 * handle on a game in play: they can make moves and take pictures, but never see the state.
 */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "picture/picture.h"
#include "referee/deal.h"
#include "session/record.h"
#include "session/seat_names.h"

struct session;

/* It borrows the game. */
struct session *session_open(const struct game *game);
void session_close(struct session *session);
/* Exchanges the games of two sessions. */
void session_swap(struct session *one, struct session *other);

/* ---- The rules ---- */

int session_seats(const struct session *session);
bool session_has_secrets(const struct session *session);
/* Whether the mover could have cells shaded now. */
bool session_has_shade(struct session *session);
/* Whether the game has an expert, or can be searched. */
bool session_has_advice(const struct session *session);
void session_describe_rules(const struct session *session, struct gg_text *text);

/* The index-th key that makes a move, with its label translated. False if there are no more. */
bool session_binding(const struct session *session, int index, struct gg_binding *binding);

/* The symbol that the seat plays with, or NULL. */
const char *session_symbol(const struct session *session, int seat);

/* ---- Playing ---- */

/* Starts a game. The session tells its players what happens, but the caller prepares them, and asks
   them for their moves. */
void session_begin(struct session *session, const struct deal *deal);

/* Makes the moves of a position as the opening of a game that has just begun. */
bool session_play_opening(struct session *session, const char *position, struct problems *problems);

/* The mover's view and legal moves, to be handed to a player. It is valid until the next move. */
const struct gg_turn *session_turn(struct session *session);

/* Acts on what the mover's player has answered. Returns the answer, or GG_ILLEGAL for one that
   makes no sense. After GG_UNDO, GG_QUIT and GG_FAILED nothing has changed. */
int session_take_answer(struct session *session, int answer, const struct gg_text *why);

/* Tells a player that the game has begun, and every move since, as the seat knows them. */
void session_brief(const struct session *session, const struct player *player, int seat);

/* The seat need not be the mover. */
void session_resign(struct session *session, int seat);

/* Makes the move that the text means, in the mover's place. Answers as struct gg_reader does, and
   changes nothing if that is less than 0. */
int session_play(struct session *session, const char *text, struct gg_text *why);

/* Makes a random move in the mover's place. */
void session_play_any(struct session *session, uint64_t *random);
/* Answers as session_play() does, but makes no move. */
int session_read(struct session *session, const char *text, struct gg_text *why);

/* After a forfeit, its detail. In a replay, why a move was illegal is in the reader's language. */
const char *session_fault(const struct session *session);

/* Warns of a forfeit if there is more to say of it than the result does. */
void session_explain_forfeit(const struct session *session, struct problems *problems);

/* ---- Taking moves back ---- */

struct undo {
    int seat;      /* whose turn comes again */
    size_t length; /* of the game then */
    bool is_leap;  /* to any position of a game that is over; the seat is then the one that asks */
};

/* Whether any of the seats, of which there is a bit for each, has chosen a move. */
bool session_has_move_of(const struct session *session, unsigned seats);

/* Finds the latest turn of such seats. NULL if the game may go back there, or else why not. */
const char *session_undo_obstacle(const struct session *session, unsigned seats, struct undo *undo);

/* Goes back to where the game had this many moves. Listeners are not told. */
void session_rewind(struct session *session, size_t length);

/* The same for a game that is over, whose result stands. To its players and in its record, it is a
   new game, with the moves that are left as its opening. It is only for practice. */
void session_reopen(struct session *session, size_t length);

/* NULL if that may be done, or else why not. */
const char *session_reopening_obstacle(const struct session *session, size_t length);

/* Marks a resumed game as one for practice. Moves can be taken back as far as the `given` ones. */
void session_mark_practice(struct session *session, size_t given);
bool session_is_practice(const struct session *session);
/* How many moves were given to the players, and cannot be taken back. */
size_t session_given(const struct session *session);

/* If a person has just ended a run of secret moves that the game lets it start again, returns that
   seat, with the game's question. Otherwise GG_NOBODY. */
int session_offer_second_try(struct session *session, struct gg_text *question);
/* Takes that run back. */
void session_start_second_try(struct session *session);

/* ---- The game in hand ---- */

/* Notes that these seats, of which there is a bit for each, have had a move suggested or taken
   back. Nothing undoes that. */
void session_mark_helped(struct session *session, unsigned seats);
bool session_was_helped(const struct session *session, int seat);

const struct deal *session_deal(const struct session *session);
const struct result *session_result(const struct session *session);

/* What people call the seats, until the next game. */
const struct seat_names *session_names(const struct session *session);
/* Makes names for one viewer, with better familiar ones from an identity for each seat. */
void session_name_seats(const struct session *session, const struct identity *seats,
                        struct seat_names *names);

/* How many moves have been made. */
size_t session_length(const struct session *session);

/* How many of them were given as the opening. */
size_t session_opening(const struct session *session);

/* How many of them the seat has made in the open; or in all, if it has made none so. */
int session_count_open_moves(const struct session *session, int seat);
/* The seat to move, or GG_NOBODY once the game has a result. */
int session_mover(const struct session *session);
bool session_mover_is_person(const struct session *session);

/* Names the mover's legal move with this index, for the mover to tell. False if there is none. */
bool session_name_move(struct session *session, int index, char name[GG_NAME_SIZE]);

/* Whether the mover needs a view that the others must not see. */
bool session_turn_is_private(struct session *session);

/* Whether the latest move was the mover's own and a secret, as within laying a fleet. */
bool session_continues_in_secret(const struct session *session);

/* ---- Pictures ---- */

struct viewpoint {
    int seat;        /* or GG_NOBODY for a spectator */
    bool sees_all;   /* as in a replay; otherwise the grids show all once the game has a result */
    bool with_moves; /* the legal ones, which take time to work out */
    bool with_shade;
    bool is_alone; /* the seat is the only one that looks, so the picture calls it "you" */
    const struct seat_names *names; /* or NULL for the session's */
};

/* Replaces what the picture held. */
void session_picture(struct session *session, struct viewpoint viewpoint, struct picture *picture);

/* Puts the latest move into words; there must be one. False if they do not say which move it was,
   because it is secret. */
bool session_describe_move(const struct session *session, struct viewpoint viewpoint,
                           struct gg_text *text);

/* Whether all that the viewer learns of the latest move is that the same seat has made another
   secret one. */
bool session_repeats_secret_move(const struct session *session, struct viewpoint viewpoint);

/* ---- Records ---- */

/* Adds the game, finished or not, as a line. `more` is an object of further fields, which is
   released; or NULL. */
void session_add_record(struct session *session, uint64_t run, json_t *more, struct buffer *out);

/* The same as a record, whose JSON is the caller's to release even if this fails. */
bool session_make_record(struct session *session, uint64_t run, struct record *record,
                         struct problems *problems);

/* Starts the record's game, with its players' names, which it borrows, but without the players. */
void session_begin_record(struct session *session, const struct record *record);

/* These check the record against the rules as they go. The first makes its next move. */
bool session_follow_move(struct session *session, const struct record *record,
                         struct problems *problems);

/* After the last move: ends the game as the record says. */
bool session_follow_end(struct session *session, const struct record *record,
                        struct problems *problems);

/* Both, for all the moves that are left. Players that listen hear them. */
bool session_follow_all(struct session *session, const struct record *record,
                        struct problems *problems);

#endif
