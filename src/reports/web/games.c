#include "reports/web/games.h"

#include "base/i18n.h"
#include "base/siphash.h"
#include "base/unicode.h"
#include "referee/reasons.h"
#include "reports/web/frames.h"
#include "setup/reopen.h"

#include <stdlib.h>

/* ---- Picking the games ---- */

/* In the order in which they are worth seeing. */
enum pick_kind { PICK_LOSS, PICK_WIN, PICK_FORFEIT, PICK_DRAW, PICK_KINDS };

/* A student may want to see any game, so a contest has as many as there is room for. */
enum {
    USUAL_PICKS = 2,
    PICKS_A_KIND = 40,
    MOST_LINKS_SIZE = 20000,
    PICKS_A_PLAYER = PICK_KINDS * PICKS_A_KIND
};

struct picked_game {
    char *record;  /* as JSON, which takes less memory as text; NULL if there is no game */
    uint64_t hash; /* of this game alone, so it also names it in links */
    struct origin origin;
    struct game_summary summary;
};

struct game_picks {
    struct picked_game games[MAX_PLAYERS_A_RUN][PICK_KINDS][PICKS_A_KIND];
};

enum { MOST_MOVES = 5000 };

struct game_picks *game_picks_open(void)
{
    return allocate(1, sizeof(struct game_picks));
}

void game_picks_close(struct game_picks *picks)
{
    for (int player = 0; player < MAX_PLAYERS_A_RUN; player++)
        for (int kind = 0; kind < PICK_KINDS; kind++)
            for (int i = 0; i < PICKS_A_KIND; i++)
                free(picks->games[player][kind][i].record);
    free(picks);
}

static enum pick_kind game_picks_kind(const struct game_summary *game, int seat)
{
    static const enum pick_kind kinds[] = {
        [STANDING_LOSS] = PICK_LOSS, [STANDING_DRAW] = PICK_DRAW, [STANDING_WIN] = PICK_WIN};
    if (game->result.end == END_FORFEIT && result_gave_up(&game->result, seat))
        return PICK_FORFEIT;
    return kinds[result_standing(&game->result, game->seats, seat)];
}

/* A game that was played to its end is better to watch, so it gets a smaller hash than any other.
 */
static uint64_t hash_of(const struct record *record)
{
    return record_fingerprint(record) >> 1 | (uint64_t)(record->result.end != END_RULES) << 63;
}

static bool is_better(uint64_t hash, const struct picked_game *kept)
{
    return !kept->record || hash < kept->hash;
}

static void insert(struct picked_game *kept, int count, struct picked_game added)
{
    int place = count - 1;
    free(kept[place].record);
    for (; place > 0 && is_better(added.hash, &kept[place - 1]); place--)
        kept[place] = kept[place - 1];
    kept[place] = added;
}

void game_picks_offer(const struct record *record, const struct game_summary *game, void *context)
{
    struct game_picks *picks = context;
    bool is_illegal = record->result.end == END_FORFEIT && record->result.answer == GG_ILLEGAL;
    if ((record_length(record) == 0 && !is_illegal) || record_length(record) > MOST_MOVES)
        return;
    int count = record->contest.is_there ? PICKS_A_KIND : USUAL_PICKS;
    uint64_t hash = hash_of(record);
    for (int seat = 0; seat < game->seats; seat++) {
        struct picked_game *kept = picks->games[game->players[seat]][game_picks_kind(game, seat)];
        if (is_better(hash, &kept[count - 1]))
            insert(kept, count,
                   (struct picked_game){must(json_dumps(record->json, JSON_COMPACT)), hash,
                                        record->origin, *game});
    }
}

/* One of the PICKS_A_PLAYER places, the better ones first. NULL if it is empty. */
static const struct picked_game *game_picks_get(const struct game_picks *picks, int player,
                                                int place)
{
    const struct picked_game *game = &picks->games[player][place % PICK_KINDS][place / PICK_KINDS];
    return game->record ? game : NULL;
}

/* ---- Putting them into the page ---- */

/* A link is smaller than this, whatever its players are called. */
enum { LINK_SIZE = 300 + GG_MAX_SEATS * (PAGE_NAME_SIZE + 20) };

struct adding {
    struct page_games *games;
    struct reopened reopened;
    /* A set of hashes, since one game may have been picked for each of its players. */
    struct map tried;
    bool is_full;
    struct problems *problems;
};

static void add_link(struct page_games *games, const struct game_summary *game, int seat,
                     const char *id, const struct record *record)
{
    static const struct {
        const char *style, *word;
    } kinds[PICK_KINDS] = {
        [PICK_LOSS] = {"loss", N_("Loss")},
        [PICK_WIN] = {"win", N_("Win")},
        [PICK_FORFEIT] = {"loss", N_("Forfeit")},
        [PICK_DRAW] = {"draw", N_("Draw")},
    };
    enum pick_kind kind = game_picks_kind(game, seat);
    struct buffer *link = &games->links[game->players[seat]];
    size_t start = link->length;
    size_t moves = record_length(record);
    if (start > MOST_LINKS_SIZE) /* as for a reference, which is in everybody's games */
        return;
    buffer_printf(link, "<li><a href=\"#%s\">", id);
    if (game->seats == 1 && game->result.end == END_RULES)
        buffer_printf(link, "<b class=draw>%d</b> ", game->result.scores[0]);
    else
        buffer_printf(link, "<b class=%s>%s</b> ", kinds[kind].style, _(kinds[kind].word));
    for (int other = 0; other < game->seats; other++)
        if (other != seat)
            buffer_printf(link, "<bdi>%s</bdi> ", games->names[game->players[other]].html);
    buffer_add(link, "<small>");
    buffer_printf(link, _("game %ju"), (uintmax_t)record->number);
    buffer_add(link, " · ");
    if (game->result.end == END_FORFEIT)
        buffer_printf(link, "%s · ", reason_word(game->result.answer));
    buffer_printf(link, PLURAL("%zu move", "%zu moves", moves), moves);
    buffer_add(link, "</small></a>\n");
    games->room -= link->length - start;
}

