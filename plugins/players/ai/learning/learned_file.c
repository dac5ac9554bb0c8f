#include "learned_file.h"

#include "common/i18n.h"
#include "packing.h"
#include "walk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAGIC "gridgames learned\r\n\032"

enum { FORMAT = 1, MOST_BYTES = 1 << 30, MOST_PACKED_WEIGHTS = 1 << 26 };

/* A byte before the weights says how they are written. Plain ones are far quicker to load. Packed
   ones have their shift added to it. */
enum { PLAIN, PACKED };

enum { FORMAT_AT = sizeof MAGIC - 1, SIZE_AT = 24, CHECKSUM_AT = 32, BODY_AT = 40 };

/* ---- Numbers, which are little-endian ---- */

/* With no bytes, putting only counts. Getting past the end gives zeroes, and `at` shows it. */
struct cursor {
    unsigned char *bytes;
    size_t at, size;
};

static void put(struct cursor *cursor, uint64_t number, int width)
{
    for (int i = 0; cursor->bytes && i < width; i++)
        cursor->bytes[cursor->at + (size_t)i] = (unsigned char)(number >> 8 * i);
    cursor->at += (size_t)width;
}

static uint64_t get(struct cursor *cursor, int width)
{
    uint64_t number = 0;
    for (int i = 0; i < width; i++, cursor->at++)
        number |= cursor->at < cursor->size ? (uint64_t)cursor->bytes[cursor->at] << 8 * i : 0;
    return number;
}

static void put_text(struct cursor *cursor, const char *text)
{
    do
        put(cursor, (unsigned char)*text, 1);
    while (*text++);
}

static const char *get_text(struct cursor *cursor)
{
    size_t start = cursor->at;
    while (get(cursor, 1) != 0)
        continue;
    return cursor->at <= cursor->size ? (const char *)&cursor->bytes[start] : "";
}

