#include "store/hosting.h"

#include "base/i18n.h"

#include <stdlib.h>

bool hosting_make(struct hosting *hosting, const struct plan *plan, uint64_t seed,
                  struct problems *problems)
{
    *hosting = (struct hosting){seed, {.port = NO_PORT}};
    for (int seat = 0; seat < plan->player_count; seat++)
        if (plan->players[seat].is_guest && !code_make(&hosting->codes[seat], seat, problems))
            return false;
    return true;
}

static json_t *web_to_json(const struct web_access *web, int seats)
{
    json_t *tokens = json_array();
    for (int seat = 0; seat < seats; seat++)
        json_array_append_new(tokens, json_string(web->seats[seat].text));
    json_t *json = must(
        json_pack("{so ss ss*}", "tokens", tokens, "watch", web->watching.text, "url", web->url));
    json_set_field(&json, "cert", web->certificate ? json_text(web->certificate) : NULL);
    json_set_field(&json, "key", web->key ? json_text(web->key) : NULL);
    return json;
}

static bool web_from_json(struct web_access *web, const struct code *codes, json_t *json)
{
    json_t *tokens;
    const char *watching;
    if (json_unpack(json, "{so ss s?s s?s s?s}", "tokens", &tokens, "watch", &watching, "url",
                    &web->url, "cert", &web->certificate, "key", &web->key) != 0 ||
        !token_read(&web->watching, watching) || (web->url && !web_url_is_sound(web->url)) ||
        !web->certificate != !web->key)
        return false;
    for (int seat = 0; seat < GG_MAX_SEATS; seat++) {
        const char *token = json_string_value(json_array_get(tokens, (size_t)seat));
        if (codes[seat].text[0] && !(token && token_read(&web->seats[seat], token)))
            return false;
    }
    return web->is_on = true;
}

json_t *hosting_to_json(const struct hosting *hosting, int seats)
{
    json_t *codes = json_array();
    for (int seat = 0; seat < seats; seat++)
        json_array_append_new(codes, json_string(hosting->codes[seat].text));
    char *address = address_text(&hosting->address);
    json_t *json = json_pack("{so ss so}", "seed", json_decimal(hosting->seed), "listen", address,
                             "codes", codes);
    json_set_field(&json, "web", hosting->web.is_on ? web_to_json(&hosting->web, seats) : NULL);
    free(address);
    return must(json);
}

bool hosting_from_json(struct hosting *hosting, struct plan *plan, json_t *json)
{
    const char *seed;
    const char *address;
    json_t *codes;
    if (json_unpack(json, "{ss ss so}", "seed", &seed, "listen", &address, "codes", &codes) != 0 ||
        !text_to_number(seed, UINT64_MAX, &hosting->seed) ||
        !address_read(&hosting->address, address))
        return false;
    for (int seat = 0; seat < plan->player_count; seat++) {
        const char *code = json_string_value(json_array_get(codes, (size_t)seat));
        if (!code || (*code && (*code != '1' + seat || !code_read(&hosting->codes[seat], code))))
            return false;
        plan->players[seat].is_guest = *code;
        plan->has_guests |= plan->players[seat].is_guest;
    }
    json_t *web = json_object_get(json, "web");
    return plan->has_guests && (!web || web_from_json(&hosting->web, hosting->codes, web));
}

const char *hosting_way_back(bool is_saved)
{
    return is_saved ? _("The host saves every move. The same invitation brings you back.")
                    : _("The host cannot save the game. The same invitation brings you back for as "
                        "long as the host stays.");
}
