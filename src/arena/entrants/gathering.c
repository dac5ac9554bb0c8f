#include "arena/entrants/gathering.h"

#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "base/encoding.h"
#include "base/paths.h"

#include <errno.h>

enum { MOST_PIECES = 200, MOST_SEARCHED = 1 << 20, MOST_NUMBERS = 3 };

/* ---- Loose files ---- */

/* The start of the hand-in's source code, all in one text. */
static const char *read_code(struct pool *pool, const struct hand_in *hand_in)
{
    struct buffer code = {0};
    for (const struct piece *piece = hand_in->pieces; piece && code.length < MOST_SEARCHED;
         piece = piece->next) {
        struct buffer text = {0};
        if (file_is_source(piece->name) || text_after(piece->name, "makefile"))
            files_read("", piece->path, MOST_SEARCHED / 4, &text);
        decode_whole(&text);
        buffer_add_item(&code, "\n", buffer_text(&text));
        buffer_free(&text);
    }
    return pool_keep(pool, buffer_release(&code));
}

/* Whether the code has the name, or for data such as book-1.txt, puts it together from "book-". */
static bool is_own_number(struct pool *pool, const char *code, const char *name, const char *before)
{
    const char *start = pool_copy(pool, name, (size_t)(strrchr(name, '-') + 1 - name));
    return strstr(code, name) ||
           (!file_is_source(name) && strstr(code, start) && !strstr(code, before));
}

/* The name without the numbers that Canvas has added. */
static const char *own_name(struct pool *pool, const char *code, const char *name)
{
    const char *before;
    for (int i = 0; i < MOST_NUMBERS && (before = site_name_before(pool, name)) &&
                    !is_own_number(pool, code, name, before);
         i++)
        name = before;
    return name;
}

static bool is_zip(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && text_same(dot, ".zip");
}

struct named_piece {
    const struct piece *piece;
    const char *name;
};

/* The name for the copy, or NULL for none. Of a program that was handed in twice, the later counts.
   Data such as level-1.txt and level-2.txt keeps its numbers. */
static const char *settle_name(const struct named_piece *all, int count, int index)
{
    const struct named_piece *own = &all[index];
    const char *name = own->name;
    for (int i = 0; i < count; i++) {
        if (i == index || strcmp(all[i].name, own->name) != 0)
            continue;
        bool is_same_file = file_is_source(own->name) || is_zip(own->name) ||
                            strcmp(all[i].piece->name, own->piece->name) == 0;
        uint64_t other = all[i].piece->serial;
        if (is_same_file && (other == own->piece->serial ? i < index : other > own->piece->serial))
            return NULL;
        if (!is_same_file)
            name = own->piece->name;
    }
    return name;
}

/* Returns the error number, or 0. */
static int copy_piece(struct pool *pool, const struct piece *piece, const char *to)
{
    struct strings files;
    if (!place_is_folder(piece->path))
        return files_copy_one(piece->path, to) ? 0 : errno;
    if (!files_list(pool, piece->path, &files))
        return E2BIG;
    return files_copy(piece->path, files, to) ? 0 : errno;
}

/* False, with an error, if a copy has failed through no fault of the hand-in. */
static bool judge_copy(struct hand_in *hand_in, int error, const char *folder,
                       struct problems *problems)
{
    if (error == 0)
        return true;
    if (error == E2BIG || error == EEXIST || error == ENOTDIR || error == ENAMETOOLONG) {
        hand_in->fault = "its files are too many, or their names clash; hand in one zip";
        return true;
    }
    errno = error;
    return add_file_error(problems, folder);
}

/* Returns the error number, or 0. */
static int copy_pieces(struct pool *pool, const struct hand_in *hand_in, const char *folder)
{
    struct named_piece all[MOST_PIECES];
    const char *code = hand_in->site == SITE_CANVAS ? read_code(pool, hand_in) : NULL;
    int count = 0;
    int error = hand_in->piece_count > MOST_PIECES ? E2BIG : 0;
    for (const struct piece *piece = hand_in->pieces; piece && !error; piece = piece->next)
        all[count++] =
            (struct named_piece){piece, code ? own_name(pool, code, piece->name) : piece->name};
    for (int i = 0; i < count && !error; i++) {
        const char *name = settle_name(all, count, i);
        if (name)
            error = copy_piece(pool, all[i].piece, pool_printf(pool, "%s/%s", folder, name));
    }
    return error;
}

/* ---- Zips inside ---- */

struct contents {
    struct strings zips;
    bool has_source, has_run;
};

static struct contents look_into(struct pool *pool, const char *root)
{
    struct strings files;
    if (!files_list(pool, root, &files))
        return (struct contents){0};
    struct contents contents = {{0, files.items}};
    for (int i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        contents.has_source |= file_is_source(path);
        contents.has_run |= strcmp(path_name(path), "run") == 0;
        if (is_zip(path) && contents.zips.count < MOST_PIECES)
            contents.zips.items[contents.zips.count++] = path;
    }
    return contents;
}

