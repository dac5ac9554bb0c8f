/* Shares work between threads. */
#ifndef TRAIN_PARALLEL_H
#define TRAIN_PARALLEL_H

#include <stddef.h>

/* The order of a sum of floats changes it, so the weights depend on this number. */
enum { THREADS = 2 };

/* Calls the function once on each thread, and waits for all. */
void run_in_parallel(void (*function)(void *shared, int thread), void *shared);

/* Zeroed, and aligned for vectors. The trainer exits if there is no memory. */
void *allocate(size_t size);

_Noreturn void exit_for_memory(void);

#endif
