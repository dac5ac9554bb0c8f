#include "arena/entrants/programs.h"

#include "arena/entrants/files.h"
#include "base/encoding.h"
#include "base/paths.h"
#include "base/unicode.h"

#include <stdlib.h>

/* Limits, so that a hand-in cannot keep the host busy. Deeper files are left out first. */
enum { MOST_SOURCES = 200, MOST_READ = 1 << 18, DEEPEST = 12 };

#define NAME_SIGNS LETTERS DIGITS "_"
#define SPACE BLANKS "\r\n"

struct source {
    const char *path, *stem, *text;
    const char *uses; /* its lines that bring in other files */
    enum tongue tongue;
    bool is_candidate, has_old_encoding;
    bool listens; /* it reads standard input, as a bot must */
    bool speaks;  /* it has the protocol's word "ready", or a file that it uses has */
};

struct search {
    struct pool *pool;
    struct source sources[MOST_SOURCES];
    int count;
};

static bool is_script(const struct source *source)
{
    return source->tongue < TONGUE_C;
}

/* ---- Reading source code, roughly ---- */

/* What follows the first place where the word stands by itself, or NULL. */
static const char *after_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = text; length > 0 && (at = strstr(at, word)); at++)
        if ((at == text || !strchr(NAME_SIGNS, at[-1])) &&
            (!at[length] || !strchr(NAME_SIGNS, at[length])))
            return at + length;
    return NULL;
}

static bool has_main(const char *text)
{
    while ((text = after_word(text, "main")))
        if (text[strspn(text, SPACE)] == '(')
            return true;
    return false;
}

static bool reads_input(const struct source *source)
{
    static const char *const words[] = {"stdin",    "STDIN",   "Stdin", "System.in",
                                        "scanf",    "getchar", "cin",   "ReadLine",
                                        "readLine", "getLine", "gets",  "io.read"};
    for (size_t i = 0; i < COUNT(words); i++)
        if (after_word(source->text, words[i]))
            return true;
    return source->tongue == SHELL ? after_word(source->text, "read") != NULL
                                   : strstr(source->text, "input(") != NULL;
}

/* The length of the comment, the string or else the character that C, Java or JavaScript starts
 * with. */
static size_t token_length(const char *text)
{
    if (text_after(text, "//"))
        return strcspn(text, "\r\n");
    if (text_after(text, "/*")) {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : strlen(text);
    }
    size_t length = 1;
    if (*text != '"' && *text != '\'')
        return length;
    while (text[length] && text[length] != '\n' && text[length] != *text)
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] == *text);
}

static void blank_comments(char *text)
{
    for (size_t length; *text; text += length) {
        length = token_length(text);
        if (*text == '/' && length > 1)
            memset(text, ' ', length);
    }
}

/* A shell script that calls gridgames is for trying the bot out. */
static bool brings_in(const char *line, enum tongue tongue)
{
    if (tongue == SHELL)
        return !strstr(line, "gridgames");
    return text_after(line, "import ") || text_after(line, "from ") ||
           text_after(line, "#include") || strstr(line, "require(") || strstr(line, "} from ");
}

/* Keeps the file's code without its comments. */
static void read_source(struct search *search, struct source *source, const char *root)
{
    struct buffer content = {0};
    struct buffer code = {0};
    struct buffer uses = {0};
    files_read(root, source->path, MOST_READ, &content);
    bool is_whole = content.length < MOST_READ; /* or else it may end in half a character */
    decode_whole(&content);
    char *text = buffer_release(&content);
    source->has_old_encoding = is_whole && !unicode_is_valid(text);
    bool has_hashes = source->tongue == PYTHON || source->tongue == SHELL;
    if (!has_hashes)
        blank_comments(text);
    char *rest;
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        line += strspn(line, BLANKS);
        if (!*line || (has_hashes && *line == '#'))
            continue;
        buffer_add_item(&code, "\n", line);
        if (brings_in(line, source->tongue))
            buffer_add_item(&uses, "\n", line);
    }
    free(text);
    source->text = pool_keep(search->pool, buffer_release(&code));
    source->uses = pool_keep(search->pool, buffer_release(&uses));
    source->listens = reads_input(source);
    source->speaks = after_word(source->text, "ready") != NULL;
    source->is_candidate = source->tongue == TONGUE_OTHER
                               ? source->listens || source->speaks
                               : is_script(source) || has_main(source->text);
}

