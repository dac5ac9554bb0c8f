/* Which of this machine's addresses to give to others. */
#ifndef NET_OWN_ADDRESS_H
#define NET_OWN_ADDRESS_H

#include "net/invitation.h"

/* If the address stands for all of this machine's, puts the one in its place that others on the
   network can most likely reach. False if there is none, and then it is that of loopback. */
bool own_address_choose(struct address *address);

#endif
