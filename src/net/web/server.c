#include "net/web/server.h"

#include "base/i18n.h"
#include "base/system.h"
#include "base/text.h"
#include "loader/modules.h"
#include "net/peer.h"
#include "net/web/replies.h"
#include "net/web/stream.h"

#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>

/* Spectators must leave a seat one connection for each direction, and some for those who come. */
enum { CONNECTIONS_A_SEAT = 2, SPARE_CONNECTIONS = 4 };

static const double IDLE_SECONDS = 10, GOODBYE_SECONDS = 1;

struct client {
    int fd;
    struct peer peer;
    double deadline;       /* infinite while it has a stream that is in use */
    int seat;              /* whose messages it has brought, or GG_NOBODY */
    bool is_cut;           /* and will be closed at the next run */
    struct stream *stream; /* or NULL */
};

struct web_server {
    const struct web_module *module;
    const struct web_access *access;
    struct buffer certificate, key;
    struct http *http;
    struct replies replies;
    size_t count, capacity;
    struct client *clients; /* the oldest first */
};

#define clients_foreach(each, server)                                                              \
    for (struct client * (each) = (server)->clients;                                               \
         (each) && (each) < (server)->clients + (server)->count; (each)++)

static struct client *client_of(const struct web_server *server, int fd)
{
    clients_foreach (each, server)
        if (each->fd == fd)
            return each;
    return NULL;
}

/* ---- Requests ---- */

static int most_spectators(const struct web_server *server)
{
    int most = MOST_WEB_CONNECTIONS - SPARE_CONNECTIONS;
    for (int seat = 0; seat < GG_MAX_SEATS; seat++)
        most -= server->access->seats[seat].text[0] ? CONNECTIONS_A_SEAT : 0;
    return most;
}

static struct http_reply open_stream(struct web_server *server, struct client *client, int seat,
                                     uint64_t id, const struct http_request *request)
{
    int spectators = 0;
    clients_foreach (each, server)
        spectators += each->stream && each->stream->seat == GG_NOBODY;
    if (seat == GG_NOBODY && spectators >= most_spectators(server))
        return replies_refuse(&server->replies, REFUSAL_FULL, most_spectators(server));
    client->stream = stream_open(seat, id);
    client->deadline = INFINITY;
    stream_push(client->stream, request->body, request->size);
    return replies_begin_stream();
}

static struct stream *find_stream(const struct web_server *server, int seat, uint64_t id)
{
    clients_foreach (each, server)
        if (each->stream && each->stream->seat == seat && each->stream->id == id &&
            !each->stream->is_ended)
            return each->stream;
    return NULL;
}

/* A browser repeats a request by itself if the reply is lost, so messages are counted. */
static struct http_reply take_message(struct web_server *server, struct client *client, int seat,
                                      const struct http_request *request)
{
    uint64_t id;
    uint64_t count;
    if (!text_to_number(request->stream, UINT64_MAX, &id) ||
        !text_to_number(request->count, UINT64_MAX, &count))
        return replies_refuse(&server->replies, REFUSAL_NO_STREAM, 0);
    if (count == 0)
        return open_stream(server, client, seat, id, request);
    struct stream *stream = seat == GG_NOBODY ? NULL : find_stream(server, seat, id);
    if (!stream || count > stream->count ||
        (count == stream->count && !stream_push(stream, request->body, request->size)))
        return replies_refuse(&server->replies, REFUSAL_NO_STREAM, 0);
    client->seat = seat;
    client->deadline = clock_seconds() + IDLE_SECONDS;
    return replies_accept();
}

/* The path is never looked at. So no request names a file, and a proxy may add any prefix. */
static struct http_reply answer(void *context, int fd, const struct http_request *request)
{
    struct web_server *server = context;
    struct client *client = client_of(server, fd);
    if (!server->access->certificate && !peer_is_near(&client->peer))
        return replies_refuse(&server->replies, REFUSAL_FAR, 0);
    if (request->is_too_large)
        return replies_refuse(&server->replies, REFUSAL_TOO_LARGE, MAX_HTTP_REQUEST >> 10);
    if (!request->is_post)
        return replies_give_page(&server->replies, request->languages);
    const char *token = text_after(request->authorization, "Bearer ");
    int seat = web_access_find(server->access, token ? token : "");
    return seat == NO_SUCH_TOKEN ? replies_refuse(&server->replies, REFUSAL_NO_TOKEN, 0)
                                 : take_message(server, client, seat, request);
}

static ssize_t pull(void *server, int fd, char *bytes, size_t size)
{
    return stream_pull(client_of(server, fd)->stream, bytes, size);
}

/* ---- Connections ---- */

static void forget(void *context, int fd)
{
    struct web_server *server = context;
    struct client *client = client_of(server, fd);
    if (!client)
        return;
    if (client->stream)
        stream_let_go(client->stream);
    memmove(client, client + 1,
            (--server->count - (size_t)(client - server->clients)) * sizeof *client);
}

static void cut(const struct web_server *server, struct client *client)
{
    client->is_cut = true;
    client->deadline = INFINITY;
    server->module->cut(server->http, client->fd);
}

static bool are_of_one_crowd(const struct client *one, const struct client *other)
{
    return one->seat == other->seat &&
           (one->seat != GG_NOBODY || memcmp(&one->peer, &other->peer, sizeof one->peer) == 0);
}

