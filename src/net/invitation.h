/* ADDRESS:PORT/CODE: where a host waits, and the key to one of its seats. */
#ifndef NET_INVITATION_H
#define NET_INVITATION_H

#include "base/problems.h"

enum { USUAL_PORT = 14743, NO_PORT = -1, ADDRESS_NAME_SIZE = 256, CODE_LENGTH = 16 };

struct address {
    char name[ADDRESS_NAME_SIZE]; /* a name or a number; "" is every address of this machine */
    int port;                     /* or NO_PORT */
};

/* In Crockford's base 32, in capitals and without dashes. The first character is the seat's number,
   and the others are 75 random bits. */
struct code {
    char text[CODE_LENGTH + 1];
};

struct invitation {
    struct address address;
    struct code code;
};

/* Reads ADDRESS, ADDRESS:PORT, :PORT or PORT. False if it is none of them. */
bool address_read(struct address *address, const char *text);
/* For the caller to free. */
char *address_text(const struct address *address);

bool code_make(struct code *code, int seat, struct problems *problems);
/* Takes any letter case, dashes and blanks, and the letters that look like 0 and 1. */
bool code_read(struct code *code, const char *text);

/* Takes it as it may be pasted from a message: with the command before it, amid punctuation, and
   wrapped or quoted anywhere. A code of the wrong form fails as any wrong code does. */
enum status invitation_read(struct invitation *invitation, const char *text,
                            struct problems *problems);
/* Whether that would succeed. */
bool invitation_is_in(const char *text);
/* The whole command, for the caller to free. */
char *invitation_command(const struct invitation *invitation);

/* ---- This machine's address ---- */

/* If the address stands for all of this machine's, puts the one in its place that others on the
   network can most likely reach. False if there is none, and then it is that of loopback. */
bool own_address_choose(struct address *address);

#endif
