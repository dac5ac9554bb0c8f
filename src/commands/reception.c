#include "commands/reception.h"

#include "base/i18n.h"
#include "base/paths.h"

/* Invitations that were sent before a game was saved name its port. */
static bool read_address(struct address *address, const char *given, struct problems *problems)
{
    int port = address->port;
    if (given && !address_read(address, given))
        return add_error(problems,
                         _("--listen cannot be \"%s\"; it takes ADDRESS, ADDRESS:PORT or :PORT"),
                         given);
    if (address->port == NO_PORT)
        address->port = port;
    return true;
}

/* The game may be resumed from another folder. An empty name takes the saved one away. */
static const char *from_the_root(struct pool *pool, const char *path)
{
    if (!*path)
        return NULL;
    char *absolute = path_absolute(path);
    return absolute ? pool_keep(pool, absolute) : path;
}

static bool read_web_flags(struct reception *reception, const struct arguments *arguments,
                           struct problems *problems)
{
    struct web_access *web = &reception->hosting.web;
    const char *certificate = arguments_value(arguments, FLAG_CERT);
    const char *key = arguments_value(arguments, FLAG_KEY);
    const char *url = arguments_value(arguments, FLAG_URL);
    if (!web->is_on && (certificate || key || url))
        return add_error(problems, _("--cert, --key and --url need --web"));
    if (!certificate != !key || (certificate && !*certificate != !*key))
        return add_error(problems, _("--cert and --key must be given together"));
    if (url && *url && !web_url_is_sound(url))
        return add_error(problems,
                         _("--url cannot be \"%s\"; it starts with https:// or http://, and has up "
                           "to %d characters of ASCII, without blanks, ? or #"),
                         url, MAX_WEB_URL);
    if (url)
        web->url = *url ? url : NULL;
    if (certificate) {
        web->certificate = from_the_root(&reception->pool, certificate);
        web->key = from_the_root(&reception->pool, key);
    }
    return true;
}

enum status reception_open(struct reception *reception, const struct arguments *arguments,
                           const struct table_setup *setup)
{
    struct hosting *hosting = &reception->hosting;
    struct problems *problems = setup->problems;
    if (setup->save)
        *hosting = setup->save->hosting;
    else if (!hosting_make(hosting, setup->plan, setup->seed, problems))
        return STATUS_FAILED;
    bool wants_web = setup->plan->has_web || arguments_value(arguments, FLAG_WEB);
    if (wants_web && !hosting->web.is_on &&
        !web_access_open(&hosting->web, hosting->codes, problems))
        return STATUS_FAILED;
    if (!read_address(&hosting->address, arguments_value(arguments, FLAG_LISTEN), problems) ||
        !read_web_flags(reception, arguments, problems))
        return STATUS_USAGE;
    if (acceptor_open(&reception->acceptor, &hosting->address, hosting->codes, &hosting->web,
                      problems))
        return STATUS_DONE;
    if (hosting->web.certificate && !reception->acceptor.web &&
        !arguments_value(arguments, FLAG_CERT))
        add_details(problems, _("Give --cert and --key again, or for plain HTTP --cert= --key="));
    return STATUS_FAILED;
}

void reception_close(struct reception *reception)
{
    acceptor_close(&reception->acceptor);
    pool_free(&reception->pool);
}