/* A picture has only the start of a long name, so the viewer finds the names by these ids. */
static json_t *list_players(const struct page_games *games, const struct game_summary *game)
{
    json_t *players = json_array();
    for (int seat = 0; seat < game->seats; seat++)
        json_array_append_new(players, json_string(games->names[game->players[seat]].id));
    return players;
}

/* It releases the frames. */
static void add_if_it_fits(struct adding *adding, const struct picked_game *picked, json_t *frames,
                           const struct record *record)
{
    struct page_games *games = adding->games;
    const struct game_summary *game = &picked->summary;
    char id[sizeof "game-0123456789abcdef"];
    snprintf(id, sizeof id, "game-%016jx", (uintmax_t)picked->hash);
    json_object_set_new(frames, "players", list_players(games, game));
    size_t start = games->data.length;
    buffer_printf(&games->data, "<script type=\"application/json\" id=data-%s>", id);
    json_add_to_script(&games->data, frames);
    buffer_add(&games->data, "</script>\n");
    size_t size = games->data.length - start;
    adding->is_full = size + (size_t)game->seats * LINK_SIZE > games->room;
    if (adding->is_full) {
        buffer_truncate(&games->data, start);
        return;
    }
    games->room -= size;
    for (int seat = 0; seat < game->seats; seat++)
        add_link(games, game, seat, id, record);
}

/* Only the first game that fails gets a warning. */
static void warn_of_failure(struct adding *adding, struct problems *causes)
{
    if (!adding->games->some_failed) {
        add_as_warnings(adding->problems, causes);
        add_details(adding->problems, _("The page has the results of such games, but no moves."));
    }
    adding->games->some_failed = true;
}

struct refusal {
    struct map_key key; /* a hash of the recorded detail */
    char *detail;
};

static void keep_refusal(struct page_games *games, const struct record *record,
                         const char *replayed)
{
    if (record->result.answer != GG_ILLEGAL)
        return;
    char *recorded = record_whole_detail(record);
    char *harmless = unicode_harmless(recorded);
    struct refusal *refusal =
        map_add(&games->refusals, (struct map_key){siphash_text(0, harmless), 0}, sizeof *refusal);
    if (!refusal->detail)
        refusal->detail = duplicate(replayed);
    free(recorded);
    free(harmless);
}

char *page_games_reason(const struct page_games *games, const char *detail)
{
    const struct refusal *refusal =
        map_find(&games->refusals, (struct map_key){siphash_text(0, detail), 0});
    return reason_translate(refusal ? refusal->detail : detail);
}

static void try_game(struct adding *adding, const struct picked_game *game)
{
    if (adding->is_full || !map_add_key(&adding->tried, (struct map_key){game->hash, 0}))
        return;
    json_t *json = must(json_loads(game->record, 0, NULL));
    struct problems causes = {0};
    struct record record;
    bool is_open = record_decode(&record, json, game->origin, &causes) &&
                   reopen_game(&adding->reopened, adding->games->installation, &record, &causes);
    json_t *frames = is_open ? game_frames(adding->reopened.session, &record, &causes) : NULL;
    if (frames) {
        keep_refusal(adding->games, &record, session_fault(adding->reopened.session));
        add_if_it_fits(adding, game, frames, &record);
    } else {
        warn_of_failure(adding, &causes);
    }
    problems_free(&causes);
    json_decref(json);
}

static void add_place(struct adding *adding, const struct game_picks *picks, int place,
                      bool only_the_first)
{
    const struct standings *standings = adding->games->standings;
    for (int i = 0; i < standings->tally->count; i++) {
        int player = standings->ranked[i].player;
        const struct picked_game *game = game_picks_get(picks, player, place);
        if (game && !(only_the_first && adding->games->links[player].length > 0))
            try_game(adding, game);
    }
}

void page_games_add(struct page_games *games, const struct game_picks *picks,
                    struct problems *problems)
{
    struct adding adding = {games, .problems = problems};
    for (int place = 0; place < PICKS_A_PLAYER; place++)
        add_place(&adding, picks, place, true);
    for (int place = 0; place < PICKS_A_PLAYER; place++)
        add_place(&adding, picks, place, false);
    reopened_free(&adding.reopened);
    map_free(&adding.tried);
}

void page_games_free(struct page_games *games)
{
    buffer_free(&games->data);
    for (size_t i = 0; i < games->refusals.count; i++)
        free(((struct refusal *)games->refusals.entries)[i].detail);
    map_free(&games->refusals);
    for (int player = 0; player < MAX_PLAYERS_A_RUN; player++)
        buffer_free(&games->links[player]);
}
