/* Ctrl-C, a closed terminal and SIGTERM ask for a stop, which the command carries out tidily. */
#ifndef BASE_SIGNALS_H
#define BASE_SIGNALS_H

#include <stdbool.h>
#include <sys/select.h>
#include <sys/types.h>

/* Makes a closed pipe or a file-size limit an error of the write, and not the end of the host. */
void signals_start(void);

/* From here on a request to stop is only noted. Should a plugin hang, the fourth one kills. */
void signals_catch(void);

/* For a child that may be deep in a plugin: once asked to stop, it has only so long to do it. */
void signals_catch_in_worker(unsigned seconds);

/* Has a function called just before that fourth request kills. It must be safe in a handler. */
void signals_before_kill(void (*tidy_up)(void));

bool signals_interrupted(void);

/* While this is on, the signals for a resized window and for the end of a stop come only during a
   sleep. Otherwise one that came just before the sleep would not end it. */
void signals_hold_for_sleep(bool is_on);

/* As fork(), but the child takes no notice of the terminal, and is killed when its parent
   ends, however that happens. Streams are flushed first. */
pid_t signals_fork(void);

enum wake { WAKE_INPUT, WAKE_SIGNAL, WAKE_TIME };

/* What to wait for. It holds memory until it is given to signals_watch(). */
struct watch {
    fd_set *readable, *writable; /* each a row of as many sets as the descriptors need */
    int set_count;
    int end;        /* past the highest descriptor */
    double seconds; /* at the most; less than 0 for ever */
};

struct watch watch_start(double seconds);
/* A descriptor of -1 is left out. */
void watch_for_input(struct watch *watch, int fd);
void watch_for_room(struct watch *watch, int fd);
void watch_at_most(struct watch *watch, double seconds);

/* Waits for any of that, or for any signal. The watch is used up. */
enum wake signals_watch(struct watch *watch);

/* Waits for input on `fd` (-1 for none), for any signal, or for so many seconds (-1 for ever). */
enum wake signals_wait(int fd, double seconds);

/* Waits for input on `fd`. False if a stop was asked for first. */
bool signals_await_input(int fd);

/* Lets a command that has been asked to stop read files again, until it is asked once more. */
void signals_put_off(void);

/* If a stop was asked for, dies of that signal, so that a shell sees why. */
void signals_finish(void);

#endif