/* Each step can be undone, so a change of any one word is sure to change the sum. */
static uint64_t checksum(const unsigned char *bytes, size_t size)
{
    uint64_t sum = size;
    for (const unsigned char *at = bytes + BODY_AT; at + 8 <= bytes + size; at += 8) {
        uint64_t word = (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 |
                        (uint64_t)at[3] << 24 | (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 |
                        (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
        sum = ((sum << 23 | sum >> 41) ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return sum;
}

void learned_seal(unsigned char *bytes, size_t size)
{
    struct cursor cursor = {bytes, SIZE_AT, size};
    put(&cursor, size, 8);
    put(&cursor, checksum(bytes, size), 8);
}

/* The weights are padded at both ends, so that they start and end at a multiple of 8. */
static size_t padded(size_t size)
{
    return (size + 7) / 8 * 8;
}

/* ---- Writing ---- */

/* Symbols change only how a game looks. An option at its default is left out, so that a file still
   fits when the game gains an option. */
static void describe_options(const struct gg_table *table, struct gg_text *text)
{
    const struct gg_option *options = table->plugin->options;
    gg_say(text, "seats=%d", table->seats);
    for (int i = 0; options && options[i].name; i++)
        if (options[i].type != GG_OPTION_SYMBOLS &&
            strcmp(table->options[i].text, options[i].fallback ? options[i].fallback : "") != 0)
            gg_say(text, " %s=%s", options[i].name, table->options[i].text);
}

static void put_grid(struct cursor *cursor, const struct network_grid *grid)
{
    put(cursor, (uint64_t)grid->columns, 1);
    put(cursor, (uint64_t)grid->rows, 1);
    put(cursor, grid->empty_role, 1);
    for (int role = 0; role < ROLES; role++) {
        put(cursor, grid->digits[role], 1);
        put(cursor, grid->is_filled[role], 1);
    }
}

static void put_pattern(struct cursor *cursor, const struct pattern *pattern)
{
    put(cursor, (uint64_t)pattern->length, 1);
    put(cursor, pattern->radix, 2);
    put(cursor, pattern->start, 4);
    put(cursor, pattern->size, 4);
    for (int i = 0; i < pattern->length; i++)
        put(cursor, pattern->cells[i], 2);
}

static void put_layout(struct cursor *cursor, const struct network *network)
{
    put(cursor, (uint64_t)network->least_filled, 2);
    put(cursor, (uint64_t)network->most_filled, 2);
    put(cursor, (uint64_t)network->usual_parity, 1);
    put(cursor, (uint64_t)network->exponent, 1);
    put(cursor, network->skips_marks, 1);
    put(cursor, network->prefers_tree, 1);
    if (network->lanes == 1) {
        put(cursor, network->has_one_score, 1);
        put(cursor, (uint64_t)network->only_score, 4);
    }
    put(cursor, (uint64_t)network->grid_count, 1);
    put(cursor, (uint64_t)network->pattern_count, 4);
    put(cursor, network->weight_count, 4);
    for (int i = 0; i < network->grid_count; i++)
        put_grid(cursor, &network->grids[i]);
    for (int i = 0; i < network->pattern_count; i++)
        put_pattern(cursor, &network->patterns[i]);
}

static void put_head(struct cursor *cursor, const struct gg_table *table, uint64_t fingerprint,
                     bool has_passed)
{
    struct gg_text options = {0};
    describe_options(table, &options);
    cursor->at = 0;
    put_text(cursor, MAGIC);
    cursor->at = FORMAT_AT;
    put(cursor, FORMAT, 4);
    cursor->at = BODY_AT;
    put_text(cursor, table->game_name);
    put_text(cursor, options.data);
    put(cursor, fingerprint, 8);
    put(cursor, has_passed, 1);
}

/* The zeroes that pad it skip no weights. */
static void put_packed(struct cursor *cursor, const struct packing *packing)
{
    put(cursor, PACKED + (uint64_t)packing->shift, 1);
    memcpy(&cursor->bytes[padded(cursor->at)], packing->bytes, packing->size);
}

static void put_plain(struct cursor *cursor, const struct network *network)
{
    put(cursor, PLAIN, 1);
    cursor->at = padded(cursor->at);
    for (size_t i = 0; i < network->weight_count; i++)
        put(cursor, (uint16_t)network->weights[i], 2);
}

unsigned char *learned_encode(const struct weights *weights, const struct gg_table *table,
                              uint64_t fingerprint, struct gg_file_terms terms, size_t *size)
{
    const struct network *network = weights->network;
    struct cursor cursor = {0};
    struct packing packing = {0};
    put_head(&cursor, table, fingerprint, terms.has_passed);
    put_layout(&cursor, network);
    size_t start = padded(cursor.at + 1);
    size_t room = terms.most_size > start ? (terms.most_size - start) / 8 * 8 : 0;
    if (2 * network->weight_count > room && !packing_make(&packing, weights, room))
        return NULL;
    *size = start + padded(packing.bytes ? packing.size : 2 * network->weight_count);
    cursor.bytes = calloc(*size, 1);
    if (cursor.bytes) {
        put_head(&cursor, table, fingerprint, terms.has_passed);
        put_layout(&cursor, network);
        if (packing.bytes)
            put_packed(&cursor, &packing);
        else
            put_plain(&cursor, network);
        learned_seal(cursor.bytes, *size);
    }
    free(packing.bytes);
    return cursor.bytes;
}

/* ---- Reading ---- */

static bool refuse(struct gg_text *why, const char *text)
{
    gg_say(why, "%s", text);
    return false;
}

static bool get_grid(struct cursor *cursor, struct network *network, struct network_grid *grid)
{
    grid->columns = (int)get(cursor, 1);
    grid->rows = (int)get(cursor, 1);
    grid->empty_role = (uint8_t)get(cursor, 1);
    grid->first = network->cell_count;
    network->cell_count += grid->columns * grid->rows;
    for (int role = 0; role < ROLES; role++) {
        grid->digits[role] = (uint8_t)get(cursor, 1);
        grid->is_filled[role] = get(cursor, 1) != 0;
    }
    return grid->columns <= GG_MAX_SIDE && grid->rows <= GG_MAX_SIDE;
}

static bool get_pattern(struct cursor *cursor, const struct network *network,
                        struct pattern *pattern)
{
    pattern->length = (int)get(cursor, 1);
    pattern->radix = (uint32_t)get(cursor, 2);
    pattern->start = (uint32_t)get(cursor, 4);
    pattern->size = (uint32_t)get(cursor, 4);
    bool is_sound = pattern->length <= LONGEST_PATTERN && pattern->size > 0 &&
                    ((uint64_t)pattern->start + pattern->size) * (uint64_t)network->lanes <=
                        network->weight_count;
    for (int i = 0; is_sound && i < pattern->length; i++) {
        pattern->cells[i] = (uint16_t)get(cursor, 2);
        is_sound = pattern->cells[i] < network->cell_count;
    }
    return is_sound;
}

static int get_signed(struct cursor *cursor, int width)
{
    int64_t sign = INT64_C(1) << (8 * width - 1);
    return (int)(((int64_t)get(cursor, width) ^ sign) - sign);
}

static bool get_layout(struct cursor *cursor, struct network *network)
{
    enum { LARGEST_EXPONENT = 32 };
    network->least_filled = (int)get(cursor, 2);
    network->most_filled = (int)get(cursor, 2);
    network->usual_parity = get_signed(cursor, 1);
    network->exponent = get_signed(cursor, 1);
    network->skips_marks = get(cursor, 1) != 0;
    network->prefers_tree = get(cursor, 1) != 0;
    if (network->lanes == 1) {
        network->has_one_score = get(cursor, 1) != 0;
        network->only_score = get_signed(cursor, 4);
    }
    network->grid_count = (int)get(cursor, 1);
    uint64_t patterns = get(cursor, 4);
    network->weight_count = (size_t)get(cursor, 4);
    bool is_sound = network->least_filled <= network->most_filled &&
                    abs(network->exponent) <= LARGEST_EXPONENT &&
                    network->grid_count <= GG_MAX_GRIDS && patterns > 0 &&
                    patterns <= MOST_PATTERNS && network->weight_count <= MOST_BYTES / 2;
    for (int i = 0; is_sound && i < network->grid_count; i++)
        is_sound = get_grid(cursor, network, &network->grids[i]);
    network->pattern_count = is_sound ? (int)patterns : 0;
    network->patterns = calloc((size_t)network->pattern_count + 1, sizeof *network->patterns);
    for (int i = 0; is_sound && i < network->pattern_count; i++)
        is_sound = network->patterns && get_pattern(cursor, network, &network->patterns[i]);
    return is_sound;
}

/* They stay where they are. */
static bool get_plain(struct cursor *cursor, struct network *network)
{
    bool is_little_endian = *(const unsigned char *)&(uint16_t){1};
    if (cursor->at + padded(2 * network->weight_count) != cursor->size)
        return false;
    uint16_t *weights = (void *)&cursor->bytes[cursor->at];
    for (size_t i = 0; !is_little_endian && i < network->weight_count; i++)
        weights[i] = (uint16_t)get(cursor, 2);
    network->weights = (int16_t *)weights;
    return true;
}

static bool get_weights(struct cursor *cursor, struct learned *learned, struct gg_text *why)
{
    struct network *network = &learned->network;
    int form = (int)get(cursor, 1);
    cursor->at = padded(cursor->at);
    if (form == PLAIN)
        return get_plain(cursor, network) || refuse(why, _("it is damaged"));
    if (form > PACKED + MOST_SHIFT || cursor->at > cursor->size ||
        network->weight_count > MOST_PACKED_WEIGHTS)
        return refuse(why, _("it is damaged"));
    struct packing packing = {form - PACKED, &cursor->bytes[cursor->at], cursor->size - cursor->at};
    network->weights = learned->unpacked = calloc(network->weight_count + LANES, sizeof(int16_t));
    if (!learned->unpacked)
        return refuse(why, _("out of memory"));
    return packing_unpack(&packing, learned->unpacked, network->weight_count) ||
           refuse(why, _("it is damaged"));
}

/* `cursor` may have only the start of a file of this size. */
static bool check_start(struct cursor cursor, size_t size, struct gg_text *why)
{
    if (memcmp(cursor.bytes, MAGIC, size < FORMAT_AT ? size : FORMAT_AT) != 0)
        return refuse(why, _("it is not a learned file"));
    cursor.at = FORMAT_AT;
    uint64_t format = get(&cursor, 4);
    uint64_t whole = get(&cursor, 8);
    if (size >= BODY_AT && format > FORMAT)
        return refuse(why, _("it was made by a newer gridgames"));
    if (size < BODY_AT || size < whole)
        return refuse(why, _("it is cut short"));
    return (format == FORMAT && size == whole) || refuse(why, _("it is damaged"));
}

static bool check_rules(struct cursor *cursor, const struct gg_table *table, struct gg_text *why)
{
    struct gg_text options = {0};
    describe_options(table, &options);
    const char *game = get_text(cursor);
    const char *its_options = get_text(cursor);
    if (strcmp(game, table->game_name) != 0 || strcmp(its_options, options.data) != 0) {
        gg_say(why, _("it was made for \"%.200s %.200s\", and not for \"%s %s\""), game,
               its_options, table->game_name, options.data);
        return false;
    }
    struct walk walk;
    bool has_memory = walk_init(&walk, table);
    bool is_alike = has_memory && walk_fingerprint(&walk) == get(cursor, 8);
    walk_free(&walk);
    return is_alike || refuse(why, has_memory ? _("the game's rules have changed since it was made")
                                              : _("out of memory"));
}

bool learned_decode(struct learned *learned, unsigned char *bytes, size_t size,
                    const struct gg_table *table, struct gg_text *why)
{
    struct cursor cursor = {bytes, CHECKSUM_AT, size};
    learned->bytes = bytes;
    learned->network.lanes = table->seats == 1 ? 1 : LANES;
    if (!check_start(cursor, size, why))
        return false;
    uint64_t sum = get(&cursor, 8);
    if (sum != checksum(bytes, size))
        return refuse(why, _("it is damaged"));
    if (!check_rules(&cursor, table, why))
        return false;
    learned->learning = (struct gg_learning){sum ? sum : 1, get(&cursor, 1) != 0};
    const struct gg_secrets *secrets = table->plugin->get(GG_SECRETS);
    if (secrets && !secrets->sample)
        return refuse(why, _("the game's rules have changed since it was made"));
    if (table->seats > 2 || !get_layout(&cursor, &learned->network))
        return refuse(why, _("it is damaged"));
    return get_weights(&cursor, learned, why);
}

static bool read_exactly(int fd, unsigned char *bytes, size_t size, struct gg_text *why)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(fd, bytes + done, size - done, (off_t)done);
        if (count == 0 || (count < 0 && errno != EINTR))
            return refuse(why, count == 0 ? _("it is cut short") : strerror(errno));
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* It is read and not mapped, so that copying another file over it cannot change a game. */
static bool read_open_file(struct learned *learned, int fd, const struct gg_table *table,
                           struct gg_text *why)
{
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return refuse(why, _("it is not a learned file"));
    if (status.st_size > MOST_BYTES)
        return refuse(why, _("a learned file has at most 1 GB"));
    size_t size = (size_t)status.st_size;
    struct cursor start = {(unsigned char[BODY_AT]){0}, 0, size < BODY_AT ? size : BODY_AT};
    if (!read_exactly(fd, start.bytes, start.size, why) || !check_start(start, size, why))
        return false;
    learned->bytes = calloc(size + LANES * sizeof(int16_t), 1);
    if (!learned->bytes)
        return refuse(why, _("out of memory"));
    return read_exactly(fd, learned->bytes, size, why) &&
           learned_decode(learned, learned->bytes, size, table, why);
}

bool learned_read(struct learned *learned, const char *path, const struct gg_table *table,
                  struct gg_text *why)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return refuse(why, strerror(errno));
    bool is_read = read_open_file(learned, fd, table, why);
    close(fd);
    return is_read;
}

void learned_free(struct learned *learned)
{
    free(learned->network.patterns);
    free(learned->bytes);
    free(learned->unpacked);
    *learned = (struct learned){0};
}
