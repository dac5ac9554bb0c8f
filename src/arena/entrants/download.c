#include "arena/entrants/download.h"

#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "session/record.h"

#include <stdlib.h>

enum { STRAYS_NAMED = 20, MOST_GIGABYTES = 4, MOST_ZIPPED_FILES = 200000 };

static const struct zip_size MOST_UNPACKED = {(int64_t)MOST_GIGABYTES << 30, MOST_ZIPPED_FILES};

/* ---- Sorting a folder's entries by student ---- */

/* macOS stores accents apart from their letters, and other systems joined. They are joined here, so
   that an entrant has the same name everywhere. */
static const char *player_name(struct pool *pool, const char *name)
{
    return pool_keep(pool, unicode_composed(pool_keep(pool, unicode_harmless(name))));
}

static struct hand_in *owner_of(struct download *download, const struct site_name *name)
{
    for (struct hand_in *each = download->hand_ins; each < download->hand_ins + download->count;
         each++)
        if (name->id && each->site == name->site && strcmp(each->id, name->id) == 0)
            return each;
    struct hand_in *added = &download->hand_ins[download->count++];
    const char *student = player_name(&download->pool, name->student);
    *added = (struct hand_in){student, student, name->id, name->site};
    return added;
}

static void add_piece(struct download *download, const struct site_name *name, const char *path)
{
    struct hand_in *owner = owner_of(download, name);
    if (name->is_typed)
        return;
    struct piece *piece = pool_allocate(&download->pool, 1, sizeof *piece);
    *piece = (struct piece){path, name->file, name->serial, owner->pieces};
    owner->pieces = piece;
    owner->piece_count++;
}

/* Canvas makes no folders. So without a file of Canvas's beside it, "team_1_2_a" is just a name. */
static bool has_canvas_files(struct pool *pool, const char *folder, struct strings names)
{
    for (int i = 0; i < names.count; i++)
        if (site_name_read(pool, names.items[i]).site == SITE_CANVAS &&
            !place_is_folder(pool_printf(pool, "%s/%s", folder, names.items[i])))
            return true;
    return false;
}

/* False if it belongs to nobody. */
static bool add_entry(struct download *download, const char *folder, const char *entry,
                      bool is_canvas)
{
    struct pool *pool = &download->pool;
    const char *path = pool_printf(pool, "%s/%s", folder, entry);
    bool is_folder = place_is_folder(path);
    struct site_name name = site_name_read(pool, entry);
    if (name.site == SITE_NONE || (name.site == SITE_CANVAS && !is_canvas))
        name = (struct site_name){.student = entry, .file = ""};
    if (!is_folder && !*name.file)
        return false;
    /* A zip that has been unpacked to look at lies beside its folder. */
    if (is_folder && *name.file && place_is_regular(pool_printf(pool, "%s.zip", path)))
        return true;
    const char *real = is_folder ? place_resolve(pool, path) : path;
    if (real)
        add_piece(download, &name, real);
    return real != NULL;
}

static void tell_namesakes_apart(struct download *download)
{
    const char *names[MAX_PLAYERS_A_RUN];
    for (int i = 0; i < download->count; i++)
        names[i] = download->hand_ins[i].name;
    for (int i = 0; i < download->count; i++)
        if (download->hand_ins[i].id && text_is_repeated(names, download->count, i))
            download->hand_ins[i].name =
                pool_printf(&download->pool, "%s (%s)", names[i], download->hand_ins[i].id);
}

static bool list_folder(struct download *download, const char *folder, struct problems *problems)
{
    struct pool *pool = &download->pool;
    struct strings names;
    if (!files_in_folder(pool, folder, &names))
        return add_file_error(problems, download->path);
    download->hand_ins = pool_allocate(pool, MAX_PLAYERS_A_RUN + 1, sizeof *download->hand_ins);
    bool is_canvas = has_canvas_files(pool, folder, names);
    struct buffer strays = {0};
    for (int i = 0, count = 0; i < names.count && download->count <= MAX_PLAYERS_A_RUN; i++)
        if (names.items[i][0] != '.' && !add_entry(download, folder, names.items[i], is_canvas) &&
            ++count <= STRAYS_NAMED)
            buffer_add_item(&strays, ", ", count < STRAYS_NAMED ? names.items[i] : "...");
    if (strays.length > 0) {
        add_warning(problems, _("%s: these are no folders, and so no entrants: %s"), download->path,
                    strays.data);
        add_details(problems, _("If one is an archive or a bot, give it a folder of its own."));
    }
    buffer_free(&strays);
    if (download->count > MAX_PLAYERS_A_RUN)
        return add_error(problems, _("too many players; the limit is %d"), MAX_PLAYERS_A_RUN);
    tell_namesakes_apart(download);
    return true;
}

/* ---- A zip ---- */

/* A folder that was packed whole is the zip's only entry. It is no student's, unless a site has
   named it or it has a program. */
static const char *unwrap(struct pool *pool, const char *folder)
{
    struct strings names;
    if (!files_in_folder(pool, folder, &names) || names.count != 1 ||
        site_name_read(pool, names.items[0]).site != SITE_NONE)
        return folder;
    const char *inner = pool_printf(pool, "%s/%s", folder, names.items[0]);
    if (!files_in_folder(pool, inner, &names))
        return folder;
    for (int i = 0; i < names.count; i++)
        if (file_is_source(names.items[i]) &&
            site_name_read(pool, names.items[i]).site == SITE_NONE)
            return folder;
    return inner;
}

