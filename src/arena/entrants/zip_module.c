#include "arena/entrants/zip_module.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <sys/stat.h>

enum { BLOCK_SIZE = 1 << 16 };

/* The reader that seeks needs the list at the zip's end. The other would take a download that broke
   off for a smaller class. Without "mac-ext", macOS reads a zip as other systems do. A failure
   shows at the first entry. */
static struct archive *open_zip(int fd)
{
    struct archive *zip = archive_read_new();
    if (zip) {
        archive_read_support_format_zip_seekable(zip);
        archive_read_set_option(zip, "zip", "mac-ext", NULL);
        archive_read_open_fd(zip, fd, BLOCK_SIZE);
    }
    return zip;
}

/* After a mere warning the entry is still there, though perhaps without its name. */
static int read_header(struct archive *zip, struct zip_entry *entry)
{
    struct archive_entry *header;
    int status = archive_read_next_header(zip, &header);
    if (status == ARCHIVE_EOF || status == ARCHIVE_FATAL)
        return status == ARCHIVE_EOF ? 0 : -1;
    *entry = (struct zip_entry){archive_entry_pathname(header),
                                archive_entry_size(header),
                                archive_entry_filetype(header) == AE_IFREG,
                                archive_entry_filetype(header) == AE_IFDIR,
                                archive_entry_is_encrypted(header) != 0,
                                (archive_entry_perm(header) & S_IXUSR) != 0};
    return 1;
}

/* libarchive gives names in the locale's encoding, and a name must not depend on the locale. */
static int next_entry(struct archive *zip, struct zip_entry *entry)
{
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(utf8);
    int found = read_header(zip, entry);
    uselocale(before);
    return found;
}

static ssize_t read_entry(struct archive *zip, void *bytes, size_t size)
{
    return archive_read_data(zip, bytes, size);
}

static void close_zip(struct archive *zip)
{
    archive_read_free(zip);
}

const struct zip_module zip_module_1 = {open_zip, next_entry, read_entry, close_zip};
