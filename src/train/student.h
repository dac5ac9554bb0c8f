/*
 * The player `ai` in training, and its files. A file that is in use is replaced only by a better
 * one. Until there is that, what has been learned since is kept beside it, in FILE.training.
 */
#ifndef TRAIN_STUDENT_H
#define TRAIN_STUDENT_H

#include "setup/analyst.h"

struct student {
    /* Set before student_claim(): */
    const struct installation *installation;
    const struct game *game;
    const char *output; /* --output, or NULL */
    size_t most_size;   /* of a file */
    uint64_t seed;
    bool is_rehearsing; /* so opening it changes no file */
    /* Set by it: */
    struct pool pool;
    const char *file, *training_file, *lock_file;
    int lock;
    bool is_on_shelf; /* `ai` finds the file without being told */
    /* Set by student_open(): */
    bool file_is_in_use;
    const char *former; /* the option `learned` of the computer as it was */
    bool former_has_learned;
    struct analyst player;
    const struct gg_trainer *trainer;
    void *training;
};

/* Finds the files, and keeps other trainers from them. Close the student even if this fails. */
bool student_claim(struct student *student, struct problems *problems);

/* Opens the training, from the latest that was learned. This plays the game, which may crash. */
bool student_open(struct student *student, struct problems *problems);
void student_close(struct student *student);

/* Of a file that has no room for anything learned. */
size_t student_least_size(const struct student *student);

/* Writes what has been learned so far, and returns where; or NULL with an error. */
const char *student_save(struct student *student, bool has_passed, struct problems *problems);

#endif