static bool blame(struct download *download, const char *path, const char *why)
{
    for (struct hand_in *each = download->hand_ins; each < download->hand_ins + download->count;
         each++)
        for (const struct piece *piece = each->pieces; piece; piece = piece->next)
            if (place_within(path, piece->path)) {
                each->fault = pool_printf(&download->pool, "its hand-in %s", why);
                return true;
            }
    return false;
}

static void blame_all(struct download *download, const char *folder, const struct zip_fault *faults,
                      struct problems *problems)
{
    bool has_strays = false;
    for (const struct zip_fault *fault = faults; fault; fault = fault->next)
        has_strays |= !blame(download, pool_printf(&download->pool, "%s/%s", folder, fault->path),
                             fault->why);
    if (has_strays)
        add_warning(problems, _("%s: some files that are nobody's could not be unpacked"),
                    download->path);
}

static bool refuse_size(const struct download *download, struct problems *problems)
{
    return add_error(problems, _("%s is too large; the limit is %d GB and %d files, unpacked"),
                     download->path, MOST_GIGABYTES, MOST_ZIPPED_FILES);
}

static bool read_zip(struct download *download, const char *path, struct problems *problems)
{
    struct pool *pool = &download->pool;
    struct unzipping unzipping = {pool, MOST_UNPACKED};
    const char *folder = scratch_folder(&download->scratch, pool, problems);
    download->zip_stamp = file_stamp(path);
    enum unzip_end end = folder ? unzip(&unzipping, path, folder, problems) : UNZIP_FAILED;
    if (end == UNZIP_NO_ZIP)
        return add_error(problems, _("%s is neither a folder nor a whole zip file"),
                         download->path);
    if (end == UNZIP_TOO_LARGE)
        return refuse_size(download, problems);
    download->unpacked = (struct zip_size){MOST_UNPACKED.bytes - unzipping.left.bytes,
                                           MOST_UNPACKED.files - unzipping.left.files};
    if (end != UNZIP_DONE || !list_folder(download, unwrap(pool, folder), problems))
        return false;
    blame_all(download, folder, unzipping.faults, problems);
    return true;
}

/* ---- Either ---- */

bool download_read(struct download *download, const char *path, struct problems *problems)
{
    *download = (struct download){.path = path};
    const char *real = place_resolve(&download->pool, path);
    if (!real)
        return add_file_error(problems, path);
    return (place_is_folder(real) ? list_folder : read_zip)(download, real, problems);
}

bool download_read_one(struct download *download, const char *path, struct problems *problems)
{
    *download = (struct download){.path = path};
    struct pool *pool = &download->pool;
    const char *real = place_resolve(pool, path);
    if (!real)
        return add_file_error(problems, path);
    if (place_is_common_ground(pool, real))
        return add_error(problems, _("%s holds more than a bot; name the bot's own folder or file"),
                         real);
    bool is_folder = place_is_folder(real);
    struct site_name name = site_name_read(pool, path_name(real));
    if (is_folder || name.site == SITE_NONE || !*name.file)
        name = (struct site_name){.student = path_name(real),
                                  .file = is_folder ? "" : path_name(real)};
    download->hand_ins = pool_allocate(pool, 1, sizeof *download->hand_ins);
    add_piece(download, &name, real);
    return true;
}

void download_free(struct download *download)
{
    scratch_remove(&download->scratch);
    pool_free(&download->pool);
}

bool download_count_unpacked(struct download *download, const struct hand_in *hand_in,
                             struct problems *problems)
{
    download->unpacked.bytes += hand_in->unpacked.bytes;
    download->unpacked.files += hand_in->unpacked.files;
    bool has_room = download->unpacked.bytes <= MOST_UNPACKED.bytes;
    if (has_room && download->unpacked.files <= MOST_UNPACKED.files)
        return true;
    const struct hand_in *largest = hand_in;
    for (const struct hand_in *each = download->hand_ins; each < hand_in; each++)
        if (has_room ? each->unpacked.files > largest->unpacked.files
                     : each->unpacked.bytes > largest->unpacked.bytes)
            largest = each;
    refuse_size(download, problems);
    add_details(problems,
                pool_printf(&download->pool,
                            _("The zips in it count too. The largest so far are from %s."),
                            largest->name));
    return false;
}

static uint64_t stamp_of(const struct hand_in *hand_in)
{
    struct pool pool = {0};
    uint64_t stamp = 0;
    for (const struct piece *piece = hand_in->pieces; piece; piece = piece->next) {
        struct strings files;
        files_list(&pool, piece->path, &files);
        stamp += files.count > 0 ? files_stamp(piece->path, files) : file_stamp(piece->path);
    }
    pool_free(&pool);
    return stamp | 1;
}

void hand_in_take_stamp(struct hand_in *hand_in)
{
    hand_in->stamp = stamp_of(hand_in);
}

/* The files of a folder that is used where it lies are watched during the run: see
   arena/bot_changes.h. */
static bool is_same(const struct hand_in *then, const struct hand_in *now)
{
    return strcmp(then->name, now->name) == 0 && then->piece_count == now->piece_count &&
           (!then->pieces || strcmp(then->pieces->path, now->pieces->path) == 0) &&
           (then->stamp == 0 || then->stamp == stamp_of(now));
}

bool download_has_moved(const struct download *download)
{
    struct download now = {.path = download->path};
    const char *real = place_resolve(&now.pool, download->path);
    bool are_same = real && (download->zip_stamp
                                 ? file_stamp(real) == download->zip_stamp
                                 : list_folder(&now, real, NULL) && now.count == download->count);
    for (int i = 0; are_same && i < now.count; i++)
        are_same = is_same(&download->hand_ins[i], &now.hand_ins[i]);
    download_free(&now);
    return !are_same;
}
