/* What the host shows to bring guests: a line for `join`, and for browsers a link and its code. */
#include "base/i18n.h"
#include "net/peer.h"
#include "table/table_private.h"

/* The invitations are listed after every event, but a link changes only with the address. */
static const struct qr_code *code_of(struct table *table, int seat, const char *link)
{
    struct link_code *known = &table->link_codes[seat == GG_NOBODY ? GG_MAX_SEATS : seat];
    if (!known->link || strcmp(known->link, link) != 0) {
        struct qr_code *code = pool_allocate(&table->pool, 1, sizeof *code);
        known->link = pool_duplicate(&table->pool, link);
        known->code = web_server_encode(table->setup.acceptor->web, link, code) ? code : NULL;
    }
    return known->code;
}

/* The seat may be GG_NOBODY, for watching. */
static void add_link(struct table *table, struct pool *pool, const struct address *address,
                     int seat, struct notice *notice)
{
    const char *link = pool_keep(pool, web_access_link(&table->setup.hosting->web, address, seat));
    notice->code = code_of(table, seat, link);
    notice->lines = notice->lines ? pool_printf(pool, "%s\n%s", link, notice->lines) : link;
}

static struct notice invite(struct table *table, struct pool *pool, const struct address *address,
                            int seat)
{
    const struct hosting *hosting = table->setup.hosting;
    struct gg_text name = {0};
    presenter_add_full_name(&table_own(table)->presenter, seat, &name);
    struct notice notice = {
        pool_printf(pool,
                    hosting->web.is_on ? _("To invite %s, show this code to a phone's camera, or "
                                           "send one of these lines:")
                                       : _("To invite %s, send this line:"),
                    name.data),
        pool_keep(pool, invitation_command(&(struct invitation){*address, hosting->codes[seat]}))};
    if (hosting->web.is_on)
        add_link(table, pool, address, seat, &notice);
    return notice;
}

static void add_warnings(const struct web_access *web, const struct address *address,
                         struct gg_text *text)
{
    struct peer own;
    if (!web->is_on || web->certificate || (web->url && text_after(web->url, "https://")))
        return;
    gg_say(text, "%s\n",
           _("The links use plain HTTP, so others on this network could read along."));
    if (!web->url && peer_read(&own, address->name) && !peer_is_near(&own))
        gg_say(text, "%s\n",
               _("This is a public address. Browsers that have one too are served only with "
                 "--cert and --key."));
}

static struct notices list(struct table *table, struct pool *pool, bool of_all,
                           struct gg_text *text)
{
    const struct hosting *hosting = table->setup.hosting;
    struct address address = hosting->address;
    if (!own_address_choose(&address))
        gg_say(text, "%s\n", _("This machine is on no network, so guests can only join from it."));
    add_warnings(&hosting->web, &address, text);
    struct notice *items = pool_allocate(pool, GG_MAX_SEATS + 1, sizeof *items);
    int count = 0;
    for (int seat = 0; seat < table->game->seats; seat++) {
        const struct viewer *viewer = viewer_of_seat(table, seat);
        if (viewer->guest && (of_all || viewer->is_away))
            items[count++] = invite(table, pool, &address, seat);
    }
    if (hosting->web.is_on) {
        items[count].heading = _("To let others watch:");
        add_link(table, pool, &address, GG_NOBODY, &items[count++]);
    }
    /* Unasked, codes would be noise to a screen reader. Among lines, the one for watching would
       push a seat's out of sight, and be scanned in its place. */
    const struct display *display = table->setup.display;
    for (int i = 0; !of_all && !display->redraws && i < count; i++)
        if (display->speaks || i == count - 1)
            items[i].code = NULL;
    return (struct notices){count, items};
}

struct notices invitations_list(struct table *table, bool of_all, struct gg_text *text)
{
    pool_free(&table->invitations);
    return list(table, &table->invitations, of_all, text);
}

void invitations_describe(struct table *table, struct buffer *text)
{
    struct pool pool = {0};
    struct gg_text warnings = {0};
    struct notices all = list(table, &pool, true, &warnings);
    for (int i = 0; i < all.count; i++)
        buffer_printf(text, "%s\n%s\n", all.items[i].heading, all.items[i].lines);
    buffer_add(text, warnings.data);
    pool_free(&pool);
}
