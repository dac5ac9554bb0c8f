#include "config/options.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "config/value.h"

#include <stdlib.h>
#include <string.h>

int options_count(const struct gg_option *options)
{
    int count = 0;
    while (options && options[count].name)
        count++;
    return count;
}

int options_find(const struct gg_option *options, const char *name)
{
    for (int i = 0; options && options[i].name; i++)
        if (text_same(options[i].name, name))
            return i;
    return -1;
}

const char *option_describe(struct pool *pool, const struct gg_option *option)
{
    switch (option->type) {
    case GG_OPTION_NUMBER:
        if (option->min == option->max)
            return pool_printf(pool, "%d", option->min);
        return pool_printf(pool, _("a number from %d to %d"), option->min, option->max);
    case GG_OPTION_NUMBERS:
        return pool_printf(pool, _("numbers from %d to %d"), option->min, option->max);
    case GG_OPTION_SWITCH:
        /* TRANSLATORS: keep "yes" and "no": they are what is written in the file. */
        return _("yes or no");
    case GG_OPTION_CHOICE:
        return strings_join(pool, text_split(pool, option->choices, ","), ", ");
    case GG_OPTION_SYMBOLS:
        return _("one visible character for each seat");
    case GG_OPTION_COMMAND:
        return _("a shell command");
    default:
        return _("text");
    }
}

/* One option being read. */
struct parse {
    struct pool *pool;
    const struct gg_option *option;
    struct origin origin;
    struct gg_value *value;
    struct problems *problems;
};

static bool refuse(const struct parse *parse, const char *text)
{
    return add_error_at(parse->problems, parse->origin, _("%s cannot be \"%s\"; it takes %s"),
                        parse->option->name, text, option_describe(parse->pool, parse->option));
}

static const char *tidy(const struct parse *parse, const char *text)
{
    return pool_keep(parse->pool, unicode_tidy(text));
}

static bool parse_numbers(const struct parse *parse, struct strings list)
{
    if (strings_find(list, "") >= 0)
        return refuse(parse, strings_join(parse->pool, list, ","));
    int *numbers = pool_allocate(parse->pool, (size_t)list.count, sizeof *numbers);
    for (int i = 0; i < list.count; i++) {
        uint64_t number;
        if (!text_to_number(tidy(parse, list.items[i]), (uint64_t)parse->option->max, &number) ||
            number < (uint64_t)parse->option->min)
            return refuse(parse, list.items[i]);
        numbers[i] = (int)number;
        list.items[i] = pool_printf(parse->pool, "%d", numbers[i]);
    }
    *parse->value = (struct gg_value){strings_join(parse->pool, list, ","), numbers[0], list.count,
                                      .numbers = numbers};
    return list.count > 0 || refuse(parse, "");
}

static bool parse_switch(const struct parse *parse, const char *text)
{
    parse->value->number = text_to_switch(tidy(parse, text));
    parse->value->text = parse->value->number ? "yes" : "no";
    return parse->value->number >= 0 || refuse(parse, text);
}

static bool parse_choice(const struct parse *parse, const char *text)
{
    struct strings choices = text_split(parse->pool, parse->option->choices, ",");
    parse->value->number = strings_find(choices, text);
    if (parse->value->number < 0)
        parse->value->number = strings_find(choices, tidy(parse, text));
    if (parse->value->number >= 0) {
        parse->value->text = choices.items[parse->value->number];
        return true;
    }
    struct spelling spelling = {.written = text};
    for (int i = 0; i < choices.count; i++)
        spelling_offer(&spelling, choices.items[i]);
    const char *advice = pool_keep(parse->pool, spelling_advice(&spelling));
    return add_error_at(parse->problems, parse->origin, _("%s cannot be \"%s\"; %s"),
                        parse->option->name, text, advice);
}

/* As lists are written in YAML and TOML. */
static bool is_in_brackets(struct strings list)
{
    return list.count > 3 && strcmp(list.items[0], "[") == 0 &&
           strcmp(list.items[list.count - 1], "]") == 0;
}

static bool parse_symbols(const struct parse *parse, struct strings list, int seats)
{
    const char *name = parse->option->name;
    if (is_in_brackets(list))
        return add_error_at(parse->problems, parse->origin,
                            _("%s: write the list without brackets"), name);
    for (int i = 0; i < list.count; i++) {
        /* A comma could not be told from a separator in records and in the protocol. */
        if (!characters_is_symbol(list.items[i]) || strpbrk(list.items[i], ",\"' "))
            return add_error_at(parse->problems, parse->origin,
                                _("%s: \"%s\" cannot be a symbol; write one visible character for "
                                  "each seat, other than a comma or a quote, as in X, O"),
                                name, list.items[i]);
        for (int j = 0; j < i && i < seats; j++)
            if (unicode_same(list.items[i], list.items[j]))
                return add_error_at(parse->problems, parse->origin,
                                    _("%s: two seats have the same symbol %s; make them different"),
                                    name, list.items[i]);
    }
    if (list.count < seats)
        return add_error_at(parse->problems, parse->origin,
                            _("%s: there are too few; %d seats need one each"), name, seats);
    *parse->value = (struct gg_value){strings_join(parse->pool, list, ","), .count = list.count,
                                      .symbols = list.items};
    return true;
}

