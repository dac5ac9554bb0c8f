/* A /tmp with a bound, for a bubblewrap that cannot make one: before 0.7, or setuid. */
#ifndef ARENA_SANDBOX_BOUNDED_TMP_H
#define ARENA_SANDBOX_BOUNDED_TMP_H

/* For a child process, which it moves into namespaces of its own. Returns an empty folder there
   that holds no more than so much; or NULL, with errno set. */
const char *bounded_tmp_make(int megabytes);

#endif