/* The higher, the sooner it must give way; 0 for never. So a seat or an address that takes many
   connections loses its own, and of two equals the one without a token goes. */
static int crowding_of(const struct web_server *server, const struct client *client)
{
    if (isinf(client->deadline))
        return 0;
    int crowding = client->seat == GG_NOBODY;
    clients_foreach (each, server)
        crowding += !isinf(each->deadline) && are_of_one_crowd(each, client) ? 2 : 0;
    return crowding;
}

static void make_room(const struct web_server *server)
{
    int open = 0;
    clients_foreach (each, server)
        open += !each->is_cut;
    struct client *worst = NULL;
    int most = 0;
    clients_foreach (each, server) {
        int crowding = open > MOST_WEB_CONNECTIONS ? crowding_of(server, each) : 0;
        worst = crowding > most ? each : worst;
        most = crowding > most ? crowding : most;
    }
    if (worst)
        cut(server, worst);
}

/* A phone that has left the network would otherwise keep its place for a quarter of an hour. */
static void limit_patience(int fd)
{
#ifdef TCP_USER_TIMEOUT
    unsigned milliseconds = 30 * 1000;
    setsockopt(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
#else
    (void)fd;
#endif
}

void web_server_add(struct web_server *server, int fd, double deadline)
{
    server->clients =
        reserve(server->clients, &server->capacity, server->count + 1, sizeof *server->clients);
    server->clients[server->count++] = (struct client){fd, peer_of_socket(fd), deadline, GG_NOBODY};
    limit_patience(fd);
    if (server->module->add(server->http, fd))
        make_room(server);
    else
        forget(server, fd);
}

static void run(struct web_server *server)
{
    double now = clock_seconds();
    clients_foreach (each, server) {
        if (each->stream && each->stream->has_news) {
            each->stream->has_news = false;
            each->deadline = each->stream->is_ended ? now + IDLE_SECONDS : each->deadline;
            server->module->wake(server->http, each->fd);
        }
        if (now >= each->deadline)
            cut(server, each);
    }
    server->module->run(server->http);
}

struct link *web_server_take(struct web_server *server, int *seat)
{
    run(server);
    clients_foreach (each, server) {
        if (each->stream && !each->stream->has_link) {
            *seat = each->stream->seat;
            return stream_make_link(each->stream);
        }
    }
    return NULL;
}

void web_server_watch(const struct web_server *server, struct watch *watch)
{
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    double seconds = server->module->watch(server->http, &readable, &writable);
    if (seconds >= 0)
        watch_at_most(watch, seconds);
    clients_foreach (each, server) {
        watch_for_input(watch, FD_ISSET(each->fd, &readable) ? each->fd : -1);
        watch_for_room(watch, FD_ISSET(each->fd, &writable) ? each->fd : -1);
        if (each->stream && (each->stream->has_news || !each->stream->has_link))
            watch_at_most(watch, 0);
        else if (!isinf(each->deadline))
            watch_at_most(watch, each->deadline - clock_seconds());
    }
}

bool web_server_encode(const struct web_server *server, const char *link, struct qr_code *code)
{
    return server->module->encode(link, code);
}

/* ---- Opening and closing ---- */

/* The library takes text, so a file in DER would be cut short at its first zero. */
static bool read_pem(const char *path, struct buffer *content, struct problems *problems)
{
    if (!path)
        return true;
    if (!read_file(path, content))
        return add_file_error(problems, path);
    return strstr(buffer_text(content), "-----BEGIN ") ||
           add_error(problems, _("%s: this is no certificate or key in the PEM format"), path);
}

static bool start(struct web_server *server, struct problems *problems)
{
    const struct web_access *access = server->access;
    if (!BUILT_WITH_WEB)
        return add_error(problems, _("this gridgames was built without libmicrohttpd and "
                                     "libqrencode, so it cannot serve browsers"));
    server->module = module_load("web", WEB_MODULE_SYMBOL, "libmicrohttpd", problems);
    if (!server->module || !read_pem(access->certificate, &server->certificate, problems) ||
        !read_pem(access->key, &server->key, problems))
        return false;
    struct gg_text why = {0};
    server->http = server->module->open((struct http_handlers){answer, pull, forget, server},
                                        server->certificate.data, server->key.data, &why);
    return server->http || add_error(problems, _("cannot serve browsers: %s"), why.data);
}

struct web_server *web_server_open(const struct web_access *access, struct problems *problems)
{
    struct web_server *server = allocate(1, sizeof *server);
    server->access = access;
    if (start(server, problems))
        return server;
    web_server_close(server);
    return NULL;
}

static bool has_last_words(const struct web_server *server)
{
    clients_foreach (each, server)
        if (each->stream && each->stream->is_ended)
            return true;
    return false;
}

/* After Ctrl-C, which is a usual way to stop, a watch would not wait at all. */
static void say_goodbye(struct web_server *server)
{
    double deadline = clock_seconds() + GOODBYE_SECONDS;
    for (run(server); has_last_words(server) && clock_seconds() < deadline; run(server))
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
}

void web_server_close(struct web_server *server)
{
    if (!server)
        return;
    if (server->http) {
        say_goodbye(server);
        server->module->close(server->http);
    }
    replies_free(&server->replies);
    buffer_free(&server->certificate);
    buffer_free(&server->key);
    free(server->clients);
    free(server);
}