static bool parse_value(const struct parse *parse, const struct setting *setting, int seats)
{
    if (parse->option->type == GG_OPTION_COMMAND) {
        parse->value->text = setting->raw;
        return true;
    }
    if (parse->option->type == GG_OPTION_NUMBERS &&
        !value_check_commas(setting, true, parse->problems))
        return false;
    const char *text = value_uncomment(parse->pool, setting, parse->problems);
    if (!text)
        return false;
    const char *bare = value_unquote(parse->pool, text);
    switch (parse->option->type) {
    case GG_OPTION_NUMBER:
        return parse_numbers(parse, (struct strings){1, &bare});
    case GG_OPTION_NUMBERS:
        return parse_numbers(parse, value_split(parse->pool, tidy(parse, text), true));
    case GG_OPTION_SWITCH:
        return parse_switch(parse, bare);
    case GG_OPTION_CHOICE:
        return parse_choice(parse, bare);
    case GG_OPTION_SYMBOLS:
        text = pool_keep(parse->pool, unicode_plain_separators(text));
        return parse_symbols(parse, value_split(parse->pool, text, true), seats);
    default:
        parse->value->text = bare;
        return unicode_is_valid(bare) || refuse(parse, bare);
    }
}

/* Parses an option's default. Nobody has typed it, so an error blames the plugin, or the option
   that the default follows. */
static bool parse_default(struct parse parse, const struct gg_option *options,
                          const struct gg_value *earlier, int seats)
{
    const struct gg_option *option = parse.option;
    struct setting fallback = {.key = option->name, .raw = option_default(option), .literal = true};
    int model = option->type == GG_OPTION_NUMBER ? options_find(options, fallback.raw) : -1;
    bool follows = model >= 0 && &options[model] < option;
    if (follows)
        fallback.raw = earlier[model].text;
    struct problems *problems = parse.problems;
    struct problems found = {0};
    parse.problems = &found;
    if (!parse_value(&parse, &fallback, 1)) {
        char *cause = text_trim(pool_keep(parse.pool, problems_take_text(&found)));
        if (follows)
            return add_error(problems, _("%s follows %s unless it is set, but %s"), option->name,
                             options[model].name, cause);
        return add_error(problems, _("the plugin's own default is wrong: %s"), cause);
    }
    parse.problems = problems;
    return option->type != GG_OPTION_SYMBOLS || parse_value(&parse, &fallback, seats);
}

const struct gg_value *options_resolve(struct pool *pool, const struct gg_option *options,
                                       const struct section *section, int seats,
                                       struct problems *problems)
{
    int count = options_count(options);
    struct gg_value *values = pool_allocate(pool, (size_t)count, sizeof *values);
    for (int i = 0; i < count; i++) {
        const struct setting *setting = section_find(section, options[i].name);
        struct parse parse = {pool, &options[i], section_origin(section, options[i].name),
                              &values[i], problems};
        if (setting ? !parse_value(&parse, setting, seats)
                    : !parse_default(parse, options, values, seats))
            return NULL;
    }
    return values;
}

bool options_check_keys(const struct section *section, const struct gg_option *options,
                        const struct gg_option *more_options, struct problems *problems)
{
    const struct setting *setting = section->settings;
    while (setting && (options_find(options, setting->key) >= 0 ||
                       options_find(more_options, setting->key) >= 0))
        setting = setting->next;
    if (!setting)
        return true;
    struct spelling spelling = {.written = setting->key};
    for (int i = 0; i < options_count(options); i++)
        spelling_offer(&spelling, options[i].name);
    for (int i = 0; i < options_count(more_options); i++)
        spelling_offer(&spelling, more_options[i].name);
    char *advice = spelling_advice(&spelling);
    add_error_at(problems, setting->origin, _("unknown key \"%s\"; %s"), setting->key, advice);
    free(advice);
    return false;
}

const char *option_shown(struct pool *pool, const struct gg_option *option,
                         const struct setting *setting)
{
    bool doubtful;
    const char *text = value_before_comment(pool, setting, &doubtful);
    return doubtful || (option && option->type == GG_OPTION_COMMAND) ? setting->raw : text;
}

json_t *options_to_json(const struct gg_option *options, const struct gg_value *values)
{
    json_t *object = json_object();
    for (int i = 0; i < options_count(options); i++)
        json_object_set_new(object, options[i].name, json_text(values[i].text));
    return object;
}