bool path_is_library(const char *path)
{
    static const char *const patterns[] = {
        ".*", "*/.*", "*node_modules/*", "*site-packages/*", "*CMakeFiles/*", "*/bin/activate*"};
    return path_matches_any(path, patterns, COUNT(patterns));
}

const char *program_proper_path(struct pool *pool, const char *path)
{
    if (tongue_of(path) != JAVA)
        return path;
    const char *name = path_name(path);
    const char *end = strrchr(name, '.');
    const char *mark = name + strcspn(name, " (");
    const char *number = text_after(mark + (*mark == ' '), "(");
    if (mark > name && number && text_after(number + strspn(number, DIGITS), ")") == end)
        end = mark;
    return pool_printf(pool, "%.*s.java", (int)(end - path), path);
}

static void read_sources(struct search *search, const char *root, struct strings files)
{
    for (int depth = 0; depth <= DEEPEST; depth++)
        for (int i = 0; i < files.count && search->count < MOST_SOURCES; i++) {
            const char *path = files.items[i];
            if (path_depth(path) != depth || !tongue_of(path) || path_is_library(path))
                continue;
            const char *name = path_name(program_proper_path(search->pool, path));
            struct source *source = &search->sources[search->count++];
            *source = (struct source){
                path, pool_copy(search->pool, name, (size_t)(strrchr(name, '.') - name)),
                .tongue = tongue_of(path)};
            read_source(search, source, root);
        }
}

/* ---- Narrowing down the candidates ---- */

/* Whether its name says that it is where a bot begins. */
static bool leads(const struct source *source)
{
    static const char *names[] = {"run", "start", "launch", "main", "bot"};
    return strings_find((struct strings){COUNT(names), names}, source->stem) >= 0;
}

static bool uses(const struct source *user, const struct source *used)
{
    if (user == used)
        return false;
    if (user->tongue == SHELL)
        return (used->tongue == SHELL || (is_script(used) && leads(user))) &&
               after_word(user->uses, path_name(used->path));
    if (!is_script(used))
        return after_word(user->uses, path_name(used->path)) != NULL;
    return user->tongue == used->tongue && after_word(user->uses, used->stem);
}

/* A compiled program has all the files without a main() in it. */
static bool hears_from(const struct source *user, const struct source *used)
{
    return uses(user, used) || (!is_script(user) && !is_script(used) && !used->is_candidate);
}

static void spread_speech(struct search *search, const struct source *used)
{
    for (struct source *user = search->sources; user < search->sources + search->count; user++)
        if (!user->speaks && hears_from(user, used)) {
            user->speaks = true;
            spread_speech(search, user);
        }
}

static bool is_used(const struct search *search, const struct source *source)
{
    for (int i = 0; i < search->count; i++)
        if (uses(&search->sources[i], source))
            return true;
    return false;
}

static bool is_test(const struct source *source)
{
    static const char *const names[] = {
        "[Tt]est[_A-Z0-9-]*", "[Tt]est", "[Tt]ests", "*[_.-]test", "*Test", "*Tests", "conftest"};
    static const char *const folders[] = {"test/*", "tests/*", "*/test/*", "*/tests/*"};
    return path_matches_any(source->stem, names, COUNT(names)) ||
           path_matches_any(source->path, folders, COUNT(folders));
}

static bool is_no_tool(const struct search *search, const struct source *source)
{
    static const char *const names[] = {"setup", "build", "compile", "__init__"};
    (void)search;
    bool is_whole_bot = source->listens && after_word(source->text, "ready");
    return is_whole_bot ||
           (!is_test(source) && !path_matches_any(source->stem, names, COUNT(names)));
}

/* A bot that forgets to say "ready" is still the student's bot. */
static bool may_be_bot(const struct search *search, const struct source *source)
{
    return source->speaks || (source->listens && !is_used(search, source));
}

/* A script that another candidate uses is a helper. But if it asks whether it is the main one, its
   user may be a tool, as for training. */
static bool is_no_helper(const struct search *search, const struct source *source)
{
    bool is_helper = false;
    bool asks = strstr(source->text, "__main__") || strstr(source->text, "require.main");
    for (const struct source *user = search->sources; user < search->sources + search->count;
         user++)
        is_helper |= user->is_candidate && uses(user, source) && (!asks || leads(user));
    return !is_helper || !is_script(source);
}

static bool is_called_run(const struct search *search, const struct source *source)
{
    (void)search;
    return text_same(source->stem, "run");
}