static const char *explain_zip(struct pool *pool, const char *zip, enum unzip_end end,
                               const struct zip_fault *fault)
{
    if (end == UNZIP_NO_ZIP)
        return pool_printf(pool, "\"%s\" is not a whole zip file", zip);
    if (end == UNZIP_TOO_LARGE)
        return pool_printf(pool, TOO_MANY_FILES, MOST_FILES, MOST_MEGABYTES);
    return fault ? pool_printf(pool, "\"%s\" %s", zip, fault->why) : NULL;
}

/* A lone zip is unpacked in its place, so that its name makes no new version. Otherwise each
   becomes a folder of its name. Beside source code, one that holds none is data, and stays a zip.
   Returns how many were unpacked, or -1 with an error. */
static int unpack(struct pool *pool, struct hand_in *hand_in, const char *from, const char *to,
                  struct contents contents, struct problems *problems)
{
    struct unzipping unzipping = {pool, {(int64_t)MOST_MEGABYTES << 20, MOST_FILES}};
    bool is_lone = contents.zips.count == 1 && !contents.has_source;
    int count = 0;
    for (int i = 0; i < contents.zips.count && !hand_in->fault; i++) {
        const char *zip = contents.zips.items[i];
        size_t length = is_lone ? (size_t)(path_name(zip) - zip) : strlen(zip);
        const char *folder = pool_printf(pool, "%s/%.*s", to, (int)length, zip);
        struct zip_size before = unzipping.left;
        unzipping.faults = NULL;
        enum unzip_end end =
            unzip(&unzipping, pool_printf(pool, "%s/%s", from, zip), folder, problems);
        if (end == UNZIP_FAILED)
            return -1;
        if (contents.has_source && !look_into(pool, folder).has_source) {
            files_remove(folder);
            continue;
        }
        hand_in->fault = explain_zip(pool, zip, end, unzipping.faults);
        hand_in->unpacked.bytes += before.bytes - unzipping.left.bytes;
        hand_in->unpacked.files += before.files - unzipping.left.files;
        count++;
    }
    return count;
}

/* Copies the files whose places the zips have not taken. Returns the error number, or 0. */
static int copy_others(struct pool *pool, const char *from, const char *to, bool keeps_zips)
{
    struct strings files;
    files_list(pool, from, &files);
    struct strings others = {0, files.items};
    for (int i = 0; i < files.count; i++)
        if ((keeps_zips || !is_zip(files.items[i])) &&
            !place_resolve(pool, pool_printf(pool, "%s/%s", to, files.items[i])))
            others.items[others.count++] = files.items[i];
    return files_copy(from, others, to) ? 0 : errno;
}

/* Where `run` or --command says what to start, a zip is the bot's own business. */
static const char *unpack_zips(struct download *download, struct hand_in *hand_in, const char *root,
                               struct problems *problems)
{
    struct pool *pool = &download->pool;
    struct contents contents = look_into(pool, root);
    if (contents.zips.count == 0 || hand_in->fault || contents.has_run ||
        (contents.has_source && download->has_command))
        return root;
    if (!BUILT_WITH_ZIP) {
        hand_in->fault = pool_printf(
            pool, "\"%s\" cannot be unpacked, since gridgames was built without libarchive",
            contents.zips.items[0]);
        return root;
    }
    hand_in_take_stamp(hand_in);
    const char *folder = scratch_folder(&download->scratch, pool, problems);
    int count = folder ? unpack(pool, hand_in, root, folder, contents, problems) : -1;
    if (count < 0 || (count > 0 && !hand_in->fault &&
                      !judge_copy(hand_in, copy_others(pool, root, folder, contents.has_source),
                                  folder, problems)))
        return NULL;
    if (count > 0 && !hand_in->fault)
        return download_count_unpacked(download, hand_in, problems) ? folder : NULL;
    files_remove(folder);
    hand_in->unpacked = (struct zip_size){0};
    return root;
}

const char *gather(struct download *download, struct hand_in *hand_in, struct problems *problems)
{
    struct pool *pool = &download->pool;
    if (hand_in->piece_count == 1 && !*hand_in->pieces->name)
        return unpack_zips(download, hand_in, hand_in->pieces->path, problems);
    hand_in_take_stamp(hand_in);
    const char *folder = scratch_folder(&download->scratch, pool, problems);
    if (!folder)
        return NULL;
    if (hand_in->piece_count == 0)
        hand_in->fault = "it was typed into the course site; hand in the program as a file";
    if (!judge_copy(hand_in, copy_pieces(pool, hand_in, folder), folder, problems))
        return NULL;
    return unpack_zips(download, hand_in, folder, problems);
}
