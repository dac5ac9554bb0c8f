#include "train/student.h"

#include "base/i18n.h"
#include "base/paths.h"
#include "base/system.h"
#include "referee/shelf.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- The files ---- */

/* A folder gets the file under the name by which it is sought. */
static char *output_path(const struct student *student)
{
    char *path = path_absolute(student->output);
    if (!path || !place_is_folder(path))
        return path;
    char *within = shelf_path_in(path, student->game);
    free(path);
    return within;
}

static bool is_beside_game(struct student *student)
{
    struct pool *pool = &student->pool;
    const char *folder =
        place_resolve(pool, pool_keep(pool, shelf_games_folder(student->game->plugin)));
    const char *output = place_resolve(pool, student->output);
    return folder && output && strcmp(folder, output) == 0;
}

static bool find_files(struct student *student, struct problems *problems)
{
    struct pool *pool = &student->pool;
    char *path = student->output ? output_path(student) : shelf_own_path(student->game);
    if (!path)
        return add_error(problems, _("there is no home folder; name a file with --output"));
    pool_keep(pool, path);
    if (!student->output && !path_make_directories(path))
        return add_file_error(problems, path);
    const char *real = place_resolve(pool, path); /* so that a link stays one */
    student->file = real ? real : path;
    student->is_on_shelf = !student->output || is_beside_game(student);
    student->training_file = pool_printf(pool, "%s.training", student->file);
    return !real || place_is_regular(real) ||
           add_error(problems, _("%s is not a regular file"), path);
}

/* Whoever had the lock before removes its file, so the one that was opened may be gone. */
bool student_claim(struct student *student, struct problems *problems)
{
    if (!find_files(student, problems))
        return false;
    const char *path = pool_printf(&student->pool, "%s.lock", student->file);
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0)
        return add_file_error(problems, student->file);
    struct flock whole_file = {.l_type = F_WRLCK};
    if ((fcntl(fd, F_SETLK, &whole_file) != 0 && (errno == EAGAIN || errno == EACCES)) ||
        !file_is_open_as(path, fd)) {
        close(fd);
        return add_error(problems, _("another gridgames is training %s"), student->file);
    }
    student->lock_file = path;
    student->lock = fd;
    return true;
}

/* It holds no secret, and may be meant for others. */
static bool write_file(const char *path, const void *bytes, size_t size)
{
    mode_t mask = umask(0);
    umask(mask);
    if (!write_private_file(path, bytes, size))
        return false;
    chmod(path, 0666 & ~mask);
    return true;
}

size_t student_least_size(const struct student *student)
{
    size_t size;
    free(must(student->trainer->encode(student->training, (struct gg_file_terms){0}, &size)));
    return size;
}

const char *student_save(struct student *student, bool has_passed, struct problems *problems)
{
    size_t size;
    struct gg_file_terms terms = {has_passed, student->most_size};
    void *bytes = must(student->trainer->encode(student->training, terms, &size));
    bool is_aside = student->file_is_in_use && !has_passed;
    const char *path = is_aside ? student->training_file : student->file;
    bool is_written = write_file(path, bytes, size) || add_file_error(problems, path);
    if (is_written && !is_aside)
        unlink(student->training_file);
    free(bytes);
    return is_written ? path : NULL;
}

/* ---- The player ---- */

static bool open_player(struct student *student, const char *learned, struct problems *problems)
{
    analyst_close(&student->player);
    return analyst_open(&student->player, student->installation, student->game,
                        (struct analyst_terms){.learned = learned}, problems);
}

static bool has_content(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

/* A file that is in the way may have taken hours, and its game's old rules may come back. The
   latest of `unfit` says why it cannot be used. */
static bool move_aside(struct student *student, const char *path, struct problems *unfit,
                       struct problems *problems)
{
    const char *aside = pool_printf(&student->pool, "%s.unfit", path);
    for (int number = 2; access(aside, F_OK) == 0; number++)
        aside = pool_printf(&student->pool, "%s.unfit-%d", path, number);
    struct gg_text text = {0};
    gg_say(&text, _("It is kept as %s."), aside);
    add_details(unfit, text.data);
    add_as_warnings(problems, unfit);
    return student->is_rehearsing || rename(path, aside) == 0 || add_file_error(problems, aside);
}

/* Sets whether the player has been opened with the file. False with an error. */
static bool try_or_move_aside(struct student *student, const char *path, bool *is_open,
                              struct problems *problems)
{
    struct problems unfit = {0};
    *is_open = has_content(path) && open_player(student, path, &unfit);
    if (unfit.count == 0)
        return true;
    if (student->is_on_shelf)
        return move_aside(student, path, &unfit, problems);
    add_problems(problems, &unfit); /* a file that was named could be anything */
    add_details(problems, _("Remove that file, or name another."));
    return false;
}

static bool open_latest(struct student *student, struct problems *problems)
{
    const struct gg_learning *learning = &student->player.player.learning;
    bool has_file;
    bool has_more;
    if (!try_or_move_aside(student, student->file, &has_file, problems))
        return false;
    student->file_is_in_use = has_file && learning->has_passed;
    student->former = !student->output ? "auto" : student->file_is_in_use ? student->file : "no";
    if (!open_player(student, student->former, problems))
        return false;
    student->former_has_learned = learning->hash != 0;
    return try_or_move_aside(student, student->training_file, &has_more, problems) &&
           (has_more || open_player(student, has_file ? student->file : student->former, problems));
}

bool student_open(struct student *student, struct problems *problems)
{
    const struct player *player = &student->player.player;
    if (!open_latest(student, problems))
        return false;
    student->trainer = player->plugin->exported->get(GG_TRAINER);
    if (!student->trainer)
        return add_error(problems, _("%s cannot learn"), player->plugin->path);
    struct gg_text why = {0};
    student->training = student->trainer->open(player->self, student->seed, &why);
    return student->training || add_error(problems, "%s", why.data);
}

void student_close(struct student *student)
{
    if (student->training)
        student->trainer->close(student->training);
    analyst_close(&student->player);
    if (student->lock_file) {
        unlink(student->lock_file);
        close(student->lock);
    }
    pool_free(&student->pool);
}