/* Depth alone tells nothing: the untouched starter may lie above the student's own folder. */
static bool is_not_put_away(const struct search *search, const struct source *source)
{
    static const char *const folders[] = {"*/old/*", "*/old[_.-]*/*", "*[_-]old/*", "*/backup*/*",
                                          "*/archive/*"};
    return !path_matches_any(text_fold(pool_printf(search->pool, "/%s", source->path)), folders,
                             COUNT(folders));
}

/* A program of one file may have been handed in twice, as loose and zipped. */
static bool is_no_twin(const struct search *search, const struct source *source)
{
    bool has_twin = false;
    for (const struct source *other = search->sources; other < search->sources + search->count;
         other++) {
        if (hears_from(source, other))
            return true;
        has_twin |= other < source && other->is_candidate && strcmp(other->text, source->text) == 0;
    }
    return !has_twin;
}

/* Keeps the candidates that pass the test, unless none does. */
static void narrow(struct search *search,
                   bool (*passes)(const struct search *, const struct source *))
{
    bool has_passed[MOST_SOURCES];
    bool has_any = false;
    for (int i = 0; i < search->count; i++) {
        has_passed[i] = search->sources[i].is_candidate && passes(search, &search->sources[i]);
        has_any |= has_passed[i];
    }
    for (int i = 0; has_any && i < search->count; i++)
        search->sources[i].is_candidate = has_passed[i];
}

/* ---- What is compiled ---- */

static bool is_part_of(const struct search *search, const struct source *source,
                       const struct source *main)
{
    if (is_script(source) || (source->tongue == JAVA) != (main->tongue == JAVA) || is_test(source))
        return false;
    return source->tongue == JAVA || (!has_main(source->text) && !is_used(search, source));
}

/* Of several files of one name, as in a folder of old versions, only the uppermost is taken. */
static void list_sources(const struct search *search, const struct source *main,
                         struct program *program)
{
    struct strings paths = {1, pool_allocate(search->pool, MOST_SOURCES, sizeof *paths.items)};
    paths.items[0] = main->path;
    program->has_old_encoding = main->has_old_encoding;
    for (const struct source *each = search->sources; each < search->sources + search->count;
         each++) {
        bool is_new = true;
        for (int i = 0; i < paths.count; i++)
            is_new &= strcmp(path_name(paths.items[i]), path_name(each->path)) != 0;
        if (is_new && is_part_of(search, each, main)) {
            paths.items[paths.count++] = each->path;
            program->has_old_encoding |= each->has_old_encoding;
        }
    }
    program->sources = paths;
}

/* The name after a word such as "package", or NULL. */
static const char *name_after(struct pool *pool, const char *text, const char *word)
{
    const char *name = after_word(text, word);
    if (!name)
        return NULL;
    name += strspn(name, SPACE);
    return pool_copy(pool, name, strcspn(name, SPACE ";{<"));
}

static const char *find_main_class(struct pool *pool, const struct source *source)
{
    const char *package =
        text_after(source->text, "package ") ? name_after(pool, source->text, "package") : NULL;
    const char *name = name_after(pool, source->text, "class");
    if (!name || after_word(source->text, pool_printf(pool, "class %s", source->stem)))
        name = source->stem;
    return package ? pool_printf(pool, "%s.%s", package, name) : name;
}

struct program program_find(struct pool *pool, const char *root, struct strings files)
{
    struct search search = {pool};
    read_sources(&search, root, files);
    for (int i = 0; i < search.count; i++)
        if (search.sources[i].speaks)
            spread_speech(&search, &search.sources[i]);
    narrow(&search, may_be_bot);
    narrow(&search, is_no_tool);
    narrow(&search, is_not_put_away);
    narrow(&search, is_no_helper);
    narrow(&search, is_called_run);
    narrow(&search, is_no_twin);
    struct program program = {.candidates.items =
                                  pool_allocate(pool, MOST_SOURCES, sizeof(char *))};
    const struct source *main = NULL;
    for (int i = 0; i < search.count; i++)
        if (search.sources[i].is_candidate) {
            main = &search.sources[i];
            program.candidates.items[program.candidates.count++] = main->path;
        }
    if (!main || program.candidates.count > 1 || main->tongue == TONGUE_OTHER)
        return program;
    program.path = main->path;
    program.tongue = main->tongue;
    if (!is_script(main))
        list_sources(&search, main, &program);
    program.main_class = main->tongue == JAVA ? find_main_class(pool, main) : NULL;
    return program;
}
