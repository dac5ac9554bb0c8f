/* Children that end when their parent does, by means that every POSIX system has. */
#ifndef BASE_LIFELINE_H
#define BASE_LIFELINE_H

#include <sys/types.h>

/* As fork(), but the child is killed when its parent ends, even by `kill -9`. */
pid_t lifeline_fork(void);

#endif
