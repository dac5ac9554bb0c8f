#include "parallel.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct task {
    void (*function)(void *shared, int thread);
    void *shared;
    int thread;
    pthread_t handle;
};

static void *run_task(void *self)
{
    struct task *task = self;
    task->function(task->shared, task->thread);
    return NULL;
}

void run_in_parallel(void (*function)(void *shared, int thread), void *shared)
{
    struct task tasks[THREADS];
    for (int i = 1; i < THREADS; i++) {
        tasks[i] = (struct task){function, shared, i};
        int error = pthread_create(&tasks[i].handle, NULL, run_task, &tasks[i]);
        if (error) {
            fprintf(stderr, "train: cannot start a thread: %s\n", strerror(error));
            exit(EXIT_FAILURE);
        }
    }
    function(shared, 0);
    for (int i = 1; i < THREADS; i++)
        pthread_join(tasks[i].handle, NULL);
}

void exit_for_memory(void)
{
    fputs("train: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *allocate(size_t size)
{
    enum { ALIGNMENT = 64 };
    void *memory = aligned_alloc(ALIGNMENT, (size / ALIGNMENT + 1) * ALIGNMENT);
    if (!memory)
        exit_for_memory();
    return memset(memory, 0, size);
}
